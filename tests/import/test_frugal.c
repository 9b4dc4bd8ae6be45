/* An import downloads only what is new, and learns the same as one that downloads everything. */
#include "import/upstream.h"
#include "source/shallow.h"
#include "support/server.h"

#define FETCH "caniload import --url gz-common=%s/repo"
#define USER_DB ".local/share/caniload/user.db"

static const char *serve(const char *folder) {
    return server_start((Route[]){{"/repo", .git = folder}, {0}});
}

static bool is_cached(const char *commit) {
    return *shell(0,
                  "for clone in .cache/caniload/git/*/; do"
                  " git --git-dir $clone cat-file -t %s 2>/dev/null; done; true",
                  commit) != '\0';
}

static const char *rows_of(const char *db) {
    return shell(0,
                 "sqlite3 %s 'SELECT * FROM release' 'SELECT * FROM scope_state'"
                 " 'SELECT * FROM decision' | cksum",
                 db);
}

static void compare_with_full_fetch(int status, const char *url) {
    const char *frugal = shell(status, FETCH " 2>log", url);
    assert_lacks(test_read(test_path("log")), "trying again");
    const char *full =
        shell(status, "XDG_CACHE_HOME=$PWD/all " FETCH " --all --db all.db 2>log", url);
    ck_assert_str_eq(frugal, full);
    ck_assert_str_eq(rows_of(USER_DB), rows_of("all.db"));
}

START_TEST(downloads_nothing_where_nothing_is_new) {
    const char *folder = upstream_new();
    GIT(folder, "branch", "gz-common90");
    GIT(folder, "tag", "gz-common90_90.0.1");
    /* It is nobody's tip, as the newest line has a branch. */
    GIT(folder, "branch", "main", upstream_release(NULL, true));
    shell(0, "caniload import --repo up");
    assert_contains(shell(0, FETCH, serve(folder)), "gz-common: nothing new");
    assert_contains(shell(0, "caniload import --offline gz-common"), "gz-common: nothing new");
    ck_assert_uint_eq(server_log_count("GET "), 1);
    ck_assert_uint_eq(server_log_count("POST "), 0);
}
END_TEST

START_TEST(downloads_only_the_new_release) {
    const char *folder = upstream_new();
    const char *base = GIT(folder, "rev-parse", "HEAD");
    const char *other_line = upstream_release("gz-common91_91.0.0", false);
    GIT(folder, "checkout", "--detach", base);
    shell(0, "caniload import --repo up");
    const char *fresh = upstream_release("gz-common90_90.1.0", true);
    const char *url = serve(folder);
    assert_contains(shell(0, FETCH, url), "added 90.1.0\n");
    ck_assert(is_cached(fresh) && !is_cached(other_line));
    ck_assert_int_eq(is_cached(base), !SHALLOW_IS_BUILT);
    assert_contains(
        shell(0, "caniload import lines gz-common gz-common90_90.1.0 " UPSTREAM_FILE " 3 3"),
        "gltf");

    const char *explain = "caniload import source gz-common --offline --explain";
    assert_contains(shell(2, "%s", explain), "'caniload import gz-common --all'");
    assert_contains(shell(0, "caniload import gz-common --offline --db other.db"),
                    "skipped, as the cache has no commit for them");
    shell(0, FETCH " --all", url);
    ck_assert(is_cached(base) && is_cached(other_line));
    assert_contains(shell(0, "%s", explain), "91.0.0");
}
END_TEST

/* Enough releases and rounds to meet both of libgit2 1.7's faults with a shallow clone. */
START_TEST(learns_the_same_as_a_full_fetch) {
    const char *folder = upstream_new();
    for (int i = 1; i <= 24; i++) {
        upstream_release(NULL, false);
        upstream_release(arena_printf(test_arena, "gz-common90_90.%d.0", i), i % 2);
    }
    GIT(folder, "branch", "gz-common90");
    const char *url = serve(folder);
    compare_with_full_fetch(0, url);
    for (int i = 0; i < 3; i++) {
        upstream_release(NULL, false);
        upstream_release(arena_printf(test_arena, "gz-common91_91.%d.0", i), true);
        GIT(folder, "branch", "--force", "main", upstream_release(NULL, i % 2));
        compare_with_full_fetch(0, url);
    }
    GIT(folder, "branch", "gz-common91", upstream_release(NULL, true));
    GIT(folder, "branch", "--force", "main", upstream_release(NULL, true));
    compare_with_full_fetch(0, url);
    assert_contains(imported(), "@gz-common90=0 @gz-common91=1");

    const char *pinned = GIT(folder, "rev-parse", "gz-common90_90.0.0");
    upstream_release("gz-common90_90.0.0", true);
    compare_with_full_fetch(1, url);
    compare_with_full_fetch(1, url);
    GIT(folder, "update-ref", "refs/tags/gz-common90_90.0.0", pinned);
    compare_with_full_fetch(0, url);
}
END_TEST

START_TEST(a_later_fetch_leaves_out_the_files_that_the_cache_has) {
    const char *folder = upstream_new();
    shell(0, "head -c 300000 /dev/urandom > up/large");
    upstream_release("gz-common90_90.1.0", true);
    const char *url = serve(folder);
    for (int i = 2; i <= 4; i++) {
        shell(0, FETCH, url);
        upstream_release(NULL, false);
        upstream_release(arena_printf(test_arena, "gz-common90_90.%d.0", i), true);
    }
    ck_assert_str_eq(shell(0, "find .cache -name '*.pack' -size +200k | wc -l"), "1\n");
}
END_TEST

/* Its line is told by a tag that is not fetched, since it is indexed already. */
START_TEST(the_trunk_stays_on_the_newest_line) {
    const char *folder = upstream_new();
    upstream_release("gz-common91_91.0.0", true);
    shell(0, "caniload import --repo up && cp " USER_DB " offline.db");
    upstream_release("gz-common90_90.1.0", false);
    GIT(folder, "branch", "main", upstream_release(NULL, true));
    shell(0, FETCH " && caniload import gz-common --offline --db offline.db", serve(folder));
    ck_assert_str_eq(
        shell(0, "sqlite3 " USER_DB " \"SELECT line FROM release WHERE version = '@main'\""),
        "91\n");
    ck_assert_str_eq(rows_of("offline.db"), rows_of(USER_DB));
}
END_TEST

START_TEST(fetches_a_release_whose_results_are_missing) {
    const char *url = serve(upstream_new());
    shell(0, "caniload import --repo up && sqlite3 " USER_DB " 'DELETE FROM decision'");
    assert_contains(shell(0, FETCH, url), "updated 90.0.0");
    ck_assert_str_eq(imported(), "90.0.0=0");
}
END_TEST

START_TEST(a_second_repository_gives_only_what_the_first_lacks) {
    const char *first = repository_new("first");
    const char *second = repository_new("second");
    repository_commit(first, "a", "1", "upstream/90.0.0");
    repository_commit(second, "b", "1", "90.0.0");
    const char *url =
        server_start((Route[]){{"/first", .git = first}, {"/second", .git = second}, {0}});
    const char *import =
        arena_printf(test_arena, "caniload import rviz --url %s/first --url %s/second", url, url);
    assert_contains(shell(0, "%s", import), "added 90.0.0\n");
    assert_contains(shell(0, "%s", import), "nothing new");
    ck_assert_uint_eq(server_log_count("POST /second"), 0);
    repository_commit(second, "b", "2", "90.0.1");
    assert_contains(shell(0, "%s", import), "added 90.0.1\n");
}
END_TEST

START_TEST(a_ref_has_its_history_after_a_frugal_import) {
    const char *folder = upstream_new();
    upstream_release(NULL, false);
    GIT(folder, "branch", "fix", upstream_release(NULL, true));
    GIT(folder, "checkout", "--detach", "gz-common90_90.0.0");
    upstream_release("gz-common90_90.1.0", false);
    const char *url = serve(folder);
    shell(0, FETCH, url);
    assert_contains(shell(0, FETCH " --ref fix", url), "@fix against 90.0.0");
    upstream_release("gz-common90_90.2.0", true);
    assert_contains(shell(0, FETCH, url), "added 90.2.0\n");
}
END_TEST

/* Earlier releases of caniload left the clone alone, with no list beside it. */
START_TEST(goes_on_from_a_whole_clone) {
    const char *url = serve(upstream_new());
    shell(0, FETCH " --all && rm -r .local .cache/caniload/git/*.refs", url);
    assert_contains(shell(0, "caniload import gz-common --offline"), "added 90.0.0\n");
    const char *between = upstream_release(NULL, false);
    upstream_release("gz-common90_90.1.0", true);
    assert_contains(shell(0, FETCH, url), "added 90.1.0\n");
    ck_assert(is_cached(between));
    shell(0, "git --git-dir .cache/caniload/git/*.git fsck");
}
END_TEST

START_TEST(takes_the_history_where_it_cannot_be_left_out) {
    const char *folder = upstream_new();
    /* The server's only capability follows a NUL. libgit2 lists no refs where there is none. */
    const char *ref = arena_printf(test_arena, "%s refs/tags/gz-common90_90.0.0",
                                   GIT(folder, "rev-parse", "HEAD"));
    static const char capability[] = "\0ofs-delta\n";
    Buf plain = buf_new(test_arena);
    buf_printf(&plain, "001e# service=git-upload-pack\n0000%04zx%s",
               4 + strlen(ref) + sizeof capability - 1, ref);
    buf_append(&plain, capability, sizeof capability - 1);
    buf_puts(&plain, "0000");
    const char *url = server_start(
        (Route[]){{"/repo", "GET", .times = SHALLOW_IS_BUILT ? 1 : -1, .body = plain.data,
                   .body_size = plain.size,
                   .headers = "Content-Type: application/x-git-upload-pack-advertisement\r\n"},
                  {"/repo", .git = folder},
                  {0}});
    ck_assert_int_eq(strstr(shell(0, FETCH, url), "with history") != NULL, SHALLOW_IS_BUILT);
    ck_assert_str_eq(imported(), "90.0.0=0");
    shell(0, "rm -r .cache .local && caniload import --url gz-common=file://%s", folder);
    ck_assert_str_eq(imported(), "90.0.0=0");
}
END_TEST

START_TEST(names_a_damaged_list) {
    shell(0, FETCH " && echo junk >> $(ls .cache/caniload/git/*.refs)", serve(upstream_new()));
    assert_contains(shell(2, "caniload import gz-common --offline"), "delete this file");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, downloads_nothing_where_nothing_is_new);
    tcase_add_test(tests, downloads_only_the_new_release);
    tcase_add_test(tests, learns_the_same_as_a_full_fetch);
    tcase_add_test(tests, a_later_fetch_leaves_out_the_files_that_the_cache_has);
    tcase_add_test(tests, the_trunk_stays_on_the_newest_line);
    tcase_add_test(tests, fetches_a_release_whose_results_are_missing);
    tcase_add_test(tests, a_second_repository_gives_only_what_the_first_lacks);
    tcase_add_test(tests, a_ref_has_its_history_after_a_frugal_import);
    tcase_add_test(tests, goes_on_from_a_whole_clone);
    tcase_add_test(tests, takes_the_history_where_it_cannot_be_left_out);
    tcase_add_test(tests, names_a_damaged_list);
}
