#include "packages/vendor.h"

#include <string.h>

#include "base/str.h"
#include "stack/packages/debian_version.h"
#include "stack/version.h"

/* The word after `lead` at the start of a line, without quotes; NULL if there is no such line. */
static const char *cmake_value(Arena *arena, const Strings *lines, const char *lead) {
    for (size_t i = 0; i < lines->count; i++) {
        const char *line = str_trim(arena, lines->at[i]);
        if (str_starts(line, lead)) {
            const char *value = line + strlen(lead);
            value += strspn(value, " \"");
            return arena_strndup(arena, value, strcspn(value, " \")"));
        }
    }
    return NULL;
}

static const char *built_version(Arena *arena, const char *cmake) {
    Strings lines = strings_split(arena, cmake, '\n');
    const char *major = cmake_value(arena, &lines, "set(LIB_VER_MAJOR ");
    const char *minor = cmake_value(arena, &lines, "set(LIB_VER_MINOR ");
    const char *patch = cmake_value(arena, &lines, "set(LIB_VER_PATCH ");
    const char *suffix = cmake_value(arena, &lines, "set(LIB_VER_SUFFIX ");
    if (major && minor && patch) {
        return version_normalize(
            arena, arena_printf(arena, "%s.%s.%s%s", major, minor, patch, suffix ? suffix : ""));
    }
    /* Older ones name the library's tag outright. */
    const char *tag = cmake_value(arena, &lines, "VCS_VERSION ");
    return tag ? version_normalize(arena, tag) : NULL;
}

static void read_version(VendorTag *tag, Arena *arena, const Listing *listing) {
    ListedCommit commit =
        listing_resolve(arena, listing, arena_printf(arena, "refs/tags/%s", tag->tag));
    git_oid blob;
    Buf cmake;
    tag->absent = commit.id && !commit.clone;
    if (commit.clone &&
        clone_find_blob(&blob, commit.clone, commit.id, "CMakeLists.txt") == BLOB_FOUND &&
        clone_read_blob(&cmake, arena, commit.clone, &blob)) {
        tag->version = built_version(arena, cmake.data);
    }
}

static int earlier_tag(const void *a, const void *b) {
    const VendorTag *first = a;
    const VendorTag *second = b;
    int order = strcmp(first->distro, second->distro);
    return order != 0 ? order
                      : debian_version_compare(strrchr(first->tag, '/') + 1,
                                               strrchr(second->tag, '/') + 1);
}

VendorTags vendor_tags_read(Arena *arena, const Listing *listing, const char *package) {
    Strings names = listing_names(arena, listing, "refs/tags/release/");
    VendorTags all = {0};
    for (size_t i = 0; i < names.count; i++) {
        Strings parts = strings_split(arena, names.at[i], '/');
        if (parts.count == 3 && str_eq(parts.at[1], package)) {
            VEC_PUSH(arena, &all,
                     (VendorTag){arena_printf(arena, "release/%s", names.at[i]), parts.at[0],
                                 debian_version_upstream(arena, parts.at[2]), NULL, false});
        }
    }
    VEC_SORT(&all, earlier_tag);
    VendorTags last = {0};
    for (size_t i = 0; i < all.count; i++) {
        VendorTag tag = all.at[i];
        if (i + 1 == all.count || !str_eq(tag.distro, all.at[i + 1].distro) ||
            !str_eq(tag.package_version, all.at[i + 1].package_version)) {
            read_version(&tag, arena, listing);
            VEC_PUSH(arena, &last, tag);
        }
    }
    return last;
}
