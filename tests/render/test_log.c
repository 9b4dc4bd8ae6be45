#include "base/buf.h"
#include "render/log.h"
#include "support/support.h"

static const char *clean(const char *text) {
    Strings lines = log_clean(test_arena, text, "/var/my scratch/models");
    return strings_join(test_arena, &lines, "|");
}

START_TEST(colours_times_and_repeats_go) {
    ck_assert_str_eq(clean("\x1b[1;31m(2026-01-02 03:04:05.678) [error] [A.cc:1] bad\x1b[0m\n\n"
                           "(2026-01-02 03:04:06.000) [error] [A.cc:1] bad\n"
                           "[ERROR] [1767322800.123456789] [node]: \abell"),
                     "[error] [A.cc:1] bad|[ERROR] [node]:  bell");
}
END_TEST

START_TEST(no_path_of_the_machine_stays) {
    ck_assert_str_eq(clean("open [/var/my scratch/models/red/a.png] at /home/me/src/b.cc:3"),
                     "open [red/a.png] at b.cc:3");
    ck_assert_str_eq(clean("\"file:///home/me/c.png\" and/or image/png"),
                     "\"file://c.png\" and/or image/png");
}
END_TEST

START_TEST(a_line_for_each_pixel_is_cut_short) {
    Buf text = buf_new(test_arena);
    for (int i = 0; i < 5000; i++) {
        buf_printf(&text, "pixel %d\n", i);
    }
    ck_assert_uint_eq(log_clean(test_arena, text.data, "/models").count, 12);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, colours_times_and_repeats_go);
    tcase_add_test(tests, no_path_of_the_machine_stays);
    tcase_add_test(tests, a_line_for_each_pixel_is_cut_short);
}
