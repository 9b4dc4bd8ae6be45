#include "base/ahead.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>

enum { WAITING, TAKEN, DONE };

struct Ahead {
    AheadJob job;
    void *context;
    size_t count;
    atomic_int *states;
    atomic_size_t next; /* every job before this has been taken */
    Arena *arena;
    Arena *helpers_arena;
    cpu_set_t processors; /* that the process may use */
    pthread_t helper;
    bool has_helper;
};

static void do_unless_taken(Ahead *ahead, size_t index, Arena *arena) {
    int expected = WAITING;
    if (atomic_compare_exchange_strong(&ahead->states[index], &expected, TAKEN)) {
        ahead->job(ahead->context, index, arena);
        atomic_store(&ahead->states[index], DONE);
    }
}

/* False if there is none left. */
static bool do_next(Ahead *ahead, Arena *arena) {
    size_t index = atomic_fetch_add(&ahead->next, 1);
    if (index < ahead->count) {
        do_unless_taken(ahead, index, arena);
    }
    return index < ahead->count;
}

static void *help(void *argument) {
    Ahead *ahead = argument;
    sched_setaffinity(0, sizeof ahead->processors, &ahead->processors);
    while (do_next(ahead, ahead->helpers_arena)) {
    }
    return NULL;
}

/* Left to itself, Linux often starts a thread on its parent's processor, and moves it only after
 * longer than a command takes. So it is started on another, and then set free. */
static bool start_helper(Ahead *ahead) {
    int own = sched_getcpu();
    pthread_attr_t attributes;
    if (own < 0 || sched_getaffinity(0, sizeof ahead->processors, &ahead->processors) != 0 ||
        CPU_COUNT(&ahead->processors) < 2 || pthread_attr_init(&attributes) != 0) {
        return false;
    }
    cpu_set_t others = ahead->processors;
    CPU_CLR((size_t)own, &others);
    ahead->helpers_arena = arena_new();
    arena_expect_megabytes(ahead->helpers_arena);
    arena_adopt(ahead->arena, ahead->helpers_arena);
    bool started = pthread_attr_setaffinity_np(&attributes, sizeof others, &others) == 0 &&
                   pthread_create(&ahead->helper, &attributes, help, ahead) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

Ahead *ahead_start(Arena *arena, size_t count, AheadJob job, void *context) {
    Ahead *ahead = ARENA_NEW(arena, Ahead);
    *ahead = (Ahead){.job = job,
                     .context = context,
                     .count = count,
                     .states = ARENA_ARRAY(arena, atomic_int, count),
                     .arena = arena};
    ahead->has_helper = count > 1 && start_helper(ahead);
    return ahead;
}

void ahead_need(Ahead *ahead, size_t index) {
    do_unless_taken(ahead, index, ahead->arena);
    /* While the helper has it, this thread takes others. With none left, it is the helper's last. */
    while (atomic_load(&ahead->states[index]) != DONE) {
        if (!do_next(ahead, ahead->arena)) {
            ahead_finish(ahead);
        }
    }
}

void ahead_finish(Ahead *ahead) {
    while (do_next(ahead, ahead->arena)) {
    }
    if (ahead->has_helper) {
        pthread_join(ahead->helper, NULL);
        ahead->has_helper = false;
    }
}
