#include "fix/repairs/operations.h"

#include "base/str.h"

const Operation *operation_named(const char *id) {
    static const Operation *const all[] = {&add_back_faces,
                                           &add_base_color_map,
                                           &add_bind_matrices,
                                           &add_root,
                                           &add_uvs,
                                           &apply_morph_weights,
                                           &bake_occlusion,
                                           &bake_transforms,
                                           &bake_uvs,
                                           &blend_to_mask,
                                           &clear_alpha,
                                           &colors_to_materials,
                                           &colors_to_texture,
                                           &complete_poses,
                                           &decode_draco,
                                           &decode_meshopt,
                                           &decode_webp,
                                           &dequantize,
                                           &drop_dark_emission,
                                           &drop_missing_maps,
                                           &drop_occlusion,
                                           &embed_images,
                                           &expand_accessors,
                                           &expand_instances,
                                           &flat_normals,
                                           &keep_fallback,
                                           &metallic_roughness,
                                           &move_cutoff,
                                           &name_materials,
                                           &reencode_images,
                                           &remove_hidden,
                                           &remove_points_and_lines,
                                           &repack,
                                           &embed_buffer,
                                           &sort_attributes,
                                           &split_primitives,
                                           &zero_transmission};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (str_eq(all[i]->id, id)) {
            return all[i];
        }
    }
    return NULL;
}
