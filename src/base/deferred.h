/* Shared libraries that are loaded when they are first needed. Loading SQLite, expat and zlib takes
 * a third as long as a query, which needs none of them. */
#ifndef CANILOAD_BASE_DEFERRED_H
#define CANILOAD_BASE_DEFERRED_H

#include <stddef.h>

#include "base/error.h"

/* The functions are a struct of pointers, made from a list such as X(lib_, open) X(lib_, close). */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it is a member's name. */
#define DEFERRED_MEMBER(prefix, name) __typeof__(prefix##name) *name;
#define DEFERRED_NAME(prefix, name) #prefix #name,

/* Fills in the `size` bytes of such a struct, unless that has been done.
 * `names` are in the order of its members. */
bool deferred_load(void *functions, size_t size, const char *library, const char *const *names,
                   Error *error);

#endif
