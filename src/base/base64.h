#ifndef CANILOAD_BASE_BASE64_H
#define CANILOAD_BASE_BASE64_H

#include "base/buf.h"

NEVER_NULL const char *base64_encode(Arena *arena, const void *bytes, size_t size);
/* Appends the bytes. False for anything but base64 with its padding and no white space. */
bool base64_decode(Buf *out, const char *text);

#endif
