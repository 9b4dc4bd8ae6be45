#include "base/deferred.h"

#include <dlfcn.h>
#include <string.h>

bool deferred_load(void *functions, size_t size, const char *library, const char *const *names,
                   Error *error) {
    void *function = NULL;
    memcpy((void *)&function, functions, sizeof function);
    if (function) {
        return true;
    }
    void *handle = dlopen(library, RTLD_LAZY);
    /* The first member marks the struct as filled in, and so comes last. */
    for (size_t i = size / sizeof function; i-- > 0;) {
        function = handle ? dlsym(handle, names[i]) : NULL;
        if (!function) {
            return FAIL(error, "cannot load a library: %s", dlerror());
        }
        memcpy((char *)functions + i * sizeof function, (const void *)&function, sizeof function);
    }
    return true;
}
