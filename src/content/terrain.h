#pragma once

#include "content/fields.h"

/// Ids are fixed in each terrain's file, and run from 0 to one less than this.
enum { TERRAIN_ID_LIMIT = 64 };

/// What a terrain's surface looks like, throws up, and sounds like under a tyre.
typedef enum { GRAIN_SMOOTH, GRAIN_STONES, GRAIN_MUD, GRAIN_GRASS, GRAIN_SNOW, GRAIN_SAND, GRAIN_PLANKS } Grain;

/// One file in assets/terrains. The multipliers are 1 on asphalt, and each acts alone.
typedef struct {
    char name[NAME_SIZE]; // the file's
    int32_t id;
    float friction;           // caps braking and traction
    float lateral;            // caps cornering
    float longitudinal;       // scales engine force
    float rolling;            // rolling resistance, as a share of the load
    float drag;               // 1/s: speed lost to ploughing through it
    float stiffness, damping; // scale the suspension's
    float in_rain, in_snow;   // the share of its friction and lateral grip that is left in that weather
    float abrasion;           // scales how fast it wears a sliding tyre
    Vec3 colour, particle_colour, skid_colour;
    int32_t pattern, particles, sound; // each a Grain
} Terrain;

extern const Field terrain_fields[];

bool terrain_read(Reader *reader, const Json *root, Terrain *terrain);
