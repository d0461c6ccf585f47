#include "game/run/autoplay.h"

Autoplay *autoplay_start(const Setup *setup, BotOptions options, Error *error)
{
    LoadedLevel *loaded = level_load(setup, error);
    if (!loaded) return NULL;
    Arena first = {0};
    Autoplay *autoplay = ARENA_NEW(&first, Autoplay, 1);
    *autoplay = (Autoplay){.arena = first, .loaded = loaded, .world = world_new()};
    autoplay->bot = bot_new(&autoplay->arena, options);
    recorder_init(&autoplay->recorder, &autoplay->arena, min_int(bot_tick_limit(loaded->course), MAX_RUN_TICKS));
    recorder_start(&autoplay->recorder, autoplay->world, loaded,
                   options.kind == BOT_EXPERT ? RIDER_EXPERT : RIDER_CASUAL);
    return autoplay;
}

void autoplay_free(Autoplay *autoplay)
{
    if (!autoplay) return;
    world_free(autoplay->world);
    level_unload(autoplay->loaded);
    Arena arena = autoplay->arena; // it holds the autoplay itself
    arena_free(&arena);
}

bool autoplay_work(Autoplay *autoplay, int tick, Deadline deadline)
{
    World *world = autoplay->world;
    const Course *course = autoplay->loaded->course;
    while (world->tick < tick && !recorder_is_over(&autoplay->recorder, world)) {
        recorder_step(&autoplay->recorder, world, course, bot_input(autoplay->bot, world, course));
        if (deadline_has_passed(deadline)) return false;
    }
    return true;
}

const Replay *autoplay_replay(Autoplay *autoplay)
{
    return recorder_replay(&autoplay->recorder, autoplay->world);
}
