/* From the libraries on a machine to the stacks that they make. */
#ifndef CANILOAD_STACK_INSTALLED_ASSEMBLE_H
#define CANILOAD_STACK_INSTALLED_ASSEMBLE_H

#include "stack/packages/library.h"

typedef struct {
    const char *name; /* a ROS distribution, a Gazebo collection, "system", or a prefix's */
    const char *title;
    Libraries libraries; /* one for each component */
    Strings doubts;      /* sentences on a choice between libraries that could not be made */
} Installation;
typedef VEC(Installation) Installations;

/* One for each ROS distribution, which takes what it lacks from the system's libraries, and one for
 * each Gazebo collection among those. If there is neither, one of whatever the system has. */
Installations installations_assemble(Db *db, const Libraries *libraries);
/* One of just these libraries. */
Installation installation_of(Db *db, const char *name, const char *title,
                             const Libraries *libraries);

/* These give NULL if there is none. */
const Installation *installation_named(const Installations *installations, const char *name);
const Library *installation_library(const Installation *installation, const char *component);
/* In place of any that it has for the component. */
void installation_put(Arena *arena, Installation *installation, const Library *library);
NEVER_NULL Stack *installation_stack(Db *db, const Installation *installation, const char *name);
bool installation_has_consumer(Db *db, const Installation *installation);

#endif
