#include "publish/site/assets.h"

/* The build defines SITE_ASSETS as the folder's path. */
#define EMBED(symbol, file)                                                                        \
    __asm__(".pushsection .rodata\n"                                                               \
            ".globl " #symbol "\n"                                                                 \
            ".hidden " #symbol "\n" #symbol ":\n"                                                  \
            ".incbin \"" SITE_ASSETS "/" file "\"\n"                                               \
            ".byte 0\n"                                                                            \
            ".popsection\n")

EMBED(site_style, "caniload.css");
EMBED(site_script, "caniload.js");
EMBED(site_search, "search.js");
EMBED(site_search_view, "search-view.js");
