#include "robot/xml.h"

#include <expat.h>
#include <string.h>

#include "base/buf.h"
#include "base/deferred.h"
#include "base/str.h"
#include "base/utf8.h"
#include "robot/xml_plain.h"
#include "robot/xml_tree.h"

/* clang-format off */
#define EXPAT_FUNCTIONS(X)                                                                         \
    X(XML_, ErrorString) X(XML_, GetCurrentColumnNumber) X(XML_, GetCurrentLineNumber)             \
    X(XML_, GetErrorCode) X(XML_, Parse) X(XML_, ParserCreate) X(XML_, ParserFree)                 \
    X(XML_, SetAttlistDeclHandler) X(XML_, SetCharacterDataHandler) X(XML_, SetElementHandler)     \
    X(XML_, SetEntityDeclHandler) X(XML_, SetUserData) X(XML_, StopParser)
/* clang-format on */
static struct { EXPAT_FUNCTIONS(DEFERRED_MEMBER) } expat;

typedef struct {
    Arena *arena;
    XML_Parser parser;
    XmlTree tree;
    Buf text;
    size_t lines_skipped;
    const char *refusal;
} Reader;

static size_t current_line(const Reader *reader) {
    return (size_t)expat.GetCurrentLineNumber(reader->parser) + reader->lines_skipped;
}

static void refuse(Reader *reader, const char *reason) {
    reader->refusal = reason;
    expat.StopParser(reader->parser, XML_FALSE);
}

static const char **copy_attributes(Arena *arena, const char **attributes) {
    size_t count = 0;
    while (attributes[count]) {
        count++;
    }
    const char **copy = ARENA_ARRAY(arena, const char *, count + 1);
    for (size_t i = 0; i < count; i++) {
        copy[i] = arena_strdup(arena, attributes[i]);
    }
    return copy;
}

static void on_start(void *data, const char *name, const char **attributes) {
    Reader *reader = data;
    Arena *arena = reader->arena;
    const char *limit = xml_tree_open(&reader->tree, arena, arena_strdup(arena, name),
                                      copy_attributes(arena, attributes), current_line(reader));
    if (limit) {
        refuse(reader, limit);
    }
    buf_truncate(&reader->text, 0);
}

static void on_end(void *data, const char *name) {
    (void)name;
    Reader *reader = data;
    if (reader->refusal) {
        return;
    }
    if (!reader->tree.open->child && reader->text.size > 0) {
        reader->tree.open->text = str_trim(reader->arena, reader->text.data);
    }
    xml_tree_close(&reader->tree);
}

static void on_text(void *data, const char *text, int length) {
    Reader *reader = data;
    if (!reader->tree.closed) {
        buf_append(&reader->text, text, (size_t)length);
    }
}

/* With no entity there is nothing to expand without bound, and no other file to read. */
static void on_entity(void *data, const char *name, int parameter, const char *value, int length,
                      const char *base, const char *system, const char *public,
                      const char *notation) {
    (void)parameter, (void)value, (void)length, (void)base, (void)system, (void)public;
    (void)notation;
    Reader *reader = data;
    refuse(reader, arena_printf(reader->arena,
                                "it declares the XML entity '%s', and entities are not expanded; "
                                "write the text out in its place",
                                name));
}

/* A default is copied into every element, which multiplies it as an entity would. */
static void on_attribute_list(void *data, const char *element, const char *name, const char *type,
                              const char *fallback, int required) {
    (void)element, (void)name, (void)type, (void)required;
    if (fallback) {
        refuse(data, "its DOCTYPE gives an attribute a default, which is not applied; remove it");
    }
}

bool xml_is_utf16(const char *bytes, size_t size) {
    return size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0 ||
                         memcmp(bytes, "<\0", 2) == 0 || memcmp(bytes, "\0<", 2) == 0);
}

static bool is_utf8(const char *bytes, size_t size) {
    unsigned char bits = 0;
    for (size_t i = 0; i < size; i++) {
        bits |= (unsigned char)bytes[i];
    }
    for (size_t i = 0; bits >= 0x80 && i < size;) {
        if ((unsigned char)bytes[i] < 0x80) {
            i++;
            continue;
        }
        char next[5] = {0};
        memcpy(next, bytes + i, size - i < 4 ? size - i : 4);
        uint32_t character = 0;
        i += utf8_decode(&character, next);
        if (character == UTF8_INVALID) {
            return false;
        }
    }
    return true;
}

/* The parsers of URDF and SDF allow white space before the declaration, and expat does not. */
static size_t lead_in(const char *bytes, size_t size) {
    size_t at = size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    while (at < size && bytes[at] != '\0' && strchr(" \t\r\n", bytes[at])) {
        at++;
    }
    return at;
}

bool xml_starts(const char *bytes, size_t size) {
    size_t at = lead_in(bytes, size);
    return xml_is_utf16(bytes, size) || (at < size && bytes[at] == '<');
}

static bool explain_failure(const Reader *reader, Error *error) {
    enum XML_Error code = expat.GetErrorCode(reader->parser);
    if (reader->refusal) {
        return FAIL(error, "line %zu: %s", current_line(reader), reader->refusal);
    }
    if (reader->tree.open && (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_TAG_MISMATCH)) {
        return FAIL(error, "line %zu: the <%s> of line %zu is not closed", current_line(reader),
                    reader->tree.open->name, reader->tree.open->line);
    }
    return FAIL(error, "line %zu, column %zu: not valid XML: %s", current_line(reader),
                (size_t)expat.GetCurrentColumnNumber(reader->parser) + 1, expat.ErrorString(code));
}

static bool parse(const XmlElement **out, Arena *arena, const char *bytes, size_t size,
                  bool short_cut, Error *error) {
    if (size > XML_MOST_BYTES) {
        return FAIL(error, "it is larger than the limit of %d MiB for XML", XML_MOST_BYTES >> 20);
    }
    bool wide = xml_is_utf16(bytes, size);
    size_t start = wide ? 0 : lead_in(bytes, size);
    if (start == size) {
        return FAIL(error, "it is empty");
    }
    Reader reader = {.arena = arena, .text = buf_new(arena)};
    for (size_t i = 0; i < start; i++) {
        reader.lines_skipped += bytes[i] == '\n';
    }
    bool utf8 = !wide && is_utf8(bytes, size);
    *out = utf8 && short_cut
               ? xml_plain_read(arena, bytes + start, size - start, reader.lines_skipped + 1)
               : NULL;
    if (*out) {
        return true;
    }
    static const char *const names[] = {EXPAT_FUNCTIONS(DEFERRED_NAME)};
    if (!deferred_load(&expat, sizeof expat, "libexpat.so.1", names, error)) {
        return false;
    }
    reader.parser = allocated(expat.ParserCreate(wide ? "UTF-16" : utf8 ? "UTF-8" : "ISO-8859-1"));
    expat.SetUserData(reader.parser, &reader);
    expat.SetElementHandler(reader.parser, on_start, on_end);
    expat.SetCharacterDataHandler(reader.parser, on_text);
    expat.SetEntityDeclHandler(reader.parser, on_entity);
    expat.SetAttlistDeclHandler(reader.parser, on_attribute_list);
    bool ok = expat.Parse(reader.parser, bytes + start, (int)(size - start), 1) == XML_STATUS_OK ||
              explain_failure(&reader, error);
    expat.ParserFree(reader.parser);
    *out = reader.tree.root;
    return ok;
}

bool xml_parse(const XmlElement **out, Arena *arena, const char *bytes, size_t size, Error *error) {
    return parse(out, arena, bytes, size, true, error);
}

bool xml_parse_with_expat(const XmlElement **out, Arena *arena, const char *bytes, size_t size,
                          Error *error) {
    return parse(out, arena, bytes, size, false, error);
}
