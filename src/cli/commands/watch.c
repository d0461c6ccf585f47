#include "cli/cli.h"
#include "cli/window.h"

static Status run(Call *call)
{
    const Replay *recorded = cli_read_replay(call, call->operand);
    if (!recorded) return STATUS_UNREADABLE;
    Replay replay = *recorded;
    replay.setup.tuning = assets_overlay(call->arena, call->assets, replay.setup.tuning);
    if (!window_watch(&replay, &call->error)) return STATUS_UNREADABLE;
    cli_answer_with(call, &replay.result);
    return STATUS_DONE;
}

const Command watch_command = {
    .name = "watch",
    .operand = "REPLAY",
    .help = "play a replay in a window",
    .run = run,
};
