/* The refs that a repository has. They are kept apart from its objects, since the cache holds the
 * commits of only those refs that were new. */
#ifndef CANILOAD_SOURCE_LISTING_H
#define CANILOAD_SOURCE_LISTING_H

#include "source/clone.h"

typedef struct {
    const char *name;   /* in full: refs/tags/v1.0.0 */
    const char *commit; /* past any tag object; NULL where the clone's own ref tells */
} Ref;
typedef VEC(Ref) Refs;

typedef struct {
    Refs refs;     /* sorted by name */
    Clones clones; /* where their commits are looked for */
} Listing;
typedef VEC(Listing) Listings;

typedef struct {
    const char *id;   /* NULL if the ref leads to no commit */
    const char *date; /* NULL, like `clone`, if no clone has the commit */
    git_repository *clone;
} ListedCommit;

Listing listing_of_clone(Arena *arena, git_repository *clone);
/* The commit of the ref with this full name; all NULL if there is no such ref. */
ListedCommit listing_resolve(Arena *arena, const Listing *listing, const char *name);
/* The names that start with `prefix`, without that. */
Strings listing_names(Arena *arena, const Listing *listing, const char *prefix);

void refs_sort(Refs *refs);
/* NULL if the sorted refs have none of that name. */
const Ref *refs_find(const Refs *refs, const char *name);
/* As text, a line for each. Every one must have its commit. */
bool refs_write(Arena *arena, const char *path, const Refs *refs, Error *error);
bool refs_read(Refs *out, Arena *arena, const char *path, Error *error);

#endif
