#pragma once

#include "sim/bots/bot.h"
#include "sim/bots/pilot.h"

typedef struct {
    World *trial; // where plans are tried out
    Plan plan;
    int boldness;
    int kind;        // the VehicleKind that the plan is for
    int replan_tick; // when to look ahead next
} Expert;

void expert_start(Expert *expert, Arena *arena, BotOptions options);
Input expert_input(Expert *expert, const World *world, const Course *course);
