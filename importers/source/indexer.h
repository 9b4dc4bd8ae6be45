/* Deciding every behaviour of a component at one release after another. */
#ifndef CANILOAD_SOURCE_INDEXER_H
#define CANILOAD_SOURCE_INDEXER_H

#include "source/releases.h"

/* How a decision's reason ends when the clone was at fault, so that another clone could settle it.
 */
#define INDEXER_UNREADABLE "its file could not be read from the clone"

typedef struct Indexer Indexer;

/* It remembers what each blob held, so a file is tokenized only when it has changed. */
NEVER_NULL Indexer *indexer_new(Db *db, const Watched *watched);
/* Writes the release, its scopes and its decisions to the user's tables, in place of any that it
 * had there. False if a watched file could not be read, which leaves what rests on it undecided. */
bool indexer_write(Indexer *indexer, const SourceRelease *release);
size_t indexer_blobs_read(const Indexer *indexer);

#endif
