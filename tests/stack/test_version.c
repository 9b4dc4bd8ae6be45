#include "stack/version.h"
#include "support/random.h"
#include "support/support.h"

START_TEST(versions_sort_by_number_with_pre_releases_first) {
    static const char *const ascending[] = {
        "0.9.0",      "6.999.999",  "7",          "7.0",         "7.0.0-dev", "7.0.0-alpha1",
        "7.0.0-beta", "7.0.0-pre1", "7.0.0-pre9", "7.0.0-pre10", "7.0.0-rc1", "7.0.0",
        "7.0.1",      "7.9.0",      "7.10.0",     "10.0.0",      "@branch"};
    for (size_t i = 0; i < COUNT_OF(ascending); i++) {
        for (size_t j = 0; j < COUNT_OF(ascending); j++) {
            int order = version_compare_text(ascending[i], ascending[j]);
            ck_assert_msg((order < 0) == (i < j) && (order == 0) == (i == j), "%s against %s",
                          ascending[i], ascending[j]);
        }
    }
}
END_TEST

START_TEST(spellings_come_to_one) {
    static const char *const same[][2] = {{"v6.0.4", "6.0.4"},
                                          {"7.0.0~pre1", "7.0.0-pre1"},
                                          {"3.4.0_PRE1", "3.4.0-pre1"},
                                          {"5.0.0.rc1", "5.0.0-rc1"},
                                          {"07.03", "7.3"}};
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        ck_assert_pstr_eq(version_normalize(test_arena, same[i][0]), same[i][1]);
    }
}
END_TEST

START_TEST(what_is_no_version_is_refused) {
    static const char *const bad[] = {
        "",         "v",      "7.",     ".7", "7..1", "7.3.1.4", "7.3.1-1",         "7.3.x",
        "7.3-pre1", "7.3.1-", "7.3.1 ", "-7", "7,3",  "latest",  "99999999999.0.0", "7.0.0-pre1x",
        "5.3.1+ds"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ck_assert_msg(!version_normalize(test_arena, bad[i]), "took '%s'", bad[i]);
    }
}
END_TEST

static const char *any_version(Random *random) {
    static const char *const numbers[] = {"0", "1", "01", "9", "10"};
    static const char *const tails[] = {"",    "",     "-pre1", "~pre1", "-pre10",
                                        "-rc", "-rc0", "-dev2", "-1",    "x"};
    const char *text = RANDOM_PICK(random, numbers);
    for (size_t parts = random_below(random, 5); parts > 0 && strlen(text) < 4; parts--) {
        text = arena_printf(test_arena, "%s.%s", text, RANDOM_PICK(random, numbers));
    }
    return arena_printf(test_arena, "%s%s", text, RANDOM_PICK(random, tails));
}

static int sign(const char *a, const char *b) {
    int order = version_compare_text(a, b);
    return (order > 0) - (order < 0);
}

START_TEST(the_order_is_total) {
    Random random = random_seeded();
    for (int round = 0; round < 20000; round++) {
        const char *a = any_version(&random);
        const char *b = any_version(&random);
        const char *c = any_version(&random);
        bool transitive =
            sign(a, b) > 0 || sign(b, c) > 0 || sign(a, c) == (sign(a, b) | sign(b, c));
        if (sign(a, a) != 0 || sign(a, b) != -sign(b, a) || !transitive) {
            ck_abort_msg("%s, %s and %s are not in order", a, b, c);
        }
    }
    ck_assert_int_eq(sign("1.0.0~pre1", "1.0.0-pre1"), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, versions_sort_by_number_with_pre_releases_first);
    tcase_add_test(tests, spellings_come_to_one);
    tcase_add_test(tests, what_is_no_version_is_refused);
    tcase_add_test(tests, the_order_is_total);
}
