#include "game/career/world_run.h"

#include <string.h>

bool world_run_is_open(const Save *save, int world)
{
    char last[NAME_SIZE];
    campaign_level_id(world, LEVELS_IN_A_WORLD - 1, last);
    return campaign_is_unlocked(save, last);
}

int world_run_best(const Save *save, int world)
{
    const WorldRecord *record =
        save_find(save, TABLE_WORLD_RUNS, &(WorldRecord){.world = world, .sim = rules_newest()->version});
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
        run->level[0] != '\0' && strcmp(run->level, replay->setup.level) == 0 && rules_are_newest(replay->sim);
    if (!counts || replay_unranked_reason(replay) != NULL) {
        *run = (WorldRun){0};
        return;
    }
    run->ticks = ticks_ridden - run->started;
    campaign_level_id(run->world, ++run->finished, run->level);
    if (run->finished < LEVELS_IN_A_WORLD) return;
    store_put_row(store, TABLE_WORLD_RUNS, &(WorldRecord){run->world, replay->sim, run->ticks});
    run->level[0] = '\0';
}
