#pragma once

#include "sim/bots/bot_options.h"
#include "sim/bots/pilot.h"

typedef struct {
    World *trial; // where plans are tried out
    Plan plan;
    int boldness;
    float inside;       // the lane that it takes on the inside of a bend
    float foresight;    // s ahead that it looks for that bend
    bool chases_prizes; // coins and gates, as well as boost pads
    bool collects;
    int kind;        // the VehicleKind that the plan is for
    int replan_tick; // when to look ahead next
    float furthest;  // m
    int gain_tick;   // when it last got further
} Expert;

void expert_start(Expert *expert, Arena *arena, BotOptions options);
Input expert_input(Expert *expert, const World *world, const Course *course);
