/* What every suite shares. A suite defines add_tests; main is in support/main.c. SOURCE_DIR and
 * BINARY_DIR name the checkout and the build. */
#ifndef CANILOAD_TESTS_SUPPORT_H
#define CANILOAD_TESTS_SUPPORT_H

#include <check.h>
#include <string.h>

#include "base/arena.h"
#include "base/error.h"

void add_tests(TCase *tests);

/* New for each test. */
extern Arena *test_arena;
extern Error test_error;

/* For calls that take &test_error. */
#define assert_ok(call) ck_assert_msg(call, "%s failed: %s", #call, test_error.message)
#define assert_fails(call, cause)                                                                  \
    do {                                                                                           \
        ck_assert_msg(!(call), "%s did not fail", #call);                                          \
        assert_contains(test_error.message, cause);                                                \
    } while (0)
#define assert_contains(text, part) test_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) test_contains(text, part, false, __FILE__, __LINE__)
void test_contains(const char *text, const char *part, bool wanted, const char *file, int line);

/* A path in this test's own scratch folder. */
const char *test_path(const char *name);
/* Writes a file there, with its folders, and gives its path. */
const char *test_file(const char *name, const char *text);
const char *test_file_bytes(const char *name, const void *bytes, size_t size);
const char *test_read(const char *path);
/* The text with each ' turned into ", so that JSON can be written in a C string. */
const char *test_json(const char *text);

void test_set_up(void);
void test_tear_down(void);

#endif
