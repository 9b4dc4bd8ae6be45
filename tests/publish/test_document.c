/* tests/site/sphinx holds the same escapes against the real parsers. */
#include "publish/table/document.h"
#include "support/support.h"

typedef struct {
    const char *text;
    const char *markdown;
    const char *rst;
    const char *html;
} Escape;

static const Escape escapes[] = {
    {"a|b", "a\\|b", "a\\|b", "a|b"},
    {"a `b`", "a \\`b\\`", "a \\`b\\`", "a `b`"},
    {"a <b> & \"c\"", "a \\<b\\> \\& \"c\"", "a <b> & \"c\"", "a &#60;b&#62; &#38; &#34;c&#34;"},
    {"KHR_a_b c_ *d*", "KHR_a_b c\\_ \\*d\\*", "KHR_a_b c\\_ \\*d\\*", "KHR_a_b c_ *d*"},
    {"a [b](c) $d$", "a \\[b\\](c) \\$d\\$", "a [b](c) $d$", "a [b](c) $d$"},
    {"a file://b::", "a file://b::", "a file\\://b\\:\\:", "a file://b::"},
    {"1. a", "1\\. a", "\\ 1. a", "1. a"},
    {"7.3.1", "7.3.1", "7.3.1", "7.3.1"},
    {"# a", "\\# a", "\\ # a", "# a"},
    {"a\nb", "a\\\\x0ab", "a\\\\x0ab", "a&#65533;b"},
    {"a\xc3\xa9", "a\xc3\xa9", "a\xc3\xa9", "a&#233;"},
};

START_TEST(text_stays_text) {
    const Escape *escape = &escapes[_i];
    Document document = {.arena = test_arena, .label = "n"};
    block_add(&document, document_add(&document, BLOCK_PARAGRAPH), PIECE_TEXT, escape->text);
    ck_assert_str_eq(document_markdown(&document),
                     arena_printf(test_arena, "%s\n", escape->markdown));
    ck_assert_str_eq(document_rst(&document), arena_printf(test_arena, "%s\n", escape->rst));
    assert_contains(document_html(&document), arena_printf(test_arena, "<p>%s</p>", escape->html));
}
END_TEST

START_TEST(equal_footnotes_are_one) {
    Document document = {.arena = test_arena, .label = "n"};
    Block *grid = document_add(&document, BLOCK_GRID);
    grid->columns = 2;
    const char *const notes[] = {"One.", "Two.", "One.", "Two."};
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        Phrase note = {0};
        phrase_add(&document, &note, PIECE_TEXT, notes[i]);
        phrase_add_note(&document, block_add(&document, grid, PIECE_CODE, "a|b"), note);
    }
    ck_assert_str_eq(document_markdown(&document), "| `a\\|b` [^n-1] | `a\\|b` [^n-2] |\n"
                                                   "|---|---|\n"
                                                   "| `a\\|b` [^n-1] | `a\\|b` [^n-2] |\n"
                                                   "\n[^n-1]: One.\n[^n-2]: Two.\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, text_stays_text, 0, (int)COUNT_OF(escapes));
    tcase_add_test(tests, equal_footnotes_are_one);
}
