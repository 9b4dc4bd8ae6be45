/* Which library a package holds, and in which version. data/packages has the names. */
#ifndef CANILOAD_STACK_PACKAGES_LIBRARY_H
#define CANILOAD_STACK_PACKAGES_LIBRARY_H

#include "stack/stack.h"

/* The version of a library that is there, where nothing says which. No release matches it. */
#define VERSION_UNKNOWN "unknown"

typedef enum { MANAGER_DEBIAN, MANAGER_CONDA, MANAGER_ROS } Manager;

typedef struct {
    const char *name;
    const char *version;
    const char *architecture; /* may be NULL, like the next two */
    const char *description;
    const Strings *depends; /* package names */
    bool fresh;             /* a plan adds it */
} Package;
typedef VEC(Package) Packages;

/* What a package's name alone tells. */
typedef struct {
    const char *component;
    const char *distro; /* NULL unless the name is ros-DISTRO-... */
    bool vendor;        /* its version is not its library's */
    long rank;          /* of a component's packages, the lowest speaks */
} Role;

typedef struct {
    Role role;
    Package package; /* zeroed if no package owns it */
    const char *version;
    const char *origin; /* where the version came from, in words */
} Library;
typedef VEC(Library) Libraries;

typedef struct PackageNames PackageNames;

NEVER_NULL const PackageNames *package_names_load(Db *db);
NEVER_NULL Db *package_names_db(const PackageNames *names);
/* False for a package that holds none of the components. */
bool package_role(Role *out, const PackageNames *names, Manager manager, const char *name);
bool package_is_known(const PackageNames *names, Manager manager, const char *name);
/* In a pattern, # stands for any run of digits and dots, or none. */
bool package_pattern_matches(const char *pattern, const char *name);

/* Those of the packages that hold a library. conda's vendor packages are shims, and hold none. */
Libraries libraries_of(const PackageNames *names, Manager manager, const Packages *packages);
/* Libraries of one major version replace each other; those of two are installed side by side. */
bool library_same_major(const char *a, const char *b);
/* ROS has no package of it, so every stack uses the system's. */
bool library_is_shared(Db *db, const Library *library);
/* Whether a package of `version` would replace it, and not stand beside it: the two are on one
 * release line or, for a shared library, of one major version. */
bool library_same_series(Db *db, const Library *library, const char *version);
/* Sets its version, and the build options that its package's dependencies tell. An option that
 * they do not tell is removed. */
void library_put(Db *db, Stack *stack, const Library *library);

/* A vendor package's release and the library that it builds. */
typedef struct {
    const char *package_version;
    const char *version;
    const char *origin;
} VendorRelease;
typedef VEC(VendorRelease) VendorReleases;

/* Those known for the distribution, oldest first. A tag that was read goes before a report. */
VendorReleases vendor_releases(Db *db, const char *component, const char *distro);
/* NULL if it is not among them. */
const VendorRelease *vendor_release_find(const VendorReleases *releases,
                                         const char *package_version);

#endif
