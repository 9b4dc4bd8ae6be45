// Loads and draws one request in RViz's own window, with the calls that a robot's link makes. Like
// the link, it catches Ogre's exceptions and no others: one that would end RViz ends this program.
#include <QGuiApplication>

#include <resource_retriever/retriever.hpp>
#include <rviz_rendering/logging.hpp>
#include <rviz_rendering/mesh_loader.hpp>
#include <rviz_rendering/render_window.hpp>

#include "built.hh"

// Last, since it brings in Xlib's macros.
#include <rviz_rendering/render_system.hpp>

#include <GL/gl.h>

namespace probe {
namespace {

using rviz_rendering::RenderWindow;
using Access = rviz_rendering::RenderWindowOgreAdapter;

// The loader has had two signatures. The compiler picks the overload that fits it.
[[maybe_unused]] Ogre::MeshPtr load_with(Ogre::MeshPtr (&load)(const std::string &),
                                         const std::string &uri) {
    return load(uri);
}

[[maybe_unused]] Ogre::MeshPtr load_with(Ogre::MeshPtr (&load)(resource_retriever::Retriever *,
                                                               const std::string &),
                                         const std::string &uri) {
    resource_retriever::Retriever retriever;
    return load(&retriever, uri);
}

// Newer releases aim the light through its node, and older ones aim the light itself.
template <class Window = Access>
auto aim_light(RenderWindow &window, const Ogre::Vector3 &direction, int)
    -> decltype(Window::setDirectionalLightDirection(&window, direction)) {
    Window::setDirectionalLightDirection(&window, direction);
}

template <class Window = Access>
void aim_light(RenderWindow &window, const Ogre::Vector3 &direction, ...) {
    Window::getDirectionalLight(&window)->setDirection(direction);
}

Ogre::Real real_of(const Json &json) {
    return static_cast<Ogre::Real>(json.number());
}

Ogre::Vector3 vector_of(const Json &json) {
    return {real_of(json.items().at(0)), real_of(json.items().at(1)), real_of(json.items().at(2))};
}

Ogre::Quaternion quaternion_of(const Json &owner) {
    const auto [x, y, z, w] = rotation_of(owner);
    return {static_cast<Ogre::Real>(w), static_cast<Ogre::Real>(x), static_cast<Ogre::Real>(y),
            static_cast<Ogre::Real>(z)};
}

void log_only_faults() {
    const auto drop = [](const std::string &, const std::string &, size_t) {};
    const auto print = [](const std::string &message, const std::string &, size_t) {
        std::cerr << message << std::endl;
    };
    rviz_rendering::set_logging_handlers(drop, drop, print, print);
}

// A link's colour and its collisions are decided in RViz's plug-ins, which need a running node.
void refuse_other_contexts(Exchange &exchange) {
    for (const Json &model : exchange.request.at("models").items()) {
        if (model.at("use").string() == "collision" || model.has("urdf_color")) {
            exchange.skip("unsupported", "RViz decides this in its plug-ins, which are not run",
                          model);
        }
        if (model.at("use").string() == "actor" || model.has("sdf_color") || model.has("submesh")) {
            exchange.skip("unsupported", "RViz reads no SDF", model);
        }
    }
}

// The window makes its scene and its light when it is first shown.
void open(RenderWindow &window, int size) {
    window.resize(size, size);
    window.show();
    while (!window.isExposed()) {
        QGuiApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    window.renderNow();
}

Ogre::SceneNode *add_camera(RenderWindow &window, const Json &request) {
    Ogre::SceneManager &scene = *Access::getSceneManager(&window);
    const Ogre::Vector3 position = vector_of(request.at("camera").at("position"));
    Ogre::Camera *camera = scene.createCamera("probe");
    camera->setFOVy(Ogre::Radian(real_of(request.at("camera").at("fov"))));
    camera->setNearClipDistance(position.z / 50);
    camera->setFarClipDistance(position.z * 20);
    Ogre::SceneNode *node = scene.getRootSceneNode()->createChildSceneNode();
    node->attachObject(camera);
    Access::setOgreCamera(&window, camera);

    const Ogre::Vector3 rgb = vector_of(request.at("background"));
    Access::getOgreViewport(&window)->setBackgroundColour(Ogre::ColourValue(rgb.x, rgb.y, rgb.z));
    return node;
}

// As a view controller does, with the light that follows its camera.
void aim(RenderWindow &window, Ogre::SceneNode &camera, const Json &view) {
    camera.setPosition(vector_of(view.at("position")));
    camera.setOrientation(quaternion_of(view));
    aim_light(window, quaternion_of(view) * Ogre::Vector3::NEGATIVE_UNIT_Z, 0);
}

Ogre::Entity *load(Ogre::SceneManager &scene, const Json &model) {
    const std::string uri = "file://" + model.at("path").string();
    try {
        return load_with(rviz_rendering::loadMeshFromResource, uri) ? scene.createEntity(uri)
                                                                    : nullptr;
    } catch (const Ogre::Exception &exception) {
        std::cerr << exception.what() << std::endl;
        return nullptr;
    }
}

size_t count_lights(Ogre::SceneManager &scene) {
    auto lights = scene.getMovableObjectIterator("Light");
    return static_cast<size_t>(std::distance(lights.begin(), lights.end()));
}

void add_models(Ogre::SceneManager &scene, Exchange &exchange) {
    const size_t cameras = scene.getCameras().size();
    const size_t lights = count_lights(scene);
    const Ogre::Quaternion turn_back(Ogre::Degree(-real_of(exchange.request.at("turn"))),
                                     Ogre::Vector3::UNIT_X);
    Built built;
    for (const Json &model : exchange.request.at("models").items()) {
        Ogre::Entity *entity = load(scene, model);
        if (!entity || entity->getNumSubEntities() == 0) {
            exchange.skip("error", "no mesh was built", model);
            continue;
        }
        Ogre::SceneNode *node = scene.getRootSceneNode()->createChildSceneNode(
            vector_of(model.at("position")), quaternion_of(model) * turn_back);
        node->setScale(vector_of(model.at("scale")));
        node->attachObject(entity);
        built.add(*entity);
    }
    exchange.result["built"] = built.json();
    exchange.result["built"]["cameras"] = scene.getCameras().size() - cameras;
    exchange.result["built"]["lights"] = count_lights(scene) - lights;
    exchange.save();
}

std::vector<unsigned char> capture(RenderWindow &window, unsigned size) {
    window.render();
    std::vector<unsigned char> pixels(size_t{size} * size * 3);
    const Ogre::PixelBox box(size, size, 1, Ogre::PF_BYTE_RGB, pixels.data());
    Access::getOgreViewport(&window)->getTarget()->copyContentsToMemory(box, box);
    return pixels;
}

} // namespace
} // namespace probe

int main(int argc, char **argv) {
    using namespace probe;
    Exchange exchange(argc, argv);
    refuse_other_contexts(exchange);
    log_only_faults();

    const auto size = static_cast<unsigned>(exchange.request.at("size").number());
    QGuiApplication application(argc, argv);
    rviz_rendering::RenderSystem::disableAntiAliasing();
    std::unique_ptr<RenderWindow> window;
    try {
        window = std::make_unique<RenderWindow>();
        open(*window, static_cast<int>(size));
    } catch (const std::exception &exception) {
        Exchange::give_up(std::string("RViz's window did not open (it needs the packages "
                                      "libgl1-mesa-dri and libglx-mesa0): ") +
                          exception.what());
    }
    const auto *renderer = reinterpret_cast<const char *>(glGetString(GL_RENDERER));
    exchange.result["renderer"] = renderer ? Json(renderer) : Json();
    exchange.result["versions"]["ogre"] = std::to_string(OGRE_VERSION_MAJOR) + "." +
                                          std::to_string(OGRE_VERSION_MINOR) + "." +
                                          std::to_string(OGRE_VERSION_PATCH);

    Ogre::SceneNode *camera = add_camera(*window, exchange.request);
    add_models(*Access::getSceneManager(window.get()), exchange);
    for (const Json &view : exchange.views()) {
        aim(*window, *camera, view);
        exchange.save_frame(capture(*window, size).data());
    }
    exchange.finish();
}
