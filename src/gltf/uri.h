/* The URI of a buffer or an image, as text. */
#ifndef CANILOAD_GLTF_URI_H
#define CANILOAD_GLTF_URI_H

#include "base/arena.h"
#include "base/error.h"
#include "gltf/source.h"

typedef enum {
    GLTF_URI_DATA,
    GLTF_URI_RELATIVE,
    GLTF_URI_ABSOLUTE, /* a path from the root, or file: */
    GLTF_URI_REMOTE,   /* any other scheme, or another host */
} GltfUriKind;

typedef struct {
    GltfUriKind kind;
    const char *path; /* decoded; for relative and absolute ones */
    bool encoded;     /* the path held a percent escape */
    GltfSource data;  /* what a data: URI holds */
} GltfUri;

/* Fails only on a malformed data: URI. A % that starts no escape stands for itself. */
bool gltf_uri_parse(GltfUri *out, Arena *arena, const char *text, Error *error);

#endif
