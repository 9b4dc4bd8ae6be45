// Loads and draws one request with Gazebo's libraries. No exception is caught: one that would end
// Gazebo ends this program.
#include <dlfcn.h>

#include <gz/common/Console.hh>
#include <gz/rendering/Camera.hh>
#include <gz/rendering/Light.hh>
#include <gz/rendering/RenderEngine.hh>
#include <gz/rendering/RenderingIface.hh>

#include "built.hh"
#include "placement.hh"
#ifdef GZ_PHYSICS_ENGINE
#include "physics.hh"
#endif

namespace probe {
namespace {

gz::math::Color grey(const Json &level) {
    return color_of(Json::array({level, level, level}));
}

gz::math::Color linear(const Json &srgb) {
    Json levels;
    for (const Json &level : srgb.items()) {
        levels.push(std::pow((level.number() + 0.055) / 1.055, 2.4));
    }
    return color_of(levels);
}

gz::math::Quaterniond quaternion_of(const Json &owner) {
    const auto [x, y, z, w] = rotation_of(owner);
    return {w, x, y, z};
}

gz::rendering::CameraPtr add_camera(gz::rendering::Scene &scene, const Json &request) {
    const auto size = static_cast<unsigned>(request.at("size").number());
    const gz::math::Vector3d position = vector_of(request.at("camera").at("position"));
    auto camera = scene.CreateCamera();
    camera->SetImageWidth(size);
    camera->SetImageHeight(size);
    camera->SetAspectRatio(1);
    camera->SetHFOV(request.at("camera").at("fov").number());
    camera->SetNearClipPlane(position.Z() / 50);
    camera->SetFarClipPlane(position.Z() * 20);
    camera->SetAntiAliasing(1);
    scene.RootVisual()->AddChild(camera);
    return camera;
}

gz::rendering::DirectionalLightPtr add_light(gz::rendering::Scene &scene, const Json &request) {
    scene.SetAmbientLight(grey(request.at("ambient")));
    scene.SetBackgroundColor(linear(request.at("background")));
    auto light = scene.CreateDirectionalLight();
    light->SetDiffuseColor(grey(request.at("light")));
    light->SetSpecularColor(grey(request.at("light")));
    light->SetCastShadows(false);
    scene.RootVisual()->AddChild(light);
    return light;
}

// Gazebo's cameras look along their own X, with Z up.
void aim(gz::rendering::Camera &camera, gz::rendering::DirectionalLight &light, const Json &view) {
    const gz::math::Quaterniond along_x(gz::math::Matrix3d(0, -1, 0, 0, 0, 1, -1, 0, 0));
    camera.SetLocalPosition(vector_of(view.at("position")));
    camera.SetLocalRotation(quaternion_of(view) * along_x);
    light.SetDirection(quaternion_of(view) * -gz::math::Vector3d::UnitZ);
}

// Asked of the libGL that the engine loaded, so that no OpenGL header is needed.
Json renderer_name() {
    constexpr unsigned gl_renderer = 0x1F01;
    void *library = dlopen("libGL.so.1", RTLD_LAZY);
    auto get_string = reinterpret_cast<const char *(*)(unsigned)>(
        library ? dlsym(library, "glGetString") : nullptr);
    const char *name = get_string ? get_string(gl_renderer) : nullptr;
    return name ? Json(name) : Json();
}

gz::rendering::MeshPtr mesh_of(const gz::rendering::VisualPtr &visual) {
    if (!visual || visual->GeometryCount() == 0) {
        return nullptr;
    }
    auto mesh = std::dynamic_pointer_cast<gz::rendering::Mesh>(visual->GeometryByIndex(0));
    return mesh && mesh->SubMeshCount() > 0 ? mesh : nullptr;
}

void add_models(const gz::rendering::ScenePtr &scene, Placer &placer, Exchange &exchange) {
    const Json &request = exchange.request;
    Built built;
    for (const Json &model : request.at("models").items()) {
#ifdef GZ_PHYSICS_ENGINE
        if (model.at("use").string() == "collision") {
            collide(model, exchange);
        }
#endif
        const auto visual = placer.place(model);
        const auto *loaded =
            gz::common::MeshManager::Instance()->MeshByName(model.at("path").string());
        if (!mesh_of(visual) || !loaded) {
            exchange.skip("error", "no mesh was built", model);
            continue;
        }
        visual->SetLocalPosition(vector_of(model.at("position")));
        const gz::math::Quaterniond turn_back(-GZ_DTOR(request.at("turn").number()), 0, 0);
        visual->SetLocalRotation(quaternion_of(model) * turn_back);
        if (!visual->HasParent()) {
            scene->RootVisual()->AddChild(visual);
        }
        built.add(*loaded, *visual, model.at("submesh").string());
    }
    exchange.result["built"] = built.json();
    exchange.result["built"]["cameras"] = scene->SensorCount();
    exchange.result["built"]["lights"] = scene->LightCount();
    exchange.save();
}

} // namespace
} // namespace probe

int main(int argc, char **argv) {
    using namespace probe;
    Exchange exchange(argc, argv);
    gz::common::Console::SetVerbosity(2);
    const char *plugin = std::getenv("CANILOAD_GZ_ENGINE");
    auto *engine = gz::rendering::engine(plugin ? plugin : "ogre2", {{"headless", "1"}});
    auto scene = engine ? engine->CreateScene("probe") : nullptr;
    if (!scene) {
        Exchange::give_up("the ogre2 engine did not start");
    }
    exchange.result["renderer"] = renderer_name();

    Placer placer(scene, exchange);
    add_models(scene, placer, exchange);
    auto light = add_light(*scene, exchange.request);
    auto camera = add_camera(*scene, exchange.request);
    gz::rendering::Image image = camera->CreateImage();
    for (const Json &view : exchange.views()) {
        aim(*camera, *light, view);
        camera->Capture(image);
        exchange.save_frame(image.Data<unsigned char>());
    }
    exchange.finish();
}
