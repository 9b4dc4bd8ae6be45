/* What a check came to, as a search takes it. */
#ifndef CANILOAD_CLI_FILE_ANSWERS_H
#define CANILOAD_CLI_FILE_ANSWERS_H

#include "check/check.h"
#include "search/search.h"

/* Its findings and gaps, and the answers that make no finding but may still surprise: those of
 * silent features, and those that work. The check must be graded, and the usage be its own. */
FileAnswers file_answers(Check *check, const Usage *usage);

#endif
