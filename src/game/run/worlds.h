#pragma once

#include "sim/world.h"

/// Room for a world. Unlike arena_alloc, this leaves its megabytes of pools untouched until they are used.
World *world_new(void);
void world_free(World *world);
