/* Narrowing a search to what some files have. */
#ifndef CANILOAD_SEARCH_IN_FILES_H
#define CANILOAD_SEARCH_IN_FILES_H

#include "search/search.h"

/* A cause for each different finding, and for each other answer that the text matches, with its
 * verdicts and files. `scored` are the causes that were matched against the text. */
Causes causes_in_files(Arena *arena, const Causes *scored, const FileAnswers *answers);

#endif
