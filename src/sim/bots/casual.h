#pragma once

#include "base/random.h"
#include "sim/bots/bot_options.h"
#include "sim/bots/pilot.h"

enum { REACTION_TICKS = 15 };

typedef struct {
    struct CasualMemory memory;
    bool no_stunts;
    int ticks;                     // since it last started afresh
    Vehicle views[REACTION_TICKS]; // a ring of the player's last states
    Input pressed[REACTION_TICKS]; // and of the keys that followed each
    Plan plan;
    Plan next_plan; // decided, but not yet acted on
    float steer_owed;
    int steer_key, steer_ticks;
    Input lapse; // what its fingers stay on while its attention is elsewhere
    int lapse_ticks;
    float wary_of, wary_pace; // m along the track where a machine last caught it, and how it means to come up to that
} Casual;

void casual_start(Casual *casual, BotOptions options);
Input casual_input(Casual *casual, const World *world, const Course *course);
