#include "probe/measure.h"

#include <math.h>
#include <stdlib.h>

#include "base/str.h"
#include "base/tree.h"

/* In levels of 255. Between the first two, colours are neither the same nor different. */
enum { SAME_LEVELS = 4, DIFFERENT_LEVELS = 8, BLACK_LEVEL = 48 };
static const double near_enough = 0.01;

typedef struct {
    int level[3];
} Colour;

static Colour pixel(const Frame *frame, size_t x, size_t y) {
    const uint8_t *rgb = frame->rgb + (y * frame->size + x) * 3;
    return (Colour){{rgb[0], rgb[1], rgb[2]}};
}

static Colour background_of(const Frame *frame) {
    return pixel(frame, 0, 0);
}

/* `place` is a point of the plane z = 0. */
static Colour colour_at(const Frame *frame, const cJSON *stage, const double *place) {
    const cJSON *camera = json_get(stage, "camera");
    double position[3] = {0, 0, 1};
    tree_numbers(position, json_get(camera, "position"), 3);
    double width = 2 * position[2] * tan(json_number(camera, "fov", 1) / 2);
    double size = (double)frame->size;
    double x = fmin(fmax((0.5 + place[0] / width) * size, 0), size - 1);
    double y = fmin(fmax((0.5 - place[1] / width) * size, 0), size - 1);
    return pixel(frame, (size_t)x, (size_t)y);
}

static int distance(Colour a, Colour b) {
    int most = 0;
    for (size_t i = 0; i < 3; i++) {
        int apart = abs(a.level[i] - b.level[i]);
        most = apart > most ? apart : most;
    }
    return most;
}

static int strongest(Colour colour) {
    return distance(colour, (Colour){{0}});
}

static int total(Colour colour) {
    return colour.level[0] + colour.level[1] + colour.level[2];
}

static const char *hex(Arena *arena, Colour colour) {
    return arena_printf(arena, "#%02x%02x%02x", colour.level[0], colour.level[1], colour.level[2]);
}

/* By hue, so that it holds under any light and gamma. NULL for a colour between the names. */
static const char *colour_name(Colour colour, Colour background) {
    static const char *const names[] = {NULL,   "red",     "green", "yellow",
                                        "blue", "magenta", "cyan",  "white"};
    if (distance(colour, background) <= SAME_LEVELS) {
        return "background";
    }
    int most = strongest(colour);
    if (most < BLACK_LEVEL) {
        return "black";
    }
    size_t channels = 0;
    for (size_t i = 0; i < 3; i++) {
        double share = (double)colour.level[i] / most;
        if (share > 0.4 && share < 0.85) {
            return NULL;
        }
        channels |= share >= 0.85 ? 1U << i : 0;
    }
    return names[channels];
}

static bool in_range(double value, const cJSON *range) {
    double limits[2];
    return tree_numbers(limits, range, 2) && value >= limits[0] && value <= limits[1];
}

static bool is_related(Colour colour, Colour other, const char *relation) {
    int apart = distance(colour, other);
    if (str_eq(relation, "same")) {
        return apart <= SAME_LEVELS;
    }
    int gain = total(colour) - total(other);
    return apart >= DIFFERENT_LEVELS &&
           (str_eq(relation, "different") || (str_eq(relation, "brighter") && gain > 0) ||
            (str_eq(relation, "darker") && gain < 0));
}

static double linear(int level) {
    double value = level / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

/* Renderers blend before gamma or after it, and either will do. The channel is the one that the
 * opaque surface darkens most, where too little opacity shows as too little either way. */
static bool has_opacity(Colour colour, Colour opaque, Colour background, const cJSON *range) {
    size_t best = 0;
    for (size_t i = 1; i < 3; i++) {
        if (background.level[i] - opaque.level[i] > background.level[best] - opaque.level[best]) {
            best = i;
        }
    }
    int behind = background.level[best];
    int seen = colour.level[best];
    int full = opaque.level[best];
    return behind - full >= DIFFERENT_LEVELS &&
           (in_range((double)(behind - seen) / (behind - full), range) ||
            in_range((linear(behind) - linear(seen)) / (linear(behind) - linear(full)), range));
}

static Measure taken(bool met, bool of_pixels, const char *found, const char *wanted) {
    return (Measure){met ? MEASURE_MET : MEASURE_MISSED, of_pixels, found, wanted};
}

static const char *range_text(Arena *arena, const cJSON *range) {
    double limits[2] = {0};
    tree_numbers(limits, range, 2);
    return arena_printf(arena, "%g to %g", limits[0], limits[1]);
}

static Measure measure_pixel(Arena *arena, const Comparison *comparison, const cJSON *check,
                             const double *place) {
    const Frame *frame = &comparison->subject->frame;
    const char *is = json_string(check, "is");
    Colour colour = colour_at(frame, comparison->stage, place);
    const char *found =
        arena_printf(arena, "the pixel at (%g, %g) is %s", place[0], place[1],
                     distance(colour, background_of(frame)) ? hex(arena, colour) : "empty");
    if (is && !json_get(check, "than")) {
        const char *name = colour_name(colour, background_of(frame));
        bool met = str_eq(is, "drawn") ? !str_eq(name, "background") : str_eq(name, is);
        return taken(met, true, found, str_eq(is, "background") ? "the background" : is);
    }
    double other_place[2];
    bool elsewhere = tree_numbers(other_place, json_get(check, "than"), 2);
    Colour other = elsewhere ? colour_at(frame, comparison->stage, other_place)
                             : colour_at(&comparison->control->frame, comparison->stage, place);
    const char *whose = elsewhere ? arena_printf(arena, "the %s at (%g, %g)", hex(arena, other),
                                                 other_place[0], other_place[1])
                                  : arena_printf(arena, "the control's %s", hex(arena, other));
    const cJSON *opacity = json_get(check, "opacity");
    const cJSON *ratio = json_get(check, "ratio");
    if (opacity) {
        return taken(
            has_opacity(colour, other, background_of(frame), opacity), true, found,
            arena_printf(arena, "%s at an opacity of %s", whose, range_text(arena, opacity)));
    }
    if (ratio) {
        return taken(in_range(strongest(colour) / fmax(strongest(other), 1), ratio), true, found,
                     arena_printf(arena, "%s times %s", range_text(arena, ratio), whose));
    }
    const char *words = str_eq(is, "same")        ? "the same as"
                        : str_eq(is, "different") ? "different from"
                                                  : arena_printf(arena, "%s than", is);
    return taken(is_related(colour, other, is), true, found,
                 arena_printf(arena, "%s %s", words, whose));
}

static bool same_numbers(const cJSON *a, const cJSON *b, size_t count) {
    double first[6];
    double second[6];
    bool same = tree_numbers(first, a, count) && tree_numbers(second, b, count);
    for (size_t i = 0; same && i < count; i++) {
        same = fabs(first[i] - second[i]) <= near_enough;
    }
    return same;
}

static Measure measure_built(Arena *arena, const cJSON *built, const cJSON *check) {
    const cJSON *wanted = check->child;
    const char *text = json_print_compact(arena, wanted);
    if (str_eq(wanted->string, "color")) {
        const cJSON *materials = json_get(built, "materials");
        bool met = false;
        for (const cJSON *each = materials ? materials->child : NULL; each; each = each->next) {
            met = met || same_numbers(json_get(each, "color"), wanted, 4);
        }
        return taken(met, false, met ? "a material has the colour" : "no material has the colour",
                     text);
    }
    const cJSON *value = json_get(built, wanted->string);
    if (!value) {
        return (Measure){MEASURE_NOT_TAKEN, false, NULL, NULL};
    }
    bool met =
        cJSON_IsArray(wanted) ? same_numbers(value, wanted, 6) : cJSON_Compare(value, wanted, true);
    return taken(met, false,
                 arena_printf(arena,
                              cJSON_IsArray(wanted) ? "the %s are %s" : "the number of %s is %s",
                              wanted->string, json_print_compact(arena, value)),
                 text);
}

Measure measure_check(Arena *arena, const Comparison *comparison, const cJSON *check) {
    double place[2];
    bool at_place = tree_numbers(place, json_get(check, "at"), 2);
    const char *whole = json_string(check, "frame");
    if (!at_place && !whole) {
        return measure_built(arena, comparison->subject->built, check);
    }
    if (!comparison->subject->frame.rgb || !comparison->control->frame.rgb) {
        return (Measure){MEASURE_NOT_TAKEN, true, NULL, NULL};
    }
    if (at_place) {
        return measure_pixel(arena, comparison, check, place);
    }
    bool same = measure_same_frames(&comparison->subject->frame, &comparison->control->frame);
    return taken(same == str_eq(whole, "same"), true,
                 same ? "the frame is the control's" : "the frame is not the control's",
                 str_eq(whole, "same") ? "the same" : "different");
}

bool measure_same_frames(const Frame *a, const Frame *b) {
    if (a->size != b->size) {
        return false;
    }
    size_t differing = 0;
    for (size_t y = 0; y < a->size; y++) {
        for (size_t x = 0; x < a->size; x++) {
            differing += distance(pixel(a, x, y), pixel(b, x, y)) > SAME_LEVELS;
        }
    }
    return differing <= a->size / 8;
}

bool measure_same_boxes(const Trial *a, const Trial *b, const char *key) {
    const cJSON *first = json_get(a->built, key);
    const cJSON *second = json_get(b->built, key);
    return (!cJSON_IsArray(first) && !cJSON_IsArray(second)) || same_numbers(first, second, 6);
}

bool measure_is_drawn(const Frame *frame) {
    return frame->rgb && distance(pixel(frame, frame->size / 2, frame->size / 2),
                                  background_of(frame)) >= DIFFERENT_LEVELS;
}
