#pragma once

// Props, platforms, see-saws and drones. Solid slabs are on LAYER_WORLD, one-way platforms on LAYER_PLATFORM, props
// on LAYER_PROP and drones on LAYER_ENEMY.

#include "physics/rigid.h"
#include "sim/things/thing_setup.h"

/// So many props move on one tick; any more that are awake wait their turn.
enum { MAX_MOVING_PROPS = 256, MAX_PROP_CONTACTS = 3072, MAX_PROP_BODIES = MAX_MOVING_PROPS + 16 };

typedef enum { PROP_ASLEEP, PROP_AWAKE, PROP_GONE } PropState;

PLAIN_DATA_BEGIN
typedef struct {
    Vec3 position;
    int32_t state; // PropState
    Quat rotation;
    Vec3 velocity, spin;
    int32_t still_ticks; // for which it has hardly moved
    int32_t body;        // its place in the solver during a step; otherwise 0
} Prop;

typedef struct {
    float tilt; // radians; positive lifts the far end
    float spin; // rad/s
} Seesaw;

typedef struct {
    Vec3 position, velocity;
    int32_t health; // 0 once it is destroyed
    Flag chasing;
    int32_t dazed_ticks; // after a blow, until it steers again
} Drone;

typedef struct {
    int32_t until;  // the clock at which it lets go; 0 if it has not been thrown
    float distance; // m along the track of the switch that threw it
} Channel;

typedef struct {
    int32_t clock; // ticks; platforms and timed hazards follow from this alone
    int32_t prop_count, awake_count, near_count, seesaw_count, drone_count;
    int32_t dry_at;  // the clock from which the player is out of the water
    int32_t crusher; // the slab that squeezed the player, or NO_BODY: nothing meets it until the respawn
    Vec3 anchor;     // where the player was when `near` was listed
    Channel channels[SWITCH_CHANNELS];
    // Everything above is always in use, and what is below only in part.
    Prop props[MAX_PROPS];
    int32_t awake[MAX_PROPS];
    int32_t near[MAX_PROPS]; // the props around the player, so that the rest cost nothing
    Seesaw seesaws[MAX_SEESAWS];
    Drone drones[MAX_DRONES];
    // Scratch space.
    RigidBody bodies[MAX_PROP_BODIES];
    RigidContact contacts[MAX_PROP_CONTACTS];
} Things;
PLAIN_DATA_END

/// A Hit's `body` is a kind and an index into the ThingSetup's list of that kind.
typedef enum { BODY_SLAB, BODY_PROP, BODY_DRONE } BodyKind;
enum { BODY_INDEX_LIMIT = 1 << 16 };

static inline int body_id(BodyKind kind, int index)
{
    return (int)kind * BODY_INDEX_LIMIT + index;
}

static inline bool body_is(int body, BodyKind kind)
{
    return body != NO_BODY && body / BODY_INDEX_LIMIT == (int)kind;
}

static inline int body_index(int body)
{
    return body % BODY_INDEX_LIMIT;
}
