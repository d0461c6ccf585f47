#pragma once

// A run as CSV, one row a tick.

#include "sim/world.h"

typedef struct {
    Text text;
    double heading; // degrees; it counts whole turns, so it never jumps
} Trace;

Trace trace_start(Arena *arena);
void trace_add_row(Trace *trace, const World *world, const Course *course);
