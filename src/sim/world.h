#pragma once

// All that changes during a run. sim/tick.h starts and advances it.

#include "sim/bullets/storm_state.h"
#include "sim/course/course.h"
#include "sim/event.h"
#include "sim/flair/flair_state.h"
#include "sim/race/race_state.h"
#include "sim/score_state.h"
#include "sim/things/things_state.h"
#include "sim/vehicle.h"

enum {
    MAX_EVENTS = 64,
    FULL_HEALTH = 100,
    MAX_RUN_TICKS = 60 * 60 * TICKS_PER_SECOND, // an hour
};

typedef enum {
    PHASE_RIDING,
    PHASE_CRASHED,  // tumbling, until the respawn
    PHASE_FINISHED, // rolling to a stop for show; nothing more is scored
} Phase;

typedef struct {
    int32_t count;
    int32_t started[MAX_MACHINES]; // the tick on which each did, or 0
} Machines;

/// See sim/bullets/front.h.
typedef struct {
    Flag running, has_caught;
    int32_t item;
    int32_t ticks;  // since it started, or since the last fault
    float distance; // m along the track
    float gap;      // m that the player is ahead
    float reached;  // m: the furthest that they have ridden before a final front, and otherwise 0
} Front;

/// The rider's progress, as structures follow it. It never goes back, but for a respawn.
typedef struct {
    Flag is_kept;   // Only a course with structures has it.
    float distance; // m along the track
    float step;     // m gained on the last tick
} Progress;

/// Plain data, with indices for pointers. It is several megabytes, so it never goes on the stack.
typedef struct World {
    int32_t tick;        // steps taken
    int32_t phase;       // Phase
    int32_t phase_ticks; // steps taken in this phase
    int32_t finish_tick;
    Input input; // as given on the last step
    Vehicle player;
    Vec3 last_centre;      // vehicle_centre before the last step, for swept tests
    LayerMask player_mask; // the layers that the player meets just now
    int32_t safe_ticks;    // until the player can be hurt again
    int32_t carry_ticks;   // for which a vehicle fresh from a relay gate carries straight on
    int32_t health, faults, coins;
    int32_t checkpoint; // the last one passed, as an index into the course's
    int32_t next_cue;
    int32_t terrain; // the last that was reported
    Score score;
    int32_t item_count;
    int32_t event_count;
    // Everything above is always in use, and is made of four-byte parts, so it has no padding. What is below is
    // only in use in part.
    Event events[MAX_EVENTS]; // of the last step
    uint8_t item_states[LEVEL_MAX_ITEMS];
    Flair flair;
    Machines machines;
    Front front;
    Progress progress;
    Race race;
    Things things;
    Storm storm;
} World;

/// Reports an event of this tick, filling in its `tick`.
void world_emit(World *world, Event event);

/// The first event of this type that the last step reported, or NULL.
const Event *world_event(const World *world, EventType type);

/// Whether the last step reported an event of this type.
bool world_reported(const World *world, EventType type);
