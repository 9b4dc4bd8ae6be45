/* The materials that reached primitives use, with their textures, samplers and images. */
#include <math.h>

#include "base/str.h"
#include "gltf/accessor.h"

#define IN(extension, key) "/extensions/KHR_materials_" extension "/" key "Texture"

static const struct {
    const char *pointer;
    const char *slot;
} slots[] = {
    {IN("pbrSpecularGlossiness", "diffuse"), "baseColor"},
    {"/pbrMetallicRoughness/baseColorTexture", "baseColor"},
    {"/pbrMetallicRoughness/metallicRoughnessTexture", "metallicRoughness"},
    {"/normalTexture", "normal"},
    {"/occlusionTexture", "occlusion"},
    {"/emissiveTexture", "emissive"},
    {IN("pbrSpecularGlossiness", "specularGlossiness"), "specularGlossiness"},
    {IN("anisotropy", "anisotropy"), "anisotropy"},
    {IN("clearcoat", "clearcoat"), "clearcoat"},
    {IN("clearcoat", "clearcoatRoughness"), "clearcoatRoughness"},
    {IN("clearcoat", "clearcoatNormal"), "clearcoatNormal"},
    {IN("iridescence", "iridescence"), "iridescence"},
    {IN("iridescence", "iridescenceThickness"), "iridescenceThickness"},
    {IN("sheen", "sheenColor"), "sheenColor"},
    {IN("sheen", "sheenRoughness"), "sheenRoughness"},
    {IN("specular", "specular"), "specular"},
    {IN("specular", "specularColor"), "specularColor"},
    {IN("transmission", "transmission"), "transmission"},
    {IN("volume", "thickness"), "thickness"},
};

const GltfTexture *gltf_texture_in(const GltfMaterial *material, const char *slot) {
    for (size_t i = 0; i < material->textures.count; i++) {
        const GltfTexture *texture = (const GltfTexture *)material->textures.at[i];
        if (str_eq(texture->slot, slot)) {
            return texture;
        }
    }
    return NULL;
}

bool gltf_is_opaque(const GltfMaterial *material) {
    const char *mode = json_string(material->thing.json, "alphaMode");
    const cJSON *glass = gltf_json_extension(material->thing.json, "KHR_materials_transmission");
    return (!mode || str_eq(mode, "OPAQUE")) && json_number(glass, "transmissionFactor", 0) <= 0;
}

static bool locate_picture(GltfPicture *picture, GltfModel *model, Error *error) {
    const char *uri = json_string(picture->json, "uri");
    GltfView *view = gltf_view_at(model, json_get(picture->json, "bufferView"));
    if (!view) {
        return uri ? gltf_locate(&picture->data, model, uri, error)
                   : FAIL(error, "it has neither a uri nor a bufferView");
    }
    if (!gltf_reach_view(view, false, error)) {
        return false;
    }
    picture->data = (GltfData){.storage = GLTF_IN_VIEW, .source = gltf_view_source(view)};
    return true;
}

static bool read_picture(GltfModel *model, size_t index, Error *error) {
    GltfPicture *picture = &model->pictures[index];
    if (picture->read) {
        return true;
    }
    picture->read = true;
    picture->json = model->images_json.at[index];
    if (!locate_picture(picture, model, error)) {
        return false;
    }
    const GltfData *data = &picture->data;
    if (!gltf_source_is_readable(&data->source)) {
        return true;
    }
    if (!gltf_image_read_header(&picture->header, &data->source, error)) {
        return data->uri && FAIL_IN(error, "'%.200s'", data->uri);
    }
    return true;
}

/* `declared` is the format that an extension promises, or NULL for the core image. */
static bool add_image(GltfTexture *texture, const cJSON *source, const char *declared,
                      const cJSON *core, Error *error) {
    if (!source || (declared && core && core->valuedouble == source->valuedouble)) {
        return true;
    }
    GltfModel *model = texture->thing.model;
    size_t index = (size_t)source->valuedouble;
    if (!read_picture(model, index, error)) {
        return FAIL_IN(error, "/images/%zu", index);
    }
    GltfImage *image = ARENA_NEW(model->arena, GltfImage);
    image->picture = &model->pictures[index];
    image->thing = gltf_item(model, GLTF_IMAGE, image->picture->json, "/images", index);
    image->thing.user = &texture->thing;
    image->format = image->picture->header.format ? image->picture->header.format : declared;
    image->has_fallback = declared && core;
    VEC_PUSH(model->arena, &texture->images, &image->thing);
    gltf_add_reached(&image->thing);
    return true;
}

/* A texture with no sampler has the default one, which is placed at the texture. */
static void add_sampler(GltfTexture *texture, size_t index) {
    GltfModel *model = texture->thing.model;
    const cJSON *json = model->textures.at[index];
    GltfThing *sampler = ARENA_NEW(model->arena, GltfThing);
    *sampler = gltf_item(model, GLTF_SAMPLER, NULL, "/textures", index);
    if (json_get(json, "sampler")) {
        size_t own = (size_t)gltf_json_size(json, "sampler");
        *sampler = gltf_item(model, GLTF_SAMPLER, model->samplers.at[own], "/samplers", own);
    }
    sampler->user = &texture->thing;
    gltf_add_reached(sampler);
}

static size_t uv_set_of(const cJSON *info) {
    const cJSON *transform = gltf_json_extension(info, "KHR_texture_transform");
    double set = json_number(transform, "texCoord", json_number(info, "texCoord", 0));
    return (size_t)fmin(fmax(set, 0), UINT16_MAX);
}

static bool add_texture(GltfMaterial *material, size_t slot, const cJSON *info, Error *error) {
    GltfModel *model = material->thing.model;
    double index = json_number(info, "index", -1);
    if (index < 0 || index >= (double)model->textures.count || index != floor(index)) {
        return FAIL(error, "/materials/%zu%s/index: bad index: 'textures' has %zu item%s",
                    material->thing.index, slots[slot].pointer, model->textures.count,
                    str_plural(model->textures.count));
    }
    const cJSON *json = model->textures.at[(size_t)index];
    const cJSON *core = json_get(json, "source");
    const cJSON *webp = gltf_json_at(json, "/extensions/EXT_texture_webp/source");
    const cJSON *ktx2 = gltf_json_at(json, "/extensions/KHR_texture_basisu/source");
    if (!core && !webp && !ktx2) {
        return true;
    }
    GltfTexture *texture = ARENA_NEW(model->arena, GltfTexture);
    texture->thing = gltf_item(model, GLTF_TEXTURE, info, slots[slot].pointer, GLTF_NO_INDEX);
    texture->thing.owner = texture->thing.user = &material->thing;
    texture->slot = slots[slot].slot;
    texture->uv_set = uv_set_of(info);
    VEC_PUSH(model->arena, &material->textures, &texture->thing);
    gltf_add_reached(&texture->thing);
    add_sampler(texture, (size_t)index);
    return add_image(texture, core, NULL, NULL, error) &&
           add_image(texture, webp, "webp", core, error) &&
           add_image(texture, ktx2, "ktx2", core, error);
}

bool gltf_reach_material(GltfMaterial *material, GltfPrimitive *user, Error *error) {
    if (!material) {
        return true;
    }
    VEC_PUSH(material->thing.model->arena, &material->primitives, &user->thing);
    if (material->thing.user) {
        return true;
    }
    material->thing.user = &user->thing;
    gltf_add_reached(&material->thing);
    for (size_t i = 0; i < COUNT_OF(slots); i++) {
        const cJSON *info = gltf_json_at(material->thing.json, slots[i].pointer);
        if (info && !gltf_texture_in(material, slots[i].slot) &&
            !add_texture(material, i, info, error)) {
            return false;
        }
    }
    return true;
}
