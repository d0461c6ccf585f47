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

bool world_run_note(WorldRun *run, Store *store, const Replay *replay, int ticks_ridden)
{
    const char *level = replay->setup.level;
    bool is_under_way = run->level[0] != '\0';
    bool is_within = is_under_way && campaign_world(level) == run->world && strcmp(level, run->level) <= 0;
    if (!is_within || !level_is_usually_on(level, replay->sim) || replay_unranked_reason(replay) != NULL) {
        *run = (WorldRun){0};
        return is_under_way;
    }
    if (strcmp(level, run->level) != 0 || replay->result.caught) return false;
    run->ticks = ticks_ridden - run->started;
    campaign_level_id(run->world, ++run->finished, run->level);
    if (run->finished < LEVELS_IN_A_WORLD) return false;
    store_put_row(store, TABLE_WORLD_RUNS, &(WorldRecord){run->world, world_version(run->world), run->ticks});
    run->level[0] = '\0';
    return false;
}
