/* A consumer's messages, made fit to keep and to share. */
#ifndef CANILOAD_RENDER_LOG_H
#define CANILOAD_RENDER_LOG_H

#include "base/vec.h"

/* The first few distinct lines, without colours, times and control characters. `directory` is taken
 * off the paths in it, and every other absolute path is cut to its file name. */
Strings log_clean(Arena *arena, const char *text, const char *directory);

#endif
