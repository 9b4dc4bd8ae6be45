#include "import/upstream.h"
#include "support/server.h"

static const char *distribution(const char *distro, const char *common, const char *rviz) {
    return arena_printf(
        test_arena,
        "%%YAML 1.1\n# comment\n---\nrepositories:\n"
        "  gz_common_vendor:\n    doc:\n      version: %s\n"
        "    release:\n      tags:\n        release: release/%s/{package}/{version}\n"
        "      url: https://example.org/x.git\n      version: %s\n"
        "    source:\n      version: 9.9.9\n"
        "  rviz:\n    release:\n      packages:\n      - rviz2\n      version: '%s' # new\n"
        "  rviz_other:\n    release:\n      version: 1.0.0-1\ntype: distribution\n",
        distro, distro, common, rviz);
}

static void release(const char *folder, const char *tag, int minor, const char *suffix) {
    repository_commit(folder, "CMakeLists.txt",
                      arena_printf(test_arena,
                                   "# %s\nset(LIB_VER_MAJOR 7)\nset(LIB_VER_MINOR %d)\n"
                                   "set(LIB_VER_PATCH 0)\nset(LIB_VER_SUFFIX \"%s\")\n",
                                   tag, minor, suffix),
                      arena_printf(test_arena, "release/lyrical/%s", tag));
}

static const char *common_vendor(void) {
    const char *folder = repository_new("common");
    release(folder, "gz_common_vendor/0.3.90-1", 90, "-pre1");
    release(folder, "gz_common_vendor/0.3.91-9", 90, "");
    release(folder, "gz_common_vendor/0.3.91-10", 91, "");
    return folder;
}

START_TEST(maps_a_new_vendor_release_and_moves_the_stack) {
    const char *folder = common_vendor();
    test_file("any.yaml", distribution("lyrical", "0.3.91-10", "15.2.90-1"));
    const char *said = shell(0, "caniload import packages --file any.yaml --repo common");
    assert_contains(said, "added lyrical 0.3.90 = 7.90.0-pre1, lyrical 0.3.91 = 7.91.0\n");
    assert_contains(said, "-> 7.91.0, rviz ");
    assert_contains(shell(0, "caniload stack show lyrical"),
                    "15.2.90     rosdistro's rviz 15.2.90-1");
    assert_contains(shell(3,
                          "echo 'Inst ros-lyrical-gz-common-vendor [0.3.90-1a] (0.3.91-1a [all])'"
                          " | caniload upgrade --stack lyrical --plan -"),
                    "7.90.0-pre1 -> 7.91.0");
    assert_contains(shell(0,
                          "cp .local/share/caniload/user.db old && caniload import packages "
                          "--file any.yaml --repo common && cmp old .local/share/caniload/user.db"),
                    "gz_common_vendor: nothing new\nlyrical: no version moved");

    GIT(folder, "tag", "--force", "release/lyrical/gz_common_vendor/0.3.90-1");
    assert_contains(shell(1, "caniload import packages --repo common"), "has moved");
}
END_TEST

START_TEST(says_what_it_cannot_map_and_guesses_nothing) {
    test_file("checkout/lyrical/distribution.yaml",
              distribution("lyrical", "0.3.99-1", "15.2.90-1"));
    const char *show = "caniload stack show lyrical | grep gz-common";
    const char *before = shell(0, "%s", show);
    assert_contains(shell(0, "caniload import packages --file checkout"),
                    "nothing says which gz-common is in gz_common_vendor 0.3.99-1");
    ck_assert_str_eq(shell(0, "%s", show), before);
}
END_TEST

START_TEST(saves_what_could_be_fetched) {
    const char *url = server_start(
        (Route[]){{"/ros/lyrical/", .body = distribution("lyrical", "0.3.91-10", "15.2.90-1")},
                  {"/ros/jazzy/", .body = distribution("kilted", "0.2.7-1", "15.0.90-1")},
                  {"/git/gz_common_vendor-release", .git = common_vendor()},
                  {0}});
    const char *said =
        shell(2, "caniload import packages --url %s/ros --vendor-url %s/git", url, url);
    assert_contains(said, "humble/distribution.yaml: status 404");
    assert_contains(said, "it is the file of kilted, not of jazzy");
    assert_contains(shell(0, "caniload stack show lyrical"), "7.91.0");
    assert_lacks(shell(0, "caniload stacks"), "15.0.90");
}
END_TEST

#define VENDORS "caniload import packages --vendor-url %s/git"

START_TEST(fetches_only_a_vendor_tag_that_is_new) {
    const char *folder = common_vendor();
    const char *url =
        server_start((Route[]){{"/git/gz_common_vendor-release", .git = folder}, {0}});
    shell(0, "caniload import packages --repo common");
    assert_contains(shell(2, VENDORS, url), "gz_common_vendor: nothing new");
    ck_assert_uint_eq(server_log_count("POST "), 0);
    assert_contains(shell(0, "caniload import packages --offline --db other.db"),
                    "0.3.90-1 is skipped");

    release(folder, "gz_common_vendor/0.3.92-1", 92, "");
    assert_contains(shell(2, VENDORS, url), "added lyrical 0.3.92 = 7.92.0\n");
    release(folder, "gz_common_vendor/0.3.90-1", 93, "");
    assert_contains(shell(2, VENDORS, url), "0.3.90-1 has moved");
    assert_contains(shell(2, VENDORS, url), "0.3.90-1 has moved");
}
END_TEST

START_TEST(is_up_to_date_only_when_every_source_answers) {
    static const char *const others[] = {"gz_rendering_vendor", "gz_sim_vendor",
                                         "gz_ogre_next_vendor"};
    const char *folder = common_vendor();
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        release(folder, arena_printf(test_arena, "%s/0.0.90-1", others[i]), 90, "");
    }
    const char *url = server_start(
        (Route[]){{"/git/", .git = folder},
                  {"/ros/jazzy/", .times = 1, .status = 404},
                  {"/ros/", .body = "repositories:\n  rviz:\n    release:\n      version: 1.0.0-1\n"
                                    "type: distribution\n"},
                  {0}});
    const char *ask = "sqlite3 .local/share/caniload/user.db 'SELECT * FROM checked'";
    shell(2, VENDORS " --url %s/ros", url, url);
    shell(0, VENDORS, url);
    shell(0, VENDORS " --url %s/ros --offline", url, url);
    assert_contains(shell(1, "%s", ask), "no such table");
    shell(0, VENDORS " --url %s/ros", url, url);
    ck_assert_str_eq(shell(0, "%s", ask), "packages|2026-01-01\n");
}
END_TEST

START_TEST(writes_text_only_from_every_source) {
    static const char *const others[] = {"gz_rendering_vendor", "gz_sim_vendor",
                                         "gz_ogre_next_vendor"};
    static const char *const distros[] = {"humble", "jazzy", "kilted", "lyrical", "rolling"};
    const char *command = "caniload import packages --file checkout --repo common --write out";
    const char *folder = common_vendor();
    for (size_t i = 0; i < COUNT_OF(distros); i++) {
        test_file(arena_printf(test_arena, "checkout/%s/distribution.yaml", distros[i]),
                  distribution(distros[i], "0.3.91-10", "15.2.90-1"));
    }
    assert_contains(shell(2, "%s", command), "has no clone of");
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        repository_commit(folder, "CMakeLists.txt",
                          arena_printf(test_arena, "%s(\n  VCS_VERSION v2.3.9\n)\n", others[i]),
                          arena_printf(test_arena, "release/jazzy/%s/0.0.90-1", others[i]));
    }
    shell(0, "%s && test ! -e .local", command);
    assert_contains(test_read(test_path("out/packages/package_version.tsv")),
                    "\ngz_ogre_next_vendor\tjazzy\t0.0.90\togre-next\t2.3.9\t");
    assert_contains(test_read(test_path("out/packages/stack_pin.tsv")),
                    "\nlyrical\tgz-common\t7.91.0\t");
    shell(0, "%s --pinned", command);
    assert_lacks(test_read(test_path("out/packages/package_version.tsv")), "0.3.91");
}
END_TEST

START_TEST(refuses_a_file_that_is_something_else) {
    test_file("page", "<html>");
    test_file("future", distribution("zesty", "1.0.0-1", "1.0.0-1"));
    test_file("cut", "repositories:\n  rviz:\n    release:\n      version: 15.2.1");
    repository_commit(repository_new("other"), "a", "", "v1");
    assert_contains(shell(2, "caniload import packages --file page"), "not a distribution file");
    assert_contains(shell(2, "caniload import packages --file future"),
                    "unknown ROS distribution 'zesty'");
    assert_contains(shell(2, "caniload import packages --file cut"), "cut short in line 4");
    assert_contains(shell(2, "caniload import packages --repo other"), "has no tag release/");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, maps_a_new_vendor_release_and_moves_the_stack);
    tcase_add_test(tests, says_what_it_cannot_map_and_guesses_nothing);
    tcase_add_test(tests, saves_what_could_be_fetched);
    tcase_add_test(tests, fetches_only_a_vendor_tag_that_is_new);
    tcase_add_test(tests, is_up_to_date_only_when_every_source_answers);
    tcase_add_test(tests, writes_text_only_from_every_source);
    tcase_add_test(tests, refuses_a_file_that_is_something_else);
}
