#include <stdlib.h>
#include <string.h>

#include "base/str.h"
#include "cli/commands/commands.h"
#include "cli/comparison.h"
#include "db/user.h"
#include "stack/installed/installed.h"

typedef struct {
    Cli *cli;
    Selection selection;
    Apt apt;
    const char *plan; /* --plan; NULL to simulate */
    AptSteps steps;
    Strings notes;
} Job;

static bool two_digits_within(const char *text, int least, int most) {
    int value = (text[0] - '0') * 10 + (text[1] - '0');
    return value >= least && value <= most;
}

/* Dates are compared as text, so a day in the month's place would pass over runs unnoticed. */
static bool is_date(const char *text) {
    static const char shape[] = "0000-00-00 00:00:00";
    size_t length = 0;
    while (text[length] && shape[length] &&
           (shape[length] == '0' ? strchr("0123456789", text[length]) != NULL
                                 : text[length] == shape[length])) {
        length++;
    }
    return !text[length] && length >= strlen("0000-00-00") &&
           two_digits_within(text + strlen("0000-"), 1, 12) &&
           two_digits_within(text + strlen("0000-00-"), 1, 31);
}

static bool read_steps(Job *job, Error *error) {
    const Cli *cli = job->cli;
    const char *since = cli_value(cli, "since");
    if (job->plan && cli_flag(cli, "full")) {
        return FAIL(error, "--full is for a simulation, and --plan stands in for that");
    }
    if (since && !is_date(since)) {
        return FAIL(error, "--since %s: write a date as 2026-08-25 or '2026-08-25 06:00'", since);
    }
    AptPlan plan;
    user_db_let_go(cli->db);
    if (job->plan ? !apt_plan_read(&plan, cli->arena, job->plan, error)
                  : !apt_simulate(&plan, &job->apt, cli_flag(cli, "full"), error)) {
        return false;
    }
    if (since && plan.format != APT_HISTORY) {
        return FAIL(error, "--since goes with a history.log as the --plan");
    }
    job->steps = apt_plan_steps(&job->notes, &plan, job->apt.names, NULL, since);
    apt_describe(&job->apt, &job->steps);
    if (!job->plan) {
        upgrade_note_kept_back(&job->notes, &job->apt, &job->steps);
    }
    return true;
}

static Upgrades touched_of(Arena *arena, const Upgrades *all) {
    Upgrades touched = {0};
    for (size_t i = 0; i < all->count; i++) {
        if (all->at[i].touched) {
            VEC_PUSH(arena, &touched, all->at[i]);
        }
    }
    return touched;
}

static const Upgrade *upgrade_named(const Upgrades *all, const char *name) {
    for (size_t i = 0; name && i < all->count; i++) {
        if (str_eq_nocase(all->at[i].name, name)) {
            return &all->at[i];
        }
    }
    return NULL;
}

static const char *list_choices(Arena *arena, const Upgrades *all, const char *prefix) {
    Strings names = {0};
    for (size_t i = 0; i < all->count; i++) {
        VEC_PUSH(arena, &names, arena_printf(arena, "--stack %s%s", prefix, all->at[i].name));
    }
    return strings_list(arena, &names, "or");
}

/* Of at least one: the preferred, or else the only one that the plan touches. */
static bool choose(Upgrade *out, Job *job, const Upgrades *all, const char *preferred,
                   const char *prefix, Error *error) {
    Arena *arena = job->cli->arena;
    Upgrades touched = touched_of(arena, all);
    const Upgrade *chosen = upgrade_named(all, preferred);
    if (!chosen && touched.count > 1) {
        return FAIL(error, "the plan moves several stacks; source one, or give %s",
                    list_choices(arena, &touched, prefix));
    }
    *out = chosen ? *chosen : touched.count > 0 ? touched.at[0] : all->at[0];
    for (size_t i = 0; i < touched.count; i++) {
        if (!str_eq(touched.at[i].name, out->name)) {
            VEC_PUSH(arena, &job->notes,
                     arena_printf(arena, "The plan also moves %s: see --stack %s%s.",
                                  touched.at[i].name, prefix, touched.at[i].name));
        }
    }
    return true;
}

static bool over_stack(Upgrade *out, Job *job, const Stack *base, Error *error) {
    Upgrades all = upgrades_of_plan(&job->apt, &job->steps, base);
    const char *name = strings_split(job->cli->arena, base->name, ',').at[0];
    const char *preferred =
        upgrade_named(&all, name) ? name : installed_sourced_distro(job->cli->arena);
    if (!choose(out, job, &all, preferred, "", error)) {
        return false;
    }
    Db *db = job->cli->db;
    if (out->touched && !str_eq_nocase(out->name, name) && stack_named(db, out->name) &&
        stack_named(db, name)) {
        VEC_PUSH(job->cli->arena, &job->notes,
                 arena_printf(
                     job->cli->arena,
                     "The plan's packages belong to %s, not %s; their versions are used even so.",
                     out->name, name));
    }
    out->name = base->name;
    return true;
}

static bool over_installed(Upgrade *out, Job *job, const char *choice, Error *error) {
    Arena *arena = job->cli->arena;
    Upgrades all = upgrades_of_installed(&job->apt, &job->steps);
    if (all.count == 0) {
        return FAIL(error, "dpkg has none of the libraries that make a stack, so an upgrade has "
                           "nothing to change; give --stack and --plan for another machine's");
    }
    if (choice && !upgrade_named(&all, choice)) {
        return FAIL(error, "apt has not installed '%.200s'; give %s", choice,
                    list_choices(arena, &all, INSTALLED ":"));
    }
    return choose(out, job, &all, choice ? choice : installed_sourced_distro(arena), INSTALLED ":",
                  error);
}

/* Whether a saved plan moves only stacks that dpkg has here. */
static bool is_about_this_machine(const Job *job) {
    Installations here = apt_installations(&job->apt);
    for (size_t i = 0; i < job->steps.count; i++) {
        const AptStep *step = &job->steps.at[i];
        Role role;
        if (step->from && step->to &&
            package_role(&role, job->apt.names, MANAGER_DEBIAN, step->name) && role.distro &&
            !installation_named(&here, role.distro)) {
            return false;
        }
    }
    return here.count > 0;
}

/* With nothing else to go by, the packages' names tell which named stack they belong to. */
static bool over_plan_alone(Upgrade *out, Job *job, Error *error) {
    Db *db = job->cli->db;
    Upgrades all = upgrades_of_plan(&job->apt, &job->steps, NULL);
    if (!choose(out, job, &all, installed_sourced_distro(job->cli->arena), "", error)) {
        return false;
    }
    out->name = out->touched ? out->name : NULL;
    return !out->touched ||
           stack_consumers(db, out->before).count + stack_consumers(db, out->after).count > 0 ||
           FAIL(error, "the plan moves %s, but does not show of which stack; give --stack",
                job->steps.at[0].name);
}

static bool find_upgrade(Upgrade *out, Job *job, Error *error) {
    const Resolver *resolver = &job->selection.resolver;
    Strings specs = cli_values(job->cli, "stack");
    const char *choice = NULL;
    if (specs.count > 1) {
        return FAIL(error, "a plan is for one stack; give --stack once");
    }
    if (specs.count > 0 && (strchr(specs.at[0], ',') || !installed_spec(&choice, specs.at[0]))) {
        Stack *base = NULL;
        return resolve_stack(&base, resolver, specs.at[0], error) &&
               over_stack(out, job, base, error);
    }
    if (specs.count > 0 || !job->plan || is_about_this_machine(job)) {
        return over_installed(out, job, choice, error);
    }
    Stacks configured;
    if (!resolve_configured_stacks(&configured, resolver, error)) {
        return false;
    }
    return configured.count == 1 ? over_stack(out, job, configured.at[0], error)
                                 : over_plan_alone(out, job, error);
}

static cJSON *json_with_packages(const Job *job) {
    cJSON *root = cli_json(job->cli);
    cJSON *packages = json_add_array(root, "packages");
    for (size_t i = 0; i < job->steps.count; i++) {
        cJSON *package = json_add_object(packages, NULL);
        json_add_string(package, "name", job->steps.at[i].name);
        json_add_string(package, "from", job->steps.at[i].from);
        json_add_string(package, "to", job->steps.at[i].to);
    }
    return root;
}

static const char *nothing_moves(const Job *job, const Upgrade *upgrade) {
    if (upgrade->name && job->steps.count > 0) {
        return arena_printf(job->cli->arena, "None of the packages that move is part of %s.",
                            upgrade->name);
    }
    const char *since = cli_value(job->cli, "since");
    if (since) {
        return arena_printf(
            job->cli->arena,
            "From %s on, the plan moves none of the libraries that caniload follows.", since);
    }
    return job->plan ? "The plan moves none of the libraries that caniload follows."
                     : "apt would move none of these libraries, going by its last 'apt update'.";
}

static bool run(Cli *cli, Error *error) {
    Job job = {.cli = cli, .plan = cli_value(cli, "plan")};
    Upgrade upgrade;
    if (!selection_start(&job.selection, cli, error) ||
        !apt_open(&job.apt, cli->db, cli_value(cli, "root"), 0, error) ||
        !read_steps(&job, error) || !find_upgrade(&upgrade, &job, error)) {
        return false;
    }
    if (!upgrade.touched) {
        VEC_PUSH(cli->arena, &job.notes, nothing_moves(&job, &upgrade));
    }
    const char *what = job.plan                ? "The plan"
                       : cli_flag(cli, "full") ? "apt full-upgrade"
                                               : "apt upgrade";
    DiffReport report = {
        .title = upgrade.name ? arena_printf(cli->arena, "%s, on %s", what, upgrade.name) : what,
        .notes = job.notes};
    return comparison_of_upgrade(&report, cli, &job.selection, &upgrade, error) &&
           comparison_show(cli, &report,
                           str_eq(cli->format, "json") ? json_with_packages(&job) : NULL, error);
}

const Command upgrade_command = {
    .name = "upgrade",
    .summary = "What will this apt upgrade change?",
    .about = "Has apt simulate the upgrade, which needs no root, maps the packages to library "
             "versions and prints the diff. Run 'apt update' first.\n"
             "--plan reads the saved output of 'apt-get -s' or 'apt list --upgradable', or a "
             "history.log, plain or gzipped. Its old versions override those of --stack. Of a "
             "history it takes the last run that moved one of the libraries.\n"
             "The exit status is that of 'diff'.\n",
    .examples = "caniload upgrade --for src/my_robot_description\n"
                "caniload upgrade --plan /var/log/apt/history.log\n"
                "ssh robot apt-get -s upgrade | caniload upgrade --plan - --stack robot\n",
    .takes = TAKES_VERDICT_OPTIONS,
    .formats = "text|markdown|json",
    .options =
        (const Option[]){
            {"full", NULL, "Simulate 'apt full-upgrade', which may remove packages", false},
            {"plan", "FILE", "Read the plan from a file, or from standard input for -", false},
            {"since", "DATE", "Of a history.log, take every run from this date on", false},
            COMPARISON_OPTIONS,
            {0}},
    .run = run,
};
