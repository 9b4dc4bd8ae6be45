#include "gltf/shape.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/str.h"

/* Sums and products of sizes up to this fit in 64 bits. */
#define LARGEST_SIZE 1099511627776.0
#define LARGEST_STRIDE 65536.0

typedef enum { OBJECT, STRING, BOOLEAN, NUMBER, SIZE, STRIDE, NUMBERS, INDEX } Expected;

/* In a path, # stands for each item of an array and * for each member of an object. A step that
 * ends in ! must be there. */
typedef struct {
    const char *path;
    Expected expected;
    int length;             /* of NUMBERS; 0 for any */
    const char *collection; /* what an INDEX points into */
} Rule;

#define IS(path, expected)                                                                         \
    { path, expected, 0, NULL }
#define VECTOR(path, length)                                                                       \
    { path, NUMBERS, length, NULL }
#define INTO(path, collection)                                                                     \
    { path, INDEX, 0, collection }
#define PRIMITIVE "meshes/#/primitives!/#/"
#define PBR "materials/#/pbrMetallicRoughness/"
#define MESHOPT(prefix) "bufferViews/#/extensions/" prefix "_meshopt_compression/"

static const Rule rules[] = {
    IS("extensionsUsed/#", STRING),
    IS("extensionsRequired/#", STRING),
    IS("cameras/#", OBJECT),
    IS("samplers/#", OBJECT),
    IS("buffers/#/byteLength!", SIZE),
    IS("buffers/#/uri", STRING),
    INTO("bufferViews/#/buffer!", "buffers"),
    IS("bufferViews/#/byteLength!", SIZE),
    IS("bufferViews/#/byteOffset", SIZE),
    IS("bufferViews/#/byteStride", STRIDE),
    INTO(MESHOPT("EXT") "buffer!", "buffers"),
    INTO(MESHOPT("KHR") "buffer!", "buffers"),
    INTO("accessors/#/bufferView", "bufferViews"),
    IS("accessors/#/byteOffset", SIZE),
    IS("accessors/#/componentType!", SIZE),
    IS("accessors/#/count!", SIZE),
    IS("accessors/#/type!", STRING),
    IS("accessors/#/sparse/count!", SIZE),
    INTO("accessors/#/sparse/indices!/bufferView!", "bufferViews"),
    IS("accessors/#/sparse/indices/byteOffset", SIZE),
    IS("accessors/#/sparse/indices/componentType!", SIZE),
    INTO("accessors/#/sparse/values!/bufferView!", "bufferViews"),
    IS("accessors/#/sparse/values/byteOffset", SIZE),
    INTO("images/#/bufferView", "bufferViews"),
    IS("images/#/uri", STRING),
    INTO("textures/#/sampler", "samplers"),
    INTO("textures/#/source", "images"),
    INTO("textures/#/extensions/EXT_texture_webp/source", "images"),
    INTO("textures/#/extensions/KHR_texture_basisu/source", "images"),
    IS("materials/#/alphaMode", STRING),
    IS("materials/#/alphaCutoff", NUMBER),
    IS("materials/#/doubleSided", BOOLEAN),
    VECTOR("materials/#/emissiveFactor", 3),
    VECTOR(PBR "baseColorFactor", 4),
    IS(PBR "metallicFactor", NUMBER),
    IS(PBR "roughnessFactor", NUMBER),
    INTO(PBR "baseColorTexture/index!", "textures"),
    INTO(PBR "metallicRoughnessTexture/index!", "textures"),
    INTO("materials/#/normalTexture/index!", "textures"),
    INTO("materials/#/occlusionTexture/index!", "textures"),
    INTO("materials/#/emissiveTexture/index!", "textures"),
    INTO(PRIMITIVE "attributes!/*", "accessors"),
    INTO(PRIMITIVE "indices", "accessors"),
    INTO(PRIMITIVE "material", "materials"),
    IS(PRIMITIVE "mode", SIZE),
    INTO(PRIMITIVE "targets/#/*", "accessors"),
    INTO(PRIMITIVE "extensions/KHR_draco_mesh_compression/bufferView!", "bufferViews"),
    INTO(PRIMITIVE "extensions/KHR_materials_variants/mappings/#/material!", "materials"),
    VECTOR("meshes/#/weights", 0),
    INTO("nodes/#/children/#", "nodes"),
    INTO("nodes/#/mesh", "meshes"),
    INTO("nodes/#/skin", "skins"),
    INTO("nodes/#/camera", "cameras"),
    VECTOR("nodes/#/matrix", 16),
    VECTOR("nodes/#/translation", 3),
    VECTOR("nodes/#/rotation", 4),
    VECTOR("nodes/#/scale", 3),
    VECTOR("nodes/#/weights", 0),
    INTO("nodes/#/extensions/EXT_mesh_gpu_instancing/attributes/*", "accessors"),
    INTO("skins/#/joints!/#", "nodes"),
    INTO("skins/#/skeleton", "nodes"),
    INTO("skins/#/inverseBindMatrices", "accessors"),
    INTO("animations/#/samplers!/#/input!", "accessors"),
    INTO("animations/#/samplers/#/output!", "accessors"),
    IS("animations/#/channels!/#/sampler!", SIZE),
    INTO("animations/#/channels/#/target!/node", "nodes"),
    INTO("scenes/#/nodes/#", "nodes"),
    INTO("scene", "scenes"),
};

typedef struct {
    char name[40];
    bool required;
} Step;

typedef struct {
    const Rule *rule;
    Step steps[12]; /* as many as the walk has needed so far */
    size_t step_count;
    const char *rest; /* of the rule's path */
    const cJSON *root;
    size_t choices;    /* the size of the rule's collection, once the path has been read */
    char pointer[512]; /* of a fault, built from its end while the walk returns */
    Error *error;
} Walk;

static bool is_whole(const cJSON *value, double most) {
    return cJSON_IsNumber(value) && value->valuedouble >= 0 && value->valuedouble <= most &&
           value->valuedouble == floor(value->valuedouble);
}

static bool check_numbers(const cJSON *value, int length, Error *error) {
    int count = 0;
    bool ok = cJSON_IsArray(value);
    for (const cJSON *item = value->child; ok && item; item = item->next) {
        ok = cJSON_IsNumber(item) && isfinite(item->valuedouble);
        count++;
    }
    if (length == 0) {
        return ok || FAIL(error, "must be an array of finite numbers");
    }
    return (ok && count == length) || FAIL(error, "must be an array of %d finite numbers", length);
}

static bool check_value(const Walk *walk, const cJSON *value) {
    Error *error = walk->error;
    switch (walk->rule->expected) {
    case OBJECT:
        return cJSON_IsObject(value) || FAIL(error, "must be an object");
    case STRING:
        return cJSON_IsString(value) || FAIL(error, "must be a string");
    case BOOLEAN:
        return cJSON_IsBool(value) || FAIL(error, "must be true or false");
    case NUMBER:
        return cJSON_IsNumber(value) || FAIL(error, "must be a number");
    case SIZE:
    case STRIDE: {
        double most = walk->rule->expected == SIZE ? LARGEST_SIZE : LARGEST_STRIDE;
        return is_whole(value, most) || FAIL(error, "must be a whole number from 0 to %.0f", most);
    }
    case NUMBERS:
        return check_numbers(value, walk->rule->length, error);
    case INDEX:
        break;
    }
    if (!cJSON_IsNumber(value)) {
        return FAIL(error, "must be an index into %s", walk->rule->collection);
    }
    return is_whole(value, (double)walk->choices - 1) ||
           FAIL(error, "bad index %.15g: '%s' has %zu item%s", value->valuedouble,
                walk->rule->collection, walk->choices, str_plural(walk->choices));
}

static bool fail_under(Walk *walk, const char *key, size_t index) {
    char rest[sizeof walk->pointer];
    memcpy(rest, walk->pointer, sizeof rest);
    if (key) {
        snprintf(walk->pointer, sizeof walk->pointer, "/%.60s%.400s", key, rest);
    } else {
        snprintf(walk->pointer, sizeof walk->pointer, "/%zu%.400s", index, rest);
    }
    return false;
}

static void read_step(Walk *walk) {
    Step *step = &walk->steps[walk->step_count++];
    char *end = step->name;
    while (*walk->rest && *walk->rest != '!' && *walk->rest != '/') {
        *end++ = *walk->rest++;
    }
    *end = '\0';
    step->required = *walk->rest == '!';
    walk->rest += step->required;
    walk->rest += *walk->rest == '/';
    if (!*walk->rest && walk->rule->collection) {
        walk->choices = (size_t)cJSON_GetArraySize(json_get(walk->root, walk->rule->collection));
    }
}

/* Recurses no deeper than the rule's path is long. */
static bool descend(Walk *walk, const cJSON *value, size_t depth) {
    if (depth == walk->step_count) {
        if (!*walk->rest) {
            return check_value(walk, value);
        }
        read_step(walk);
    }
    const Step *step = &walk->steps[depth];
    bool array = step->name[0] == '#';
    if (array ? !cJSON_IsArray(value) : !cJSON_IsObject(value)) {
        return FAIL(walk->error, "must be an %s", array ? "array" : "object");
    }
    if (!array && step->name[0] != '*') {
        const cJSON *member = json_get(value, step->name);
        if (!member) {
            return !step->required || FAIL(walk->error, "'%s' is missing", step->name);
        }
        return descend(walk, member, depth + 1) || fail_under(walk, step->name, 0);
    }
    size_t index = 0;
    for (const cJSON *item = value->child; item; item = item->next, index++) {
        if (!descend(walk, item, depth + 1)) {
            return fail_under(walk, item->string, index);
        }
    }
    return true;
}

/* `absent` is set to the length of a start of the path that the file has nowhere, or to 0. */
static bool check_rule(size_t *absent, const cJSON *root, const Rule *rule, Error *error) {
    Walk walk; /* mostly room, which is not cleared */
    walk.rule = rule;
    walk.step_count = walk.choices = 0;
    walk.rest = rule->path;
    walk.root = root;
    walk.pointer[0] = '\0';
    walk.error = error;
    bool ok = descend(&walk, root, 0) || FAIL_IN(error, "%s", walk.pointer);
    *absent = *walk.rest ? (size_t)(walk.rest - rule->path) : 0;
    return ok;
}

static bool check_version(const cJSON *root, Error *error) {
    const cJSON *asset = json_get(root, "asset");
    const char *version = json_string(asset, "version");
    if (json_number(asset, "version", 0) == 1 || str_eq(version, "1") ||
        (version && str_starts(version, "1.0"))) {
        return FAIL(error, "this is glTF 1.0; only glTF 2 is supported");
    }
    if (!version) {
        return FAIL(error, "this is not a glTF 2 file: /asset/version is missing or no string");
    }
    return str_starts(version, "2.") || str_eq(version, "2") ||
           FAIL(error, "/asset/version is '%.40s'; only glTF 2 is supported", version);
}

bool gltf_check_shape(const cJSON *root, Error *error) {
    bool ok = check_version(root, error);
    size_t absent = 0;
    for (size_t i = 0; ok && i < COUNT_OF(rules); i++) {
        if (absent == 0 || strncmp(rules[i].path, rules[i - 1].path, absent) != 0) {
            ok = check_rule(&absent, root, &rules[i], error);
        }
    }
    return ok;
}
