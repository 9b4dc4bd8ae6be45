// What gz-common made of the models, as the protocol's "built".
#pragma once

#include <gz/common/Material.hh>
#include <gz/common/Mesh.hh>
#include <gz/common/Pbr.hh>
#include <gz/common/SubMesh.hh>
#include <gz/math/AxisAlignedBox.hh>
#include <gz/rendering/Visual.hh>

#include "protocol.hh"

namespace probe {

class Built {
  public:
    // `only` is the name of the submesh that was asked for, or empty.
    void add(const gz::common::Mesh &mesh, const gz::rendering::Visual &visual,
             const std::string &only) {
        for (unsigned i = 0; i < mesh.SubMeshCount(); i++) {
            const auto submesh = mesh.SubMeshByIndex(i).lock();
            if (only.empty() || submesh->Name() == only) {
                add_submesh(*submesh, visual);
            }
        }
        for (unsigned i = 0; i < mesh.MaterialCount(); i++) {
            materials.push(describe(*mesh.MaterialByIndex(i)));
        }
        const gz::math::AxisAlignedBox own = visual.BoundingBox();
        for (const auto &corner : {own.Min(), own.Max()}) {
            box.add(corner.X(), corner.Y(), corner.Z());
        }
    }

    Json json() const {
        Json built;
        built["bounds"] = bounds.json();
        built["box"] = box.json();
        built["submeshes"] = submeshes;
        built["materials"] = materials;
        return built;
    }

  private:
    Bounds bounds;
    Bounds box;
    Json submeshes = Json::array();
    Json materials = Json::array();

    void add_submesh(const gz::common::SubMesh &submesh, const gz::rendering::Visual &visual) {
        const gz::math::Pose3d pose = visual.LocalPose();
        const gz::math::Vector3d scale = visual.LocalScale();
        for (unsigned i = 0; i < submesh.VertexCount(); i++) {
            const auto point = pose.Pos() + pose.Rot() * (submesh.Vertex(i) * scale);
            bounds.add(point.X(), point.Y(), point.Z());
        }
        Json json;
        json["name"] = submesh.Name();
        json["vertices"] = submesh.VertexCount();
        json["indices"] = submesh.IndexCount();
        if (const auto index = submesh.GetMaterialIndex()) {
            json["material"] = materials.items().size() + *index;
        }
        submeshes.push(json);
    }

    static Json describe(const gz::common::Material &material) {
        Json json;
        const gz::math::Color color = material.Diffuse();
        json["color"] = Json::array({color.R(), color.G(), color.B(), color.A()});
        json["transparency"] = material.Transparency();
        json["textures"] = Json::array();
        const auto add_texture = [&json](const char *slot, const std::string &name) {
            if (!name.empty()) {
                json["textures"].push(slot);
            }
        };
        add_texture("base", material.TextureImage());
        if (const gz::common::Pbr *pbr = material.PbrMaterial()) {
            json["metalness"] = pbr->Metalness();
            json["roughness"] = pbr->Roughness();
            add_texture("normal", pbr->NormalMap());
            add_texture("metalness", pbr->MetalnessMap());
            add_texture("roughness", pbr->RoughnessMap());
            add_texture("emissive", pbr->EmissiveMap());
            add_texture("light", pbr->LightMap());
        }
        return json;
    }
};

} // namespace probe
