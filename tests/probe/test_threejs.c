#include "probe/adapters.h"
#include "probe/fake_rig.h"
#include "support/support.h"

static Rig *installed_rig(const char *node) {
    Rig *rig = fake_rig(&THREEJS_ADAPTER);
    fake_program("node", node);
    fake_program("chromium", "");
    test_file("prefix/node_modules/three/package.json", "{}");
    return rig;
}

static bool serve(ProcessResult *out, Rig *rig, const char *request) {
    const char *argv[] = {rig->argv.at[0], request, NULL};
    return THREEJS_ADAPTER.run(out, test_arena, rig, &(Process){.argv = argv}, &test_error);
}

START_TEST(only_the_adapters_own_folder_is_a_prefix) {
    ck_assert(THREEJS_ADAPTER.detect(test_arena, SOURCE_DIR "/importers/probe/adapters/threejs"));
    test_file("app/package.json", "{}");
    ck_assert(!THREEJS_ADAPTER.detect(test_arena, test_path("app")));
}
END_TEST

START_TEST(each_missing_part_is_named) {
    Rig *rig = fake_rig(&THREEJS_ADAPTER);
    assert_fails(THREEJS_ADAPTER.prepare(rig, &test_error), "nodejs");
    fake_program("node", "echo 'no WebGL' >&2");
    assert_fails(THREEJS_ADAPTER.prepare(rig, &test_error), "package chromium");
    fake_program("chromium-browser", "");
    assert_fails(THREEJS_ADAPTER.prepare(rig, &test_error), "npm ci");
    test_file("prefix/node_modules/three/package.json", "{}");
    assert_fails(THREEJS_ADAPTER.prepare(rig, &test_error), "node has ended: no WebGL");
}
END_TEST

START_TEST(one_browser_serves_every_request) {
    Rig *rig = installed_rig(
        "echo ready; while read -r r; do n=$((n+1)); echo \"{\\\"log\\\": \\\"$n $r\\\"}\"; done");
    assert_ok(THREEJS_ADAPTER.prepare(rig, &test_error));
    ProcessResult result;
    assert_ok(serve(&result, rig, "/a/request.json"));
    assert_ok(serve(&result, rig, "/b/request.json"));
    ck_assert_str_eq(result.err.data, "2 /b/request.json");
    ck_assert(result.status == 0 && result.signal == 0);
}
END_TEST

START_TEST(a_broken_adapter_is_an_error_and_no_observation) {
    Rig *rig = installed_rig("echo ready; read -r r; echo nonsense");
    assert_ok(THREEJS_ADAPTER.prepare(rig, &test_error));
    ProcessResult result;
    assert_fails(serve(&result, rig, "/a/request.json"), "nonsense");
    assert_fails(serve(&result, rig, "/a/request.json"), "node has ended");
}
END_TEST

START_TEST(the_versions_are_those_that_ran) {
    Rig *rig = fake_rig(&THREEJS_ADAPTER);
    const char *text = test_json("{'versions': {'three': '0.1.2', 'chromium': '3.4'}}");
    assert_fails(THREEJS_ADAPTER.identify(rig, json_new_object(test_arena), &test_error),
                 "versions");
    assert_ok(THREEJS_ADAPTER.identify(rig, json_from_text(test_arena, text), &test_error));
    ck_assert_str_eq(fake_rig_setting(rig, "threejs"), "0.1.2");
    assert_contains(strings_join(test_arena, &rig->origins, "; "), "Chromium 3.4");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, only_the_adapters_own_folder_is_a_prefix);
    tcase_add_test(tests, each_missing_part_is_named);
    tcase_add_test(tests, one_browser_serves_every_request);
    tcase_add_test(tests, a_broken_adapter_is_an_error_and_no_observation);
    tcase_add_test(tests, the_versions_are_those_that_ran);
}
