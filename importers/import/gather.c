#include "import/gather.h"

#include "source/fetch.h"
#include "source/ref.h"

static bool add_cached(Clones *clones, Arena *arena, const char *repository, Error *error) {
    git_repository *clone = NULL;
    if (!fetch_open_cached(&clone, arena, repository, error)) {
        return false;
    }
    if (clone) {
        VEC_PUSH(arena, clones, clone);
    }
    return true;
}

bool gather_cached(Clones *out, Arena *arena, const Watched *watched, Error *error) {
    Strings repositories = {0};
    VEC_PUSH(arena, &repositories, watched->home);
    for (size_t i = 0; i < watched->upstreams.count; i++) {
        strings_add_once(arena, &repositories, watched->upstreams.at[i].url);
    }
    *out = (Clones){0};
    for (size_t i = 0; i < repositories.count; i++) {
        if (!add_cached(out, arena, repositories.at[i], error)) {
            return false;
        }
    }
    return true;
}

static const char *keep_release(Arena *arena, const void *watched, const char *ref,
                                const char *object) {
    (void)object;
    return releases_want_ref(arena, watched, ref) ? ref : NULL;
}

static bool fetch_releases(PlanItem *item, Import *import, Error *error) {
    const Watched *watched = &item->watched;
    size_t count = item->urls.count > 0 ? item->urls.count : watched->upstreams.count;
    for (size_t i = 0; i < count; i++) {
        const char *repository = watched->upstreams.at[i].url;
        Fetch fetch = {repository, item->urls.count > 0 ? item->urls.at[i] : repository,
                       import->seconds, keep_release, watched};
        size_t refs = 0;
        bool ok = fetch_into_cache(&refs, &fetch, error) &&
                  (refs > 0 || FAIL(error, "that repository has no release of %s", watched->id)) &&
                  add_cached(&item->clones, import->cli->arena, repository, error);
        if (!ok && !import_go_on_without(import, error)) {
            return false;
        }
    }
    return true;
}

static bool fetch_refs(PlanItem *item, const Import *import, Error *error) {
    const char *home = item->watched.home;
    for (size_t i = 0; i < item->refs.count; i++) {
        Fetch fetch = {home, item->urls.count > 0 ? item->urls.at[0] : home, import->seconds,
                       ref_keep, item->refs.at[i]};
        size_t refs = 0;
        if (!fetch_into_cache(&refs, &fetch, error)) {
            return false;
        }
        if (refs == 0) {
            return FAIL(error, "that repository has no branch, tag or pull request '%s'",
                        item->refs.at[i]);
        }
    }
    return add_cached(&item->clones, import->cli->arena, home, error);
}

/* A fetch that failed, or was for a ref, can leave a clone with no release in it. */
static bool use_cache(PlanItem *item, Arena *arena, Error *error) {
    Strings broken = {0};
    if (!gather_cached(&item->clones, arena, &item->watched, error)) {
        return false;
    }
    if (item->refs.count == 0 &&
        releases_list(&broken, arena, &item->watched, &item->clones).count == 0) {
        item->clones.count = 0;
    }
    return true;
}

bool gather_clones(PlanItem *item, Import *import, Error *error) {
    if (item->clones.count > 0) {
        return true;
    }
    if (import->offline) {
        return use_cache(item, import->cli->arena, error);
    }
    return item->refs.count > 0 ? fetch_refs(item, import, error)
                                : fetch_releases(item, import, error);
}
