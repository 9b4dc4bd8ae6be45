#include "base/relative.h"
#include "support/support.h"

START_TEST(finds_the_way) {
    ck_assert_str_eq(path_from(test_arena, "/a/b", "/a/b/c"), "c");
    ck_assert_str_eq(path_from(test_arena, "/a/b", "/a/bc/d"), "../bc/d");
    ck_assert_str_eq(path_from(test_arena, "/a", "/d"), "../d");
    ck_assert_str_eq(path_from(test_arena, "/", "/d"), "d");
}

START_TEST(matches_as_gitignore_does) {
    static const struct {
        const char *pattern;
        const char *path;
        bool matches;
    } cases[] = {{"*.glb", "a/b.glb", true},
                 {"a/*.glb", "a/b/c.glb", false},
                 {"a/**/*.glb", "a/c.glb", true},
                 {"a/**/c", "a/b/b/c/d", true},
                 {"a/b", "a/b/c.glb", true},
                 {"a/b", "a/bc.glb", false},
                 {"a/b", "x/a/b", false},
                 {"b/", "a/b/c", true},
                 {"./a", "a/b", true},
                 {"./b", "a/b", false},
                 {"a[1].glb", "a[1].glb", true},
                 {"**/x", "a/y", false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_msg(path_matches(cases[i].pattern, cases[i].path) == cases[i].matches, "%s on %s",
                      cases[i].pattern, cases[i].path);
    }
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, finds_the_way);
    tcase_add_test(tests, matches_as_gitignore_does);
}
