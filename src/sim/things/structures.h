#pragma once

// Where structures are. Their parts are slabs, so whatever meets a platform meets them too.

#include "sim/world.h"

/// m/s at which the progress that drives structures may follow the rider, so that a cut never jerks one.
#define FASTEST_PROGRESS 70.0f

/// How a structure stands, as a change from where the level puts it. It turns about its origin.
typedef struct {
    Vec3 shift;
    Quat turn;
} Displacement;

static inline bool structure_moves(const Structure *structure)
{
    return structure->motion != MOTION_STILL || structure->rock > 0;
}

/// `cycles` counts how much of its motion has gone by, from 0 at its trigger. `roll` is in degrees.
Displacement structure_displaced(const Structure *structure, float cycles, float roll);

/// At a time on the things' clock, which may lie between ticks. The rider is taken to keep their present pace.
Displacement structure_at(const Structure *structure, const World *world, int clock, float fraction);

/// One of its parts, moved with it.
Solid structure_part(const Structure *structure, Displacement displacement, Solid home);

/// A point, moved back with it to where the level puts it. That is less work than moving each of its parts.
Vec3 structure_point_home(const Structure *structure, Displacement displacement, Vec3 point);

/// A part's shape in its blueprint's frame. A ramp's is the wedge that holds it.
Solid part_solid(const BlueprintPart *part);
/// From its blueprint's frame to where the level puts it.
Solid structure_place(const Structure *structure, Solid local);

/// Puts the progress where the player is, who has just been placed.
void structures_reset(World *world, const Course *course);
void structures_step(World *world);
