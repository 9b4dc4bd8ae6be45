#include "report/term.h"
#include "support/support.h"

START_TEST(no_control_character_gets_through) {
    Term term = term_new(test_arena, -1);
    term_line(&term, 0, STYLE_RED, "%s", "a\x1b[2J\r\n\x7f\xc2\x9b\xff\xe2\x80\xae\xc3\xa9");
    ck_assert_str_eq(term.text.data, "a\\x1b[2J\\x0d\\x0a\\x7f\\u009b\\xff\\u202e\xc3\xa9\n");
}
END_TEST

START_TEST(text_wraps_under_itself) {
    Term term = term_new(test_arena, -1);
    term.width = 20;
    term_put(&term, STYLE_PLAIN, "ab");
    term_line(&term, 4, STYLE_PLAIN,
              "caf\xc3\xa9 caf\xc3\xa9 caf\xc3\xa9s one /a/path/longer/than/the/line end");
    ck_assert_str_eq(term.text.data, "ab  caf\xc3\xa9 caf\xc3\xa9 caf\xc3\xa9s\n    one\n    "
                                     "/a/path/longer/than/the/line\n    end\n");
}
END_TEST

START_TEST(a_column_with_no_room_moves_left) {
    Term term = term_new(test_arena, -1);
    term.width = 40;
    term_put(&term, STYLE_PLAIN, "head");
    term_line(&term, 30, STYLE_PLAIN, "words that would not fit there");
    ck_assert_str_eq(term.text.data, "head\n      words that would not fit there\n");
}
END_TEST

START_TEST(colour_takes_no_columns) {
    Term term = term_new(test_arena, -1);
    term.colour = true;
    term_put(&term, STYLE_GREEN, "ok");
    term_line(&term, 4, STYLE_PLAIN, "x");
    ck_assert_str_eq(term.text.data, "\033[32mok\033[0m  x\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, no_control_character_gets_through);
    tcase_add_test(tests, text_wraps_under_itself);
    tcase_add_test(tests, a_column_with_no_room_moves_left);
    tcase_add_test(tests, colour_takes_no_columns);
}
