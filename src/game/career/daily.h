#pragma once

// The daily course: a level made from a UTC date alone, so it is the same for everyone. It is named for its date, as in
// "daily-2026-03-14", which gives it records and replays of its own.

#include "content/level.h"
#include "content/mode.h"
#include "save/tables/save.h"

/// Writes the name of the course for the UTC day that holds this moment, in seconds since 1970.
void daily_name(int64_t seconds, char name[NAME_SIZE]);

/// Whether it is a day from before simulation 2, which still rides as it did.
bool daily_is_early(const char *name);

Asset daily_file(Arena *arena, const char *name);

/// Whether the level is the daily course of a day after the one that holds this moment.
bool daily_is_ahead(const char *level, int64_t seconds);

/// The days in a row whose course is finished, up to the day that holds this moment or the one before.
int daily_streak(const Save *save, int64_t seconds);
