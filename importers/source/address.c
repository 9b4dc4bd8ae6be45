#include "source/address.h"

#include <string.h>

#include "base/str.h"

static const char *without_credentials(Arena *arena, const char *url) {
    const char *scheme = strstr(url, "://");
    const char *at = scheme ? memrchr(scheme + 3, '@', strcspn(scheme + 3, "/")) : NULL;
    return at ? arena_printf(arena, "%.*s%s", (int)(scheme + 3 - url), url, at + 1) : url;
}

/* With no scheme, git takes a colon before the first slash for HOST:PATH. */
static bool is_ssh(const char *url) {
    if (!strstr(url, "://")) {
        return url[strcspn(url, ":/")] == ':';
    }
    return str_starts(url, "ssh://") || str_starts(url, "git+ssh://") ||
           str_starts(url, "ssh+git://");
}

Address address_as_given(Arena *arena, const char *url) {
    return (Address){url, without_credentials(arena, url)};
}

Address address_rewritten(Arena *arena, git_repository *clone, const char *url) {
    Address given = address_as_given(arena, url);
    git_remote *remote = NULL;
    if (git_remote_create_anonymous(&remote, clone, url) != 0) {
        return given;
    }
    Address other = address_as_given(arena, arena_strdup(arena, git_remote_url(remote)));
    git_remote_free(remote);
    if (str_eq(other.url, url)) {
        return given;
    }
    if (is_ssh(other.url)) {
        return (Address){url,
                         arena_printf(arena, "%s (not %s, as git's insteadOf has it: that is ssh)",
                                      given.shown, other.shown)};
    }
    return (Address){other.url,
                     arena_printf(arena, "%s (git's insteadOf for %s)", other.shown, given.shown)};
}
