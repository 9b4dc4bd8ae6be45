/* Writes small models: a closed tetrahedron with one material, and whatever a recipe changes.
 *
 * In a recipe, a key that is a JSON pointer sets that value, or with null removes it. The others:
 *   name        the file's name; model.gltf by default, and a GLB if it ends so
 *   binary      whether it is a GLB, whatever its name
 *   bom         true for a byte order mark
 *   buffer      the name of the .bin file that is written, or "data:" for a data: URI
 *   baseColor, metallicRoughness, normal, occlusion, emissive, or the pointer of a texture info
 *               after "@": an image or a list of them, which become a new texture
 *
 * An image is "view:NAME", "data:NAME" or the path of a side file. A name starts with its kind, as
 * sample_image takes it; what follows a dot does not count. "KIND=PATH" gives a file any name.
 *
 * Accessors: 0 positions, 1 normals, 2 UVs within 0 to 1, 3 indices, 4 UVs whose u reaches 100,
 * 5 white with an alpha of a half, 6 key times. Each has the buffer view of the same index. */
#ifndef CANILOAD_TESTS_GLTF_SAMPLE_H
#define CANILOAD_TESTS_GLTF_SAMPLE_H

#include "base/buf.h"
#include "base/json.h"
#include "detect/detect.h"

/* The header of an image: rgb, rgba, keyed, grey, palette, deep, deepgrey, odd, huge, jpeg,
 * greyjpeg, webp or ktx2.
 */
Buf sample_image(const char *kind);
Buf sample_glb(const char *json, const Buf *binary);

/* Gives the path. `folder` is in the test's scratch folder. */
const char *sample_write(const char *folder, const cJSON *recipe);
/* These take a recipe as text, with ' for ". */
const char *sample_file(const char *recipe);
GltfModel *sample_model(const char *recipe);

/* Runs the shipped detector of one feature. */
Hits sample_detect(const char *feature, MeshUse *uses, size_t count);
/* The places that it finds in a bare file. */
GltfPlaces sample_places(const char *feature, GltfModel *model);

#endif
