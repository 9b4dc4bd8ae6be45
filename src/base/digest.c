#include "base/digest.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>

Digest digest_of(const void *bytes, size_t size) {
    struct sha256_ctx context;
    uint8_t hash[DIGEST_LENGTH / 2];
    sha256_init(&context);
    sha256_update(&context, size, bytes);
    sha256_digest(&context, sizeof hash, hash);
    Digest digest = {""};
    base16_encode_update(digest.hex, sizeof hash, hash);
    return digest;
}
