/* The frames are the shipped ones that real Gazebo drew. Each is named by the fixture that it came
 * from, and is put to other fixtures too. */
#include "db/shipped.h"
#include "probe/judge.h"
#include "support/support.h"

static Db *open_shipped(void) {
    Db *db = shipped_db_open(test_arena);
    return db;
}

static Trial recorded(const char *fixture) {
    Db *db = open_shipped();
    Row row = DB_ROW(db,
                     "SELECT built, frame FROM observation JOIN run ON run.id = observation.run "
                     "WHERE stack = 'conda-jetty' AND fixture = ?",
                     fixture);
    ck_assert_msg(row && row_text(row, "frame"), "no frame of %s is shipped", fixture);
    Trial trial = {.end = TRIAL_BUILT, .built = json_from_text(test_arena, row_text(row, "built"))};
    Buf png = db_get_blob(db, "SELECT png FROM frame WHERE hash = ?", row_text(row, "frame"));
    assert_ok(picture_to_frame(&trial.frame, test_arena, png.data, png.size, &test_error));
    return trial;
}

static Trial undrawn(const char *fixture) {
    Trial trial = recorded(fixture);
    trial.frame = (Frame){0};
    return trial;
}

static const char *judged(const char *id, Trial subject, Trial control) {
    Strings ids = strings_split(test_arena, id, ' ');
    Fixtures fixtures;
    assert_ok(fixtures_load(&fixtures, open_shipped(), &ids, &test_error));
    Judgement judgement = judge(test_arena, &fixtures.at[0], &subject, &control);
    return arena_printf(test_arena, "%s %s", judgement.outcome ? judgement.outcome : "nothing",
                        judgement.level);
}

static const char white[] = "container.glb";
static const char red[] = "material.no-base-color-texture";
static const char textured[] = "image.png";

static const struct {
    const char *fixture;
    const char *subject;
    const char *control;
    const char *judgement;
} cases[] = {
    {"attribute.color", red, white, "works R"},
    {"attribute.color", white, white, "ignored R"},
    {"attribute.color", "attribute.texcoord-integer", white, "wrong R"},
    {"image.png", textured, white, "works R"},
    {"image.png", red, white, "wrong R"},
    {"attribute.texcoord-large", "attribute.texcoord-large", white, "partial R"},
    {"attribute.texcoord-large", red, textured, "wrong R"},
    /* An opacity of a quarter is not one of a half. */
    {"material.factor-alpha-blend", "material.factor-alpha-blend", red, "wrong R"},
    {"material.occlusion", "material.occlusion", white, "wrong R"},
    {"attribute.normal", "attribute.normal", white, "works R"},
    {"attribute.normal", white, "attribute.normal", "wrong R"},
    /* Lost at load, so the pixels are not needed. */
    {"node.root-scale", "node.root-translation", white, "wrong P"},
    /* The consumer cannot show a texture at all, which says nothing about this feature. */
    {"attribute.texcoord-extra", white, white, "nothing R"},
    {"extension.unknown-optional", white, white, "ignored R"},
    {"extension.unknown-optional", red, white, "wrong R"},
};

START_TEST(outcomes_are_told_apart_by_measurement) {
    ck_assert_str_eq(
        judged(cases[_i].fixture, recorded(cases[_i].subject), recorded(cases[_i].control)),
        cases[_i].judgement);
}
END_TEST

START_TEST(without_a_frame_only_what_is_decided_at_load_is_judged) {
    ck_assert_str_eq(judged("attribute.color", undrawn(red), undrawn(white)), "nothing P");
    ck_assert_str_eq(judged("node.root-scale", undrawn("node.root-scale"), undrawn(white)),
                     "nothing P");
    ck_assert_str_eq(judged("node.root-scale", undrawn(white), undrawn(white)), "ignored P");
    ck_assert_str_eq(judged("extension.unknown-optional", undrawn(white), undrawn(white)),
                     "nothing P");
}
END_TEST

START_TEST(a_failure_counts_only_if_the_control_loads) {
    Trial crashed = {.end = TRIAL_CRASHED, .why = "an abort"};
    Trial failed = {.end = TRIAL_FAILED, .why = "no mesh"};
    Trial broken = {.end = TRIAL_BROKEN, .why = "no time"};
    ck_assert_str_eq(judged("image.png", crashed, recorded(white)), "crashes P");
    ck_assert_str_eq(judged("image.png", failed, recorded(white)), "fails P");
    ck_assert_str_eq(judged("image.png", broken, recorded(white)), "nothing P");
    ck_assert_str_eq(judged("image.png", crashed, crashed), "nothing P");
    ck_assert_str_eq(judged("image.png", recorded(textured), failed), "nothing P");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, outcomes_are_told_apart_by_measurement, 0, (int)COUNT_OF(cases));
    tcase_add_test(tests, without_a_frame_only_what_is_decided_at_load_is_judged);
    tcase_add_test(tests, a_failure_counts_only_if_the_control_loads);
}
