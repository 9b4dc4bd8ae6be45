#include <stdint.h>

#include "base/str.h"
#include "gltf/sample.h"
#include "support/support.h"

#define APPEND(buf, literal) buf_append(buf, literal, sizeof(literal) - 1)

static void append_png(Buf *out, char width, char depth, char color_type, bool keyed) {
    APPEND(out, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    buf_append(out, (char[]){0, 0, 0, width, 0, 0, 0, 2, depth, color_type, 0, 0, 0}, 13);
    APPEND(out, "CRC.");
    if (keyed) {
        APPEND(out, "\0\0\0\6tRNS\0\0\0\0\0\0CRC.");
    }
    APPEND(out, "\0\0\0\0IDATCRC.");
}

static void append_jpeg(Buf *out, char components) {
    APPEND(out, "\xff\xd8\xff\xe0\0\4..\xff\xc4\0\2\xff\xff\xc2\0\x11\x08\0\2\0\4");
    buf_putc(out, components);
}

static void append_ktx2(Buf *out) {
    /* The descriptor is at byte 56: one block, of one UASTC sample with the channel type RGBA. */
    char bytes[100] = {[20] = 4, [24] = 2, [48] = 56, [66] = 40, [68] = (char)166, [87] = 3};
    memcpy(bytes, "\xabKTX 20\xbb\r\n\x1a\n", 13);
    buf_append(out, bytes, sizeof bytes);
}

Buf sample_image(const char *kind) {
    static const struct {
        const char *kind;
        char width, depth, color_type;
    } pngs[] = {{"rgb", 4, 8, 2},  {"rgba", 4, 8, 6},     {"keyed", 4, 8, 2},
                {"grey", 4, 8, 0}, {"palette", 4, 8, 3},  {"deep", 4, 16, 2},
                {"odd", 3, 8, 2},  {"deepgrey", 4, 16, 0}};
    Buf out = buf_new(test_arena);
    for (size_t i = 0; i < COUNT_OF(pngs); i++) {
        if (str_eq(kind, pngs[i].kind)) {
            append_png(&out, pngs[i].width, pngs[i].depth, pngs[i].color_type,
                       str_eq(kind, "keyed"));
        }
    }
    if (str_eq(kind, "huge")) {
        append_png(&out, 0, 8, 2, false);
        out.data[18] = out.data[22] = 0x20; /* 8192 by 8194 */
    } else if (str_ends(kind, "jpeg")) {
        append_jpeg(&out, str_eq(kind, "jpeg") ? 3 : 1);
    } else if (str_eq(kind, "webp")) {
        APPEND(&out, "RIFF\x16\0\0\0WEBPVP8X\n\0\0\0\x10\0\0\0\3\0\0\1\0\0");
    } else if (str_eq(kind, "ktx2")) {
        append_ktx2(&out);
    }
    ck_assert_msg(out.size > 0, "no image is of the kind %s", kind);
    return out;
}
