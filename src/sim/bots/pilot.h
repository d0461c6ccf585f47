#pragma once

// A pilot knows how to control one way of moving. Bots decide on a plan, and the pilot turns it into Input.

#include "sim/world.h"

typedef struct {
    float lane;    // -1 (the left edge) to 1
    float pace;    // 1 is as fast as the track allows; less holds back
    int stunts;    // 0 for none; more is bolder, up to BOLDEST
    int move;      // the pilot's own to define, such as a kind of jump
    int move_tick; // when
} Plan;

enum { BOLDEST = 2, MAX_PLANS = 96 };

/// What the casual bot brings to a pilot that has a casual way of its own.
typedef struct {
    const Vehicle *seen; // the player as they were 250 ms ago
    struct CasualMemory {
        uint32_t random;   // a seeded Random's state
        int32_t notes[16]; // the pilot's own; zeroed on a respawn or a change of vehicle
    } * memory;
} CasualView;

typedef struct {
    /// A pure function, since the expert also calls it on worlds that it is only trying out. `vehicle` may be a rival,
    /// or the casual bot's guess at where the player is by now.
    Input (*drive)(const World *world, const Course *course, const Vehicle *vehicle, const Plan *plan);
    /// Lists the plans for the expert to try when `current` goes wrong or gains no ground, likeliest first. NULL gives
    /// a spread of lanes, paces and boldness.
    int (*alternatives)(const World *world, const Course *course, const Plan *current, Plan plans[MAX_PLANS]);
    /// NULL lets the casual bot press digital keys after `drive`, from a late view, with mistakes.
    Input (*casual)(const World *world, const Course *course, CasualView view);
    /// NULL if `drive` heeds no bullet or machine by itself.
    Input (*blind)(const World *world, const Course *course, const Vehicle *vehicle, const Plan *plan);
    int replan_ticks; // how often the expert looks ahead; 0 for the usual
} Pilot;

extern const Pilot bike_pilot, car_pilot, kart_pilot, runner_pilot;

static inline const Pilot *pilot_for(const Vehicle *vehicle)
{
    static const Pilot *const pilots[VEHICLE_KIND_COUNT] = {&bike_pilot, &car_pilot, &kart_pilot, &runner_pilot};
    return pilots[vehicle->motion.kind];
}
