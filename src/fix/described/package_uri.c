#include "base/file.h"
#include "base/path.h"
#include "base/relative.h"
#include "fix/described/edit.h"

/* NULL if the file is in no package. */
static const char *package_uri(Arena *arena, const Draft *draft, const char *key) {
    const char *manifest = path_find_above(arena, path_directory(arena, key), "package.xml");
    Buf bytes;
    const XmlElement *root = NULL;
    Error ignored;
    if (!manifest || !draft_holds(draft, manifest) ||
        !file_read_regular(&bytes, arena, manifest, XML_MOST_BYTES, &ignored) ||
        !xml_parse(&root, arena, bytes.data, bytes.size, &ignored) ||
        !xml_child_text(root, "name")) {
        return NULL;
    }
    return arena_printf(arena, "package://%s/%s", xml_child_text(root, "name"),
                        path_below(path_directory(arena, manifest), key));
}

bool package_uri_edit(Edit *edit, Error *error) {
    (void)error;
    Arena *arena = edit->editor->arena;
    const char *uri = package_uri(arena, edit->mending->draft, edit->own->path);
    if (!uri) {
        edit->refusal = "the file is in no ROS package";
        return true;
    }
    for (size_t i = 0; i < edit->wanted.count; i++) {
        const SurveyUses *uses = &edit->wanted.at[i]->uses;
        for (size_t j = 0; j < uses->count; j++) {
            Spot spot;
            if (edit_begin(&spot, edit, uses->at[j], arena_printf(arena, "name it %s", uri))) {
                spot_set_uri(&spot, uri);
            }
        }
    }
    return true;
}
