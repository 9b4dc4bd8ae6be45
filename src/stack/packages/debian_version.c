#include "stack/packages/debian_version.h"

#include <string.h>

#include "stack/version.h"

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyz"

typedef struct {
    const char *at;
    const char *end;
} Span;

enum { EPOCH, UPSTREAM, REVISION, FIELDS };

static void split(Span fields[FIELDS], const char *version) {
    const char *end = version + strlen(version);
    size_t digits = strspn(version, DIGITS);
    bool has_epoch = version[digits] == ':';
    const char *start = has_epoch ? version + digits + 1 : version;
    const char *hyphen = strrchr(start, '-');
    fields[EPOCH] = (Span){version, has_epoch ? version + digits : version};
    fields[UPSTREAM] = (Span){start, hyphen ? hyphen : end};
    fields[REVISION] = (Span){hyphen ? hyphen + 1 : end, end};
}

static bool at_digit(Span span) {
    return span.at < span.end && *span.at >= '0' && *span.at <= '9';
}

/* A tilde comes before the end of the text, that before letters, and letters before the rest. */
static int take_weight(Span *span) {
    if (span->at == span->end || at_digit(*span)) {
        return 0;
    }
    int byte = (unsigned char)*span->at++;
    bool letter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    return byte == '~' ? -1 : letter ? byte : byte + 256;
}

/* Kept as text, since a time stamp overflows any integer. */
static Span take_number(Span *span) {
    while (at_digit(*span) && *span->at == '0') {
        span->at++;
    }
    const char *start = span->at;
    while (at_digit(*span)) {
        span->at++;
    }
    return (Span){start, span->at};
}

static int compare_numbers(Span a, Span b) {
    if (a.end - a.at != b.end - b.at) {
        return a.end - a.at < b.end - b.at ? -1 : 1;
    }
    return memcmp(a.at, b.at, (size_t)(a.end - a.at));
}

static int compare_fields(Span a, Span b) {
    int order = 0;
    while (order == 0 && (a.at < a.end || b.at < b.end)) {
        int weight = take_weight(&a);
        order = weight - take_weight(&b);
        if (order == 0 && weight == 0) {
            order = compare_numbers(take_number(&a), take_number(&b));
        }
    }
    return order;
}

int debian_version_compare(const char *a, const char *b) {
    Span first[FIELDS];
    Span second[FIELDS];
    split(first, a);
    split(second, b);
    int order = 0;
    for (size_t i = 0; order == 0 && i < FIELDS; i++) {
        order = compare_fields(first[i], second[i]);
    }
    return order;
}

char *debian_version_upstream(Arena *arena, const char *version) {
    Span fields[FIELDS];
    split(fields, version);
    return arena_strndup(arena, fields[UPSTREAM].at,
                         (size_t)(fields[UPSTREAM].end - fields[UPSTREAM].at));
}

char *debian_version_library(Arena *arena, const char *version) {
    const char *text = debian_version_upstream(arena, version);
    /* Debian's way to go back to an older release without an epoch. */
    const char *really = strstr(text, "really");
    text = really ? really + strcspn(really, DIGITS) : text;
    size_t numbers = strspn(text, DIGITS);
    for (size_t part = 1; part < VERSION_PARTS && text[numbers] == '.'; part++) {
        size_t digits = strspn(text + numbers + 1, DIGITS);
        numbers += digits > 0 ? digits + 1 : 0;
    }
    /* version_normalize knows a pre-release's label from a packager's, such as ~ds0. */
    size_t label = numbers + strspn(text + numbers, "~._-");
    label += strspn(text + label, LETTERS);
    label += strspn(text + label, DIGITS);
    char *labelled = version_normalize(arena, arena_strndup(arena, text, label));
    return labelled ? labelled : version_normalize(arena, arena_strndup(arena, text, numbers));
}

bool debian_version_is_snapshot(const char *version) {
    return strstr(version, "git") || strstr(version, "nightly");
}
