/* Descriptions that are xacro templates, which the user's own xacro expands. */
#ifndef CANILOAD_ROBOT_XACRO_H
#define CANILOAD_ROBOT_XACRO_H

#include "base/buf.h"
#include "robot/description.h"
#include "robot/locate.h"

enum { XACRO_SECONDS = 60 };

/* Whether it has xacro's elements, or a substitution where a mesh is described. */
bool xacro_is_needed(const XmlElement *root);
/* Whether it only defines macros and properties for other files to use. */
bool xacro_only_defines(const XmlElement *root);
/* The names, without folders, of the files that it includes. */
Strings xacro_includes(Arena *arena, const XmlElement *root);

/* Zeroed but for the locator, it is ready. */
typedef struct {
    Locator *locator;
    const char *prefix; /* a scratch ament prefix, so that $(find) needs no built workspace */
    size_t linked;      /* how many of the locator's packages it has */
} Xacro;

/* `arguments` are written NAME:=VALUE. */
bool xacro_expand(Buf *out, Xacro *xacro, const char *path, const Strings *arguments, Error *error);
/* Takes the references of xacro's output back to the template. Each gets the one line there that
 * names its file, or else none. */
void xacro_trace(Description *description, const Xacro *xacro, const XmlElement *root);

#endif
