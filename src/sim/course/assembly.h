#pragma once

// From a level to a course: the track is surveyed, its deck is swept, and its items are built.

#include "sim/course/course.h"

/// Every kind of piece and item.
const LevelSchema *course_schema(void);

/// Builds a level that was read with course_schema. `loadout` may be NULL, for starters. The library must outlive the
/// course. Returns NULL and fills in `error` if the level is impossible or passes a limit.
const Course *course_build(Arena *arena, const Library *library, const Level *level, const Loadout *loadout,
                           Error *error);

/// Parses, reads and builds a level file's text.
const Course *course_load(Arena *arena, const Library *library, const Asset *file, const Loadout *loadout,
                          Error *error);

/// Only reads the file.
bool level_parse(Arena *arena, const Library *library, const Asset *file, Level *level, Error *error);

/// As course_build, but it also refuses a level that is past sim/course/budget.h.
const Course *course_build_in_budget(Arena *arena, const Library *library, const Level *level, const Loadout *loadout,
                                     Error *error);
