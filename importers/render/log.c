#include "render/log.h"

#include <regex.h>
#include <string.h>

#include "base/buf.h"
#include "base/str.h"
#include "base/utf8.h"

enum { MOST_LINES = 12, LONGEST_LINE = 400, MOST_READ = 2000 };

/* Each match gives way to its first group. */
static const char *const noise[] = {
    "()\x1b\\[[0-9;]*[A-Za-z]",
    "()[[(][0-9]{4}-[0-9]{2}-[0-9]{2}[ T][0-9:.]+[])] ?",
    "() ?\\[[0-9]{10}\\.[0-9]+\\]",
    "(^|[][ \"'(=<]|file://)/([^][ \"'()/]+/)+",
};

static const char *without_matches(Arena *arena, const char *text, const regex_t *pattern) {
    Buf out = buf_new(arena);
    regmatch_t match[2];
    for (int flags = 0; regexec(pattern, text, 2, match, flags) == 0; flags = REG_NOTBOL) {
        buf_append(&out, text, (size_t)match[1].rm_eo);
        text += match[0].rm_eo;
    }
    buf_puts(&out, text);
    return out.data;
}

static const char *without_directory(Arena *arena, const char *text, const char *directory) {
    Buf out = buf_new(arena);
    for (const char *found = NULL; (found = strstr(text, directory)) != NULL;) {
        buf_append(&out, text, (size_t)(found - text));
        text = found + strlen(directory);
        text += *text == '/';
    }
    buf_puts(&out, text);
    return out.data;
}

static const char *printable_start(Arena *arena, const char *text) {
    Buf out = buf_new(arena);
    while (*text && out.size < LONGEST_LINE) {
        uint32_t character = 0;
        size_t size = utf8_decode(&character, text);
        bool printable = character != UTF8_INVALID && !utf8_is_control(character);
        buf_append(&out, printable ? text : " ", printable ? size : 1);
        text += size;
    }
    return str_trim(arena, out.data);
}

Strings log_clean(Arena *arena, const char *text, const char *directory) {
    regex_t patterns[COUNT_OF(noise)];
    size_t compiled = 0;
    while (compiled < COUNT_OF(noise) &&
           regcomp(&patterns[compiled], noise[compiled], REG_EXTENDED) == 0) {
        compiled++;
    }
    Strings lines = {0};
    for (size_t read = 0; *text && read < MOST_READ && lines.count < MOST_LINES; read++) {
        size_t length = strcspn(text, "\n");
        const char *line = without_directory(arena, arena_strndup(arena, text, length), directory);
        text += length + (text[length] == '\n');
        for (size_t i = 0; i < compiled; i++) {
            line = without_matches(arena, line, &patterns[i]);
        }
        line = printable_start(arena, line);
        if (*line) {
            strings_add_once(arena, &lines, line);
        }
    }
    for (size_t i = 0; i < compiled; i++) {
        regfree(&patterns[i]);
    }
    return lines;
}
