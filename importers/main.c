#include "cli/program.h"

int main(int argc, char **argv) {
    static const Command *const commands[] = {
        NULL,
    };
    return program_main(commands, argc, argv);
}
