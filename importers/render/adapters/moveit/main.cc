// Loads one request's models as MoveIt loads collision meshes. Nothing is drawn.
#include <memory>

#include <Eigen/Geometry>
#include <geometric_shapes/mesh_operations.h>

#include "protocol.hh"

namespace probe {
namespace {

Eigen::Vector3d vector_of(const Json &json) {
    return {json.number(0), json.number(1), json.number(2)};
}

// Only the corners of triangles count: no other vertex is collided with.
void add_triangles(Bounds &bounds, const shapes::Mesh &mesh, const Json &model, double turn) {
    const auto [x, y, z, w] = rotation_of(model);
    const Eigen::Isometry3d pose = Eigen::Translation3d(vector_of(model.at("position"))) *
                                   Eigen::Quaterniond(w, x, y, z) *
                                   Eigen::AngleAxisd(-turn * M_PI / 180, Eigen::Vector3d::UnitX());
    for (size_t i = 0; i < size_t{3} * mesh.triangle_count; i++) {
        const Eigen::Vector3d corner =
            pose * Eigen::Map<const Eigen::Vector3d>(mesh.vertices + size_t{3} * mesh.triangles[i]);
        bounds.add(corner.x(), corner.y(), corner.z());
    }
}

} // namespace
} // namespace probe

int main(int argc, char **argv) {
    using namespace probe;
    Exchange exchange(argc, argv);
    Bounds bounds;
    for (const Json &model : exchange.request.at("models").items()) {
        if (model.at("use").string() == "actor" || model.has("submesh")) {
            exchange.skip("unsupported", "MoveIt reads no SDF", model);
            continue;
        }
        const std::unique_ptr<shapes::Mesh> mesh(shapes::createMeshFromResource(
            "file://" + model.at("path").string(), vector_of(model.at("scale"))));
        if (mesh) {
            add_triangles(bounds, *mesh, model, exchange.request.at("turn").number());
        } else {
            exchange.skip("error", "no mesh was built", model);
        }
    }
    exchange.result["built"]["bounds"] = bounds.json();
    exchange.result["built"]["box"] = bounds.json();
    exchange.result["built"]["shape_only"] = true;
    exchange.finish();
}
