#include "cli/program.h"

extern const Command diff_command;

static const Command import_command = {.name = "import",
                                       .summary = "Index upstream releases into your own database",
                                       .program = "caniload-import"};
static const Command probe_command = {.name = "probe",
                                      .summary =
                                          "Run fixtures or a model through an installed stack",
                                      .program = "caniload-import"};

int main(int argc, char **argv) {
    static const Command *const commands[] = {
        &diff_command,
        &import_command,
        &probe_command,
        NULL,
    };
    return program_main(commands, argc, argv);
}
