/* SHA-256, cut to the length at which the database keeps its hashes. */
#ifndef CANILOAD_BASE_DIGEST_H
#define CANILOAD_BASE_DIGEST_H

#include <stddef.h>

enum { DIGEST_LENGTH = 12 };

typedef struct {
    char hex[DIGEST_LENGTH + 1];
} Digest;

Digest digest_of(const void *bytes, size_t size);

#endif
