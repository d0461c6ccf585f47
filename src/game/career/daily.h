#pragma once

// The daily course: a level made from a UTC date alone, so it is the same for everyone. It is named for its date, as in
// "daily-2026-03-14", which gives it records and replays of its own.

#include "content/level.h"
#include "content/mode.h"
#include "game/career/stretches.h"
#include "save/tables/save.h"
#include "sim/course/rules.h"

/// Writes the name of the course for the UTC day that holds this moment, in seconds since 1970.
void daily_name(int64_t seconds, char name[NAME_SIZE]);

/// The rules under which a level is ridden when these are asked for. They differ only for a daily course from before
/// their first day, which still rides as it did on its day.
const Rules *daily_rules(const char *name, const Rules *rules);

Asset daily_file(Arena *arena, const Stretches *stretches, const char *name);

/// Whether the level is the daily course of a day after the one that holds this moment.
bool daily_is_ahead(const char *level, int64_t seconds);

/// The days in a row whose course is finished, up to the day that holds this moment or the one before.
int daily_streak(const Save *save, int64_t seconds);
