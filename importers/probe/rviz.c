/* RViz's rviz_rendering library in an ament prefix, such as /opt/ros/jazzy. */
#include <string.h>

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "probe/adapters.h"
#include "probe/identity.h"
#include "probe/toolchain.h"
#include "probe/xvfb.h"

#define OGRE_FOLDER "opt/rviz_ogre_vendor"

enum { LIBRARY_LIMIT = 512 << 20, TEXT_LIMIT = 1 << 20 };

static const char *in_prefix(const Rig *rig, const char *option, const char *path) {
    return arena_printf(rig->arena, "%s%s/%s", option, rig->prefix, path);
}

static bool detect(Arena *arena, const char *prefix) {
    return file_exists(path_join(arena, prefix, "lib/librviz_rendering.so"));
}

/* The adapter has to use the Qt that the library names among those that it needs. */
static bool find_qt(int *major, const Rig *rig, Error *error) {
    static const char QT6[] = "libQt6Core.so";
    Arena *arena = arena_new();
    Buf library;
    bool ok = file_read(&library, arena, in_prefix(rig, "", "lib/librviz_rendering.so"),
                        LIBRARY_LIMIT, error);
    *major = ok && memmem(library.data, library.size, QT6, sizeof QT6 - 1) ? 6 : 5;
    arena_free(arena);
    return ok;
}

static bool add_qt_flags(Strings *flags, const Rig *rig, Error *error) {
    int major = 0;
    if (!find_qt(&major, rig, error)) {
        return false;
    }
    const char *package = major == 6 ? "qt6-base-dev" : "qtbase5-dev";
    const char *argv[] = {"pkg-config", "--cflags", "--libs",
                          arena_printf(rig->arena, "Qt%dGui", major), NULL};
    const char *environment[] = {in_prefix(rig, "PKG_CONFIG_PATH=", "lib/pkgconfig"), NULL};
    ProcessResult found;
    if (!process_run(&found, rig->arena, &(Process){.argv = argv, .environment = environment},
                     error)) {
        return FAIL_IN(error, "install the package pkg-config");
    }
    if (found.status != 0) {
        return FAIL(error, "pkg-config does not find Qt %d: install the package %s", major,
                    package);
    }
    Strings words = strings_split(rig->arena, str_trim(rig->arena, found.out.data), ' ');
    for (size_t i = 0; i < words.count; i++) {
        if (words.at[i][0]) {
            VEC_PUSH(rig->arena, flags, words.at[i]);
        }
    }
    return true;
}

static bool build(Rig *rig, Error *error) {
    static const char *const FOLDERS[][2] = {
        {"-isystem", "include/rviz_rendering"},
        {"-isystem", "include/resource_retriever"},
        {"-isystem", OGRE_FOLDER "/include/OGRE"},
        {"-L", "lib"},
        {"-L", OGRE_FOLDER "/lib"},
        {"-Wl,-rpath-link,", "lib"},
        {"-Wl,-rpath-link,", OGRE_FOLDER "/lib"},
    };
    Strings flags = {0};
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        VEC_PUSH(rig->arena, &flags, in_prefix(rig, FOLDERS[i][0], FOLDERS[i][1]));
    }
    /* The vendor package can rename Ogre's libraries, to stand beside another Ogre. */
    bool renamed = file_exists(in_prefix(rig, "", OGRE_FOLDER "/lib/libOgreMain_rviz.so"));
    VEC_PUSH(rig->arena, &flags, renamed ? "-lOgreMain_rviz" : "-lOgreMain");
    VEC_PUSH(rig->arena, &flags, "-lrviz_rendering");
    VEC_PUSH(rig->arena, &flags, "-lresource_retriever");
    VEC_PUSH(rig->arena, &flags, "-lGL");
    VEC_PUSH(rig->arena, &flags, "-fPIC");
    return add_qt_flags(&flags, rig, error) &&
           toolchain_build(rig, &flags,
                           "ros-DISTRO-rviz-rendering, ros-DISTRO-rviz-ogre-vendor, "
                           "ros-DISTRO-resource-retriever and libgl-dev",
                           error);
}

static void set_environment(Rig *rig) {
    /* The user's desktop must not choose the window system, the scale or the driver. */
    static const char *const FIXED[] = {"QT_QPA_PLATFORM=xcb",
                                        "QT_XCB_GL_INTEGRATION=none",
                                        "QT_QPA_PLATFORMTHEME",
                                        "QT_ENABLE_HIGHDPI_SCALING=0",
                                        "QT_SCALE_FACTOR",
                                        "QT_SCREEN_SCALE_FACTORS",
                                        "QT_AUTO_SCREEN_SCALE_FACTOR",
                                        "SESSION_MANAGER",
                                        "LIBGL_ALWAYS_SOFTWARE=1",
                                        "__GLX_VENDOR_LIBRARY_NAME=mesa"};
    Arena *arena = rig->arena;
    const char *prefix = rig->prefix;
    for (size_t i = 0; i < COUNT_OF(FIXED); i++) {
        VEC_PUSH(arena, &rig->environment, FIXED[i]);
    }
    VEC_PUSH(arena, &rig->environment, arena_printf(arena, "AMENT_PREFIX_PATH=%s", prefix));
    VEC_PUSH(arena, &rig->environment, arena_printf(arena, "XDG_RUNTIME_DIR=%s", rig->scratch));
    VEC_PUSH(arena, &rig->environment,
             arena_printf(arena,
                          "LD_LIBRARY_PATH=%s/lib:%s/" OGRE_FOLDER
                          "/lib:%s/opt/rviz_assimp_vendor/lib",
                          prefix, prefix, prefix));
}

static bool prepare(Rig *rig, Error *error) {
    set_environment(rig);
    return xvfb_start(rig, error) && build(rig, error);
}

/* ament writes the version in package.xml into this file, in one fixed form. */
static bool read_version(const char **out, Arena *arena, const char *prefix, const char *package,
                         Error *error) {
    static const char BEFORE[] = "set(PACKAGE_VERSION \"";
    const char *path =
        arena_printf(arena, "%s/share/%s/cmake/%sConfig-version.cmake", prefix, package, package);
    Buf text;
    if (!file_read(&text, arena, path, TEXT_LIMIT, error)) {
        return false;
    }
    const char *found = strstr(text.data, BEFORE);
    if (!found) {
        return FAIL(error, "%s sets no version", path);
    }
    found += sizeof BEFORE - 1;
    *out = arena_strndup(arena, found, strcspn(found, "\"\n"));
    return true;
}

/* These libraries carry no version, so it is that of the package in the prefix that they came from.
 */
static bool add_package(Rig *rig, const cJSON *result, const char *component, const char *package,
                        Error *error) {
    Arena *arena = rig->arena;
    const char *library = identity_library(result, arena_printf(arena, "lib%s.so*", package));
    const char *version = NULL;
    if (!library) {
        return FAIL(error, "the RViz adapter did not load lib%s", package);
    }
    const char *prefix = path_directory(arena, path_directory(arena, library));
    if (!read_version(&version, arena, prefix, package, error)) {
        return FAIL_IN(error, "cannot tell the version of %s", library);
    }
    identity_add(rig, component, version);
    return true;
}

static bool identify(Rig *rig, const cJSON *result, Error *error) {
    const char *ogre = json_string(result, "ogre");
    if (!add_package(rig, result, "rviz", "rviz_rendering", error) ||
        !add_package(rig, result, "resource-retriever", "resource_retriever", error) ||
        !identity_add_assimp(rig, result, error)) {
        return false;
    }
    if (ogre) {
        VEC_PUSH(rig->arena, &rig->origins, arena_printf(rig->arena, "Ogre %s", ogre));
    }
    return true;
}

const Adapter RVIZ_ADAPTER = {
    .consumer = "rviz",
    .detect = detect,
    .prepare = prepare,
    .identify = identify,
    .needs_to_draw = "libgl1-mesa-dri and libglx-mesa0",
};
