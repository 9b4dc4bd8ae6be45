#include "stack/apt/plan.h"
#include "support/support.h"

/* The last run's steps, as "name from to; ". */
static const char *steps_of(const char *text) {
    AptPlan plan;
    assert_ok(apt_plan_parse(&plan, test_arena, text, &test_error));
    const AptSteps *steps = &plan.runs.at[plan.runs.count - 1].steps;
    Buf all = buf_new(test_arena);
    for (size_t i = 0; i < steps->count; i++) {
        const AptStep *step = &steps->at[i];
        buf_printf(&all, "%s %s %s; ", step->name, step->from ? step->from : "-",
                   step->to ? step->to : "-");
    }
    return all.data;
}

START_TEST(reads_each_form_and_language) {
    static const char *const cases[][2] = {
        {"Inst a [1:1.0~b] (2 Debian-Security:12/oldstable-security, Some Label [amd64]) [c:amd64 "
         "]\nConf a (2 x [amd64])",
         "a 1:1.0~b 2; "},
        {"Inst g++ (2  [all])\nRemv b [1] [c on d]\nPurg c [3]\nPurg d",
         "g++ - 2; b 1 -; c 3 -; d - -; "},
        {"\xef\xbb\xbfInst a [1] (2 x [amd64])\r\n", "a 1 2; "},
        {"Listing...\na/noble-updates,noble-security 2 amd64 [upgradable from: 1]", "a 1 2; "},
        {"a/noble 2 amd64 [pouvant être mis à jour depuis\xc2\xa0: 1:1-1 ]", "a 1:1-1 2; "},
        {"a/noble 2 amd64 [可从该版本升级：1]", "a 1 2; "},
        {"a/now 1 amd64 [installed,upgradable to: 2]\nb/noble,now 1 all [installed]", "a 1 2; "},
        {"Start-Date: 2026-08-25  06:00:00\nInstall: a:amd64 (2, automatic), b:amd64 "
         "(3)\nReinstall: c:amd64 (1)\n"
         "Downgrade: d:amd64 (2, 1)\nPurge: e:amd64 (1), f:amd64 ()\n",
         "a - 2; b - 3; c 1 1; d 2 1; e 1 -; f - -; "},
        {"Reading...\n0 upgraded, 0 newly installed, 0 to remove and 12 not upgraded.\n", ""},
        {"Summary:\n  Upgrading: 0, Installing: 0, Removing: 0, Not Upgrading: 0\n", ""},
        {"\nWARNING: apt does not have a stable CLI interface.\n\nAuflistung… Fertig\n", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_str_eq(steps_of(cases[i][0]), cases[i][1]);
    }
}
END_TEST

START_TEST(refuses_what_would_pass_for_an_empty_plan) {
    static const char *const cases[][2] = {
        {"Reading...\n3 upgraded, 0 newly installed, 0 to remove and 0 not upgraded.\n",
         "not the output"},
        {"Reading package lists...\nE: Unable to locate package\n", "Unable to locate"},
        {"Inst a [1] (2 x [amd64])\nInst b [0.3.6] (0.3", "line 2"},
        {"Listing...\na/noble 2 amd64 [upgradable from: 0.3", "line 2"},
        {"Start-Date: 2026-08-25  06:00:00\nUpgrade: a:amd64 (1, 2), b:amd64 (1", "line 2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        AptPlan plan;
        assert_fails(apt_plan_parse(&plan, test_arena, cases[i][0], &test_error), cases[i][1]);
    }
}
END_TEST

START_TEST(orders_runs_and_marks_those_that_did_not_finish) {
    AptPlan plan;
    assert_ok(apt_plan_parse(&plan, test_arena,
                             "Start-Date: 2026-08-03  06:00:00\n\n"
                             "Start-Date: 2026-08-01  06:00:00\nError: dpkg failed\nEnd-Date: x\n\n"
                             "Start-Date: 2026-08-02  06:00:00\nEnd-Date: x\n",
                             &test_error));
    ck_assert_uint_eq(plan.runs.count, 3);
    ck_assert_str_eq(plan.runs.at[0].date, "2026-08-01 06:00:00");
    ck_assert(plan.runs.at[0].unfinished && !plan.runs.at[1].unfinished &&
              plan.runs.at[2].unfinished);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, reads_each_form_and_language);
    tcase_add_test(tests, refuses_what_would_pass_for_an_empty_plan);
    tcase_add_test(tests, orders_runs_and_marks_those_that_did_not_finish);
}
