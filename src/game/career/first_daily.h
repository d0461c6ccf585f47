#pragma once

// The daily course as version 1 made it. It never changes.

#include "content/level.h"

void first_daily_level(Arena *arena, const char *name, const char *title, Level *level);
