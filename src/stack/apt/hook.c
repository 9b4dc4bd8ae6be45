#include "stack/apt/hook.h"

#include <string.h>

#include "base/json.h"
#include "base/str.h"

/* Sent after apt has listed the packages and counted them, and before it asks. */
#define EVENT "org.debian.apt.hooks.install.statistics"

/* apt gives up on a hook that does not answer its hello, or that exits with anything but 0. So the
 * shell answers, reads all that apt sends and exits with 0, whatever becomes of caniload, which it
 * starts for the one event alone. apt.conf has no way to write a double quote: printf makes one
 * from \042, and an empty IFS does its other job. */
#define COMMAND                                                                                    \
    "exec 2>/dev/null; printf '{\\042jsonrpc\\042:\\0422.0\\042,\\042id\\042:0,"                   \
    "\\042result\\042:{\\042version\\042:\\0420.2\\042}}\\n\\n' >&$APT_HOOK_SOCKET; "              \
    "IFS=; set -f; plan=$(grep -aF " EVENT " <&$APT_HOOK_SOCKET) && "                              \
    "[ x$" HOOK_SWITCH " != xoff ] && "                                                            \
    "printf %%s $plan | timeout --foreground -s KILL %d '%s' hook run; "                           \
    "[ $? = 137 ] && echo caniload was stopped before it had looked at this upgrade.; exit 0"

bool hook_configuration(const char **out, Arena *arena, const char *program, Error *error) {
    for (const char *at = program; *at; at++) {
        if (strchr("\"'\\", *at) || (unsigned char)*at < ' ') {
            return FAIL(error,
                        "apt's configuration cannot hold the path %s; install caniload "
                        "where the path has no quote or backslash",
                        program);
        }
    }
    const char *command = arena_printf(arena, COMMAND, HOOK_SECONDS, program);
    *out = arena_printf(arena,
                        HOOK_HEADING " Delete it to switch the hook off.\n"
                                     "AptCli::Hooks::Install:: \"%s\";\n"
                                     "AptCli::Hooks::Upgrade:: \"%s\";\n",
                        command, command);
    return true;
}

static AptStep step_of(const cJSON *package) {
    const cJSON *versions = json_get(package, "versions");
    const char *mode = json_string(package, "mode");
    const char *name = json_string(package, "name");
    bool removes = str_eq(mode, "deinstall") || str_eq(mode, "purge");
    return (AptStep){name ? name : "", json_string(package, "architecture"),
                     json_string(json_get(versions, "current"), "version"),
                     removes ? NULL : json_string(json_get(versions, "install"), "version")};
}

bool hook_read_plan(AptPlan *out, Arena *arena, const char *messages) {
    *out = (AptPlan){.format = APT_SIMULATION};
    Strings lines = strings_split(arena, messages, '\n');
    for (size_t i = 0; i < lines.count; i++) {
        const cJSON *message =
            strstr(lines.at[i], EVENT) ? json_from_text(arena, lines.at[i]) : NULL;
        if (!str_eq(json_string(message, "method"), EVENT)) {
            continue;
        }
        AptRun run = {0};
        const cJSON *packages = json_get(json_get(message, "params"), "packages");
        for (const cJSON *one = packages ? packages->child : NULL; one; one = one->next) {
            VEC_PUSH(arena, &run.steps, step_of(one));
        }
        VEC_PUSH(arena, &out->runs, run);
        return true;
    }
    return false;
}
