/* Getting the distribution files and the vendor packages' tags, from where the options say. */
#ifndef CANILOAD_IMPORT_GATHER_PACKAGES_H
#define CANILOAD_IMPORT_GATHER_PACKAGES_H

#include "import/step.h"
#include "packages/rosdistro.h"
#include "packages/vendor.h"

typedef struct {
    const char *component;
    const char *package;
    const char *repository; /* its usual address */
    VendorTags tags;        /* none if it could not be had */
} Vendor;

typedef struct {
    VEC(Vendor) vendors;
    VEC(Distribution) distributions;
    size_t answered; /* how many of both came from a server just now */
    bool current;    /* all did */
} PackageSources;

/* Once an option names any source, the others are not fetched. */
bool gather_packages(PackageSources *out, Import *import, Error *error);

#endif
