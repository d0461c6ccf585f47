#include "cli/cli.h"
#include "game/replay/recorder.h"
#include "game/solver/scout.h"

static void write_cuts(Call *call, Scouting found)
{
    json_begin_object(&call->output, NULL);
    json_put_int(&call->output, "tries", found.tries);
    json_begin_list(&call->output, "cuts");
    for (const Cut *cut = found.cuts; cut < found.cuts + found.count; cut++) {
        json_begin_object(&call->output, NULL);
        json_put_rounded(&call->output, "from", cut->from, 0);
        json_put_rounded(&call->output, "to", cut->to, 0);
        json_put_rounded(&call->output, "angle", cut->angle, 0);
        json_put_int(&call->output, "saved", cut->saved);
        json_end_object(&call->output);
        text_print(&call->answer, "from %.0f m, at %.0f degrees, to %.0f m saves %.1f s\n", (double)cut->from,
                   (double)cut->angle, (double)cut->to, (double)cut->saved / TICKS_PER_SECOND);
    }
    json_end_list(&call->output);
    json_end_object(&call->output);
    text_print(&call->answer, "%d found in %d tries\n", found.count, found.tries);
}

static bool write_best(Call *call, const char *path, const LoadedLevel *loaded, Script best)
{
    World *world = world_new();
    Recorder recorder;
    recorder_init(&recorder, call->arena, best.ticks);
    recorder_start(&recorder, world, loaded, RIDER_SOLVER);
    while (!recorder_is_over(&recorder, world))
        recorder_step(&recorder, world, loaded->course, best.inputs[world->tick]);
    bool is_written = cli_write_replay(call, path, recorder_replay(&recorder, world));
    world_free(world);
    return is_written;
}

static Status scout(Call *call, const LoadedLevel *loaded, Script guide)
{
    if (!guide.inputs) return cli_refuse(call, "this level has no author's run, so give one to start from with --from");
    Scouting found = scout_cuts(call->arena, loaded->course, guide);
    const char *out = cli_option(call, "out");
    if (out && found.count > 0 && !write_best(call, out, loaded, found.best)) return STATUS_UNREADABLE;
    write_cuts(call, found);
    return STATUS_DONE;
}

static Status run(Call *call)
{
    Setup setup;
    Script guide = {0};
    const char *from = cli_option(call, "from");
    if ((from && !cli_read_script(call, from, &guide)) || !cli_script_setup(call, &guide, from, &setup) ||
        !cli_outputs_are_safe(call))
        return STATUS_UNREADABLE;
    LoadedLevel *loaded = level_load(&setup, &call->error);
    if (!loaded) return STATUS_UNREADABLE;
    Status status = scout(call, loaded, from ? guide : script_of_author(call->arena, &loaded->course->level));
    level_unload(loaded);
    return status;
}

const Command cuts_command = {
    .name = "cuts",
    .operand = "LEVEL",
    .help = "search from many starts for cuts that beat the author's run",
    .options = {{.name = "from", .value = "REPLAY", .help = "beat this run instead"},
                SIM_OPTION,
                {.name = "out", .value = "REPLAY", .help = "write the run as far as the end of the best cut"}},
    .run = run,
};
