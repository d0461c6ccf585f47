#pragma once

#include "content/level.h"
#include "sim/spans.h"
#include "sim/vehicle.h"

struct Builder;

PLAIN_DATA_BEGIN
/// The rivals, and who leads.
typedef struct {
    int32_t rival_count;
    int32_t position; // the player's, from 1
    Vehicle rivals[LEVEL_MAX_RIVALS];
} Race;
PLAIN_DATA_END

/// Called once the course is otherwise complete.
bool race_finish_course(struct Builder *builder);
/// Sets every part that race_spans names; the rest of the world's memory may hold anything.
void race_start(struct World *world, const struct Course *course);
/// Runs after the player has moved.
void race_step(struct World *world, const struct Course *course);
void race_spans(const Race *race, Spans *spans);
