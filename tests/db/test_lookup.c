#include "base/str.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "db/lookup.h"
#include "db/shipped.h"
#include "db/user.h"
#include "support/support.h"

enum { MOST_KEYS = 3 };

static Db *without_snapshot(void) {
    Db *db = shipped_db_open(test_arena);
    db_script(db, "SELECT 1");
    ck_assert_ptr_null(db_snapshot(db));
    return db;
}

static bool same_rows(Rows a, Rows b, size_t width) {
    bool same = a.count == b.count;
    for (size_t i = 0; same && i < a.count * width; i++) {
        same = str_eq(a.at[i / width][i % width], b.at[i / width][i % width]);
    }
    return same;
}

START_TEST(the_snapshot_and_sql_agree_on_every_key) {
    Db *fast = shipped_db_open(test_arena);
    Db *slow = without_snapshot();
    Rows views = DB_ROWS(slow, "SELECT name, columns, sql FROM lookup");
    ck_assert_uint_gt(views.count, 0);
    for (size_t i = 0; i < views.count; i++) {
        Row view = views.at[i];
        Strings columns = strings_split(test_arena, view[1], ',');
        Rows all = LOOKUP_ROWS(slow, view[0], view[1]);
        ck_assert_msg(all.count > 0, "%s is empty", view[0]);
        ck_assert_msg(same_rows(all, LOOKUP_ROWS(fast, view[0], view[1]), columns.count), "%s",
                      view[0]);
        for (size_t keys = 1; keys <= MOST_KEYS && keys <= columns.count; keys++) {
            const char *not_text =
                arena_printf(test_arena, "SELECT 1 FROM (%s) WHERE typeof(%s) <> 'text'", view[2],
                             columns.at[keys - 1]);
            if (DB_ROW(slow, not_text)) {
                break;
            }
            size_t row = 0;
            while (row < all.count) {
                const char *words[2 + MOST_KEYS] = {view[0], view[1]};
                memcpy(words + 2, all.at[row], keys * sizeof *words);
                Rows found = lookup_rows(fast, (Statement){words, 2 + keys});
                if (found.count == 0 ||
                    !same_rows(found, lookup_rows(slow, (Statement){words, 2 + keys}),
                               columns.count)) {
                    ck_abort_msg("%s differs at row %zu, by %zu keys", view[0], row, keys);
                }
                row += found.count;
            }
        }
    }
    assert_ok(db_check(slow, &test_error) && db_check(fast, &test_error));
}
END_TEST

START_TEST(keys_are_whole_and_columns_come_as_asked) {
    Db *db = _i == 0 ? shipped_db_open(test_arena) : without_snapshot();
    Row row = LOOKUP_ROW(db, "consumer_by_id", "requires, id", "gazebo");
    ck_assert_str_eq(row[0], "gz-common");
    ck_assert_str_eq(row[1], "gazebo");
    static const char *const absent[] = {"", "gaz", "gazebos", "GAZEBO", "\xff", "' OR 1 --", NULL};
    for (size_t i = 0; i < COUNT_OF(absent); i++) {
        ck_assert_ptr_null(LOOKUP_ROW(db, "consumer_by_id", "id", absent[i]));
    }
    assert_ok(db_check(db, &test_error));
    LOOKUP_ROWS(db, "consumer_by_id", "id, requir");
    assert_fails(db_check(db, &test_error), "requir");
    LOOKUP_ROWS(db, "no_such_view", "id");
    assert_fails(db_check(db, &test_error), "no_such_view");
}
END_TEST

START_TEST(the_users_rows_are_found) {
    Db *db = shipped_db_open(test_arena);
    ck_assert_ptr_null(LOOKUP_ROW(db, "run_by_stack", "id", "mine"));
    assert_ok(user_db_begin(db, NULL, &test_error));
    DB_RUN(db, "INSERT INTO user.run VALUES ('r', 'Mine', 'gazebo', NULL, 'packages')");
    ck_assert_str_eq(LOOKUP_VALUE(db, "run_by_stack", "id", "mine"), "r");
}
END_TEST

/* Their speed rests on this. Any SQL would fail here, since the image is no database. */
START_TEST(query_and_check_need_only_the_snapshot) {
    static const char image[] =
        "not a database, and long enough for SQLite to tell that it is none";
    const struct {
        const Command *command;
        const char *words;
    } runs[] = {
        {&query_command, "draco|glass|vertex colors"},
        {&query_command,
         "alphaCutoff|--stack|conda-jetty|--stack|lyrical,gz-common=7|--format|json"},
        {&check_command, SOURCE_DIR "/tests/samples|--stack|jazzy"},
    };
    const Snapshot *snapshot = db_snapshot(shipped_db_open(test_arena));
    Db *db = db_open_image(test_arena, image, sizeof image, snapshot);
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        Term out = term_new(test_arena, -1);
        Cli cli = {.arena = test_arena, .out = &out, .db = db, .command = runs[i].command};
        Strings words = strings_split(test_arena, runs[i].words, '|');
        assert_ok(options_parse(&cli, &words, &test_error) && cli.command->run(&cli, &test_error));
        assert_ok(db_check(db, &test_error));
        assert_contains(out.text.data, "gazebo");
    }
    DB_ROWS(db, "SELECT id FROM feature");
    assert_fails(db_check(db, &test_error), "not a database");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_snapshot_and_sql_agree_on_every_key);
    tcase_add_loop_test(tests, keys_are_whole_and_columns_come_as_asked, 0, 2);
    tcase_add_test(tests, the_users_rows_are_found);
    tcase_add_test(tests, query_and_check_need_only_the_snapshot);
}
