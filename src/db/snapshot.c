#include "db/snapshot.h"

#include <stdint.h>
#include <string.h>

#include "base/map.h"

enum { MOST_COLUMNS = 32, MOST_KEYS = 4, SMALL_VIEW = 128 };

/* A place, in bytes from the start of the snapshot. 0 stands for NULL. */
typedef uint32_t Offset;

typedef struct {
    Offset name;
    Offset columns; /* an Offset for each name */
    Offset cells;   /* an Offset for each cell, row after row */
    uint32_t width;
    uint32_t height;
} View;

struct Snapshot {
    uint32_t count;
    View views[];
};

static Offset put_text(Buf *out, Map *written, const char *text) {
    if (!text) {
        return 0;
    }
    Offset *place = map_get(written, text);
    if (!place) {
        place = ARENA_NEW(out->arena, Offset);
        *place = (Offset)out->size;
        buf_append(out, text, strlen(text) + 1);
        map_put(out->arena, written, text, place);
    }
    return *place;
}

/* The texts of some rows, and then their places, whose own place is given. */
static Offset put_rows(Buf *out, const Row *rows, size_t height, size_t width) {
    Map written = {0};
    Offset *cells = ARENA_ARRAY(out->arena, Offset, height * width);
    for (size_t i = 0; i < height * width; i++) {
        cells[i] = put_text(out, &written, rows[i / width][i % width]);
    }
    while (out->size % sizeof(Offset) != 0) {
        buf_putc(out, '\0');
    }
    Offset place = (Offset)out->size;
    buf_append(out, cells, height * width * sizeof(Offset));
    return place;
}

/* The names and the small views come first: every command reads them, and each page costs a fault.
 */
Buf snapshot_write(Arena *arena, const SnapshotView *views, size_t count) {
    size_t head_size = sizeof(Snapshot) + count * sizeof(View);
    Snapshot *head = arena_alloc(arena, head_size, 1);
    head->count = (uint32_t)count;
    Buf out = buf_new(arena);
    buf_append(&out, head, head_size);
    Map names = {0};
    for (size_t i = 0; i < count; i++) {
        Row columns = views[i].columns.at;
        head->views[i].name = put_text(&out, &names, views[i].name);
        head->views[i].columns = put_rows(&out, &columns, 1, views[i].columns.count);
        head->views[i].width = (uint32_t)views[i].columns.count;
        head->views[i].height = (uint32_t)views[i].rows.count;
    }
    for (int large = 0; large < 2; large++) {
        for (size_t i = 0; i < count; i++) {
            const Rows *rows = &views[i].rows;
            if ((rows->count > SMALL_VIEW) == large) {
                head->views[i].cells =
                    put_rows(&out, rows->at, rows->count, views[i].columns.count);
            }
        }
    }
    memcpy(out.data, head, head_size);
    return out;
}

static const void *at(const Snapshot *snapshot, Offset place) {
    return (const char *)snapshot + place;
}

static const View *view_named(const Snapshot *snapshot, const char *name) {
    for (size_t low = 0, high = snapshot->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = strcmp(at(snapshot, snapshot->views[middle].name), name);
        if (order == 0) {
            return &snapshot->views[middle];
        }
        low = order < 0 ? middle + 1 : low;
        high = order < 0 ? high : middle;
    }
    return NULL;
}

/* Gives how many columns are named, or 0 if the view lacks one. */
static size_t choose_columns(size_t *out, const Snapshot *snapshot, const View *view,
                             const char *names) {
    const Offset *columns = at(snapshot, view->columns);
    size_t count = 0;
    /* They are mostly named in the view's order, so each search goes on from the last. */
    for (size_t column = 0, missed = 0; *names;
         column = column + 1 < view->width ? column + 1 : 0) {
        if (missed == view->width || count == MOST_COLUMNS) {
            return 0;
        }
        const char *own = at(snapshot, columns[column]);
        const char *end = names;
        for (; *own && *own == *end; own++) {
            end++;
        }
        missed++;
        if (!*own && (!*end || *end == ',')) {
            out[count++] = column;
            missed = 0;
            for (names = end; *names == ',' || *names == ' ';) {
                names++;
            }
        }
    }
    return count;
}

struct SnapshotSearch {
    const Snapshot *snapshot;
    const View *view;
    size_t width;
    size_t chosen[MOST_COLUMNS];
};

SnapshotSearch *snapshot_prepare(Arena *arena, const Snapshot *snapshot, const char *view,
                                 const char *columns) {
    SnapshotSearch *search = ARENA_NEW(arena, SnapshotSearch);
    search->snapshot = snapshot;
    search->view = view_named(snapshot, view);
    search->width =
        search->view ? choose_columns(search->chosen, snapshot, search->view, columns) : 0;
    return search->width > 0 ? search : NULL;
}

/* A view holds each text once, so a key is known by its place from when it is first met. */
typedef struct {
    const char *const *texts;
    size_t count;
    Offset places[MOST_KEYS];
} Keys;

/* As strcmp. Most differ at once. */
static int compare(const char *a, const char *b) {
    return a[0] != b[0] ? (unsigned char)a[0] - (unsigned char)b[0] : strcmp(a, b);
}

static int compare_row(const Snapshot *snapshot, const Offset *row, Keys *keys) {
    for (size_t i = 0; i < keys->count; i++) {
        if (!row[i] || !keys->texts[i]) {
            return -1;
        }
        int order = row[i] == keys->places[i] ? 0 : compare(at(snapshot, row[i]), keys->texts[i]);
        if (order != 0) {
            return order;
        }
        keys->places[i] = row[i];
    }
    return 0;
}

bool snapshot_find(Rows *out, Arena *arena, const SnapshotSearch *search, const char *const *keys,
                   size_t key_count) {
    const Snapshot *snapshot = search->snapshot;
    const View *view = search->view;
    if (key_count > view->width || key_count > MOST_KEYS) {
        return false;
    }
    Keys sought = {.texts = keys, .count = key_count};
    const Offset *cells = at(snapshot, view->cells);
    size_t first = 0;
    for (size_t high = view->height; first < high;) {
        size_t middle = first + (high - first) / 2;
        if (compare_row(snapshot, cells + middle * view->width, &sought) < 0) {
            first = middle + 1;
        } else {
            high = middle;
        }
    }
    size_t count = 0;
    while (first + count < view->height &&
           compare_row(snapshot, cells + (first + count) * view->width, &sought) == 0) {
        count++;
    }
    const char **texts = ARENA_ARRAY(arena, const char *, count * search->width);
    *out = (Rows){ARENA_ARRAY(arena, Row, count), count, count};
    for (size_t i = 0; i < count; i++) {
        const Offset *row = cells + (first + i) * view->width;
        out->at[i] = texts;
        for (size_t j = 0; j < search->width; j++) {
            Offset cell = row[search->chosen[j]];
            *texts++ = cell ? at(snapshot, cell) : NULL;
        }
    }
    return true;
}
