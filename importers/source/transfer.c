#include "source/transfer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/str.h"

enum { MOST_GIBIBYTES = 4 };

typedef struct {
    int descriptor;
    TransferNews news;
} Transfer;

static int tell(Transfer *transfer) {
    return file_write_descriptor(transfer->descriptor, &transfer->news, sizeof transfer->news) ? 0
                                                                                               : -1;
}

static int on_objects(const git_indexer_progress *progress, void *payload) {
    Transfer *transfer = payload;
    transfer->news.objects = progress->received_objects;
    transfer->news.total_objects = progress->total_objects;
    transfer->news.bytes = progress->received_bytes;
    if ((uint64_t)progress->received_bytes >> 30 >= MOST_GIBIBYTES) {
        snprintf(transfer->news.message, sizeof transfer->news.message,
                 "it is larger than the limit of %d GiB", MOST_GIBIBYTES);
        return -1;
    }
    return tell(transfer);
}

static int on_remark(const char *text, int length, void *payload) {
    (void)text;
    (void)length;
    return tell(payload);
}

static int on_ref(const char *name, const git_oid *before, const git_oid *after, void *payload) {
    (void)name;
    (void)before;
    (void)after;
    return tell(payload);
}

static const char *first_set(const char *name, const char *other) {
    const char *value = getenv(name);
    value = value && *value ? value : getenv(other);
    return value && *value ? value : NULL;
}

/* git and curl take all_proxy, an empty variable and a proxy with no scheme. libgit2 takes none. */
static void spell_out_proxy(Arena *arena, const char *name, const char *capitals) {
    const char *proxy = first_set(name, capitals);
    proxy = arena_strdup(arena, proxy ? proxy : first_set("all_proxy", "ALL_PROXY"));
    unsetenv(name);
    unsetenv(capitals);
    if (proxy) {
        setenv(name, strstr(proxy, "://") ? proxy : arena_printf(arena, "http://%s", proxy), 1);
    }
}

static bool choose_refs(Strings *refspecs, Arena *arena, const Fetch *fetch, git_remote *remote) {
    const git_remote_head **heads = NULL;
    size_t count = 0;
    if (git_remote_ls(&heads, &count, remote) != 0) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const char *name = heads[i]->name;
        /* A name with one of these is a peeled tag, or would be read as more than a name. */
        const char *kept =
            str_starts(name, "refs/") && !strpbrk(name, "^*:")
                ? fetch->keep(arena, fetch->context, name, git_oid_tostr_s(&heads[i]->oid))
                : NULL;
        if (kept) {
            VEC_PUSH(arena, refspecs, arena_printf(arena, "+%s:%s", name, kept));
        }
    }
    return true;
}

static bool download(Transfer *transfer, Arena *arena, const Fetch *fetch, git_remote *remote) {
    git_fetch_options options;
    git_fetch_options_init(&options, GIT_FETCH_OPTIONS_VERSION);
    options.callbacks.transfer_progress = on_objects;
    options.callbacks.sideband_progress = on_remark;
    options.callbacks.update_tips = on_ref;
    options.callbacks.payload = transfer;
    options.proxy_opts.type = GIT_PROXY_AUTO;
    options.download_tags = GIT_REMOTE_DOWNLOAD_TAGS_NONE;
    Strings refspecs = {0};
    if (git_remote_connect(remote, GIT_DIRECTION_FETCH, &options.callbacks, &options.proxy_opts,
                           NULL) != 0 ||
        tell(transfer) != 0 || !choose_refs(&refspecs, arena, fetch, remote)) {
        return false;
    }
    transfer->news.refs = refspecs.count;
    git_strarray wanted = {(char **)refspecs.at, refspecs.count};
    return refspecs.count == 0 || (git_remote_download(remote, &wanted, &options) == 0 &&
                                   git_remote_update_tips(remote, &options.callbacks, 0,
                                                          options.download_tags, NULL) == 0);
}

static bool is_passing(const TransferNews *news) {
    const git_error *last = git_error_last();
    bool network = last && (last->klass == GIT_ERROR_NET || last->klass == GIT_ERROR_HTTP ||
                            last->klass == GIT_ERROR_SSL);
    /* libgit2 tells of a response's status, or of its early end, only in its message. */
    static const char *const signs[] = {"code: 429", "code: 5", "stream ended", "EOF"};
    bool passing = news->refs > 0;
    for (size_t i = 0; network && i < COUNT_OF(signs); i++) {
        passing = passing || strstr(last->message, signs[i]);
    }
    return network && passing;
}

void transfer_run(const Fetch *fetch, const char *directory, int descriptor) {
    Arena *arena = arena_new();
    spell_out_proxy(arena, "http_proxy", "HTTP_PROXY");
    spell_out_proxy(arena, "https_proxy", "HTTPS_PROXY");
    Transfer transfer = {.descriptor = descriptor};
    git_repository *clone = NULL;
    git_remote *remote = NULL;
    Error error;
    bool ok = clone_open(&clone, arena, directory, &error);
#if LIBGIT2_VER_MAJOR > 1 || LIBGIT2_VER_MINOR >= 7
    /* With this, an address that does not answer leaves time to try the host's next one. */
    git_libgit2_opts(GIT_OPT_SET_SERVER_CONNECT_TIMEOUT, fetch->seconds * 1000 / 3);
    /* That alone leaves the socket non-blocking, and every read fails. The watchdog comes first. */
    git_libgit2_opts(GIT_OPT_SET_SERVER_TIMEOUT, fetch->seconds * 1000 * 2);
#endif
    ok = ok && git_remote_create_anonymous(&remote, clone, fetch->url) == 0 &&
         download(&transfer, arena, fetch, remote);
    TransferNews *news = &transfer.news;
    news->state = ok ? TRANSFER_DONE : TRANSFER_FAILED;
    if (!ok && !*news->message) {
        news->state = is_passing(news) ? TRANSFER_INTERRUPTED : TRANSFER_FAILED;
        snprintf(news->message, sizeof news->message, "%s", clone_last_error());
    }
    tell(&transfer);
    git_remote_free(remote);
    arena_free(arena);
}
