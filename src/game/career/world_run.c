#include "game/career/world_run.h"

#include "game/run/loaded_level.h"

#include <string.h>

bool world_run_is_open(const Save *save, int world)
{
    char last[NAME_SIZE];
    campaign_level_id(world, LEVELS_IN_A_WORLD - 1, last);
    return campaign_is_unlocked(save, last);
}

/// The newest version that any of the world's levels is ridden on, so that a time is not kept across a change to them.
static int world_version(int world)
{
    int version = 0;
    for (int i = 0; i < LEVELS_IN_A_WORLD; i++) {
        char level[NAME_SIZE];
        campaign_level_id(world, i, level);
        version = max_int(version, level_usual_rules(level)->version);
    }
    return version;
}

int world_run_best(const Save *save, int world)
{
    const WorldRecord *record =
        save_find(save, TABLE_WORLD_RUNS, &(WorldRecord){.world = world, .sim = world_version(world)});
    return record != NULL ? (int)record->ticks : 0;
}

WorldRun world_run_start(const Save *save, int world, int ticks_ridden)
{
    WorldRun run = {.world = world, .started = ticks_ridden, .previous = world_run_best(save, world)};
    campaign_level_id(world, 0, run.level);
    return run;
}

void world_run_note(WorldRun *run, Store *store, const Replay *replay, int ticks_ridden)
{
    bool counts =
        run->level[0] != '\0' && strcmp(run->level, replay->setup.level) == 0 && level_is_usually_on(run->level, replay->sim);
    if (!counts || replay_unranked_reason(replay) != NULL) {
        *run = (WorldRun){0};
        return;
    }
    run->ticks = ticks_ridden - run->started;
    campaign_level_id(run->world, ++run->finished, run->level);
    if (run->finished < LEVELS_IN_A_WORLD) return;
    store_put_row(store, TABLE_WORLD_RUNS, &(WorldRecord){run->world, world_version(run->world), run->ticks});
    run->level[0] = '\0';
}
