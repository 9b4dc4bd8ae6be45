#include "gltf/source.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

GltfSource gltf_source_of_bytes(const void *bytes, size_t size) {
    return (GltfSource){.bytes = size > 0 ? bytes : "", .size = size};
}

bool gltf_source_of_file(GltfSource *out, const char *path, Error *error) {
    *out = (GltfSource){0};
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0) {
        return FAIL(error, "cannot be read: %s", strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return FAIL(error, "is %s, not a regular file",
                    S_ISDIR(status.st_mode) ? "a folder" : "a pipe, socket or device");
    }
    *out = (GltfSource){.path = path, .size = (uint64_t)status.st_size};
    return true;
}

GltfSource gltf_source_part(const GltfSource *whole, uint64_t offset, uint64_t size) {
    if (offset > whole->size || size > whole->size - offset) {
        return (GltfSource){0};
    }
    return (GltfSource){whole->bytes, whole->path, whole->start + offset, size};
}

bool gltf_source_is_readable(const GltfSource *source) {
    return source->bytes || source->path;
}

/* Does not block, in case the path has come to name a pipe since it was looked at. */
static int open_source(const GltfSource *source) {
    return open(source->path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
}

/* Leaves errno at 0 if the file ends early. */
static bool read_exactly(int descriptor, uint8_t *out, uint64_t offset, size_t size) {
    while (size > 0) {
        errno = 0;
        ssize_t got = pread(descriptor, out, size, (off_t)offset);
        if (got > 0) {
            out += got;
            offset += (uint64_t)got;
            size -= (size_t)got;
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool gltf_source_copy(void *out, const GltfSource *source, Error *error) {
    if (source->bytes) {
        memcpy(out, source->bytes + source->start, (size_t)source->size);
        return true;
    }
    int descriptor = open_source(source);
    bool ok = descriptor >= 0 && read_exactly(descriptor, out, source->start, (size_t)source->size);
    int cause = errno;
    if (descriptor >= 0) {
        close(descriptor);
    }
    return ok || FAIL(error, "cannot be read: %s", cause ? strerror(cause) : "it has shrunk");
}

void gltf_reader_start(GltfReader *reader, const GltfSource *source, size_t ahead) {
    reader->source = *source;
    reader->descriptor = -1;
    reader->held = source->bytes ? source->bytes + source->start : NULL;
    reader->held_from = 0;
    reader->held_to = source->bytes ? source->size : 0;
    reader->ahead = ahead < GLTF_WINDOW ? ahead : GLTF_WINDOW;
}

void gltf_reader_end(GltfReader *reader) {
    if (reader->descriptor >= 0) {
        close(reader->descriptor);
    }
    reader->descriptor = -1;
}

const uint8_t *gltf_reader_fill(GltfReader *reader, uint64_t offset, size_t size) {
    const GltfSource *source = &reader->source;
    if (!source->path || size > GLTF_WINDOW || offset > source->size ||
        size > source->size - offset) {
        return NULL;
    }
    if (reader->descriptor < 0) {
        reader->descriptor = open_source(source);
    }
    uint64_t wanted = size > reader->ahead ? size : reader->ahead;
    wanted = wanted < source->size - offset ? wanted : source->size - offset;
    bool ok = reader->descriptor >= 0 && read_exactly(reader->descriptor, reader->window,
                                                      source->start + offset, (size_t)wanted);
    reader->held = ok ? reader->window : NULL;
    reader->held_from = offset;
    reader->held_to = offset + wanted;
    return reader->held;
}

static bool is_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return b && stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool gltf_source_equal(const GltfSource *a, const GltfSource *b, uint64_t *budget) {
    if (!gltf_source_is_readable(a) || !gltf_source_is_readable(b) || a->size != b->size) {
        return false;
    }
    if (a->start == b->start &&
        (a->bytes ? a->bytes == b->bytes : is_same_file(a->path, b->path))) {
        return true;
    }
    GltfReader first;
    GltfReader second;
    gltf_reader_start(&first, a, GLTF_WINDOW);
    gltf_reader_start(&second, b, GLTF_WINDOW);
    bool equal = true;
    for (uint64_t done = 0; equal && done < a->size; done += GLTF_WINDOW) {
        size_t size = a->size - done < GLTF_WINDOW ? (size_t)(a->size - done) : GLTF_WINDOW;
        const uint8_t *left = *budget >= size ? gltf_reader_at(&first, done, size) : NULL;
        const uint8_t *right = left ? gltf_reader_at(&second, done, size) : NULL;
        *budget -= left ? size : 0;
        equal = right && memcmp(left, right, size) == 0;
    }
    gltf_reader_end(&first);
    gltf_reader_end(&second);
    return equal;
}

bool gltf_source_refuse_lfs(const GltfSource *source, Error *error) {
    static const char start[] = "version https://git-lfs.github.com/spec/";
    enum { LARGEST_POINTER = 1024 };
    if (source->size > LARGEST_POINTER) {
        return true;
    }
    GltfReader reader;
    gltf_reader_start(&reader, source, 0);
    const uint8_t *bytes = gltf_reader_at(&reader, 0, sizeof start - 1);
    bool pointer = bytes && memcmp(bytes, start, sizeof start - 1) == 0;
    gltf_reader_end(&reader);
    return !pointer || FAIL(error, "is a Git LFS pointer, not the file itself: run 'git lfs pull'");
}
