// Prints each shape of a description as sdformat or urdfdom reads it: its role, its mesh's name and
// its matrix in the world, in thousandths. Usage: real sdformat|urdfdom FILE
#include <cmath>
#include <filesystem>
#include <iostream>

#include <gz/math/Matrix4.hh>
#include <sdf/sdf.hh>
#include <urdf_parser/urdf_parser.h>

namespace {
using gz::math::Pose3d;

void print(const char *role, const std::string &mesh, const Pose3d &pose) {
    const gz::math::Matrix4d matrix(pose);
    std::cout << role << ' ' << mesh.substr(mesh.rfind('/') + 1);
    for (size_t i = 0; i < 12; i++) {
        std::cout << ' ' << std::lround(matrix(i / 4, i % 4) * 1000 + 0.0137);
    }
    std::cout << '\n';
}

template <class Element> Pose3d in_parent(const Element *element) {
    Pose3d pose;
    element->SemanticPose().Resolve(pose);
    return pose;
}

template <class Shape> void print_shape(const char *role, const Shape *shape, const Pose3d &link) {
    const sdf::Mesh *mesh = shape->Geom()->MeshShape();
    print(role, mesh != nullptr ? mesh->Uri() : "-", link * in_parent(shape));
}

void print_model(const sdf::Model *model, const Pose3d &pose) {
    for (size_t i = 0; i < model->LinkCount(); i++) {
        const sdf::Link *link = model->LinkByIndex(i);
        for (size_t j = 0; j < link->VisualCount(); j++) {
            print_shape("visual", link->VisualByIndex(j), pose * in_parent(link));
        }
        for (size_t j = 0; j < link->CollisionCount(); j++) {
            print_shape("collision", link->CollisionByIndex(j), pose * in_parent(link));
        }
    }
    for (size_t i = 0; i < model->ModelCount(); i++) {
        print_model(model->ModelByIndex(i), pose * in_parent(model->ModelByIndex(i)));
    }
}

bool read_sdformat(const std::string &path) {
    sdf::ParserConfig config;
    config.AddURIPath("model://", std::filesystem::path(path).parent_path());
    config.SetFindCallback([](const std::string &) { return std::string(); });
    sdf::Root root;
    if (!root.Load(path, config).empty()) {
        return false;
    }
    if (root.Model() != nullptr) {
        print_model(root.Model(), root.Model()->RawPose());
    }
    for (size_t i = 0; i < root.WorldCount(); i++) {
        const sdf::World *world = root.WorldByIndex(i);
        for (size_t j = 0; j < world->ModelCount(); j++) {
            print_model(world->ModelByIndex(j), in_parent(world->ModelByIndex(j)));
        }
    }
    return true;
}

Pose3d pose_of(const urdf::Pose &pose) {
    return {pose.position.x, pose.position.y, pose.position.z, pose.rotation.w,
            pose.rotation.x, pose.rotation.y, pose.rotation.z};
}

template <class Shapes> void print_all(const char *role, const Shapes &shapes, const Pose3d &link) {
    for (const auto &shape : shapes) {
        const auto *mesh = dynamic_cast<const urdf::Mesh *>(shape->geometry.get());
        print(role, mesh != nullptr ? mesh->filename : "-", link * pose_of(shape->origin));
    }
}

void print_link(const urdf::Link &link, const Pose3d &pose) {
    print_all("visual", link.visual_array, pose);
    print_all("collision", link.collision_array, pose);
    for (const auto &child : link.child_links) {
        print_link(*child, pose * pose_of(child->parent_joint->parent_to_joint_origin_transform));
    }
}

bool read_urdfdom(const std::string &path) {
    const auto model = urdf::parseURDFFile(path);
    if (model) {
        print_link(*model->getRoot(), Pose3d());
    }
    return model != nullptr;
}
} // namespace

int main(int argc, char **argv) {
    return argc == 3 && (argv[1][0] == 's' ? read_sdformat(argv[2]) : read_urdfdom(argv[2])) ? 0
                                                                                             : 1;
}
