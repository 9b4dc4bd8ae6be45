#include "gltf/sample.h"
#include "gltf/solid.h"
#include "gltf/surface.h"
#include "support/support.h"

#define TWO_SIDED "{'/materials/0/doubleSided': true"
/* The last face as a primitive of its own, in another material. */
#define SPLIT                                                                                      \
    ", '/accessors/3/count': 9, '/materials/1': {},"                                               \
    " '/accessors/7': {'bufferView': 3, 'byteOffset': 18, 'componentType': 5123, 'count': 3,"      \
    " 'type': 'SCALAR'},"                                                                          \
    " '/meshes/0/primitives/1': {'attributes': {'POSITION': 0}, 'indices': 7, 'material': 1}"
/* Replaces the indices with bytes. */
#define INDICES(count, escapes)                                                                    \
    ", '/buffers/1': {'byteLength': " #count ", 'uri': 'data:," escapes "'},"                      \
    " '/bufferViews/3': {'buffer': 1, 'byteLength': " #count "},"                                  \
    " '/accessors/3/componentType': 5121, '/accessors/3/count': " #count

static const struct {
    const char *recipe;
    size_t triangles;
    size_t against_normals;
    bool closed;
    bool shows_back;
} models[] = {
    {TWO_SIDED "}", 4, 0, true, false},
    {TWO_SIDED ", '/materials/0/alphaMode': 'BLEND'}", 4, 0, true, true},
    {TWO_SIDED ", '/accessors/3/count': 9}", 3, 0, false, true},
    {TWO_SIDED SPLIT "}", 3, 0, true, false},
    {TWO_SIDED SPLIT ", '/materials/1/alphaMode': 'BLEND'}", 3, 0, false, true},
    {TWO_SIDED INDICES(12, "%00%02%01%00%01%03%00%03%02%03%02%01") "}", 4, 1, false, true},
    {TWO_SIDED INDICES(6, "%00%02%01%03%00%02") ", '/meshes/0/primitives/0/mode': 5}", 4, 0, true,
     false},
    {TWO_SIDED INDICES(5, "%00%01%03%02%01") ", '/meshes/0/primitives/0/mode': 6}", 3, 0, false,
     true},
    {TWO_SIDED ", '/buffers/0/uri': 'gone.bin'}", 0, 0, false, true},
};

START_TEST(the_deep_pass_drops_back_faces_that_cannot_show) {
    GltfModel *model = sample_model(models[_i].recipe);
    ck_assert_uint_eq(sample_places("material.double-sided", model).count, 1);
    GltfSurfaces surfaces = gltf_read_surfaces(model);
    ck_assert_str_eq(surfaces.at[0].place.pointer, "/meshes/0/primitives/0");
    ck_assert_int_eq(surfaces.at[0].place.unsure, models[_i].triangles == 0);
    ck_assert_uint_eq(surfaces.at[0].triangles, models[_i].triangles);
    ck_assert_uint_eq(surfaces.at[0].against_normals, models[_i].against_normals);
    ck_assert_int_eq(surfaces.at[0].closed, models[_i].closed);
    ck_assert_uint_eq(sample_places("material.double-sided", model).count, models[_i].shows_back);
}
END_TEST

/* A negative size turns it inside out. */
static void make_tetrahedron(GltfTriangle *out, float shift, float size) {
    static const int faces[4][3] = {{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}};
    for (int i = 0; i < 36; i++) {
        out[i / 9].corner[i / 3 % 3][i % 3] =
            shift + (faces[i / 9][i / 3 % 3] == i % 3 + 1 ? size : 0);
    }
}

START_TEST(each_piece_of_a_solid_faces_outward) {
    GltfTriangle triangles[8];
    make_tetrahedron(triangles, 0, 5);
    make_tetrahedron(triangles + 4, 10, 1);
    triangles[0].corner[0][0] = -0.0F;
    ck_assert(gltf_is_solid(triangles, 8));
    make_tetrahedron(triangles + 4, 10, -1);
    ck_assert(!gltf_is_solid(triangles, 8));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_deep_pass_drops_back_faces_that_cannot_show, 0,
                        COUNT_OF(models));
    tcase_add_test(tests, each_piece_of_a_solid_faces_outward);
}
