#ifndef CANILOAD_BASE_BASE64_H
#define CANILOAD_BASE_BASE64_H

#include "base/buf.h"
#include "base/error.h"

NEVER_NULL const char *base64_encode(Arena *arena, const void *bytes, size_t size);
/* The padding may be left out. The message reads on from "it is". */
bool base64_decode(Buf *out, Arena *arena, const char *text, size_t size, Error *error);

#endif
