#pragma once

// The daily course: a level made from a UTC date alone, so it is the same for everyone. It is named for its date, as in
// "daily-2026-03-14", which gives it records and replays of its own.

#include "content/level.h"

/// Writes the name of the course for the UTC day that holds this moment, in seconds since 1970.
void daily_name(int64_t seconds, char name[NAME_SIZE]);

bool level_is_daily(const char *name);

/// Designs the daily course with this name. Returns false if the name is not one, with a real date.
bool daily_level(Arena *arena, const char *name, Level *level);
