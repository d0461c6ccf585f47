#include "cli/cli.h"
#include "cli/window.h"
#include "game/replay/ghosts.h"

typedef struct {
    Call *call;
    const Replay *kept; // the last run that finished, or failing that the last one
} Outcome;

static void note_run(void *context, const Replay *replay)
{
    Outcome *outcome = context;
    if (outcome->kept && outcome->kept->result.finished && !replay->result.finished) return;
    outcome->kept = replay_copy(outcome->call->arena, replay);
}

static bool read_ghosts(Call *call, const Setup *setup, const Replay *ghosts[MAX_GHOSTS], int *count)
{
    int cursor = 0;
    for (const char *path; (path = cli_next_option(call, "ghost", &cursor)) != NULL; ++*count) {
        if (*count == MAX_GHOSTS) {
            cli_refuse(call, "there are too many ghosts; %d are allowed", MAX_GHOSTS);
            return false;
        }
        ghosts[*count] = cli_read_replay(call, path);
        if (!ghosts[*count]) return false;
        const char *level = ghosts[*count]->setup.level;
        if (!mode_is_custom(level) && !mode_is_custom(setup->level) && !name_equals(level, setup->level))
            return error_at(&call->error, path, (Place){1, 1}, "this is a run of level %s, not of %s", level,
                            setup->level);
    }
    return true;
}

static Status run(Call *call)
{
    Setup setup;
    const Replay *ghosts[MAX_GHOSTS];
    Outcome outcome = {.call = call};
    DesktopRide ride = {.setup = &setup, .ghosts = ghosts, .on_run = note_run, .context = &outcome};
    const char *out = cli_option(call, "out");
    if (!cli_outputs_are_safe(call)) return STATUS_UNREADABLE;
    if (!cli_level_setup(call, call->operand, &setup) || !cli_choose_vehicles(call, &setup.loadout) ||
        !read_ghosts(call, &setup, ghosts, &ride.ghost_count) || !window_play(&ride, &call->error))
        return STATUS_UNREADABLE;
    if (out && outcome.kept && !cli_write_replay(call, out, outcome.kept)) return STATUS_UNREADABLE;
    cli_answer_with(call, outcome.kept ? &outcome.kept->result : &(RunResult){0});
    return STATUS_DONE;
}

const Command play_command = {
    .name = "play",
    .operand = "LEVEL",
    .help = "ride a level in a window",
    .options =
        {
            {.name = "ghost", .value = "REPLAY", .help = "race this run; up to 8 may be given", .repeats = true},
            SIM_OPTION,
            VEHICLE_OPTION,
            UPGRADES_OPTION,
            {.name = "out", .value = "REPLAY", .help = "write the last run as a replay when the window closes"},
        },
    .run = run,
};
