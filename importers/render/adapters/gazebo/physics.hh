// Giving a collision mesh to Gazebo's default physics engine, with the calls that its physics
// system makes. GZ_PHYSICS_ENGINE is the path of the engine's plugin.
#pragma once

#include <gz/math/eigen3/Conversions.hh>
#include <gz/physics/ConstructEmpty.hh>
#include <gz/physics/ForwardStep.hh>
#include <gz/physics/RequestEngine.hh>
#include <gz/physics/Shape.hh>
#include <gz/physics/mesh/MeshShape.hh>
#include <gz/plugin/Loader.hh>
#include <gz/sim/Util.hh>

#include "placement.hh"

namespace probe {

struct PhysicsFeatures
    : gz::physics::FeatureList<
          gz::physics::ConstructEmptyWorldFeature, gz::physics::ConstructEmptyModelFeature,
          gz::physics::ConstructEmptyLinkFeature, gz::physics::mesh::AttachMeshShapeFeature,
          gz::physics::GetShapeBoundingBox, gz::physics::ForwardStep> {};

// Ends the program, with the engine's own box of the shape after one step of the world.
[[noreturn]] inline void collide(const Json &model, Exchange &exchange) {
    gz::plugin::Loader loader;
    loader.LoadLib(GZ_PHYSICS_ENGINE);
    const auto engine = gz::physics::RequestEngine3d<PhysicsFeatures>::From(
        loader.Instantiate("gz::physics::dartsim::Plugin"));
    if (!engine) {
        Exchange::give_up("the physics engine did not start");
    }
    const sdf::Geometry geometry = geometry_of(model);
    const gz::common::Mesh *mesh = gz::sim::loadMesh(*geometry.MeshShape());
    if (!mesh || mesh->SubMeshCount() == 0) {
        exchange.finish("error", "no mesh was built");
    }
    auto world = engine->ConstructEmptyWorld("world");
    auto link = world->ConstructEmptyModel("model")->ConstructEmptyLink("link");
    const auto shape =
        link->AttachMeshShape("collision", *mesh, Eigen::Isometry3d::Identity(),
                              gz::math::eigen3::convert(geometry.MeshShape()->Scale()));
    const auto box = shape->GetAxisAlignedBoundingBox(*shape);
    gz::physics::ForwardStep::Output output;
    gz::physics::ForwardStep::State state;
    world->Step(output, state, {});

    const gz::math::Quaterniond turn_back(-GZ_DTOR(exchange.request.at("turn").number()), 0, 0);
    Bounds bounds;
    for (const Eigen::Vector3d &corner : {box.min(), box.max()}) {
        const auto point =
            vector_of(model.at("position")) + turn_back * gz::math::eigen3::convert(corner);
        bounds.add(point.X(), point.Y(), point.Z());
    }
    exchange.result["built"]["bounds"] = bounds.json();
    exchange.result["built"]["box"] = bounds.json();
    exchange.result["built"]["shape_only"] = true;
    exchange.finish();
}

} // namespace probe
