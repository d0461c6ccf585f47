#include "game/run/autoplay.h"

Autoplay *autoplay_start(const Setup *setup, Rider rider, Error *error)
{
    LoadedLevel *loaded = level_load(setup, error);
    if (!loaded) return NULL;
    Arena first = {0};
    Autoplay *autoplay = ARENA_NEW(&first, Autoplay, 1);
    *autoplay = (Autoplay){.arena = first, .loaded = loaded, .world = world_new()};
    const Level *level = &loaded->course->level;
    if (rider == RIDER_AUTHOR) autoplay->script = script_of_author(&autoplay->arena, level);
    if (rider == RIDER_UNCUT) autoplay->script = script_of_stored(&autoplay->arena, &level->uncut_run);
    BotOptions options = {.kind = rider == RIDER_CASUAL ? BOT_CASUAL : BOT_EXPERT,
                          .seed = rider == RIDER_AUTHOR ? (uint32_t)level->author_seed : 0};
    if (!autoplay->script.inputs) autoplay->bot = bot_new(&autoplay->arena, options);
    recorder_init(&autoplay->recorder, &autoplay->arena,
                  autoplay->bot ? bot_tick_limit(loaded->course) : autoplay->script.ticks);
    recorder_start(&autoplay->recorder, autoplay->world, loaded, rider);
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
        recorder_step(&autoplay->recorder, world, course,
                      autoplay->bot ? bot_input(autoplay->bot, world, course) : autoplay->script.inputs[world->tick]);
        if (deadline_has_passed(deadline)) return false;
    }
    return true;
}

const Replay *autoplay_replay(Autoplay *autoplay)
{
    return recorder_replay(&autoplay->recorder, autoplay->world);
}
