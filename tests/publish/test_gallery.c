#include "db/shipped.h"
#include "publish/site/gallery.h"
#include "support/support.h"

#define FEATURE "material.alpha-cutoff"

/* The frame's bytes are its name. */
static void observe(Db *db, const char *stack, const char *consumer, const char *outcome,
                    const char *frame) {
    DB_RUN(db, "INSERT INTO run VALUES (?1, ?1, ?2, 'llvmpipe (LLVM)', '')", stack, consumer);
    /* The two that are drawn alike have the same versions. */
    DB_RUN(db,
           "INSERT INTO run_setting SELECT ?1, name, value FROM run_setting WHERE run ="
           " (SELECT id FROM run WHERE stack = ?2)",
           stack, frame ? "conda-harmonic" : "conda-ionic");
    DB_RUN(db, "INSERT OR IGNORE INTO frame VALUES (?1, CAST(?1 AS BLOB))", frame);
    DB_RUN(db,
           "INSERT INTO observation SELECT hash, ?, id, 'R', ?, 'Died <here>.', NULL, NULL, ?"
           " FROM fixture WHERE feature = ? LIMIT 1",
           stack, outcome, frame, FEATURE);
}

static Db *unobserved(void) {
    Db *shipped = NULL;
    Db *db = NULL;
    shipped = shipped_db_open(test_arena);
    assert_ok(db_open_copy(&db, test_arena, shipped, &test_error));
    db_script(db, "DELETE FROM observation; DELETE FROM repaired");
    return db;
}

static const char *gallery_of(Site *site, Db *db) {
    *site = (Site){.engine = engine_new(db), .arena = test_arena};
    Strings consumers = strings_split(test_arena, "gazebo", ' ');
    Buf page = buf_new(test_arena);
    gallery_put(&page, site, feature_get(site->engine, FEATURE), &consumers, &(Verdicts){0});
    assert_ok(db_check(db, &test_error));
    return page.data;
}

START_TEST(the_reference_leads_and_equal_frames_are_one) {
    Db *db = unobserved();
    observe(db, "a", "gazebo", "ignored", "../cut");
    observe(db, "b", "gazebo", "ignored", "../cut");
    observe(db, "c", "gazebo", "crashes", NULL);
    observe(db, "d", "rviz", "ignored", "left out");
    observe(db, "e", "threejs", "works", "right");
    Site site;
    const char *page = gallery_of(&site, db);
    ck_assert_uint_eq(site.files.count, 2);
    ck_assert_str_eq(site.files.at[0].bytes, "right");
    ck_assert_str_eq(site.files.at[1].bytes, "../cut");
    assert_lacks(site.files.at[1].path, "..");
    assert_contains(page, "As authored");
    assert_contains(page, ">a, b<");
    assert_contains(page, "No picture");
    assert_contains(page, "Died &#60;here&#62;.");
    assert_contains(page, "llvmpipe, which is not a graphics card");
}
END_TEST

START_TEST(a_reference_that_fails_is_not_called_authored) {
    Db *db = unobserved();
    Site site;
    ck_assert_str_eq(gallery_of(&site, db), "");
    observe(db, "e", "threejs", "ignored", "off");
    const char *page = gallery_of(&site, db);
    assert_contains(page, "<img");
    assert_lacks(page, "As authored");
}
END_TEST

START_TEST(a_repaired_frame_is_shown_and_is_no_evidence) {
    Db *db = unobserved();
    observe(db, "a", "gazebo", "ignored", "broken");
    db_script(db, "INSERT INTO frame VALUES ('mended', CAST('mended' AS BLOB));"
                  "INSERT INTO repaired SELECT fixture_hash, run, fixture, 'a', 'move-cutoff', 'R',"
                  " 'works', '', 'mended' FROM observation");
    Site site;
    const char *page = gallery_of(&site, db);
    ck_assert_uint_eq(site.files.count, 2);
    ck_assert_str_eq(site.files.at[1].bytes, "mended");
    assert_contains(page, DB_VALUE(db, "SELECT title FROM repair WHERE id = 'move-cutoff'"));
    Observations seen = observations_of(site.engine, FEATURE, "gazebo");
    ck_assert_uint_eq(seen.count, 1);
    ck_assert_int_eq(seen.at[0]->outcome, OUTCOME_IGNORED);

    db_script(db, "UPDATE repaired SET fixture_hash = 'of an older fixture'");
    assert_lacks(gallery_of(&site, db), "caniload fix");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_repaired_frame_is_shown_and_is_no_evidence);
    tcase_add_test(tests, the_reference_leads_and_equal_frames_are_one);
    tcase_add_test(tests, a_reference_that_fails_is_not_called_authored);
}
