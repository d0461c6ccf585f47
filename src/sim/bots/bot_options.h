#pragma once

#include "base/util.h"

typedef enum {
    BOT_EXPERT, // tries ahead on copies of the world; proves that a level can be finished
    BOT_CASUAL, // presses digital keys, reacts 250 ms late, never tries ahead, and makes seeded mistakes
    BOT_BLIND,  // keeps one lane, flips by rote, and heeds no bullet or machine
} BotKind;

typedef struct {
    BotKind kind;
    uint32_t seed;  // the casual bot's mistakes, or the expert's line and tricks; its seed 0 is an all-rounder
    bool no_stunts; // no flips, wheelies or drifts
    bool collects;  // the expert goes out of its way, and slows down, for every coin
    float lane;     // the blind bot's, in m to the right of the main line; it keeps within the deck
} BotOptions;
