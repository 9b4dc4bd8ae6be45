#include "robot/xml_plain.h"

#include <limits.h>
#include <string.h>

#include "base/str.h"
#include "robot/xml_tree.h"

enum { MOST_ATTRIBUTES = 16 };

/* The reader works in a copy of the bytes. The NUL after it stops every step, and the tree's texts
 * are cut out of it by writing a NUL after each, once the byte there has been read. */
typedef struct {
    Arena *arena;
    char *at;
    size_t line;
    XmlTree tree;
} Reader;

/* Where a byte may stand. Control characters may not, nor the byte that starts U+FFFE and U+FFFF,
 * which XML forbids. */
enum { STARTS_NAME = 1, IN_NAME = 2, IN_TEXT = 4, IN_VALUE = 8, IN_COMMENT = 16, IN_SCHEMA = 32 };
static unsigned char places[UCHAR_MAX + 1];

static void list_places(void) {
    for (int c = ' '; c <= UCHAR_MAX; c++) {
        bool starts = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == ':';
        bool in_name = starts || (c >= '0' && c <= '9') || c == '-' || c == '.';
        bool markup = c == '<' || c == '&';
        places[c] = (unsigned char)((starts ? STARTS_NAME : 0) | (in_name ? IN_NAME : 0) |
                                    (markup || c == ']' ? 0 : IN_TEXT) |
                                    (markup || c == '"' || c == '\'' ? 0 : IN_VALUE) |
                                    (c == '-' ? 0 : IN_COMMENT) | (c == '?' ? 0 : IN_SCHEMA));
    }
    places[0xef] = 0;
}

static bool is_at(const Reader *reader, int place) {
    return places[(unsigned char)*reader->at] & place;
}

/* Gives whether there were any. */
static bool take_all(Reader *reader, int place) {
    char *at = reader->at;
    while (places[(unsigned char)*at] & place) {
        at++;
    }
    bool any = at > reader->at;
    reader->at = at;
    return any;
}

static inline bool take(Reader *reader, const char *text) {
    char *at = reader->at;
    for (; *text && *text == *at; text++) {
        at++;
    }
    reader->at = *text ? reader->at : at;
    return !*text;
}

/* Gives whether there was any. A carriage return counts only before a line feed. */
static inline bool take_space(Reader *reader) {
    char *at = reader->at;
    for (; (unsigned char)*at <= ' '; at++) {
        if (*at == '\n') {
            reader->line++;
        } else if (*at != ' ' && *at != '\t' && !(*at == '\r' && at[1] == '\n')) {
            break;
        }
    }
    bool any = at > reader->at;
    reader->at = at;
    return any;
}

/* From the equals sign to the closing quote. */
static const char *take_value(Reader *reader) {
    take_space(reader);
    if (!take(reader, "=")) {
        return NULL;
    }
    take_space(reader);
    bool twice = take(reader, "\"");
    if (!twice && !take(reader, "'")) {
        return NULL;
    }
    const char *start = reader->at;
    do {
        take_all(reader, IN_VALUE);
    } while (take(reader, twice ? "'" : "\""));
    if (*reader->at != start[-1]) {
        return NULL;
    }
    *reader->at++ = '\0';
    return start;
}

/* Names and values by turns, and then NULL. */
static const char **take_attributes(Reader *reader) {
    const char *found[2 * MOST_ATTRIBUTES];
    size_t count = 0;
    while (take_space(reader) && is_at(reader, STARTS_NAME)) {
        const char *name = reader->at;
        take_all(reader, IN_NAME);
        char *name_end = reader->at;
        const char *value = take_value(reader);
        *name_end = '\0';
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
        if (!take_all(reader, IN_COMMENT) && !take_space(reader) && !take(reader, "-")) {
            return false;
        }
    }
    return take(reader, ">");
}

/* The one instruction that is usual: a package.xml names its schema so. */
static bool take_schema(Reader *reader) {
    take_all(reader, IN_SCHEMA);
    return take(reader, "?>");
}

static bool take_start_tag(Reader *reader) {
    XmlTree *tree = &reader->tree;
    size_t line = reader->line;
    const char *name = reader->at;
    bool named = is_at(reader, STARTS_NAME) && take_all(reader, IN_NAME);
    char *name_end = reader->at;
    const char **attributes = named ? take_attributes(reader) : NULL;
    if (!attributes || (tree->root && !tree->open) ||
        xml_tree_open(tree, reader->arena, name, attributes, line) != NULL) {
        return false;
    }
    if (take(reader, "/")) {
        xml_tree_close(tree);
    }
    bool ended = take(reader, ">");
    *name_end = '\0';
    return ended;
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
    if (!open || open->child || !take_all(reader, IN_TEXT)) {
        return false;
    }
    char *end = reader->at;
    while (end[-1] == ' ') {
        end--;
    }
    take_space(reader);
    bool closed = take(reader, "</") && take_end_tag(reader);
    *end = '\0';
    open->text = start;
    return closed;
}

const XmlElement *xml_plain_read(Arena *arena, const char *bytes, size_t size, size_t line) {
    if (!places[' ']) {
        list_places();
    }
    Reader reader = {.arena = arena, .at = arena_strndup(arena, bytes, size), .line = line};
    const char *end = reader.at + size;
    bool ok = !take(&reader, "<?xml") || take_declaration(&reader);
    for (take_space(&reader); ok && reader.at < end; take_space(&reader)) {
        ok = !take(&reader, "<")            ? take_text(&reader)
             : take(&reader, "/")           ? take_end_tag(&reader)
             : take(&reader, "!--")         ? take_comment(&reader)
             : take(&reader, "?xml-model ") ? take_schema(&reader)
                                            : take_start_tag(&reader);
    }
    return ok && !reader.tree.open ? reader.tree.root : NULL;
}
