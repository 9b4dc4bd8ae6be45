#include "cli/program.h"
#include "import/commands.h"

int main(int argc, char **argv) {
    static const Command *const commands[] = {
        &import_command,
        &import_source_command,
        &import_lines_command,
        NULL,
    };
    return program_main(commands, argc, argv);
}
