/* The apt hook: its entry in apt's configuration, and the messages of apt's JSON hook protocol. */
#ifndef CANILOAD_STACK_APT_HOOK_H
#define CANILOAD_STACK_APT_HOOK_H

#include "stack/apt/plan.h"

#define HOOK_FILE "80caniload"
/* The variable that silences the hook when it is "off". */
#define HOOK_HEADING "// Written by 'caniload hook enable'."
#define HOOK_SWITCH "CANILOAD_HOOK"
enum { HOOK_SECONDS = 3 };

/* The text for apt.conf.d that runs this program. Fails on a path that cannot be quoted there. */
bool hook_configuration(const char **out, Arena *arena, const char *program, Error *error);
/* Reads all that apt sends to a hook. False unless that is the plan, just before the prompt. */
bool hook_read_plan(AptPlan *out, Arena *arena, const char *messages);

#endif
