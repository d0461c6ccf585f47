#pragma once

// Outrun: a course made from a seed, with a storm front behind the rider. "outrun-SEED" is a level for any whole
// number.

#include "content/mode.h"
#include "game/career/stretches.h"

/// Writes the id of the course that everyone rides on a day, which is given as "YYYY-MM-DD".
void outrun_of_day(const char *day, char level[NAME_SIZE]);

/// Writes the id of a fresh course, from any random number.
void outrun_of_chance(uint32_t random, char level[NAME_SIZE]);

/// Whether its seed is a date, such as 20270314. Only those keep a record of their own.
bool outrun_is_of_a_day(const char *level);

Asset outrun_file(Arena *arena, const Stretches *stretches, const char *name);
