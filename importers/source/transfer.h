/* One attempt to download refs. libgit2 can block for ever, so fetch runs this in a child process.
 */
#ifndef CANILOAD_SOURCE_TRANSFER_H
#define CANILOAD_SOURCE_TRANSFER_H

#include "source/cache.h"
#include "source/fetch.h"

typedef struct {
    const Fetch *fetch;
    const char *url; /* in place of the fetch's own; no insteadOf is applied to it */
    CachePaths paths;
    bool shallow;
} TransferOrder;

typedef enum {
    TRANSFER_RUNNING,
    TRANSFER_DONE,
    TRANSFER_FAILED,
    TRANSFER_INTERRUPTED,   /* failed in a way that another attempt could mend */
    TRANSFER_NEEDS_HISTORY, /* the server cannot leave it out */
} TransferState;

/* Small enough to pass through a pipe whole. */
typedef struct {
    TransferState state;
    unsigned objects;
    unsigned total_objects;
    size_t bytes;
    bool found; /* a ref was listed or wanted */
    char message[400];
} TransferNews;

/* The clone that it fills. */
const char *transfer_directory(const TransferOrder *order);
/* Writes news to the descriptor at every sign of life. The last is not TRANSFER_RUNNING. */
void transfer_run(const TransferOrder *order, int descriptor);

#endif
