#include "base/buf.h"

#include "base/digest.h"
#include "base/json.h"
#include "base/map.h"
#include "base/name.h"
#include "base/path.h"
#include "base/str.h"
#include "support/support.h"
#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>

static const char *digest_text(const char *text) {
    Digest digest = digest_of(text, strlen(text));
    return arena_strdup(test_arena, digest.hex);
}

START_TEST(digests_are_sha_256) {
    ck_assert_str_eq(digest_text(""), "e3b0c44298fc");
    ck_assert_str_eq(digest_text("abc"), "ba7816bf8f01");
    ck_assert_str_eq(digest_text("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"),
                     "248d6a61d206");
    char *million = memset(arena_alloc(test_arena, 1000001, 1), 'a', 1000000);
    ck_assert_str_eq(digest_text(million), "cdc76e5c9914");
}
END_TEST

START_TEST(a_buffer_stops_at_its_ceiling) {
    Buf buf = buf_with_ceiling(test_arena, 5);
    buf_puts(&buf, "abcd");
    buf_puts(&buf, "ef");
    buf_putc(&buf, 'g');
    ck_assert(buf.overflowed);
    ck_assert_str_eq(buf.data, "abcd");
}
END_TEST

START_TEST(a_map_keeps_all_as_it_grows) {
    Map map = {0};
    for (int i = 0; i < 500; i++) {
        char *key = arena_printf(test_arena, "%d", i % 400);
        map_put(test_arena, &map, key, key);
    }
    ck_assert_uint_eq(map.count, 400);
    ck_assert_str_eq(map_get(&map, "399"), "399");
    ck_assert_ptr_null(map_get(&map, "400"));
}
END_TEST

static int by_first_letter(const void *a, const void *b) {
    return **(const char *const *)a - **(const char *const *)b;
}

START_TEST(sorting_keeps_equal_items_in_order) {
    Strings words = strings_split(test_arena, "b2 a3 b1 c1 a1 b3 a2", ' ');
    VEC_SORT(&words, by_first_letter);
    ck_assert_str_eq(strings_list(test_arena, &words, "or"), "a3, a1, a2, b2, b1, b3 or c1");
}
END_TEST

START_TEST(paths_come_apart) {
    ck_assert_str_eq(path_directory(test_arena, "/a"), "/");
    ck_assert_str_eq(path_directory(test_arena, "a"), ".");
    ck_assert_str_eq(path_extension("a.d/b"), "");
    ck_assert_str_eq(path_stem(test_arena, "a.d/b.c.GLB"), "b.c");
    ck_assert_str_eq(path_join(test_arena, "a/", "b"), "a/b");
    ck_assert_str_eq(path_join(test_arena, "a", "/b"), "/b");
}
END_TEST

START_TEST(names_match_as_people_type_them) {
    ck_assert_str_eq(name_key(test_arena, "Vertex COLOURS: grey_0"), "vertexcolorsgray0");
    Strings choices = strings_split(test_arena, "jazzy jetty kilted", ' ');
    name_unknown(&test_error, "stack", "jzazy", &choices);
    ck_assert_str_eq(
        test_error.message,
        "unknown stack 'jzazy' (did you mean jazzy?); choose from jazzy, jetty, kilted");
    ck_assert_uint_eq(name_suggest(test_arena, "noetic", &choices, 3).count, 0);
}
END_TEST

static bool parses(const char *text) {
    cJSON *json = NULL;
    return json_parse(&json, test_arena, text, strlen(text), &test_error);
}

START_TEST(bad_json_is_explained) {
    assert_ok(parses("\xef\xbb\xbf{}\r\n"));
    assert_fails(parses(" \n"), "empty");
    assert_fails(parses("{}\n x"), "text follows the JSON at line 2, column 2");
    assert_fails(parses("{\"a\": [1, 2"), "cut short");
    assert_fails(parses("\xff\xfe{"), "UTF-16");
    assert_fails(parses(memset(arena_alloc(test_arena, 5001, 1), '[', 5000)),
                 "limit of 1000 levels");
}
END_TEST

START_TEST(printed_json_is_valid_and_has_no_controls) {
    cJSON *root = json_new_object(test_arena);
    json_add_string(root, "a\"", "\xc3\xa9\x1b\xff\xc2\x9b\\\n");
    json_add_number(json_add_array(root, "b"), NULL, 0.5);
    ck_assert_str_eq(json_print_compact(test_arena, root),
                     "{\"a\\\"\":\"\xc3\xa9\\u001b\\ufffd\\u009b\\\\\\n\",\"b\":[0.5]}");
}
END_TEST

START_TEST(a_large_arena_keeps_things_and_text_apart) {
    enum { COUNT = 3000 };
    static const size_t sizes[] = {0, 1, 15, 16, 17, 1000, 8191, 8192, 40000};
    Arena *arena = arena_new();
    char **things = ARENA_ARRAY(arena, char *, COUNT);
    char **texts = ARENA_ARRAY(arena, char *, COUNT);
    for (size_t i = 0; i < COUNT; i++) {
        size_t size = sizes[i % COUNT_OF(sizes)];
        things[i] = arena_alloc(arena, size + 1, 1);
        ck_assert((uintptr_t)things[i] % alignof(max_align_t) == 0 && things[i][size / 2] == 0);
        texts[i] = arena_strndup(arena, memset(things[i], 'a' + (int)(i % 26), size), size);
    }
    for (size_t i = 0; i < COUNT; i++) {
        ck_assert(strlen(things[i]) == sizes[i % COUNT_OF(sizes)] && str_eq(things[i], texts[i]));
    }
    arena_free(arena);
}

START_TEST(a_map_takes_numbers_as_keys) {
    Map map = {0};
    char values[1000];
    for (size_t i = 0; i < sizeof values; i++) {
        size_t key[] = {0, i << 20};
        MAP_PUT(test_arena, &map, key, &values[i]);
    }
    for (size_t i = 0; i <= sizeof values; i++) {
        size_t key[] = {0, i << 20};
        ck_assert_ptr_eq(MAP_GET(&map, key), i < sizeof values ? &values[i] : NULL);
    }
}

START_TEST(a_map_keeps_the_parts_of_a_pair_apart) {
    Map map = {0};
    char values[2];
    map_put_pair(test_arena, &map, "ab", "c", &values[0]);
    map_put_pair(test_arena, &map, "a", "bc", &values[1]);
    ck_assert_ptr_eq(map_get_pair(&map, "ab", "c"), &values[0]);
    ck_assert_ptr_eq(map_get_pair(&map, "a", "bc"), &values[1]);
    ck_assert_ptr_null(map_get_pair(&map, "a", "c"));
    ck_assert_ptr_null(map_get_pair(&map, "c", "ab"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_map_keeps_the_parts_of_a_pair_apart);
    tcase_add_test(tests, a_large_arena_keeps_things_and_text_apart);
    tcase_add_test(tests, a_map_takes_numbers_as_keys);
    tcase_add_test(tests, digests_are_sha_256);
    tcase_add_test(tests, a_buffer_stops_at_its_ceiling);
    tcase_add_test(tests, a_map_keeps_all_as_it_grows);
    tcase_add_test(tests, sorting_keeps_equal_items_in_order);
    tcase_add_test(tests, paths_come_apart);
    tcase_add_test(tests, names_match_as_people_type_them);
    tcase_add_test(tests, bad_json_is_explained);
    tcase_add_test(tests, printed_json_is_valid_and_has_no_controls);
}
