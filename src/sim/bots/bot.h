#pragma once

// Bots play through Input alone, with no help from the physics.

#include "sim/bots/bot_options.h"
#include "sim/world.h"

typedef struct Bot Bot;

/// The expert takes room for a world of its own from the arena.
Bot *bot_new(Arena *arena, BotOptions options);

/// The input for the world's next step. Call it once a tick, for one run. It allocates nothing.
Input bot_input(Bot *bot, const World *world, const Course *course);

/// The ticks after which a bot that has not finished this course never will.
int bot_tick_limit(const Course *course);
