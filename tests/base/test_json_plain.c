#include <stdio.h>

#include "base/json_agreement.h"
#include "base/json_plain.h"
#include "support/random.h"
#include "support/support.h"

START_TEST(usual_numbers_take_the_short_cut) {
    static const char *const usual[] = {"0",
                                        "-0",
                                        "-0.0",
                                        "65535,",
                                        "0.10000000149011612]",
                                        "-4.371138828673793e-08",
                                        "9007199254740993",
                                        "9007199254740993.0",
                                        "9007199254740993.001",
                                        "9999999999999999999",
                                        "0.000000000000000000000000001"};
    static const char *const unusual[] = {"",
                                          "-",
                                          ".5",
                                          "1.",
                                          "+1",
                                          "1e",
                                          "1e5",
                                          "0x1",
                                          "inf",
                                          "nan",
                                          "1e-28",
                                          " 1",
                                          "18446744073709551616"};
    double number = 0;
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        ck_assert_msg(decimal_read(&number, usual[i]) && decimal_readers_agree(usual[i]), "%s",
                      usual[i]);
    }
    for (size_t i = 0; i < COUNT_OF(unusual); i++) {
        ck_assert_msg(!decimal_read(&number, unusual[i]), "%s", unusual[i]);
    }
}

START_TEST(numbers_are_rounded_as_strtod_rounds_them) {
    static const char *const endings[] = {"", "", "e-1", "E-08", "e-20", "e+2", "e-", ".", "x"};
    Random random = random_seeded();
    for (int i = 0; i < 300000; i++) {
        char digits[24] = {0};
        size_t count = 1 + random_below(&random, 21);
        for (size_t j = 0; j < count; j++) {
            digits[j] = "00001234567899"[random_below(&random, 14)];
        }
        size_t point = 1 + random_below(&random, count);
        char text[64];
        snprintf(text, sizeof text, "%s%.*s%s%s%s", i % 2 ? "-" : "", (int)point, digits,
                 point < count ? "." : "", digits + point, RANDOM_PICK(&random, endings));
        if (!decimal_readers_agree(text)) {
            ck_abort_msg("they differ on %s", text);
        }
    }
}

START_TEST(the_short_cut_gives_what_cjson_gives) {
    const char *plain =
        test_json("{'a': [1, -2.5, 3000000000, 1e-7, {}, [ ]],\r\n\t'': {'b': 'x y'},"
                  " 'a': [['\xc3\xa9', '']]}");
    static const char *const pieces[] = {
        "",     "{",    "}",     "[",      "]",       "\"",      ",",     ":",
        " ",    "\x01", "\\",    "0",      "9",       "-",       "+",     ".",
        "e",    "x",    "\\\"",  "\\n",    "\\u00e9", "\\u0000", "t",     "n",
        "true", "null", "false", "\"k\":", "e999",    "\xff",    ",true", "\xef\xbb\xbf"};
    ck_assert_ptr_nonnull(json_plain_read(test_arena, plain, strlen(plain)));
    Random random = random_seeded();
    for (int i = 0; i < 40000; i++) {
        Arena *arena = arena_new();
        const char *text = random_edits(&random, arena, plain, pieces, COUNT_OF(pieces));
        size_t size = i % 4 ? strlen(text) : random_below(&random, strlen(text));
        if (!json_readers_agree(arena, text, size)) {
            ck_abort_msg("they differ on the first %zu bytes of: %s", size, text);
        }
        arena_free(arena);
    }
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, usual_numbers_take_the_short_cut);
    tcase_add_test(tests, numbers_are_rounded_as_strtod_rounds_them);
    tcase_add_test(tests, the_short_cut_gives_what_cjson_gives);
}
