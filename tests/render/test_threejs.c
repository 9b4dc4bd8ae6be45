#include "render/adapters.h"
#include "render/fake_launch.h"
#include "support/support.h"

static Launch *installed_launch(const char *node) {
    Launch *launch = fake_launch("threejs");
    fake_program("node", node);
    fake_program("chromium", "");
    test_file("prefix/node_modules/three/package.json", "{}");
    return launch;
}

static bool serve(ProcessResult *out, Launch *launch, const char *request) {
    const char *argv[] = {request, NULL};
    return launch_run(out, test_arena, launch, &(Process){.argv = argv}, &test_error);
}

START_TEST(only_the_adapters_own_folder_is_a_prefix) {
    ck_assert(adapter_detect(fake_adapter("threejs"), test_arena,
                             SOURCE_DIR "/importers/render/adapters/threejs"));
    test_file("app/package.json", "{}");
    ck_assert(!adapter_detect(fake_adapter("threejs"), test_arena, test_path("app")));
}
END_TEST

START_TEST(each_missing_part_is_named) {
    Launch *launch = fake_launch("threejs");
    assert_fails(launch_prepare(launch, &test_error), "nodejs");
    fake_program("node", "echo 'no WebGL' >&2");
    assert_fails(launch_prepare(launch, &test_error), "npm ci");
    test_file("prefix/node_modules/three/package.json", "{}");
    assert_fails(launch_prepare(launch, &test_error), "package chromium");
    fake_program("chromium-browser", "");
    assert_fails(launch_prepare(launch, &test_error), "node has ended: no WebGL");
}
END_TEST

START_TEST(one_browser_serves_every_request) {
    Launch *launch = installed_launch(
        "echo ready; while read -r r; do n=$((n+1)); echo \"{\\\"log\\\": \\\"$n $r\\\"}\"; done");
    assert_ok(launch_prepare(launch, &test_error));
    ProcessResult result;
    assert_ok(serve(&result, launch, "/a/request.json"));
    assert_ok(serve(&result, launch, "/b/request.json"));
    ck_assert_str_eq(result.err.data, "2 /b/request.json");
    ck_assert(result.status == 0 && result.signal == 0);
}
END_TEST

START_TEST(a_broken_adapter_is_an_error_and_no_observation) {
    Launch *launch = installed_launch("echo ready; read -r r; echo nonsense");
    assert_ok(launch_prepare(launch, &test_error));
    ProcessResult result;
    assert_fails(serve(&result, launch, "/a/request.json"), "nonsense");
    assert_fails(serve(&result, launch, "/a/request.json"), "node has ended");
}
END_TEST

START_TEST(the_versions_are_those_that_ran) {
    Launch *launch = fake_launch("threejs");
    const char *text = test_json("{'versions': {'three': '0.1.2', 'chromium': '3.4'}}");
    assert_fails(identity_record(launch, json_new_object(test_arena), &test_error), "versions");
    assert_ok(identity_record(launch, json_from_text(test_arena, text), &test_error));
    ck_assert_str_eq(fake_launch_setting(launch, "threejs"), "0.1.2");
    assert_contains(strings_join(test_arena, &launch->origins, "; "), "Chromium 3.4");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, only_the_adapters_own_folder_is_a_prefix);
    tcase_add_test(tests, each_missing_part_is_named);
    tcase_add_test(tests, one_browser_serves_every_request);
    tcase_add_test(tests, a_broken_adapter_is_an_error_and_no_observation);
    tcase_add_test(tests, the_versions_are_those_that_ran);
}
