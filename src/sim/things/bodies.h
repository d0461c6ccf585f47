#pragma once

// Where each moving thing is, and how it moves.

#include "sim/world.h"

#define DRONE_RADIUS 0.55f   // m
#define PROP_TOP_SPEED 40.0f // m/s
/// m each way from the things' anchor, within which every prop is listed as near.
#define NEAR_REACH 14.0f

typedef struct {
    const World *world;
    const Course *course;
    int clock;
} Scene;

/// One moving thing, as a query sees it.
typedef struct {
    Solid solid;
    Vec3 velocity, spin;
    int surface;
    Layer layer;
} Body;

/// m by which something may be below a one-way platform's top, and still be held by it.
#define ONE_WAY_MARGIN 0.125f

static inline Scene scene_now(const World *world, const Course *course)
{
    return (Scene){world, course, world->things.clock};
}

/// As it will be in so many seconds, if the course has structures. Other courses are always judged as they stand.
static inline Scene scene_ahead(const World *world, const Course *course, float seconds)
{
    return (Scene){world, course, world->things.clock + (world->progress.is_kept ? ticks_of(seconds) : 0)};
}

static inline Vec3 body_velocity_at(const Body *body, Vec3 point)
{
    return vec_add(body->velocity, vec_cross(body->spin, vec_sub(point, body->solid.centre)));
}

/// `id` is as in a Hit's `body`.
Body scene_body(const Scene *scene, int id);

/// Whether a body is solid to something whose lowest point is `reach` below `centre`.
bool body_holds(const Body *body, Vec3 centre, float reach);

/// Where a platform's centre is at a time on the things' clock, which may lie between ticks.
Vec3 slab_centre(const SlabSpec *slab, int clock, float fraction);

/// A see-saw's rotation at a tilt.
Quat slab_tilted(const SlabSpec *slab, float tilt);

/// Its velocity is that of the tick that brought it there.
Body slab_body(const Scene *scene, int index);

Body drone_body(const Drone *drone);
Body prop_body(const Prop *prop, const PropSpec *spec);

/// In kg m², about any axis.
float prop_inertia(const PropSpec *spec);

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
