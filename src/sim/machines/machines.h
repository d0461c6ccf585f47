#pragma once

// Hammers, crushers, saws, launchers, fans, bridges and explosives. Each is an item. It starts when the player crosses
// its trigger and then follows from the ticks alone, so it is the same however soon they come.

#include "sim/course/item.h"

typedef struct MachineKind {
    /// What hurts, this long after it started. NULL if nothing does.
    Box (*blow)(const Placed *placed, float seconds);
    int damage; // of that; 0 is a crash
    /// Called on each tick for each vehicle, the player's first, that is within `reach` metres along the track.
    void (*work)(World *world, const Course *course, const Placed *placed, Vehicle *vehicle);
    float reach;
} MachineKind;

/// What those that go to and fro have, as the first of their values.
typedef struct {
    float trigger; // m before it
    float seconds; // for a whole cycle
    float delay;   // s for which it waits after the trigger
} Timing;

#define TIMING_FIELDS(usual) \
    FLOAT_FIELD(Timing, trigger, 5, 400, 100, "m"), FLOAT_FIELD(Timing, seconds, 1, 20, (usual), "s"), \
        FLOAT_FIELD(Timing, delay, 0, 20, 0, "s")

/// How far through its cycle it is, from 0 to 1.
float timing_share(const Timing *timing, float seconds);

/// For an item's `build`. `trigger` is m along the track, or INFINITY for one that starts itself.
bool machine_add(Builder *builder, Placed *placed, float trigger);
/// The `build` of one whose values begin with a Timing.
bool machine_add_timed(Builder *builder, Placed *placed);

/// Since it started; 0 until it has.
float machine_seconds(const World *world, const Placed *placed);
/// Where its blow will be, `ahead` seconds from now.
Box machine_blow(const World *world, const Placed *placed, float ahead);
/// Sends a vehicle up so that it rises this many metres.
void machine_throw(const World *world, const Course *course, Vehicle *vehicle, float lift);

/// Stops all that stand past `distance`, to be triggered again.
void machines_reset(World *world, const Course *course, float distance);
/// Runs after every vehicle has moved.
void machines_step(World *world, const Course *course);
