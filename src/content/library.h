#pragma once

#include "content/pattern.h"
#include "content/terrain.h"
#include "content/vehicles/vehicle_spec.h"

/// The newest version of the simulation. sim/course/rules.c says how they differ.
enum { SIM_VERSION = 3 };

static inline bool sim_is_known(int64_t sim)
{
    return sim >= 1 && sim <= SIM_VERSION;
}

/// All the content that levels refer to, validated and read-only.
typedef struct {
    int sim;
    AssetList overrides;
    AssetList assets;                          // the files that it was read from
    const Terrain *terrains[TERRAIN_ID_LIMIT]; // by id; NULL where there is none
    VehicleSpec *vehicles;
    int vehicle_count;
    Arsenal arsenal;
} Library;

/// Reads the built-in assets. Each of `overrides` replaces the file with its path, or is added; they are copied.
/// Returns NULL and fills in `error` if any file is refused.
const Library *library_load(Arena *arena, AssetList overrides, Error *error);
/// The same, with the built-in files as they were in one version of the simulation.
const Library *library_load_for(Arena *arena, int sim, AssetList overrides, Error *error);

/// Those files: today's, each replaced by its namesake in assets/simN/ for the earliest N from `sim` on.
AssetList built_in_assets_of(Arena *arena, int sim);

/// NULL if there is none of that name.
const Terrain *library_terrain(const Library *library, const char *name);
const VehicleSpec *library_vehicle(const Library *library, const char *name);
