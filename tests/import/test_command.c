#include "db/shipped.h"
#include "db/user.h"
#include "import/moves.h"
#include "import/upstream.h"

START_TEST(adds_what_is_new_and_then_changes_nothing) {
    upstream_new();
    const char *output = shell(0, "caniload import --repo up");
    assert_contains(output, "gz-common\n  added 90.0.0\n");
    assert_contains(output, "changed since review");
    upstream_release("gz-common90_90.1.0", true);
    output = shell(0, "caniload import source gz-common --repo up");
    assert_contains(output, "  added 90.1.0\n");
    assert_contains(output, "gz-common 90.1.0 against 90.0.0");
    ck_assert_str_eq(imported(), "90.0.0=0 90.1.0=1");
    output = shell(0, "cp .local/share/caniload/user.db before && caniload import --repo "
                      "gz-common=up && cmp .local/share/caniload/user.db before");
    assert_contains(output, "gz-common: nothing new");
    assert_contains(output, "No answer moved");
}
END_TEST

START_TEST(says_which_answers_moved_on_a_named_stack) {
    upstream_new();
    Db *db = shipped_db_open(test_arena);
    assert_ok(user_db_begin(db, test_path("own.db"), &test_error));
    DB_RUN(db, "INSERT INTO user.stack_pin VALUES ('jetty', 'gz-common', '90.0.0', 'test')");
    assert_ok(user_db_commit(db, &test_error));
    const char *output = shell(0, "caniload import --repo up --db own.db");
    assert_contains(output, "On jetty\n");
    assert_contains(output, "container.glb in gazebo: unknown -> fails [U]");
    assert_lacks(output, "On jazzy");
    ck_assert_str_eq(imported(), "");
}
END_TEST

START_TEST(compares_a_release_with_the_one_before) {
    Db *db = shipped_db_open(test_arena);
    Term out = term_new(test_arena, -1);
    moves_show(&out, db, moves_record(db), &(ReleasePair){"gz-common", "7.3.0", "7.3.1"}, 1);
    assert_contains(out.text.data, "gz-common 7.3.1 against 7.3.0, on lyrical\n");
    assert_contains(out.text.data, "in a .gltf");
    assert_contains(out.text.data, "858");
}
END_TEST

START_TEST(reports_a_moved_tag) {
    upstream_new();
    shell(0, "caniload import --repo up");
    upstream_release("gz-common90_90.0.0", true);
    assert_contains(shell(1, "caniload import --repo up"), "gz-common90_90.0.0 has moved");
    ck_assert_str_eq(imported(), "90.0.0=0");
    assert_contains(shell(0, "caniload import --repo up --accept-moved"), "updated 90.0.0");
    ck_assert_str_eq(imported(), "90.0.0=1");

    upstream_release("gz-common7_7.3.1", false);
    assert_contains(shell(1, "caniload import --repo up --accept-moved"),
                    "The shipped answers stand");
    assert_contains(shell(2, "caniload import source --repo up --write out"),
                    "gz-common7_7.3.1 has moved");
    shell(1, "test -e out");
}
END_TEST

START_TEST(a_ref_becomes_a_version) {
    const char *folder = upstream_new();
    GIT(folder, "branch", "old");
    upstream_release(NULL, true);
    assert_contains(shell(0, "caniload import --repo up --ref work --ref old"), "gz-common=@work");
    ck_assert_str_eq(imported(), "@old=0 @work=1");
    assert_contains(
        shell(1, "caniload query container.glb --consumer gazebo --stack lyrical,gz-common=@old"),
        "fails");
    upstream_release(NULL, false);
    assert_contains(shell(0, "caniload import --repo up --ref work"), "updated @work");
    ck_assert_str_eq(imported(), "@old=0 @work=0");
}
END_TEST

START_TEST(writes_the_same_text_every_time) {
    upstream_new();
    shell(0, "caniload import source --repo up --write a && git clone -q up copy && "
             "TZ=Asia/Tokyo caniload import source --repo copy --write b && diff -r a b && test ! "
             "-e .local");
    assert_contains(test_read(test_path("a/source/gz-common/release.tsv")),
                    "gz-common\t90.0.0\ttag\t90\t");
    assert_contains(test_read(test_path("a/source/gz-common/scope_state.tsv")),
                    UPSTREAM_FILE "\t1\t3\t");
    const char *output = shell(0, "caniload import source --repo up --explain --only "
                                  "gz-common.loads-gltf && test ! -e .local");
    assert_contains(output, "does not hold");
    assert_lacks(output, "scope ");
}
END_TEST

static const struct {
    const char *arguments;
    const char *message;
} mistakes[] = {
    {"source gz-comon --offline", "gz-common"},
    {"ogre-next --offline", "has no source"},
    {"--repo nowhere", "nowhere is not a folder"},
    {"--repo up/graphics", "as a git repository"},
    {"--repo rviz=up", "is a clone of gz-common, not of rviz"},
    {"--repo empty", "--repo COMPONENT=DIR"},
    {"--repo gz-common=empty", "no release of gz-common"},
    {"--repo up --ref absent", "'absent'"},
    {"--repo up --ref a,b", "comma"},
    {"--ref work --offline", "--ref COMPONENT=work"},
    {"--url ./up --offline", "--url COMPONENT=URL"},
    {"--repo up --url gz-common=./up", "both"},
    {"--offline", "the cache has no clone"},
    {"--all --offline", "choose one"},
    {"--repo up --timeout 0", "--timeout 0"},
    {"--repo up --db up/" UPSTREAM_FILE, "cannot write to"},
    {"source --repo up --explain --only nothing", "unknown scope or behaviour"},
    {"source --repo up --pinned --write out", "no clone has commit"},
    {"lines gz-common HEAD a.cc 2 1", "line numbers"},
    {"lines gz-common HEAD a.cc 1 2", "caniload import gz-common"},
};

START_TEST(names_the_cause_of_a_mistake) {
    upstream_new();
    repository_new("empty");
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        assert_contains(shell(2, "caniload import %s", mistakes[i].arguments), mistakes[i].message);
    }
    ck_assert_str_eq(imported(), "");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, adds_what_is_new_and_then_changes_nothing);
    tcase_add_test(tests, says_which_answers_moved_on_a_named_stack);
    tcase_add_test(tests, compares_a_release_with_the_one_before);
    tcase_add_test(tests, reports_a_moved_tag);
    tcase_add_test(tests, a_ref_becomes_a_version);
    tcase_add_test(tests, writes_the_same_text_every_time);
    tcase_add_test(tests, names_the_cause_of_a_mistake);
}
