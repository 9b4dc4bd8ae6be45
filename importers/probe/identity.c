#include "probe/identity.h"

#include <fnmatch.h>
#include <string.h>

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "stack/version.h"

#define LARGEST_FILE ((size_t)512 << 20)

const char *identity_library(const cJSON *result, const char *pattern) {
    const cJSON *libraries = json_get(result, "libraries");
    for (const cJSON *each = libraries ? libraries->child : NULL; each; each = each->next) {
        if (cJSON_IsString(each) && fnmatch(pattern, path_name(each->valuestring), 0) == 0) {
            return each->valuestring;
        }
    }
    return NULL;
}

/* The three numbers that the text starts with, or NULL. */
static const char *leading_version(Arena *arena, const char *text) {
    Strings parts =
        strings_split(arena, arena_strndup(arena, text, strspn(text, "0123456789.")), '.');
    if (parts.count < VERSION_PARTS) {
        return NULL;
    }
    parts.count = VERSION_PARTS;
    return version_normalize(arena, strings_join(arena, &parts, "."));
}

static const char *conda_owner_in(Arena *arena, const char *prefix, const char *library) {
    const char *folder = path_join(arena, prefix, "conda-meta");
    const char *quoted = arena_printf(arena, "\"%s\"", library + strlen(prefix) + 1);
    const char *version = NULL;
    Error unreadable;
    Strings names = {0};
    file_list(&names, arena, folder, &unreadable);
    for (size_t i = 0; !version && i < names.count; i++) {
        Arena *brief = arena_new();
        Buf text;
        if (str_ends(names.at[i], ".json") &&
            file_read(&text, brief, path_join(brief, folder, names.at[i]), LARGEST_FILE,
                      &unreadable) &&
            strstr(text.data, quoted)) {
            version = arena_strdup(arena, json_string(json_from_text(brief, text.data), "version"));
        }
        arena_free(brief);
    }
    return version;
}

static const char *conda_owner(Arena *arena, const char *library) {
    for (const char *prefix = path_directory(arena, library); strlen(prefix) > 1;
         prefix = path_directory(arena, prefix)) {
        if (file_is_directory(path_join(arena, prefix, "conda-meta"))) {
            return conda_owner_in(arena, prefix, library);
        }
    }
    return NULL;
}

static const char *ask_dpkg(Arena *arena, const char *const *argv) {
    ProcessResult ran;
    Error absent;
    Process process = {
        .argv = argv, .environment = (const char *const[]){"LC_ALL=C", NULL}, .seconds = 60};
    return process_run(&ran, arena, &process, &absent) && ran.status == 0 ? ran.out.data : NULL;
}

static const char *debian_owner(Arena *arena, const char *library) {
    const char *line = ask_dpkg(arena, (const char *const[]){"dpkg-query", "-S", library, NULL});
    const char *end = line ? strstr(line, ": ") : NULL;
    if (!end) {
        return NULL;
    }
    const char *package = arena_strndup(arena, line, (size_t)(end - line));
    const char *version =
        ask_dpkg(arena, (const char *const[]){"dpkg-query", "-W", "-f=${Version}", package, NULL});
    const char *epoch = version ? strchr(version, ':') : NULL;
    return epoch ? epoch + 1 : version;
}

/* The owner's version as it writes it; its kind is recorded as an origin. */
static const char *owner_version(Rig *rig, const char *library) {
    const char *conda = conda_owner(rig->arena, library);
    const char *debian = conda ? NULL : debian_owner(rig->arena, library);
    if (conda || debian) {
        strings_add_once(rig->arena, &rig->origins, conda ? "conda packages" : "Debian packages");
    }
    return conda ? conda : debian;
}

static const char *commit_of(const Rig *rig, const char *component) {
    cJSON *commits = NULL;
    Error absent;
    return json_read_file(&commits, rig->arena,
                          path_join(rig->arena, rig->prefix, "source-build.json"), LARGEST_FILE,
                          &absent)
               ? json_string(commits, component)
               : NULL;
}

void identity_add(Rig *rig, const char *component, const char *version) {
    VEC_PUSH(rig->arena, &rig->settings,
             (RunSetting){component, arena_strdup(rig->arena, version)});
    const char *commit = commit_of(rig, component);
    if (commit) {
        strings_add_once(rig->arena, &rig->origins,
                         arena_printf(rig->arena, "a source build of %s at %s", component, commit));
    }
}

bool identity_add_packaged(Rig *rig, const char *component, const char *library) {
    const char *written = library ? owner_version(rig, library) : NULL;
    const char *version = written ? leading_version(rig->arena, written) : NULL;
    if (version) {
        identity_add(rig, component, version);
    }
    return version != NULL;
}

bool identity_add_named(Rig *rig, const char *component, const char *library) {
    const char *suffix = library ? strstr(path_name(library), ".so.") : NULL;
    const char *version = suffix ? leading_version(rig->arena, suffix + strlen(".so.")) : NULL;
    if (!version) {
        return false;
    }
    identity_add(rig, component, version);
    if (!commit_of(rig, component) && !owner_version(rig, library)) {
        strings_add_once(rig->arena, &rig->origins,
                         arena_printf(rig->arena, "a build of %s that no package owns", component));
    }
    return true;
}

bool identity_add_assimp(Rig *rig, const cJSON *result, Error *error) {
    static const char draco_symbol[] = "N5draco";
    const char *library = identity_library(result, "libassimp*.so*");
    if (!library) {
        return FAIL(error, "the consumer loaded no assimp library");
    }
    if (!identity_add_packaged(rig, "assimp", library)) {
        return FAIL(error,
                    "no conda or Debian package owns %s, and assimp misreports its own version, so "
                    "there is no telling which this is",
                    library);
    }
    /* Draco may be a library of its own, or linked in. */
    Arena *brief = arena_new();
    Buf bytes;
    bool ok = file_read(&bytes, brief, library, LARGEST_FILE, error);
    bool draco = ok && memmem(bytes.data, bytes.size, draco_symbol, strlen(draco_symbol));
    arena_free(brief);
    VEC_PUSH(rig->arena, &rig->settings, (RunSetting){"assimp.draco", draco ? "yes" : "no"});
    return ok;
}
