#pragma once

#include "sim/course/builder.h"
#include "sim/world.h"

/// Called once the course is otherwise complete. Refuses rivals that have nothing to drive or nowhere to start.
bool race_finish_course(Builder *builder);
/// Sets every part that race_spans names; the rest of the world's memory may hold anything.
void race_start(World *world, const Course *course);
/// Runs after the player has moved.
void race_step(World *world, const Course *course);
void race_spans(const Race *race, Spans *spans);
