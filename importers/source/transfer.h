/* One attempt to download refs. libgit2 can block for ever, so fetch runs this in a child process.
 */
#ifndef CANILOAD_SOURCE_TRANSFER_H
#define CANILOAD_SOURCE_TRANSFER_H

#include "source/fetch.h"

typedef enum {
    TRANSFER_RUNNING,
    TRANSFER_DONE,
    TRANSFER_FAILED,
    TRANSFER_INTERRUPTED, /* failed in a way that another attempt could mend */
} TransferState;

/* Small enough to pass through a pipe whole. */
typedef struct {
    TransferState state;
    unsigned objects;
    unsigned total_objects;
    size_t bytes;
    size_t refs; /* how many were wanted */
    char message[400];
} TransferNews;

/* Writes news to the descriptor at every sign of life. The last is not TRANSFER_RUNNING. */
void transfer_run(const Fetch *fetch, const char *directory, int descriptor);

#endif
