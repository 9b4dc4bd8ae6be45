/* The registry importer, and with it every path through importers/http. */
#include "import/upstream.h"
#include "support/server.h"

#define IMPORT "caniload import registry --url %s/"
#define PAGE                                                                                       \
    "# Registry\n## Ratified Khronos Extensions\n* [KHR_brand_new](a/README.md)\n"                 \
    "* [KHR_materials_ior](b/README.md)\nProse on KHR_prose.\n"                                    \
    "## In-progress Khronos and Multi-Vendor Extensions\n| Extensions | Status |\n|--|--|\n"       \
    "| KHR_some_draft | Proposal |\n| KHR_brand_new | Ratified |\n### Status Explained\n"          \
    "## Vendor Extensions\r\n* [ACME_anvil](c)\r\n## About\n* KHR_example is no entry\n"

START_TEST(lists_new_extensions_as_not_covered) {
    test_file("page.md", PAGE);
    const char *said = shell(0, "caniload import registry --file page.md");
    assert_contains(said, "registry: 4 extensions\n  new, and not covered yet: KHR_brand_new "
                          "(ratified), KHR_some_draft (in-progress), ACME_anvil (vendor)\n");
    assert_contains(shell(0, "caniload features"), "ACME_anvil");
    assert_contains(shell(0, "cp .local/share/caniload/user.db old && caniload import registry "
                             "--file page.md && cmp old .local/share/caniload/user.db"),
                    "nothing new");
    shell(0, "caniload import registry --file page.md --write out");
    ck_assert_str_eq(test_read(test_path("out/registry/extension.tsv")),
                     "name\tstatus\nACME_anvil\tvendor\nKHR_brand_new\tratified\n"
                     "KHR_materials_ior\tratified\nKHR_some_draft\tin-progress\n");
}
END_TEST

START_TEST(follows_a_redirect_and_then_asks_by_etag) {
    const char *url =
        server_start((Route[]){{"/old", .redirect = "/new"},
                               {"/new", .times = 1, .body = PAGE, .etag = "\"one\""},
                               {"/new", .body = "the ETag was not sent", .etag = "\"one\""},
                               {0}});
    assert_contains(shell(2, IMPORT "old --offline", url), "the cache has no copy");
    assert_contains(shell(0, IMPORT "old", url), "ACME_anvil");
    assert_contains(shell(0, "rm -r .local && " IMPORT "old", url), "ACME_anvil");
    size_t requests = server_log_count(" HTTP/");
    assert_contains(shell(0, "rm -r .local && " IMPORT "old --offline", url), "ACME_anvil");
    ck_assert_uint_eq(server_log_count(" HTTP/"), requests);
}
END_TEST

START_TEST(tries_again_after_a_refusal_and_a_cut) {
    const char *url =
        server_start((Route[]){{"/", .times = 1, .status = 429, .headers = "Retry-After: 1\r\n"},
                               {"/", .times = 1, .body = PAGE, .delivery = SERVE_CUT},
                               {"/", .body = PAGE},
                               {0}});
    assert_contains(shell(0, IMPORT, url), "registry: 4 extensions");
    ck_assert_uint_eq(server_log_count("GET "), 3);
}
END_TEST

static const struct {
    Route route;
    const char *message;
    size_t requests;
} failures[] = {
    {{"/", .status = 404}, "status 404", 1},
    {{"/", .status = 429}, "status 429", 3},
    {{"/", .status = 429, .headers = "Retry-After: 3600\r\n"}, "try again in 3600 seconds", 1},
    {{"/", .body = PAGE, .delivery = SERVE_CUT}, "cut short", 3},
    {{"/", .body = PAGE, .delivery = SERVE_STALL}, "silent or too slow", 1},
    {{"/", .redirect = "/"}, "redirects", 6},
    {{"/", .body = "<html>Log in</html>"}, "not the extension registry", 1},
};

START_TEST(gives_up_with_the_cause_and_keeps_nothing) {
    const char *url = server_start((Route[]){failures[_i].route, {0}});
    const char *said = shell(2, "caniload import registry --timeout 1 --url http://me:secret@%s/",
                             url + strlen("http://"));
    assert_contains(said, failures[_i].message);
    assert_lacks(said, "secret");
    ck_assert_uint_eq(server_log_count("GET "), failures[_i].requests);
    assert_lacks(shell(0, "test ! -e .cache/caniload/http && caniload features"), "KHR_brand_new");
}
END_TEST

START_TEST(refuses_a_page_that_is_too_large) {
    size_t size = (size_t)5 << 20;
    char *body = arena_alloc(test_arena, size + 1, 1);
    memset(body, 'x', size);
    const char *url = server_start((Route[]){{"/", .body = body}, {0}});
    assert_contains(shell(2, IMPORT, url), "larger than the limit of 4096 KiB");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, lists_new_extensions_as_not_covered);
    tcase_add_test(tests, follows_a_redirect_and_then_asks_by_etag);
    tcase_add_test(tests, tries_again_after_a_refusal_and_a_cut);
    tcase_add_loop_test(tests, gives_up_with_the_cause_and_keeps_nothing, 0,
                        (int)COUNT_OF(failures));
    tcase_add_test(tests, refuses_a_page_that_is_too_large);
}
