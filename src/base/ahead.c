#include "base/ahead.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>

enum { HELPERS_FIRST_BYTES = 256 << 10, MOST_YIELDS = 1000 };

struct Ahead {
    AheadJob job;
    void *context;
    size_t count;
    atomic_size_t next; /* the first job that nobody has taken */
    atomic_size_t done;
    Arena *arena;
    Arena *helpers_arena;
    pthread_t helper;
    bool has_helper;
};

static void do_jobs(Ahead *ahead, Arena *arena) {
    for (size_t index = ahead->next++; index < ahead->count; index = ahead->next++) {
        ahead->job(ahead->context, index, arena);
        ahead->done++;
    }
}

static void *help(void *argument) {
    Ahead *ahead = argument;
    do_jobs(ahead, ahead->helpers_arena);
    return NULL;
}

static void join_helper(void *argument) {
    Ahead *ahead = argument;
    if (ahead->has_helper) {
        pthread_join(ahead->helper, NULL);
        ahead->has_helper = false;
    }
}

/* Left to itself, Linux often starts a thread on its parent's processor, and moves it only after
 * longer than a command takes. So it is started on another, and then set free. */
static void start_helper(Ahead *ahead) {
    int own = sched_getcpu();
    cpu_set_t all;
    pthread_attr_t attributes;
    if (own < 0 || sched_getaffinity(0, sizeof all, &all) != 0 || CPU_COUNT(&all) < 2 ||
        pthread_attr_init(&attributes) != 0) {
        return;
    }
    cpu_set_t others = all;
    CPU_CLR((size_t)own, &others);
    ahead->helpers_arena = arena_branch(ahead->arena, HELPERS_FIRST_BYTES);
    ahead->has_helper = pthread_attr_setaffinity_np(&attributes, sizeof others, &others) == 0 &&
                        pthread_create(&ahead->helper, &attributes, help, ahead) == 0;
    pthread_attr_destroy(&attributes);
    if (ahead->has_helper) {
        pthread_setaffinity_np(ahead->helper, sizeof all, &all);
        arena_defer(ahead->arena, join_helper, ahead);
    }
}

Ahead *ahead_start(Arena *arena, size_t count, AheadJob job, void *context) {
    Ahead *ahead = ARENA_NEW(arena, Ahead);
    *ahead = (Ahead){.job = job, .context = context, .count = count, .arena = arena};
    if (count > 1) {
        start_helper(ahead);
    }
    return ahead;
}

/* To sleep and be woken takes longer than most jobs do. */
void ahead_finish(Ahead *ahead) {
    do_jobs(ahead, ahead->arena);
    for (int i = 0; i < MOST_YIELDS && ahead->done < ahead->count; i++) {
        sched_yield();
    }
    if (ahead->done < ahead->count) {
        join_helper(ahead);
    }
}
