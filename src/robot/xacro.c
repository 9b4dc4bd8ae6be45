#include "robot/xacro.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/output.h"
#include "base/path.h"
#include "base/process.h"
#include "base/str.h"

static bool has_substitution(const char *text) {
    return text && (strstr(text, "${") || strstr(text, "$("));
}

bool xacro_is_needed(const XmlElement *root) {
    for (const XmlElement *element = root; element; element = xml_following(element)) {
        if (str_starts(element->name, "xacro:") ||
            (str_eq(element->name, "mesh") &&
             has_substitution(xml_attribute(element, "filename")))) {
            return true;
        }
    }
    return false;
}

static bool is_any(const XmlElement *element, const char *const *names) {
    while (*names && !str_eq(element->name, *names)) {
        names++;
    }
    return *names != NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): xml_parse bounds the depth. */
static bool makes_parts(const XmlElement *parent) {
    static const char *const parts[] = {"link", "model", "world", "actor", NULL};
    static const char *const conditions[] = {"xacro:if", "xacro:unless", NULL};
    static const char *const definitions[] = {"xacro:macro", "xacro:property", "xacro:arg",
                                              "xacro:include", NULL};
    for (const XmlElement *element = parent->child; element; element = element->next) {
        bool calls = str_starts(element->name, "xacro:") && !is_any(element, definitions);
        if (is_any(element, conditions) ? makes_parts(element) : calls || is_any(element, parts)) {
            return true;
        }
    }
    return false;
}

bool xacro_only_defines(const XmlElement *root) {
    bool gathers = xml_child(root, "xacro:include") && !xml_child(root, "xacro:macro") &&
                   (xml_attribute(root, "name") || !str_eq(root->name, "robot"));
    return !gathers && !makes_parts(root);
}

Strings xacro_includes(Arena *arena, const XmlElement *root) {
    Strings names = {0};
    for (const XmlElement *element = root; element; element = xml_following(element)) {
        const char *file = xml_attribute(element, "filename");
        if (file && str_eq(element->name, "xacro:include")) {
            VEC_PUSH(arena, &names, path_name(file));
        }
    }
    return names;
}

/* ament_index finds a package by a marker file, and takes share/NAME beside it as its folder. */
static bool link_packages(Xacro *xacro, Error *error) {
    Arena *arena = xacro->locator->arena;
    if (!xacro->prefix && !file_scratch_directory(&xacro->prefix, arena, error)) {
        return false;
    }
    const char *index =
        path_join(arena, xacro->prefix, "share/ament_index/resource_index/packages");
    if (!file_make_directory(index, error)) {
        return false;
    }
    for (; xacro->linked < xacro->locator->packages.count; xacro->linked++) {
        const PackageFolder *package = &xacro->locator->packages.at[xacro->linked];
        const char *share = arena_printf(arena, "%s/share/%s", xacro->prefix, package->name);
        if (!strchr(package->name, '/') && symlink(package->folder, share) == 0 &&
            !output_write(path_join(arena, index, package->name), &output_private, "", 0, error)) {
            return false;
        }
    }
    return true;
}

/* The scratch prefix has another name on each run, which no report or baseline may hold. */
static const char *without_prefix(const Xacro *xacro, const char *text) {
    Arena *arena = xacro->locator->arena;
    const char *share = xacro->prefix ? path_join(arena, xacro->prefix, "share/") : NULL;
    if (share && str_starts(text, "file://") && str_starts(text + strlen("file://"), share)) {
        return arena_printf(arena, "package://%s", text + strlen("file://") + strlen(share));
    }
    Buf plain = buf_new(arena);
    for (const char *at = share ? strstr(text, share) : NULL; at; at = strstr(text, share)) {
        buf_append(&plain, text, (size_t)(at - text));
        text = at + strlen(share);
        const char *name = arena_strndup(arena, text, strcspn(text, "/"));
        const char *folder = map_get(&xacro->locator->named, name);
        folder = folder ? folder : map_get(&xacro->locator->known, name);
        buf_puts(&plain, folder ? folder : name);
        text += strlen(name);
    }
    buf_puts(&plain, text);
    return plain.data;
}

static const char *first_line(Arena *arena, const char *text) {
    text += strspn(text, " \r\n");
    return arena_strndup(arena, text, strcspn(text, "\r\n"));
}

bool xacro_expand(Buf *out, Xacro *xacro, const char *path, const Strings *arguments,
                  Error *error) {
    Arena *arena = xacro->locator->arena;
    if (!process_find(arena, "xacro")) {
        return FAIL(error, "it needs xacro, which is not on PATH; source your ROS installation, or "
                           "pipe the result in: xacro FILE | caniload check -");
    }
    locator_meet_around(xacro->locator, path_directory(arena, path));
    /* With no room for a scratch prefix, xacro still finds the packages that are installed. */
    Error ignored;
    const char *installed = getenv("AMENT_PREFIX_PATH");
    const char *environment[2] = {0};
    if (link_packages(xacro, &ignored)) {
        environment[0] = arena_printf(arena, "AMENT_PREFIX_PATH=%s%s%s", xacro->prefix,
                                      installed ? ":" : "", installed ? installed : "");
    }
    const char **argv = ARENA_ARRAY(arena, const char *, arguments->count + 3);
    argv[0] = "xacro";
    argv[1] = path_join(arena, ".", path);
    for (size_t i = 0; i < arguments->count; i++) {
        argv[i + 2] = arguments->at[i];
    }
    Process process = {.argv = argv,
                       .environment = environment,
                       .seconds = XACRO_SECONDS,
                       .output_limit = XML_MOST_BYTES,
                       .stops_at_limit = true};
    ProcessResult result;
    if (!process_run(&result, arena, &process, error)) {
        return false;
    }
    if (result.timed_out || result.out.overflowed) {
        return FAIL(error, "xacro went past the limit of %d seconds or %d MiB", XACRO_SECONDS,
                    XML_MOST_BYTES >> 20);
    }
    *out = result.out;
    return result.status == 0 ||
           FAIL(error, "xacro failed: %s",
                result.err.size > 0 ? without_prefix(xacro, first_line(arena, result.err.data))
                                    : "it gave no message");
}

/* A name maps to the one element that ends in it, or to the root if several do. */
static Map elements_by_file_name(Arena *arena, const XmlElement *root) {
    Map elements = {0};
    for (const XmlElement *element = root; element; element = xml_following(element)) {
        const char *file = xml_attribute(element, "filename");
        const char *name = path_name(file ? file : element->text);
        map_put(arena, &elements, name, (void *)(map_get(&elements, name) ? root : element));
    }
    return elements;
}

void xacro_trace(Description *description, const Xacro *xacro, const XmlElement *root) {
    Map elements = elements_by_file_name(xacro->locator->arena, root);
    for (size_t i = 0; i < description->references.count; i++) {
        Reference *reference = &description->references.at[i];
        const XmlElement *element = map_get(&elements, path_name(reference->uri));
        reference->line = element && element != root ? element->line : 0;
        reference->uri = without_prefix(xacro, reference->uri);
    }
}
