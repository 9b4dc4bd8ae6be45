#include "db/shipped.h"

#include <stdint.h>

/* The build defines SHIPPED_DB as the compiled file's path. */
__asm__(".pushsection .rodata\n"
        ".globl shipped_db_start, shipped_db_end\n"
        ".hidden shipped_db_start, shipped_db_end\n"
        ".balign 4096\n"
        "shipped_db_start:\n"
        ".incbin \"" SHIPPED_DB "\"\n"
        "shipped_db_end:\n"
        ".popsection\n");
extern const unsigned char shipped_db_start[];
extern const unsigned char shipped_db_end[];

Db *shipped_db_open(Arena *arena) {
    size_t size = (size_t)((uintptr_t)shipped_db_end - (uintptr_t)shipped_db_start);
    return db_open_image(arena, shipped_db_start, size);
}
