#pragma once

// The values of the items that stay put and act on whoever comes by, for the drawers and bots that read them.

#include "sim/course/item.h"

/// The field of a width that may be left out, to span the track.
#define WIDTH_FIELD(Struct) FLOAT_FIELD(Struct, width, 0, 1000, 0, "m")

/// Facing along the track, but level whatever its slope and bank.
static inline Quat area_level_rotation(const Placed *placed)
{
    return quat_facing(vec_unit(vec_flatten(placed->station.forward, AXIS_Y), AXIS_X), AXIS_Y);
}

/// Makes the item's `height` a vertical one, as suits what is level.
static inline void area_plumb(Placed *placed)
{
    placed->position = vec_along(station_point(&placed->station, placed->item->side, 0), AXIS_Y, placed->item->height);
}

typedef enum { PAD_BOUNCE, PAD_ICE, PAD_STOP, PAD_KIND_COUNT } PadKind;

typedef struct {
    int32_t material; // PadKind
    float length, width;
    float lift; // m that a bounce pad throws whoever rides onto it
} PadItem;

/// A pad's `slot` is its surface, which its panels have too.
#define PAD_THICKNESS 0.015f // m

typedef struct {
    float length, width, tall; // m
    int32_t damage;
    float knockback;      // m/s
    float on, off, phase; // s; with no time off it has no timer
    int32_t channel;      // whose switches turn it the other way; 0 for none
    Flag dormant;         // it is off until a switch turns it on
} Hazard;

Box hazard_box(const Placed *placed);
/// `clock` is the things'.
bool hazard_is_on(const World *world, const Placed *placed, int clock);

typedef struct {
    int32_t channel;
    float seconds; // for which it stays thrown; 0 for good
    float width;
} Switch;

static inline bool channel_is_thrown(const World *world, int channel, int clock)
{
    return clock < world->things.channels[channel].until;
}

typedef struct {
    float length, width, depth; // m
    float drag;                 // 1/s
} Water;

/// m: water this deep, or deeper, drowns.
#define DEEP_WATER 1.5f

Box water_box(const Placed *placed);
/// How far a point is under water: negative just above a surface, and far below zero where there is none.
float water_depth_at(const Course *course, Vec3 point);

typedef enum { PICKUP_HEALTH, PICKUP_SCORE, PICKUP_COINS, PICKUP_KIND_COUNT } PickupKind;

typedef struct {
    int32_t gives;  // PickupKind
    int32_t amount; // 0 for the usual
} Pickup;

Vec3 pickup_centre(const Placed *placed);

typedef enum { ROUTE_TO_CUT, ROUTE_TO_CARROT } RouteGoal;

/// It runs from its item's position along the x of its rotation.
typedef struct {
    int32_t to;   // RouteGoal
    float length; // m
    float angle;  // degrees to the right of the track
} Route;
