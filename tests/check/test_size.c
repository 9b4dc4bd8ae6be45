#include "check/measure.h"
#include "support/support.h"

static const char *against_1_2_4(double x, double y, double z) {
    return size_mismatch(test_arena, (double[]){x, y, z}, (double[]){1, 2, 4});
}

START_TEST(explains_a_mismatch) {
    ck_assert_ptr_null(against_1_2_4(1.01, 2, 3.95));
    ck_assert_str_eq(against_1_2_4(1, 4, 2), "Y and Z are swapped");
    ck_assert_str_eq(against_1_2_4(4, 1, 2), "X, Y and Z lie along Y, Z and X");
    assert_contains(against_1_2_4(1000, 2000, 4000), "1000 times too large, as if millimetres");
    assert_contains(against_1_2_4(0.0254, 0.1016, 0.0508),
                    "swapped, and it is 39.37 times too small");
    ck_assert_str_eq(against_1_2_4(2, 4, 8), "it is 2 times too large");
    assert_contains(against_1_2_4(1, 3, 4), "no swap");
    assert_contains(against_1_2_4(0, 0, 0), "no swap");
}

START_TEST(takes_a_flat_model) {
    ck_assert_ptr_null(size_mismatch(test_arena, (double[]){1, 1e-4, 1}, (double[]){1, 0, 1}));
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, explains_a_mismatch);
    tcase_add_test(tests, takes_a_flat_model);
}
