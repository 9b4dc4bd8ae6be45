/* From an asset to the bytes of its files. */
#ifndef CANILOAD_GLTF_EDIT_PACK_H
#define CANILOAD_GLTF_EDIT_PACK_H

#include "base/buf.h"
#include "gltf/edit/asset.h"

typedef struct {
    Buf model;
    Buf side;
    const char *side_name; /* of a new file that goes beside the model; NULL if none is needed */
} Packed;

/* As a GLB or as JSON, whichever the name says, with one buffer. JSON gets a side file, named by
 * its contents, if it had one and may. The asset is of no further use. */
bool asset_pack(Packed *out, Asset *asset, const char *name, bool side_allowed, Error *error);

#endif
