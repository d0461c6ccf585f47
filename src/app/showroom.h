#pragma once

// The garage's preview: one vehicle, turning on an empty road.

#include "game/career/shop.h"
#include "game/run/loaded_level.h"

/// A zeroed one is shut.
typedef struct {
    LoadedLevel *loaded;
    World *world;
} Showroom;

/// Takes the scene, to show a vehicle in a paint, owned or not.
bool showroom_show(Showroom *showroom, const Ware *vehicle, int paint, Error *error);

/// Unless something else has taken the scene, the open level starts again with the new loadout.
void showroom_close(Showroom *showroom);
