#pragma once

// Outrun: a course made from a seed, with a storm front behind the rider. "outrun-SEED" is a level for any whole
// number.

#include "content/assets.h"
#include "game/career/stretches.h"

/// The level under which the furthest of all runs is recorded.
#define OUTRUN_RECORD "outrun"

/// It opens once this level has been finished.
#define OUTRUN_OPENER "03"

bool level_is_outrun(const char *name);

/// Whether its seed is a date, such as 20270314. Only those keep a record of their own.
bool outrun_is_of_a_day(const char *name);

Asset outrun_file(Arena *arena, const Stretches *stretches, const char *name);
