#include "base/ahead.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>

struct Ahead {
    AheadJob job;
    void *context;
    size_t count;
    atomic_size_t next; /* the first job that nobody has taken */
    Arena *arena;
    Arena *helpers_arena;
    cpu_set_t processors; /* that the process may use */
    pthread_t helper;
    bool has_helper;
};

static void do_jobs(Ahead *ahead, Arena *arena) {
    for (size_t index = ahead->next++; index < ahead->count; index = ahead->next++) {
        ahead->job(ahead->context, index, arena);
    }
}

static void *help(void *argument) {
    Ahead *ahead = argument;
    sched_setaffinity(0, sizeof ahead->processors, &ahead->processors);
    do_jobs(ahead, ahead->helpers_arena);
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
    *ahead = (Ahead){.job = job, .context = context, .count = count, .arena = arena};
    ahead->has_helper = count > 1 && start_helper(ahead);
    return ahead;
}

void ahead_finish(Ahead *ahead) {
    do_jobs(ahead, ahead->arena);
    if (ahead->has_helper) {
        pthread_join(ahead->helper, NULL);
    }
}
