#include "robot/xml_plain.h"

#include <string.h>

#include "base/str.h"
#include "robot/xml_tree.h"

enum { MOST_ATTRIBUTES = 16 };

typedef struct {
    Arena *arena;
    const char *at;
    const char *end;
    size_t line;
    XmlTree tree;
} Reader;

static bool take(Reader *reader, const char *text) {
    size_t length = strlen(text);
    bool there = (size_t)(reader->end - reader->at) >= length && !memcmp(reader->at, text, length);
    reader->at += there ? length : 0;
    return there;
}

/* Gives whether there was any. A carriage return counts only before a line feed. */
static bool take_space(Reader *reader) {
    const char *at = reader->at;
    for (; at < reader->end; at++) {
        if (*at == '\n') {
            reader->line++;
        } else if (*at != ' ' && *at != '\t' &&
                   !(*at == '\r' && at + 1 < reader->end && at[1] == '\n')) {
            break;
        }
    }
    bool any = at > reader->at;
    reader->at = at;
    return any;
}

/* Takes characters up to a control character, one of the three stops, or the byte that starts
 * U+FFFE and U+FFFF, which XML forbids. Gives whether there were any. */
static bool take_characters(Reader *reader, char first, char second, char third) {
    const char *at = reader->at;
    while (at < reader->end && (unsigned char)*at >= ' ' && *at != first && *at != second &&
           *at != third && *at != '\xef') {
        at++;
    }
    bool any = at > reader->at;
    reader->at = at;
    return any;
}

static bool starts_name(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == ':';
}

/* NULL if there is none. */
static const char *take_name(Reader *reader) {
    const char *start = reader->at;
    const char *at = start;
    while (at < reader->end &&
           (starts_name(*at) || (*at >= '0' && *at <= '9') || *at == '-' || *at == '.')) {
        at++;
    }
    reader->at = at;
    return at > start && starts_name(*start)
               ? arena_strndup(reader->arena, start, (size_t)(at - start))
               : NULL;
}

/* From the equals sign to the closing quote. */
static const char *take_value(Reader *reader) {
    take_space(reader);
    if (!take(reader, "=")) {
        return NULL;
    }
    take_space(reader);
    const char *quote = take(reader, "\"") ? "\"" : take(reader, "'") ? "'" : NULL;
    const char *start = reader->at;
    if (!quote) {
        return NULL;
    }
    take_characters(reader, quote[0], '<', '&');
    size_t length = (size_t)(reader->at - start);
    return take(reader, quote) ? arena_strndup(reader->arena, start, length) : NULL;
}

/* Names and values by turns, and then NULL. */
static const char **take_attributes(Reader *reader) {
    const char *found[2 * MOST_ATTRIBUTES];
    size_t count = 0;
    while (take_space(reader) && reader->at < reader->end && starts_name(*reader->at)) {
        const char *name = take_name(reader);
        const char *value = take_value(reader);
        bool usable = value && count < COUNT_OF(found);
        for (size_t i = 0; i < count; i += 2) {
            usable = usable && !str_eq(found[i], name);
        }
        if (!usable) {
            return NULL;
        }
        found[count++] = name;
        found[count++] = value;
    }
    static const char *none[] = {NULL};
    const char **attributes =
        count > 0 ? ARENA_ARRAY(reader->arena, const char *, count + 1) : none;
    for (size_t i = 0; i < count; i++) {
        attributes[i] = found[i];
    }
    return attributes;
}

static bool take_declaration(Reader *reader) {
    const char **words = take_attributes(reader);
    return words && str_eq(words[0], "version") && str_eq(words[1], "1.0") &&
           (!words[2] ||
            (str_eq(words[2], "encoding") && str_eq_nocase(words[3], "utf-8") && !words[4])) &&
           take(reader, "?>");
}

static bool take_comment(Reader *reader) {
    while (!take(reader, "--")) {
        if (!take_characters(reader, '-', '-', '-') && !take_space(reader) && !take(reader, "-")) {
            return false;
        }
    }
    return take(reader, ">");
}

/* The one instruction that is usual: a package.xml names its schema so. */
static bool take_schema(Reader *reader) {
    take_characters(reader, '?', '?', '?');
    return take(reader, "?>");
}

static bool take_start_tag(Reader *reader) {
    XmlTree *tree = &reader->tree;
    size_t line = reader->line;
    const char *name = take_name(reader);
    const char **attributes = name ? take_attributes(reader) : NULL;
    if (!attributes || (tree->root && !tree->open) ||
        xml_tree_open(tree, reader->arena, name, attributes, line) != NULL) {
        return false;
    }
    if (take(reader, "/")) {
        xml_tree_close(tree);
    }
    return take(reader, ">");
}

static bool take_end_tag(Reader *reader) {
    if (!reader->tree.open || !take(reader, reader->tree.open->name)) {
        return false;
    }
    xml_tree_close(&reader->tree);
    take_space(reader);
    return take(reader, ">");
}

/* Only what is on one line, in one piece, and all that its element holds. */
static bool take_text(Reader *reader) {
    XmlElement *open = reader->tree.open;
    const char *start = reader->at;
    if (!open || open->child || !take_characters(reader, '<', '&', ']')) {
        return false;
    }
    while (reader->at[-1] == ' ') {
        reader->at--;
    }
    open->text = arena_strndup(reader->arena, start, (size_t)(reader->at - start));
    take_space(reader);
    return take(reader, "</") && take_end_tag(reader);
}

const XmlElement *xml_plain_read(Arena *arena, const char *bytes, size_t size, size_t line) {
    Reader reader = {.arena = arena, .at = bytes, .end = bytes + size, .line = line};
    bool ok = !take(&reader, "<?xml") || take_declaration(&reader);
    for (take_space(&reader); ok && reader.at < reader.end; take_space(&reader)) {
        ok = !take(&reader, "<")            ? take_text(&reader)
             : take(&reader, "/")           ? take_end_tag(&reader)
             : take(&reader, "!--")         ? take_comment(&reader)
             : take(&reader, "?xml-model ") ? take_schema(&reader)
                                            : take_start_tag(&reader);
    }
    return ok && !reader.tree.open ? reader.tree.root : NULL;
}
