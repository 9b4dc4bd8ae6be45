#include <sched.h>
#include <unistd.h>

#include "base/ahead.h"
#include "base/vec.h"
#include "support/support.h"

enum { MOST_JOBS = 3000 };

typedef struct {
    unsigned pause; /* in microseconds */
    int runs[MOST_JOBS];
    const char *results[MOST_JOBS];
} Work;

/* Together the results outgrow the pages that the second thread starts with. */
static const char *result_of(Arena *arena, size_t index) {
    return arena_printf(arena, "%1000zu", index);
}

static void job(void *context, size_t index, Arena *arena) {
    Work *work = context;
    if (work->pause > 0) {
        usleep(work->pause);
    }
    work->runs[index]++;
    work->results[index] = result_of(arena, index);
}

static void assert_each_is_done_once(size_t count, unsigned pause) {
    Work *work = ARENA_NEW(test_arena, Work);
    work->pause = pause;
    Ahead *ahead = ahead_start(test_arena, count, job, work);
    /* So that the second thread takes its last job later than this one does. */
    usleep(pause / 2);
    ahead_finish(ahead);
    for (size_t i = 0; i < MOST_JOBS; i++) {
        if (work->runs[i] != (i < count) ||
            (i < count && strcmp(work->results[i], result_of(test_arena, i)) != 0)) {
            ck_abort_msg("job %zu of %zu ran %d times, or lost its result", i, count,
                         work->runs[i]);
        }
    }
}

static const size_t counts[] = {0, 1, 2, MOST_JOBS};

START_TEST(each_job_is_done_once) {
    arena_expect_megabytes(test_arena);
    assert_each_is_done_once(counts[_i], 0);
}
END_TEST

START_TEST(a_long_job_is_waited_for) {
    assert_each_is_done_once(3, 50000);
}
END_TEST

START_TEST(one_processor_does_them_all) {
    cpu_set_t all;
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    ck_assert_int_eq(sched_getaffinity(0, sizeof all, &all), 0);
    ck_assert_int_eq(sched_setaffinity(0, sizeof one, &one), 0);
    assert_each_is_done_once(MOST_JOBS, 0);
    sched_setaffinity(0, sizeof all, &all);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_job_is_done_once, 0, (int)COUNT_OF(counts));
    tcase_add_test(tests, a_long_job_is_waited_for);
    tcase_add_test(tests, one_processor_does_them_all);
}
