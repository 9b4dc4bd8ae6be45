/* A metal reflects its base colour, and any other surface 4% in white. Solving that for a diffuse
 * and a specular colour gives how metallic the surface is. */
#include <math.h>

#include "fix/repairs/operations.h"
#include "fix/repairs/slot.h"

#define SPEC_GLOSS "KHR_materials_pbrSpecularGlossiness"
#define DIELECTRIC 0.04

typedef struct {
    double diffuse[4];
    double specular[4]; /* the last is the glossiness */
} Finish;

static double brightness(const double *color) {
    return sqrt(0.299 * color[0] * color[0] + 0.587 * color[1] * color[1] +
                0.114 * color[2] * color[2]);
}

/* Gives how metallic it is. */
static double solve(double base[4], const Finish *finish) {
    const double *specular = finish->specular;
    double absorbed = 1 - fmax(specular[0], fmax(specular[1], specular[2]));
    double b = brightness(finish->diffuse) * absorbed / (1 - DIELECTRIC) + brightness(specular) -
               2 * DIELECTRIC;
    double c = DIELECTRIC - brightness(specular);
    double metallic =
        c >= 0 ? 0 : fmin((sqrt(b * b - 4 * DIELECTRIC * c) - b) / (2 * DIELECTRIC), 1);
    for (int i = 0; i < 3; i++) {
        double as_paint =
            finish->diffuse[i] * absorbed / (1 - DIELECTRIC) / fmax(1 - metallic, 1e-6);
        double as_metal = (specular[i] - DIELECTRIC * (1 - metallic)) / fmax(metallic, 1e-6);
        base[i] = fmin(fmax(as_paint + (as_metal - as_paint) * metallic * metallic, 0), 1);
    }
    base[3] = finish->diffuse[3];
    return metallic;
}

static void solve_pixels(const Pixels *base, const Pixels *metal, const Pixels *diffuse,
                         const Pixels *specular, const Finish *factors) {
    for (size_t i = 0; i < base->width * base->height; i++) {
        const uint8_t *levels[] = {pixels_under(diffuse, base, i), pixels_under(specular, base, i)};
        Finish finish = *factors;
        for (int j = 0; j < 4; j++) {
            finish.diffuse[j] *= j < 3 ? pixels_linear(levels[0][j]) : levels[0][j] / 255.0;
            finish.specular[j] *= j < 3 ? pixels_linear(levels[1][j]) : levels[1][j] / 255.0;
        }
        double color[4];
        metal->at[i][2] = pixels_level(solve(color, &finish));
        metal->at[i][1] = pixels_level(1 - finish.specular[3]);
        for (int j = 0; j < 3; j++) {
            base->at[i][j] = pixels_srgb(color[j]);
        }
        base->at[i][3] = levels[0][3];
    }
}

static const char *convert_maps(Job *job, Arena *scratch, cJSON *pbr, const cJSON *old,
                                const Finish *factors) {
    const cJSON *slots[] = {json_get(old, "diffuseTexture"),
                            json_get(old, "specularGlossinessTexture")};
    Pixels diffuse;
    Pixels specular;
    const char *reason = slot_pixels(&diffuse, scratch, job->asset, slots[0]);
    reason = reason ? reason : slot_pixels(&specular, scratch, job->asset, slots[1]);
    if (reason) {
        return reason;
    }
    Pixels base = pixels_covering(scratch, &diffuse, &specular);
    Pixels metal = pixels_covering(scratch, &diffuse, &specular);
    if (!base.at || !slots_align(job->asset, slots[0], slots[1])) {
        return "its two maps are not laid out alike";
    }
    solve_pixels(&base, &metal, &diffuse, &specular, factors);
    json_add_copy(pbr, "baseColorTexture", slots[0] ? slots[0] : slots[1]);
    json_add_copy(pbr, "metallicRoughnessTexture", slots[1] ? slots[1] : slots[0]);
    slot_set_pixels(job, json_get(pbr, "baseColorTexture"), &base, NULL);
    slot_set_pixels(job, json_get(pbr, "metallicRoughnessTexture"), &metal, NULL);
    tree_set_numbers(pbr, "baseColorFactor", (double[]){1, 1, 1, factors->diffuse[3]}, 4);
    return NULL;
}

static const char *convert(Job *job, Arena *scratch, cJSON *pbr, const cJSON *old) {
    Finish factors = {{1, 1, 1, 1}, {1, 1, 1, json_number(old, "glossinessFactor", 1)}};
    gltf_json_numbers(factors.diffuse, 4, json_get(old, "diffuseFactor"));
    gltf_json_numbers(factors.specular, 3, json_get(old, "specularFactor"));
    const cJSON *diffuse = json_get(old, "diffuseTexture");
    if (json_get(old, "specularGlossinessTexture") ||
        (diffuse && brightness(factors.specular) > DIELECTRIC * 1.001)) {
        return convert_maps(job, scratch, pbr, old, &factors);
    }
    double base[4];
    json_add_number(pbr, "metallicFactor", solve(base, &factors));
    json_add_number(pbr, "roughnessFactor", 1 - factors.specular[3]);
    tree_set_numbers(pbr, "baseColorFactor", base, 4);
    if (diffuse) {
        json_add_copy(pbr, "baseColorTexture", diffuse);
    }
    return NULL;
}

static const char *run(Job *job, cJSON *material, size_t index) {
    (void)index;
    Arena *scratch = arena_new();
    cJSON *pbr = json_new_object(scratch);
    const char *reason = convert(job, scratch, pbr, gltf_json_extension(material, SPEC_GLOSS));
    if (!reason) {
        tree_move(json_get(material, PBR), pbr, "extras");
        tree_set(material, PBR, cJSON_Duplicate(pbr, true));
        asset_drop_extension(material, SPEC_GLOSS);
    }
    arena_free(scratch);
    return reason;
}

const Operation metallic_roughness = {"metallic-roughness", .item = run, .kind = ASSET_MATERIALS};
