#pragma once

#include "content/pattern.h"
#include "content/terrain.h"
#include "content/vehicles/vehicle_spec.h"

/// All the content that levels refer to, validated and read-only.
typedef struct {
    AssetList assets;                          // the files that it was read from
    const Terrain *terrains[TERRAIN_ID_LIMIT]; // by id; NULL where there is none
    VehicleSpec *vehicles;
    int vehicle_count;
    Arsenal arsenal;
} Library;

/// Reads the built-in assets. Each of `overrides` replaces the file with its path, or is added; they are copied.
/// Returns NULL and fills in `error` if any file is refused.
const Library *library_load(Arena *arena, AssetList overrides, Error *error);

/// NULL if there is none of that name.
const Terrain *library_terrain(const Library *library, const char *name);
const VehicleSpec *library_vehicle(const Library *library, const char *name);
