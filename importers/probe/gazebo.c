/* Gazebo as conda, the OSRF packages and ROS's vendor packages lay it out. Its pkg-config files are
 * read here, since pkg-config itself insists on those of Qt and the physics engines, which drawing
 * does not need. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "probe/adapters.h"
#include "probe/identity.h"
#include "probe/toolchain.h"

#define LARGEST_FILE ((size_t)1 << 20)

static const char development_packages[] =
    "the headers and libraries of gz-rendering with its ogre2 engine and of gz-common's graphics: "
    "libgz-rendering*-ogre2-dev from OSRF, ros-DISTRO-gz-rendering-vendor, or libgz-rendering* "
    "from conda-forge";

typedef struct {
    const char *name;    /* gz-common5-graphics */
    const char *library; /* common */
    long major;
    const char *lib_folder;
    const char *root; /* above its include and lib folders */
    Strings requires;
} Package;

typedef VEC(Package) Packages;

static const char *field_of(Arena *arena, const char *text, const char *name) {
    const char *line = strstr(text, arena_printf(arena, "\n%s:", name));
    const char *value = line ? line + strlen(name) + 2 : "";
    return str_trim(arena, arena_strndup(arena, value, strcspn(value, "\n")));
}

static void add_package(Packages *packages, Arena *arena, const char *path) {
    const char *name = path_stem(arena, path);
    const char *library = str_starts(name, "gz-") ? name + strlen("gz-") : name;
    Buf text;
    Error unreadable;
    if ((library == name && !str_starts(name, "sdformat")) ||
        !file_read(&text, arena, path, LARGEST_FILE, &unreadable)) {
        return;
    }
    const char *lib_folder = path_directory(arena, path_directory(arena, path));
    const char *above = path_directory(arena, lib_folder);
    VEC_PUSH(
        arena, packages,
        (Package){name, arena_strndup(arena, library, strcspn(library, "-0123456789")),
                  strtol(field_of(arena, text.data, "Version"), NULL, 10), lib_folder,
                  str_starts(path_name(lib_folder), "lib") ? above : path_directory(arena, above),
                  strings_split(arena, field_of(arena, text.data, "Requires"), ' ')});
}

static Packages packages_of(Arena *arena, const char *prefix) {
    static const char *const patterns[] = {"lib*/pkgconfig/*.pc", "lib/*-linux-*/pkgconfig/*.pc",
                                           "opt/*_vendor/lib*/pkgconfig/*.pc"};
    Packages packages = {0};
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        Strings paths = toolchain_glob(arena, prefix, patterns[i]);
        for (size_t j = 0; j < paths.count; j++) {
            add_package(&packages, arena, paths.at[j]);
        }
    }
    return packages;
}

/* The newest package of a library, not one of its parts; with `needing`, one that requires that. */
static const Package *newest(const Packages *packages, const char *library,
                             const Package *needing) {
    const Package *best = NULL;
    for (size_t i = 0; i < packages->count; i++) {
        const Package *each = &packages->at[i];
        if (str_eq(each->library, library) && strrchr(each->name, '-') == each->name + 2 &&
            (!needing || strings_contain(&each->requires, needing->name)) &&
            (!best || each->major > best->major)) {
            best = each;
        }
    }
    return best;
}

static bool detect(Arena *arena, const char *prefix) {
    Packages packages = packages_of(arena, prefix);
    return newest(&packages, "rendering", NULL) != NULL ||
           toolchain_glob(arena, prefix, "lib*/libgz-rendering*").count > 0 ||
           toolchain_glob(arena, prefix, "lib/*/libgz-rendering*").count > 0;
}

static void add_flag(Strings *flags, Arena *arena, const char *option, const char *value) {
    strings_add_once(arena, flags, arena_printf(arena, "%s%s", option, value));
}

/* For the package and all of Gazebo's that it requires. `seen` gathers their names. */
static void add_flags(Strings *flags, Strings *seen, Arena *arena, const Packages *packages,
                      const char *name) {
    for (size_t i = 0; i < packages->count && !strings_contain(seen, name); i++) {
        const Package *package = &packages->at[i];
        if (!str_eq(package->name, name)) {
            continue;
        }
        VEC_PUSH(arena, seen, name);
        add_flag(flags, arena, "-isystem",
                 arena_printf(arena, "%s/include/gz/%s%ld", package->root, package->library,
                              package->major));
        if (!str_eq(package->root, "/usr")) {
            add_flag(flags, arena, "-isystem", path_join(arena, package->root, "include"));
            add_flag(flags, arena, "-Wl,-rpath,", package->lib_folder);
        }
        add_flag(flags, arena, "-L", package->lib_folder);
        if (file_exists(arena_printf(arena, "%s/lib%s.so", package->lib_folder, name))) {
            add_flag(flags, arena, "-l", name);
        }
        for (size_t j = 0; j < package->requires.count; j++) {
            add_flags(flags, seen, arena, packages, package->requires.at[j]);
        }
    }
}

bool gazebo_build_flags(Strings *flags, Arena *arena, const char *prefix, Error *error) {
    Packages packages = packages_of(arena, prefix);
    const Package *rendering = newest(&packages, "rendering", NULL);
    if (!rendering) {
        return FAIL(error, "%s has no development files for Gazebo; install %s", prefix,
                    development_packages);
    }
    Strings seen = {0};
    *flags = (Strings){0};
    VEC_PUSH(arena, flags, "-Wl,--as-needed,--copy-dt-needed-entries");
    const Package *sim = newest(&packages, "sim", rendering);
    if (sim) {
        VEC_PUSH(arena, flags, "-DWITH_GZ_SIM");
        add_flags(flags, &seen, arena, &packages, arena_printf(arena, "%s-rendering", sim->name));
    }
    add_flags(flags, &seen, arena, &packages, rendering->name);
    for (size_t i = 0; i < rendering->requires.count; i++) {
        if (str_starts(rendering->requires.at[i], "gz-common")) {
            add_flags(flags, &seen, arena, &packages,
                      arena_printf(arena, "%s-graphics", rendering->requires.at[i]));
        }
    }
    /* conda's libraries need its own C++ runtime, which is newer than the system compiler's. */
    const char *runtime = path_join(arena, prefix, "lib/libstdc++.so.6");
    if (file_exists(runtime)) {
        VEC_PUSH(arena, flags, runtime);
    }
    VEC_PUSH(arena, flags, "-ldl");
    return true;
}

static void set_by_default(Rig *rig, const char *name, const char *value) {
    if (!getenv(name)) {
        VEC_PUSH(rig->arena, &rig->environment, arena_printf(rig->arena, "%s=%s", name, value));
    }
}

/* Unsets it, unless the prefix is conda's and has just one such path. */
static void set_conda_path(Rig *rig, const char *name, const char *pattern) {
    Arena *arena = rig->arena;
    Strings paths = toolchain_glob(arena, rig->prefix, pattern);
    bool found = paths.count == 1 && file_exists(path_join(arena, rig->prefix, "conda-meta"));
    VEC_PUSH(arena, &rig->environment,
             found ? arena_printf(arena, "%s=%s", name, paths.at[0]) : name);
}

/* Nothing of another stack that the user's shell has sourced may get in. */
static void set_environment(Rig *rig) {
    static const char *const foreign[] = {"GZ_RENDERING_PLUGIN_PATH", "GZ_MESH_FORCE_ASSIMP",
                                          "GZ_FILE_PATH", "GZ_SIM_RESOURCE_PATH"};
    Arena *arena = rig->arena;
    for (size_t i = 0; i < COUNT_OF(foreign); i++) {
        VEC_PUSH(arena, &rig->environment, foreign[i]);
    }
    Strings vendors = toolchain_glob(arena, rig->prefix, "opt/*_vendor/lib");
    if (vendors.count > 0) {
        VEC_PUSH(arena, &vendors, path_join(arena, rig->prefix, "lib"));
    }
    VEC_PUSH(arena, &rig->environment,
             arena_printf(arena, "LD_LIBRARY_PATH%s%s", vendors.count ? "=" : "",
                          strings_join(arena, &vendors, ":")));
    /* conda pads the paths in its binaries with NULs, at which a gz-common that was built from
     * source finds no plugin. */
    set_conda_path(rig, "CANILOAD_GZ_ENGINE", "lib/libgz-rendering*-ogre2.so");
    set_conda_path(rig, "GZ_RENDERING_RESOURCE_PATH", "share/gz/gz-rendering*");
    set_conda_path(rig, "OGRE2_RESOURCE_PATH", "lib/OGRE-Next");
    set_by_default(rig, "__EGL_VENDOR_LIBRARY_DIRS",
                   "/etc/glvnd/egl_vendor.d:/usr/share/glvnd/egl_vendor.d");
    set_by_default(rig, "LIBGL_ALWAYS_SOFTWARE", "1");
}

static bool prepare(Rig *rig, Error *error) {
    Strings flags;
    set_environment(rig);
    return gazebo_build_flags(&flags, rig->arena, rig->prefix, error) &&
           toolchain_build(rig, &flags, development_packages, error);
}

static bool identify(Rig *rig, const cJSON *result, Error *error) {
    static const char *const needed[][2] = {{"gz-common", "libgz-common*-graphics.so*"},
                                            {"gz-rendering", "libgz-rendering*-ogre2.so*"},
                                            {"ogre-next", "libOgre*Main.so*"}};
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        if (!identity_add_named(rig, needed[i][0], identity_library(result, needed[i][1]))) {
            return FAIL(error, "no library that was loaded gives the version of %s", needed[i][0]);
        }
    }
    identity_add_named(rig, "gz-sim", identity_library(result, "libgz-sim*-rendering.so*"));
    return identity_add_assimp(rig, result, error);
}

const Adapter GAZEBO_ADAPTER = {
    .consumer = "gazebo",
    .detect = detect,
    .prepare = prepare,
    .identify = identify,
    .needs_to_draw = "EGL with a driver (libegl1, libegl-mesa0 and libgl1-mesa-dri), and "
                     "gz-rendering's ogre2 engine",
};
