/* The part of the data lint that needs the tokenizer. */
#include "db/shipped.h"
#include "source/catalogue.h"
#include "support/support.h"

START_TEST(every_shipped_pattern_is_short_and_no_statement) {
    Db *db = shipped_db_open(test_arena);
    Strings components = catalogue_components(db);
    ck_assert_uint_gt(components.count, 0);
    for (size_t i = 0; i < components.count; i++) {
        Watched watched;
        assert_ok(catalogue_load(&watched, db, components.at[i], &test_error));
        ck_assert_uint_gt(watched.anchors.count, 0);
    }
}
END_TEST

START_TEST(a_statement_is_refused_with_its_behaviour) {
    Db *db = shipped_db_open(test_arena);
    assert_ok(db_open_copy(&db, test_arena, db, &test_error));
    Row row = DB_ROW(db, "UPDATE behaviour SET anchors = json_set(anchors, '$[0].absent', "
                         "json('[[\"a\", \"b();\"]]'))"
                         " WHERE id = (SELECT min(id) FROM behaviour WHERE anchors IS NOT NULL) "
                         "RETURNING id, component");
    Watched watched;
    assert_fails(catalogue_load(&watched, db, row_text(row, "component"), &test_error), "'b();'");
    assert_contains(test_error.message, row_text(row, "id"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_shipped_pattern_is_short_and_no_statement);
    tcase_add_test(tests, a_statement_is_refused_with_its_behaviour);
}
