#pragma once

// The blind bot keeps one lane of the main line, flips once a jump by rote, and heeds no bullet or machine. What it
// wins, a level has given away.

#include "sim/bots/bot_options.h"
#include "sim/world.h"

typedef struct {
    BotOptions options;
    int flight_ticks;
    bool flips; // in this flight
} Blind;

Input blind_input(Blind *blind, const World *world, const Course *course);
