/* What a URDF, an SDF or a model.config refers to. Nothing here opens a file. */
#ifndef CANILOAD_ROBOT_DESCRIPTION_H
#define CANILOAD_ROBOT_DESCRIPTION_H

#include "gltf/matrix.h"
#include "robot/use.h"
#include "robot/xml.h"

typedef struct {
    const char *uri;
    size_t line;            /* 0 where it is not known */
    const char *link;       /* or the actor; may be NULL */
    bool is_include;        /* of another description; otherwise it is a mesh */
    MeshUse use;            /* with no model and no world */
    GltfMatrix rotation;    /* of the visual or collision in its link */
    bool tilted;            /* a link, model or include around it is turned off the vertical */
    const char *unfollowed; /* why it cannot be told how the file is loaded; NULL if it can */
} Reference;

typedef enum { DESCRIPTION_URDF, DESCRIPTION_SDF, DESCRIPTION_CONFIG } DescriptionKind;

typedef struct {
    DescriptionKind kind;
    VEC(Reference) references; /* a model.config has one: the include of its newest SDF */
    Strings faults; /* each with its line; what it is in is left out, and the rest is read */
} Description;

/* The root element says which it is. The message gives the line. */
bool description_read(Description *out, Arena *arena, const XmlElement *root, Error *error);

#endif
