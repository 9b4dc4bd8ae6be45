/* Where a fetch goes, once git's url.BASE.insteadOf settings have had their say. */
#ifndef CANILOAD_SOURCE_ADDRESS_H
#define CANILOAD_SOURCE_ADDRESS_H

#include "source/clone.h"

typedef struct {
    const char *url;   /* to connect to, with no further rewriting */
    const char *shown; /* for messages: it names any rewrite, and no user name or password */
} Address;

Address address_as_given(Arena *arena, const char *url);
/* By the settings that `clone` sees. A rewrite to ssh is passed over, since that needs
 * credentials. */
Address address_rewritten(Arena *arena, git_repository *clone, const char *url);

#endif
