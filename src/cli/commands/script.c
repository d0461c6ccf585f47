#include "cli/cli.h"
#include "game/replay/verify.h"

static Status run(Call *call)
{
    const Replay *replay = cli_outputs_are_safe(call) ? cli_read_replay(call, call->operand) : NULL;
    if (!replay) return STATUS_UNREADABLE;
    Setup setup = replay->setup;
    setup.tuning = assets_overlay(call->arena, call->assets, setup.tuning);
    LoadedLevel *loaded = sim_is_known(replay->sim) ? level_load(&setup, &(Error){0}) : NULL;
    const char *stale = replay_stale_reason(replay, loaded ? loaded->course : NULL);
    level_unload(loaded);
    if (stale) {
        error_at(&call->error, call->operand, (Place){1, 1}, "%s, so no script can ride the same",
                 wording_english(stale));
        return STATUS_OTHER_VERSION;
    }
    script_write(&call->output, replay);
    const char *out = cli_option(call, "out");
    if (out) return cli_write_file(call, out, &call->output.text) ? STATUS_DONE : STATUS_UNREADABLE;
    call->answer = call->output.text;
    return STATUS_DONE;
}

const Command script_command = {
    .name = "script",
    .operand = "REPLAY",
    .help = "print an input script that rides the same run, with its level, vehicles and rules",
    .options = {{.name = "out", .value = "FILE", .help = "write it to a file"}},
    .run = run,
};
