/* Edits to the descriptions of a draft, which keep every other byte. */
#ifndef CANILOAD_FIX_DESCRIBED_TEXT_H
#define CANILOAD_FIX_DESCRIBED_TEXT_H

#include "fix/draft.h"

typedef struct DescriptionText DescriptionText;

/* Zeroed but for the first two, it has no edits. */
typedef struct {
    Arena *arena;
    Draft *draft;
    Map by_path;
    VEC(DescriptionText *) texts;
} Editor;

/* Where a visual or a collision is written. */
typedef struct {
    Arena *arena;
    DescriptionText *text;
    const char *path;
    const XmlElement *shape;
    const XmlElement *mesh;
    const char *uri; /* as it is written */
} Spot;

/* Gives NULL, or why it cannot be edited safely. */
const char *editor_find(Spot *out, Editor *editor, const SurveyUse *use);

/* Of two edits to one place, the first stands. A new attribute goes last. */
void spot_set_attribute(const Spot *spot, const XmlElement *element, const char *name,
                        const char *value);
void spot_set_text(const Spot *spot, const XmlElement *element, const char *text);
/* Before the element, on a line of its own if that has one. */
void spot_insert(const Spot *spot, const XmlElement *before, const char *markup);
void spot_set_uri(const Spot *spot, const char *uri);
void spot_set_scale(const Spot *spot, const double scale[3]);
/* "1.570796327 0 0" */
NEVER_NULL const char *spot_numbers(const Spot *spot, const double *numbers, size_t count);

/* Writes the files that have edits, and adds their paths to `written`. */
bool editor_write(Editor *editor, const void *owner, Strings *written, Error *error);

#endif
