#include "robot/survey.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "robot/surveyor.h"
#include "robot/walk.h"

enum { MOST_PIPED_BYTES = 256 << 20, SNIFFED_BYTES = 256 };

typedef struct {
    const char *path;
    FileKind kind;
    bool named;       /* by the user; otherwise it was found in a folder */
    const Buf *bytes; /* of a pipe, which can be read only once */
} Input;

typedef VEC(Input) Inputs;

static FileKind sniff(const char *bytes, size_t size) {
    if (xml_starts(bytes, size)) {
        return FILE_DESCRIPTION;
    }
    bool glb = size >= 4 && memcmp(bytes, "glTF", 4) == 0;
    return glb || memchr(bytes, '{', size < 8 ? size : 8) ? FILE_GLTF : FILE_OTHER;
}

static FileKind sniff_file(const char *path) {
    char start[SNIFFED_BYTES];
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(start, 1, sizeof start, file) : 0;
    if (file) {
        fclose(file);
    }
    return sniff(start, size);
}

static bool classify(Input *input, Arena *arena, Error *error) {
    struct stat status = {0};
    if (!str_eq(input->path, "-") && stat(input->path, &status) != 0) {
        return FAIL(error, "%s",
                    errno == ELOOP ? "its symbolic links form a loop" : strerror(errno));
    }
    if (S_ISREG(status.st_mode)) {
        input->kind = file_kind(input->path);
        input->kind = input->kind == FILE_OTHER ? sniff_file(input->path) : input->kind;
    } else {
        Buf *bytes = ARENA_NEW(arena, Buf);
        if (!file_read(bytes, arena, input->path, MOST_PIPED_BYTES, error)) {
            return false;
        }
        if (bytes->size == 0) {
            return FAIL(error, "it is empty");
        }
        input->bytes = bytes;
        input->kind = sniff(bytes->data, bytes->size);
    }
    return input->kind != FILE_OTHER || FAIL(error, "it is not a glTF, URDF or SDF file");
}

/* The first spelling of a file is the one that reports show. */
static void keep_spelling(Surveyor *surveyor, const char *path) {
    const char *key = locator_key(surveyor->locator, path);
    if (!map_get(&surveyor->spellings, key)) {
        map_put(surveyor->arena, &surveyor->spellings, key, arena_strdup(surveyor->arena, path));
    }
}

static Inputs gather(Surveyor *surveyor, const Strings *paths) {
    Arena *arena = surveyor->arena;
    Inputs inputs = {0};
    Walk walk = {0};
    for (size_t i = 0; i < paths->count; i++) {
        Input input = {.path = paths->at[i], .named = true};
        Error error;
        keep_spelling(surveyor, input.path);
        if (!str_eq(input.path, "-") && file_is_directory(input.path)) {
            walk_folder(&walk, surveyor->locator, input.path);
        } else if (classify(&input, arena, &error)) {
            VEC_PUSH(arena, &inputs, input);
        } else {
            surveyor_fail(surveyor, input.path, error.message);
        }
    }
    for (size_t i = 0; i < walk.files.count; i++) {
        keep_spelling(surveyor, walk.files.at[i]);
        VEC_PUSH(arena, &inputs, (Input){walk.files.at[i], .kind = file_kind(walk.files.at[i])});
    }
    for (size_t i = 0; i < walk.passed.count; i++) {
        const PassedFolder *folder = &walk.passed.at[i];
        (folder->failed ? surveyor_fail : surveyor_skip)(surveyor, folder->path, folder->reason);
    }
    return inputs;
}

/* The names of the files that templates include, which make sense only within those. */
static Map included_names(Surveyor *surveyor, const Inputs *inputs) {
    Map names = {0};
    for (size_t i = 0; i < inputs->count; i++) {
        const Input *input = &inputs->at[i];
        if (input->kind != FILE_DESCRIPTION) {
            continue;
        }
        Document *document = surveyor_document(surveyor, input->path, input->bytes);
        Strings included =
            xacro_includes(surveyor->arena, document->is_template ? document->root : NULL);
        for (size_t j = 0; j < included.count; j++) {
            if (!str_eq(included.at[j], path_name(input->path))) {
                map_put(surveyor->arena, &names, included.at[j], document);
            }
        }
    }
    return names;
}

static void take_description(Surveyor *surveyor, const Input *input, const Map *included) {
    Document *document = surveyor_document(surveyor, input->path, input->bytes);
    if (input->bytes) {
        /* A pipe is in no folder, so its references start from the working directory. */
        document->key = locator_key(surveyor->locator, path_name(input->path));
    }
    if (document->is_template && input->bytes) {
        surveyor_fail(surveyor, input->path,
                      "it is a xacro template; expand it first: xacro FILE | caniload check -");
    } else if (document->is_template && xacro_only_defines(document->root)) {
        surveyor_skip(surveyor, document->path, "xacro with only definitions");
    } else if (document->is_template && !input->named &&
               map_get(included, path_name(input->path))) {
        surveyor_skip(surveyor, document->path, "xacro that is part of another");
    } else {
        follow_document(surveyor, document, input->named);
    }
}

static void add_bare_use(Surveyor *surveyor, SurveyFile *file, ViewerSet viewers) {
    if (file->model && viewers && surveyor_first(surveyor, "bare %s", file->key)) {
        VEC_PUSH(surveyor->arena, &surveyor->survey.uses,
                 (SurveyUse){.file = file,
                             .use = {.model = file->model, .world = ++surveyor->world},
                             .viewers = viewers});
    }
}

/* Gives the glTF files among the inputs. */
static SurveyFiles take_meshes(Surveyor *surveyor, const Inputs *inputs) {
    SurveyFiles files = {0};
    for (size_t i = 0; i < inputs->count; i++) {
        const Input *input = &inputs->at[i];
        if (input->kind == FILE_OTHER_MESH) {
            surveyor_other_mesh(surveyor, input->path);
        } else if (input->kind == FILE_GLTF) {
            VEC_PUSH(surveyor->arena, &files, surveyor_model(surveyor, input->path, input->bytes));
        }
    }
    return files;
}

static void add_bare_uses(Surveyor *surveyor, const SurveyFiles *given) {
    ViewerSet all = 0;
    ViewerSet read_none = 0;
    for (size_t i = 0; i < surveyor->viewers->count; i++) {
        const Viewer *viewer = &surveyor->viewers->at[i];
        all |= VIEWER(i);
        read_none |= viewer->reads_urdf || viewer->reads_sdf ? 0 : VIEWER(i);
    }
    for (size_t i = 0; i < given->count; i++) {
        if (!map_get(&surveyor->claimed, given->at[i]->key)) {
            add_bare_use(surveyor, given->at[i], all);
        }
    }
    for (size_t i = 0; i < surveyor->survey.files.count; i++) {
        add_bare_use(surveyor, surveyor->survey.files.at[i], read_none);
    }
}

Survey survey_paths(Locator *locator, const Strings *paths, const Viewers *viewers,
                    const GltfDetectors *detectors) {
    Surveyor surveyor = {.arena = locator->arena,
                         .locator = locator,
                         .viewers = viewers,
                         .here = path_real(locator->arena, "."),
                         .xacro = {.locator = locator},
                         .preload = {.arena = locator->arena, .detectors = detectors}};
    Inputs inputs = gather(&surveyor, paths);
    for (size_t i = 0; i < inputs.count; i++) {
        if (inputs.at[i].kind == FILE_GLTF && !inputs.at[i].bytes) {
            surveyor_expect_model(&surveyor, inputs.at[i].path);
        }
    }
    preload_start(&surveyor.preload);
    Map included = included_names(&surveyor, &inputs);
    for (size_t i = 0; i < inputs.count; i++) {
        if (inputs.at[i].kind == FILE_DESCRIPTION) {
            take_description(&surveyor, &inputs.at[i], &included);
        }
    }
    SurveyFiles given = take_meshes(&surveyor, &inputs);
    preload_finish(&surveyor.preload);
    for (size_t i = 0; i < surveyor.survey.uses.count; i++) {
        SurveyUse *use = &surveyor.survey.uses.at[i];
        use->use.model = use->file->model;
    }
    add_bare_uses(&surveyor, &given);
    return surveyor.survey;
}
