#include "gltf/image.h"
#include "gltf/sample.h"
#include "support/support.h"

static const char *describe(const void *bytes, size_t size) {
    GltfSource source = gltf_source_of_bytes(bytes, size);
    GltfImageHeader header;
    if (!gltf_image_read_header(&header, &source, &test_error)) {
        return test_error.message;
    }
    return arena_printf(test_arena, "%s %ux%u %u%s%s%s", header.format ? header.format : "other",
                        header.width, header.height, header.depth, header.alpha ? " alpha" : "",
                        header.palette ? " palette" : "", header.greyscale ? " grey" : "");
}

static const char *const kinds[][2] = {
    {"rgb", "png 4x2 8"},         {"rgba", "png 4x2 8 alpha"},     {"keyed", "png 4x2 8 alpha"},
    {"grey", "png 4x2 8 grey"},   {"deep", "png 4x2 16"},          {"palette", "png 4x2 8 palette"},
    {"jpeg", "jpeg 4x2 8"},       {"greyjpeg", "jpeg 4x2 8 grey"}, {"webp", "webp 4x2 8 alpha"},
    {"ktx2", "ktx2 4x2 0 alpha"},
};

START_TEST(a_header_is_read_whole_or_refused) {
    Buf image = sample_image(kinds[_i][0]);
    ck_assert_str_eq(describe(image.data, image.size), kinds[_i][1]);
    for (size_t size = 12; size < image.size; size++) {
        assert_contains(describe(image.data, size), "truncated");
    }
}
END_TEST

START_TEST(simple_webp_images_have_headers_of_their_own) {
    ck_assert_str_eq(describe("RIFF....WEBPVP8L....\x2f\x03\x40\0\x10", 25), "webp 4x2 8 alpha");
    ck_assert_str_eq(describe("RIFF....WEBPVP8 .......\x9d\x01\x2a\4\0\2\0", 30), "webp 4x2 8");
}
END_TEST

START_TEST(another_format_is_no_error_but_nothing_is) {
    ck_assert_str_eq(describe("GIF89a", 6), "other 0x0 0");
    assert_contains(describe("", 0), "empty");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_header_is_read_whole_or_refused, 0, COUNT_OF(kinds));
    tcase_add_test(tests, simple_webp_images_have_headers_of_their_own);
    tcase_add_test(tests, another_format_is_no_error_but_nothing_is);
}
