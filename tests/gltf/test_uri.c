#include "gltf/uri.h"
#include "support/support.h"

static const struct {
    const char *text;
    const char *content; /* the path, or the data */
    GltfUriKind kind;
    bool encoded;
} uris[] = {
    {"a/b.bin", "a/b.bin", GLTF_URI_RELATIVE, false},
    {"caf%C3%a9%20x.png", "caf\xc3\xa9 x.png", GLTF_URI_RELATIVE, true},
    {"100%.png%2", "100%.png%2", GLTF_URI_RELATIVE, false},
    {"a%00b", "a%00b", GLTF_URI_RELATIVE, false},
    {"maps/a:b.png", "maps/a:b.png", GLTF_URI_RELATIVE, false},
    {"/srv/a.png", "/srv/a.png", GLTF_URI_ABSOLUTE, false},
    {"file:///srv/a%20b", "/srv/a b", GLTF_URI_ABSOLUTE, true},
    {"file://localhost/a", "/a", GLTF_URI_ABSOLUTE, false},
    {"file://host/a", NULL, GLTF_URI_REMOTE, false},
    {"//host/a", NULL, GLTF_URI_REMOTE, false},
    {"https://example.org/a.bin", NULL, GLTF_URI_REMOTE, false},
    {"C:\\maps\\a.png", NULL, GLTF_URI_REMOTE, false},
    {"data:image/png;base64,YWJjZA==", "abcd", GLTF_URI_DATA, false},
    {"DATA:;BASE64,YWJjZGU%3D", "abcde", GLTF_URI_DATA, false},
    {"data:;base64,Pz8/Pj4+", "?\?\?>>>", GLTF_URI_DATA, false},
    {"data:,a%20b", "a b", GLTF_URI_DATA, false},
};

START_TEST(a_uri_is_told_by_its_form) {
    GltfUri uri;
    assert_ok(gltf_uri_parse(&uri, test_arena, uris[_i].text, &test_error));
    ck_assert_int_eq(uri.kind, uris[_i].kind);
    ck_assert_int_eq(uri.encoded, uris[_i].encoded);
    const char *content =
        uri.kind == GLTF_URI_DATA
            ? arena_strndup(test_arena, (const char *)uri.data.bytes, uri.data.size)
            : uri.path;
    ck_assert_pstr_eq(content, uris[_i].content);
}
END_TEST

START_TEST(a_malformed_data_uri_is_refused) {
    GltfUri uri;
    assert_fails(gltf_uri_parse(&uri, test_arena, "data:abc", &test_error), "no comma");
    assert_fails(gltf_uri_parse(&uri, test_arena, "data:;base64,YW=j", &test_error),
                 "not valid base64");
    assert_fails(gltf_uri_parse(&uri, test_arena, "data:;base64,YWJjZ", &test_error), "truncated");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_uri_is_told_by_its_form, 0, COUNT_OF(uris));
    tcase_add_test(tests, a_malformed_data_uri_is_refused);
}
