#pragma once

// What takes speed away again: time, hits, rough landings and rails.

#include "sim/world.h"

/// A vehicle has touched a wall, at this many m/s.
void flair_note_wall(World *world, const Course *course, const Vehicle *vehicle, float impact);

/// Whether a hull's contact is with an edge that must not throw it.
bool flair_is_kerb(const Course *course, const Hit *hit);
/// After such a contact, takes away all but a bump's worth of the rise that it added to `before`.
void flair_tame_kerb(const Course *course, Vehicle *vehicle, Vec3 before);

/// How hard a vehicle on wheels can corner, in m/s² on asphalt.
float flair_cornering(const VehicleSpec *spec);

/// Ends a tick, once its events are in.
void flair_step(World *world, const Course *course);
