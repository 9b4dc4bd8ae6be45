#include "check/intent.h"
#include "fix/described/edit.h"

bool rescale_part_edit(Edit *edit, Error *error) {
    (void)error;
    Arena *arena = edit->editor->arena;
    for (size_t i = 0; i < edit->wanted.count; i++) {
        const Finding *finding = edit->wanted.at[i];
        for (size_t j = 0; j < finding->uses.count; j++) {
            const SurveyUse *use = finding->uses.at[j];
            double factor = intent_placing(edit->mending->check, use, finding->target).fit->factor;
            double scale[3] = {use->use.scale[0] / factor, use->use.scale[1] / factor,
                               use->use.scale[2] / factor};
            Spot spot;
            if (edit_begin(&spot, edit, use,
                           arena_printf(arena, "scale %s", axes_numbers(arena, scale, 5, " ")))) {
                spot_set_scale(&spot, scale);
            }
        }
    }
    return true;
}
