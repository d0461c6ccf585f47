#pragma once

// Queries over everything solid, with the platforms where they are at a chosen time. A bot uses these to judge
// where a platform will be when a jump comes down.

#include "physics/capsule.h"
#include "sim/world.h"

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

static inline Vec3 body_velocity_at(const Body *body, Vec3 point)
{
    return vec_add(body->velocity, vec_cross(body->spin, vec_sub(point, body->solid.centre)));
}

/// `id` is as in a Hit's `body`.
Body scene_body(const Scene *scene, int id);

/// Whether a body is solid to something whose lowest point is `reach` below `centre`.
bool body_holds(const Body *body, Vec3 centre, float reach);

/// As world_cast and world_touch.
bool scene_cast(const Scene *scene, const Sweep *sweep, Hit *hit);
bool scene_touch(const Scene *scene, const Capsule *capsule, LayerMask mask, Hit *hit);

/// Whether no wall stands between two points. Props, one-way platforms and invisible walls hide nothing.
bool scene_has_sight(const Scene *scene, Vec3 from, Vec3 to);
