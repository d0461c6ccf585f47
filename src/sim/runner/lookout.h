#pragma once

// What a runner's pilot makes of the way ahead, by looking: rays for the ground, and rough arcs for jumps. It never
// steps the world.

#include "sim/things/scene.h"

enum { MOST_DANGERS = 16, NEVER = 1 << 20 };

typedef struct {
    Scene scene;
    const Vehicle *vehicle;
    const RunnerSpec *spec;
    float top_speed;                     // m/s
    const Placed *dangers[MOST_DANGERS]; // hazards, deep water and respawn zones
    int danger_count;
    bool sees_movers; // a platform nearby is on the move, so a better moment may come
    bool sees_timers; // and likewise a hazard that comes and goes
} Lookout;

Lookout lookout_make(const World *world, const Course *course, const Vehicle *vehicle);

/// Forgets the machines and hazards, so that only a fall is a danger.
void lookout_overlook_machines(Lookout *lookout);

typedef enum { WAY_CLEAR, WAY_WALL, WAY_EDGE, WAY_DANGER } Obstacle;

typedef struct {
    Obstacle obstacle;
    float distance; // m to it
} Way;

/// The first obstacle within `reach` metres of running on.
Way lookout_way(const Lookout *lookout, float reach);

/// Whether the runner stands on a one-way platform.
bool lookout_can_drop(const Lookout *lookout);

/// Whether the way on is open below the one-way platform that the runner stands on.
bool lookout_sees_way_below(const Lookout *lookout, float reach);

/// Whether a hazard or a structure within `reach` metres ahead waits for a switch or a target that it can go back for.
bool lookout_missed_switch(const Lookout *lookout, float reach);

/// From worst to best.
typedef enum {
    ENDS_BADLY,
    ENDS_SHORT,    // safely, but no further on
    ENDS_AT_WALL,  // against a wall that it did not clear
    ENDS_NARROWLY, // on the very edge of the ground
    ENDS_WELL,
} Touchdown;

/// A way to fly the rest of a jump, in ticks from now.
typedef struct {
    int air_jump; // or NEVER
    int let_go;   // of the run key, or NEVER
    Touchdown touchdown;
} Flight;

/// The best flight if the runner were `head_start` metres further on, and rising at `rise` m/s.
Flight lookout_flight(const Lookout *lookout, float head_start, float rise, int air_jumps);
