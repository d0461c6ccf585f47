#pragma once

// Crates, barrels, cones and balls. A prop that has come to rest sleeps, and costs nothing until something wakes it.

#include "sim/things/scene.h"

#define PROP_TOP_SPEED 40.0f // m/s

/// Indices of props; with none, it stands for every prop.
typedef struct {
    const int32_t *indices;
    int count;
} PropList;

static inline int prop_list_at(PropList list, int at)
{
    return list.indices ? list.indices[at] : at;
}

/// A list that holds every prop that overlaps `bounds`, among others. It is short for bounds around the player.
PropList props_around(const Things *things, const Bounds *bounds);

Body prop_body(const Prop *prop, const PropSpec *spec);

/// In kg m², about any axis.
float prop_inertia(const PropSpec *spec);

void prop_push(World *world, const Course *course, int index, Vec3 point, Vec3 impulse);
void props_reset(World *world, const Course *course, float from_distance);
void props_step(World *world, const Course *course);

/// Moves the props that are awake by one tick, against each other, the course and the vehicles.
void props_collide(World *world, const Course *course);
