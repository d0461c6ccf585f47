// What a seek in the viewer costs, beside simulating the whole run: 90 s of circling under a steady hail.

#include "base/random.h"
#include "cli/cli.h"
#include "game/replay/recorder.h"
#include "game/run/viewer.h"
#include "sim/tick.h"

#include <string.h>

enum {
    RUN_TICKS = 90 * TICKS_PER_SECOND,
    RUN_UP_TICKS = 6 * TICKS_PER_SECOND,
    LIFETIME_SECONDS = 2,
    SHOTS_PER_SECOND = 10,
    SEEKS = 200,
    ROUNDS = 3,
};

#define HEAD_START 1.02 // makes up for the first seconds, when the sky is still filling

// clang-format off
static const char level[] = JSON_TEXT(
    {"format": 1, "sim": 2, "vehicle": "bike", "track": [{"piece": "straight", "length": 600, "width": 400, "items": [
        {"item": "turret", "at": 150, "side": -6, "pattern": "hail", "trigger": 400}]}]});
#define BULLET JSON_TEXT({"format": 1, "speed": 14, "lifetime": %d})
#define PATTERN JSON_TEXT({"format": 1, "volleys": [{"bullet": "hail", "height": 6, "count": %d, "period": %g}]})
// clang-format on

static Setup hail_setup(Arena *arena, int count)
{
    Text bullet = {.arena = arena}, pattern = bullet;
    text_print(&bullet, BULLET, LIFETIME_SECONDS);
    text_print(&pattern, PATTERN, (int)ceil(count * HEAD_START / (LIFETIME_SECONDS * SHOTS_PER_SECOND)),
               1.0 / SHOTS_PER_SECOND);
    Asset *files = ARENA_NEW(arena, Asset, 2);
    files[0] = (Asset){"bullets/hail.json", bullet.data, bullet.size};
    files[1] = (Asset){"patterns/hail.json", pattern.data, pattern.size};
    return (Setup){.custom = {CUSTOM_LEVEL_PATH, level, strlen(level)}, .tuning = {files, 2}};
}

/// Returns the mean number of live bullets.
static double record(Recorder *recorder, World *world, const LoadedLevel *loaded)
{
    double bullets = 0;
    recorder_start(recorder, world, loaded, RIDER_SCRIPT);
    while (!recorder_is_over(recorder, world)) {
        recorder_step(recorder, world, loaded->course, input_make(0.5f, 0, world->tick < RUN_UP_TICKS ? 0 : 1, 0));
        bullets += world->storm.count;
    }
    return bullets / world->tick;
}

static double time_whole_run(World *world, const Course *course, const Replay *replay)
{
    double start = cli_cpu_seconds();
    world_start(world, course);
    while (world->tick < replay->result.ticks) world_step(world, course, replay->inputs[world->tick]);
    return cli_cpu_seconds() - start;
}

static double time_seek(Viewer *viewer, int tick)
{
    double start = cli_cpu_seconds();
    viewer_seek(viewer, tick, VIEWER_LEAD_IN_TICKS);
    viewer_settle(viewer);
    return cli_cpu_seconds() - start;
}

static void measure(Viewer *viewer, World *world, Figure *figures)
{
    const Replay *replay = viewer->session.watched;
    double first = time_seek(viewer, replay->result.ticks);
    double whole = INFINITY;
    double seeks[SEEKS];
    for (int round = 0; round < ROUNDS; round++) {
        whole = fmin(whole, time_whole_run(world, viewer->session.course, replay));
        Random random = {1};
        for (int i = 0; i < SEEKS; i++) {
            double seconds = time_seek(viewer, random_below(&random, replay->result.ticks + 1));
            seeks[i] = round == 0 ? seconds : fmin(seeks[i], seconds);
        }
    }
    double worst = 0;
    double total = 0;
    for (int i = 0; i < SEEKS; i++) {
        worst = fmax(worst, seeks[i]);
        total += seeks[i];
    }
    figures[0] = (Figure){"wholeRunMs", whole * 1e3};
    figures[1] = (Figure){"firstPassMs", first * 1e3};
    figures[2] = (Figure){"meanSeekMs", total / SEEKS * 1e3};
    figures[3] = (Figure){"worstSeekMs", worst * 1e3};
    figures[4] = (Figure){"snapshotBytes", (double)viewer_snapshot_bytes(viewer)};
}

static bool run(Call *call, int count, Figure figures[MAX_FIGURES])
{
    Setup setup = hail_setup(call->arena, count);
    LoadedLevel *loaded = level_load(&setup, &call->error);
    if (!loaded) return false;
    World *world = world_new();
    Viewer *viewer = viewer_new((SessionListener){0});
    Recorder recorder;
    recorder_init(&recorder, call->arena, RUN_TICKS);
    figures[0] = (Figure){"meanBullets", record(&recorder, world, loaded)};
    figures[1] = (Figure){"ticks", world->tick};
    bool watching = viewer_watch(viewer, recorder_replay(&recorder, world), world->tick, NULL, &call->error);
    if (watching) measure(viewer, world, figures + 2);
    viewer_free(viewer);
    world_free(world);
    level_unload(loaded);
    return watching;
}

const Bench seek_bench = {
    .name = "seek",
    .help = "seeking in a 90 s replay with N live bullets, beside simulating all of it",
    .usual_count = 10000,
    .max_count = 100000,
    .run = run,
};
