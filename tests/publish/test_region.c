#include "publish/table/region.h"
#include "support/support.h"

#define BEGIN "<!-- caniload:begin -->\n"
#define END "<!-- caniload:end -->\n"

typedef struct {
    const char *page;
    const char *name;
    const char *result; /* the new page, or the cause of the error */
} Example;

static const Example rewrites[] = {
    {"a\n" BEGIN "old\n" END "b", NULL, "a\n" BEGIN "\nnew\n\n" END "b"},
    {"\xef\xbb\xbf  <!--caniload:begin-->\r\n<!--caniload:end-->", NULL,
     "\xef\xbb\xbf  <!--caniload:begin-->\r\n\r\nnew\r\n\r\n<!--caniload:end-->"},
    {"T\n```\n.. caniload:begin\n.. caniload:end\n", NULL,
     "T\n```\n.. caniload:begin\n\nnew\n\n.. caniload:end\n"},
    {BEGIN END "% caniload:begin x\n% caniload:end x\n", "x",
     BEGIN END "% caniload:begin x\n\nnew\n\n% caniload:end x\n"},
    {"````\n```\n" BEGIN END "````\n" BEGIN END, NULL,
     "````\n```\n" BEGIN END "````\n" BEGIN "\nnew\n\n" END},
};

static const Example refusals[] = {
    {"", NULL, "'caniload:begin' is missing"},
    {"Use " BEGIN END, NULL, "'caniload:begin' is missing"},
    {BEGIN "text\n", NULL, "'caniload:end' is missing"},
    {BEGIN END, "x", "'caniload:begin x' is missing"},
    {END BEGIN, NULL, "line 1 comes before"},
    {BEGIN END BEGIN END, NULL, "lines 1 and 3 both"},
    {BEGIN "% caniload:begin x\n" END, NULL, "on line 2, lies between"},
};

static Buf page_of(const char *text) {
    Buf page = buf_new(test_arena);
    buf_puts(&page, text);
    return page;
}

START_TEST(only_the_region_is_rewritten) {
    Buf page = page_of(rewrites[_i].page);
    for (int round = 0; round < 2; round++) {
        Region region;
        assert_ok(region_find(&region, &page, rewrites[_i].name, &test_error));
        page = region_replace(&page, &region, "new\n");
        ck_assert_str_eq(page.data, rewrites[_i].result);
    }
}
END_TEST

START_TEST(doubtful_markers_are_refused) {
    Buf page = page_of(refusals[_i].page);
    Region region;
    assert_fails(region_find(&region, &page, refusals[_i].name, &test_error), refusals[_i].result);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, only_the_region_is_rewritten, 0, (int)COUNT_OF(rewrites));
    tcase_add_loop_test(tests, doubtful_markers_are_refused, 0, (int)COUNT_OF(refusals));
}
