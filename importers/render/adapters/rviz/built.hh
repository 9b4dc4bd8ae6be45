// What RViz made of the models, as the protocol's "built".
#pragma once

#include <cstring>

#include <Ogre.h>

#include "protocol.hh"

namespace probe {

class Built {
  public:
    void add(const Ogre::Entity &entity) {
        const Ogre::Affine3 placement = entity.getParentSceneNode()->_getFullTransform();
        for (const Ogre::SubEntity *part : entity.getSubEntities()) {
            const Ogre::SubMesh &submesh = *const_cast<Ogre::SubEntity *>(part)->getSubMesh();
            add_vertices(*submesh.vertexData, placement);
            Json json;
            json["name"] = "";
            json["vertices"] = submesh.vertexData->vertexCount;
            json["indices"] = submesh.indexData->indexCount;
            json["material"] = index_of(part->getMaterial());
            submeshes.push(json);
        }
    }

    Json json() const {
        Json built;
        built["bounds"] = bounds.json();
        built["submeshes"] = submeshes;
        built["materials"] = Json::array();
        for (const Ogre::MaterialPtr &material : materials) {
            built["materials"].push(describe(*material->getTechnique(0)->getPass(0)));
        }
        return built;
    }

  private:
    Bounds bounds;
    Json submeshes = Json::array();
    std::vector<Ogre::MaterialPtr> materials;

    size_t index_of(const Ogre::MaterialPtr &material) {
        const auto found = std::find(materials.begin(), materials.end(), material);
        const auto index = static_cast<size_t>(found - materials.begin());
        if (index == materials.size()) {
            materials.push_back(material);
        }
        return index;
    }

    // Read back, since Ogre pads a mesh's own bounds.
    void add_vertices(const Ogre::VertexData &data, const Ogre::Affine3 &placement) {
        const auto &element = *data.vertexDeclaration->findElementBySemantic(Ogre::VES_POSITION);
        const auto &buffer = data.vertexBufferBinding->getBuffer(element.getSource());
        std::vector<char> bytes(buffer->getSizeInBytes());
        buffer->readData(0, bytes.size(), bytes.data());
        for (size_t i = 0; i < data.vertexCount; i++) {
            float xyz[3];
            std::memcpy(xyz, &bytes[i * buffer->getVertexSize() + element.getOffset()], sizeof xyz);
            const Ogre::Vector3 point = placement * Ogre::Vector3(xyz[0], xyz[1], xyz[2]);
            bounds.add(point.x, point.y, point.z);
        }
    }

    static Json describe(const Ogre::Pass &pass) {
        const Ogre::ColourValue &color = pass.getDiffuse();
        const Ogre::ColourValue &glow = pass.getSelfIllumination();
        Json json;
        json["color"] = Json::array({color.r, color.g, color.b, color.a});
        json["emissive"] = Json::array({glow.r, glow.g, glow.b});
        json["blended"] = pass.isTransparent();
        json["culled"] = pass.getCullingMode() != Ogre::CULL_NONE;
        // Every unit multiplies the colour. One whose image did not load is drawn as stripes.
        const auto &units = pass.getTextureUnitStates();
        const bool textured = std::any_of(units.begin(), units.end(), [](const auto *unit) {
            return !unit->isTextureLoadFailing();
        });
        json["texture_units"] = units.size();
        json["textures"] = textured ? Json::array({Json("base")}) : Json::array();
        return json;
    }
};

} // namespace probe
