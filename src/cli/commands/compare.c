#include "game/replay/compare.h"

#include "cli/cli.h"
#include "cli/trace.h"
#include "game/replay/recorder.h"

static void write_json(JsonWriter *json, const Comparison *found, const Replay *was, const Replay *now)
{
    json_begin_object(json, NULL);
    tricks_write(json, "lost", found->lost, found->lost_count);
    tricks_write(json, "gained", found->gained, found->gained_count);
    json_begin_list(json, "moved");
    for (int i = 0; i < found->moved_count; i++) {
        const MovedTrick *moved = &found->moved[i];
        json_begin_object(json, NULL);
        trick_write(json, &moved->now);
        json_put_int(json, "was", moved->was.tick);
        json_put_int(json, "by", moved->now.tick - moved->was.tick);
        json_end_object(json);
    }
    json_end_list(json);
    json_begin_object(json, "before");
    result_write(json, &was->result);
    json_end_object(json);
    json_begin_object(json, "after");
    result_write(json, &now->result);
    json_end_object(json);
    json_end_object(json);
}

static void describe(Text *text, const Comparison *found, const Replay *was, const Replay *now)
{
    for (int i = 0; i < found->lost_count; i++)
        text_print(text, "lost    %s at tick %d\n", found->lost[i].name, found->lost[i].tick);
    for (int i = 0; i < found->gained_count; i++)
        text_print(text, "gained  %s at tick %d\n", found->gained[i].name, found->gained[i].tick);
    for (int i = 0; i < found->moved_count; i++) {
        const MovedTrick *moved = &found->moved[i];
        text_print(text, "moved   %s from tick %d to %d\n", moved->was.name, moved->was.tick, moved->now.tick);
    }
    text_print(text, "%d of %d tricks stayed within %d ticks\nbefore: ",
               was->trick_count - found->lost_count - found->moved_count, was->trick_count, COMPARE_SLACK_TICKS);
    cli_describe(text, &was->result);
    text_print(text, "after:  ");
    cli_describe(text, &now->result);
}

/// Today's files win over those that the replay carries, which only fill in what today's lack.
static bool setup_of_today(Call *call, const Replay *replay, Setup *today)
{
    Setup setup = replay->setup;
    if (!setup.custom.text) setup.sim = USUAL_SIM;
    if (!cli_choose_sim(call, &setup.sim)) return false;
    Asset *extras = ARENA_NEW(call->arena, Asset, setup.tuning.count);
    int count = 0;
    for (int i = 0; i < setup.tuning.count; i++) {
        if (!asset_find(BUILT_IN_ASSETS, setup.tuning.files[i].path)) extras[count++] = setup.tuning.files[i];
    }
    setup.tuning = assets_overlay(call->arena, (AssetList){extras, count}, call->assets);
    *today = setup;
    return true;
}

static Status compare(Call *call, const Replay *was, const LoadedLevel *loaded, World *world)
{
    Recorder recorder;
    recorder_init(&recorder, call->arena, was->result.ticks);
    recorder_start(&recorder, world, loaded, RIDER_SCRIPT);
    const char *trace_path = cli_option(call, "trace");
    Trace trace = trace_start(call->arena);
    while (!recorder_is_over(&recorder, world)) {
        recorder_step(&recorder, world, loaded->course, was->inputs[world->tick]);
        if (trace_path) trace_add_row(&trace, world, loaded->course);
    }
    if (trace_path && !cli_write_file(call, trace_path, &trace.text)) return STATUS_UNREADABLE;
    const Replay *now = recorder_replay(&recorder, world);
    const char *out = cli_option(call, "out");
    if (out && !cli_write_replay(call, out, now)) return STATUS_UNREADABLE;
    Comparison found = compare_tricks(call->arena, was, now);
    write_json(&call->output, &found, was, now);
    describe(&call->answer, &found, was, now);
    return found.lost_count + found.gained_count + found.moved_count > 0 ? STATUS_MISMATCH : STATUS_DONE;
}

static Status run(Call *call)
{
    if (!cli_outputs_are_safe(call)) return STATUS_UNREADABLE;
    const Replay *was = cli_read_replay(call, call->operand);
    if (!was) return STATUS_UNREADABLE;
    Setup setup;
    if (!setup_of_today(call, was, &setup)) return STATUS_UNREADABLE;
    Error refusal;
    LoadedLevel *loaded = level_load(&setup, &refusal);
    if (!loaded) {
        error_at(&call->error, call->operand, (Place){1, 1}, "this build cannot make its level: %s", refusal.message);
        return setup.custom.text && sim_is_known(was->sim) ? STATUS_UNREADABLE : STATUS_OTHER_VERSION;
    }
    World *world = world_new();
    Status status = compare(call, was, loaded, world);
    world_free(world);
    level_unload(loaded);
    return status;
}

const Command compare_command = {
    .name = "compare",
    .operand = "REPLAY",
    .help = "ride a replay's inputs on today's physics and tuning, and list the tricks that changed",
    .options = {{.name = "out", .value = "REPLAY", .help = "write the new run as a replay"}, TRACE_OPTION, SIM_OPTION},
    .run = run,
};
