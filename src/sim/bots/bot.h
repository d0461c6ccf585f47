#pragma once

// Bots play through Input alone, with no help from the physics.

#include "sim/world.h"

typedef enum {
    BOT_EXPERT, // tries ahead on copies of the world; proves that a level can be finished
    BOT_CASUAL, // presses digital keys, reacts 250 ms late, never tries ahead, and makes seeded mistakes
} BotKind;

typedef struct {
    BotKind kind;
    uint32_t seed;  // the casual bot's mistakes, or the expert's line and tricks; its seed 0 is an all-rounder
    bool no_stunts; // no flips, wheelies or drifts
    bool collects;  // the expert goes out of its way, and slows down, for every coin
} BotOptions;

typedef struct Bot Bot;

/// The expert takes room for a world of its own from the arena.
Bot *bot_new(Arena *arena, BotOptions options);

/// The input for the world's next step. Call it once a tick, for one run. It allocates nothing.
Input bot_input(Bot *bot, const World *world, const Course *course);

/// The ticks after which a bot that has not finished this course never will.
int bot_tick_limit(const Course *course);
