#ifndef CANILOAD_BASE_UTF8_H
#define CANILOAD_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/arena.h"

#define UTF8_INVALID UINT32_MAX

/* Reads one character of a NUL-terminated string and returns its length in bytes. A byte that
 * starts no valid character has length 1 and gives UTF8_INVALID. */
size_t utf8_decode(uint32_t *out, const char *text);
bool utf8_is_valid(const char *bytes, size_t size);
/* The text with each byte that is no UTF-8 written as \xNN. */
NEVER_NULL const char *utf8_escape_invalid(Arena *arena, const char *text);
/* Whether showing it could command a terminal, break a line or reorder the text around it. */
bool utf8_is_control(uint32_t character);
bool utf8_is_space(uint32_t character);
/* The columns that a terminal gives it. */
size_t utf8_columns(uint32_t character);

#endif
