#include "fix/described/text.h"

#include <math.h>
#include <string.h>

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "robot/template.h"
#include "robot/walk.h"

#define SPACE " \t\r\n"

typedef struct {
    size_t from;
    size_t to;
    const char *text;
} Splice;

struct DescriptionText {
    Arena *arena;
    const char *path;
    Buf bytes;
    const XmlElement *root; /* NULL if it cannot be edited */
    bool is_template;
    VEC(Splice) splices;
};

static DescriptionText *text_of(Editor *editor, const char *path) {
    DescriptionText *text = map_get(&editor->by_path, path);
    if (text) {
        return text;
    }
    Arena *arena = editor->arena;
    text = ARENA_NEW(arena, DescriptionText);
    *text = (DescriptionText){.arena = arena, .path = arena_strdup(editor->draft->arena, path)};
    map_put(arena, &editor->by_path, path, text);
    VEC_PUSH(arena, &editor->texts, text);
    Error ignored;
    if (!file_read_regular(&text->bytes, arena, path, XML_MOST_BYTES, &ignored) ||
        xml_is_utf16(text->bytes.data, text->bytes.size) ||
        !xml_parse(&text->root, arena, text->bytes.data, text->bytes.size, &ignored)) {
        text->root = NULL;
    }
    text->is_template =
        text->root && (str_eq_nocase(path_extension(path), "xacro") || template_is(text->root));
    return text;
}

static Spot spot_at(DescriptionText *text, const XmlElement *shape) {
    const XmlElement *mesh = xml_child(xml_child(shape, "geometry"), "mesh");
    const char *uri = xml_attribute(mesh, "filename");
    return (Spot){text->arena, text, text->path,
                  shape,       mesh, uri ? uri : xml_child_text(mesh, "uri")};
}

/* Whether what a template has there can only be this use, or others just like it. */
static bool spells_out(const Spot *spot, const Reference *reference) {
    if (!spot->uri || !str_eq(spot->shape->name, reference->shape->element->name)) {
        return false;
    }
    const char *link = xml_attribute(spot->shape->parent, "name");
    bool found = str_starts(spot->uri, "file://$(find ") || str_starts(spot->uri, "$(find ");
    const char *rest = found ? strchr(spot->uri, ')') : NULL;
    return (rest ? str_ends(reference->uri, rest + 1) : str_eq(reference->uri, spot->uri)) &&
           (!link || strchr(link, '$') || str_eq(link, reference->link));
}

static bool is_literal(const Spot *spot) {
    const XmlElement *shape = spot->shape;
    for (const XmlElement *child = shape->child; child; child = child->next) {
        if (str_starts(child->name, "xacro:")) {
            return false;
        }
    }
    const char *parts[] = {xml_attribute(xml_child(shape, "origin"), "rpy"),
                           xml_child_text(shape, "pose"), xml_attribute(spot->mesh, "scale"),
                           xml_child_text(spot->mesh, "scale")};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i] && strchr(parts[i], '$')) {
            return false;
        }
    }
    return true;
}

static const char *find_in_templates(Spot *out, Editor *editor, const Reference *reference) {
    size_t found = 0;
    for (size_t i = 0; i < editor->draft->files.count; i++) {
        const char *path = editor->draft->files.at[i];
        DescriptionText *text = file_kind(path) == FILE_DESCRIPTION ? text_of(editor, path) : NULL;
        for (const XmlElement *element = text && text->is_template ? text->root : NULL; element;
             element = xml_following(element)) {
            Spot spot = spot_at(text, element);
            if (spells_out(&spot, reference)) {
                *out = spot;
                found++;
            }
        }
    }
    return found == 1 && is_literal(out)
               ? NULL
               : "the template works out the mesh's name or pose, so it is not edited";
}

const char *editor_find(Spot *out, Editor *editor, const SurveyUse *use) {
    const Reference *reference = use->site.reference;
    if (!reference || !reference->shape) {
        return "the file is also used as no visual or collision";
    }
    DescriptionText *text =
        draft_holds(editor->draft, use->site.key) ? text_of(editor, use->site.key) : NULL;
    if (!text || !text->root) {
        return "the description is in UTF-16, or outside what was given";
    }
    if (text->is_template) {
        return find_in_templates(out, editor, reference);
    }
    *out = spot_at(text, reference->shape->element);
    return out->uri ? NULL : "the mesh is named in an unusual way";
}

static void splice(DescriptionText *text, Splice fresh) {
    for (size_t i = 0; i < text->splices.count; i++) {
        if (text->splices.at[i].from == fresh.from) {
            return;
        }
    }
    VEC_PUSH(text->arena, &text->splices, fresh);
}

static const char *escaped(Arena *arena, const char *text) {
    static const char *const entities[][2] = {
        {"&", "&amp;"}, {"<", "&lt;"}, {"\"", "&quot;"}, {"'", "&apos;"}};
    for (size_t i = 0; i < COUNT_OF(entities); i++) {
        text = str_replace(arena, text, entities[i][0], entities[i][1]);
    }
    return text;
}

/* The parser has found the tag well formed, and lists its attributes in order. */
void spot_set_attribute(const Spot *spot, const XmlElement *element, const char *name,
                        const char *value) {
    const char *bytes = spot->text->bytes.data;
    const char *at = bytes + element->start;
    value = escaped(spot->arena, value);
    at += 1 + strcspn(at + 1, SPACE "/>");
    for (size_t i = 0; element->attributes[i]; i += 2) {
        const char *opening = at + strcspn(at, "\"'");
        at = strchr(opening + 1, *opening) + 1;
        if (str_eq(element->attributes[i], name)) {
            splice(spot->text,
                   (Splice){(size_t)(opening + 1 - bytes), (size_t)(at - 1 - bytes), value});
            return;
        }
    }
    splice(spot->text, (Splice){(size_t)(at - bytes), (size_t)(at - bytes),
                                arena_printf(spot->arena, " %s=\"%s\"", name, value)});
}

void spot_set_text(const Spot *spot, const XmlElement *element, const char *text) {
    const char *bytes = spot->text->bytes.data;
    text = escaped(spot->arena, text);
    if (bytes[element->content - 2] == '/') {
        splice(spot->text, (Splice){element->content - 2, element->content,
                                    arena_printf(spot->arena, ">%s</%s>", text, element->name)});
        return;
    }
    Splice inner = {element->content + strspn(bytes + element->content, SPACE), element->end, text};
    while (inner.to > inner.from && strchr(SPACE, bytes[inner.to - 1])) {
        inner.to--;
    }
    splice(spot->text, inner);
}

void spot_insert(const Spot *spot, const XmlElement *before, const char *markup) {
    const char *bytes = spot->text->bytes.data;
    size_t gap = before->start;
    while (strchr(" \t", bytes[gap - 1])) {
        gap--;
    }
    gap -= bytes[gap - 1] == '\n';
    gap -= bytes[gap - 1] == '\r';
    splice(spot->text, (Splice){before->start, before->start,
                                arena_printf(spot->arena, "%s%.*s", markup,
                                             (int)(before->start - gap), bytes + gap)});
}

void spot_set_uri(const Spot *spot, const char *uri) {
    if (xml_attribute(spot->mesh, "filename")) {
        spot_set_attribute(spot, spot->mesh, "filename", uri);
    } else {
        spot_set_text(spot, xml_child(spot->mesh, "uri"), uri);
    }
}

const char *spot_numbers(const Spot *spot, const double *numbers, size_t count) {
    Buf text = buf_new(spot->arena);
    for (size_t i = 0; i < count; i++) {
        buf_printf(&text, "%s%.10g", i > 0 ? " " : "", fabs(numbers[i]) < 1e-9 ? 0 : numbers[i]);
    }
    return text.data;
}

void spot_set_scale(const Spot *spot, const double scale[3]) {
    const char *numbers = spot_numbers(spot, scale, 3);
    if (xml_attribute(spot->mesh, "filename")) {
        spot_set_attribute(spot, spot->mesh, "scale", numbers);
    } else if (xml_child(spot->mesh, "scale")) {
        spot_set_text(spot, xml_child(spot->mesh, "scale"), numbers);
    } else {
        spot_insert(spot, xml_child(spot->mesh, "uri"),
                    arena_printf(spot->arena, "<scale>%s</scale>", numbers));
    }
}

static int by_place(const void *a, const void *b) {
    size_t first = ((const Splice *)a)->from;
    size_t second = ((const Splice *)b)->from;
    return (first > second) - (first < second);
}

bool editor_write(Editor *editor, const void *owner, Strings *written, Error *error) {
    for (size_t i = 0; i < editor->texts.count; i++) {
        DescriptionText *text = editor->texts.at[i];
        if (text->splices.count == 0) {
            continue;
        }
        VEC_SORT(&text->splices, by_place);
        Buf fresh = buf_new(editor->arena);
        size_t at = 0;
        for (size_t j = 0; j < text->splices.count; j++) {
            buf_append(&fresh, text->bytes.data + at, text->splices.at[j].from - at);
            buf_puts(&fresh, text->splices.at[j].text);
            at = text->splices.at[j].to;
        }
        buf_append(&fresh, text->bytes.data + at, text->bytes.size - at);
        strings_add_once(editor->draft->arena, written, text->path);
        if (!draft_put(editor->draft, owner, text->path, &fresh, error)) {
            return false;
        }
    }
    return true;
}
