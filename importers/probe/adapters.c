#include "probe/adapters.h"

#include "base/file.h"
#include "base/name.h"
#include "base/path.h"

static const Adapter *const all[] = {
    &GAZEBO_ADAPTER,
    &RVIZ_ADAPTER,
    &THREEJS_ADAPTER,
};

bool adapters_find(Adapters *out, Arena *arena, const char *prefix, const Strings *consumers,
                   Error *error) {
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        VEC_PUSH(arena, &names, all[i]->consumer);
    }
    for (size_t i = 0; i < consumers->count; i++) {
        if (!strings_contain(&names, consumers->at[i])) {
            name_unknown(error, "consumer", consumers->at[i], &names);
            return false;
        }
    }
    *out = (Adapters){0};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        bool asked = strings_contain(consumers, all[i]->consumer);
        bool found = (asked || consumers->count == 0) && all[i]->detect(arena, prefix);
        if (asked && !found) {
            return FAIL(error, "%s has no %s", prefix, all[i]->consumer);
        }
        if (found) {
            VEC_PUSH(arena, out, all[i]);
        }
    }
    return out->count > 0 ||
           FAIL(error,
                "%s has neither Gazebo (Garden or later) nor RViz; a prefix is a folder such as "
                "/opt/ros/jazzy, /usr or a conda environment",
                prefix);
}

bool adapters_sources(const char **out, Arena *arena, Error *error) {
    /* The build links the second to the checkout. */
    static const char *const places[] = {INSTALLED_ADAPTERS, "adapters"};
    const char *program = path_of_program(arena);
    for (size_t i = 0; program && i < COUNT_OF(places); i++) {
        *out = path_real(arena, path_join(arena, program, places[i]));
        if (*out && file_exists(path_join(arena, *out, "protocol.hh"))) {
            return true;
        }
    }
    return FAIL(error, "the adapters' source is not in %s, counted from the program's folder",
                places[0]);
}
