#include "support/support.h"

int main(int argc, char **argv) {
    (void)argc;
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, 300); /* against a hang; no test is timed */
    tcase_add_checked_fixture(tests, test_set_up, test_tear_down);
    add_tests(tests);
    Suite *suite = suite_create(argv[0]);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? 0 : 1;
}
