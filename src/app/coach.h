#pragma once

// Chooses the one hint to show: those that the level places, and advice for a rider in trouble.

#include "sim/world.h"

/// The share of the focus meter that is worth using.
#define FOCUS_READY 0.25f

/// A zeroed Coach shows nothing.
typedef struct {
    int hint;       // a Hint, or one of the coach's own
    int ticks_left; // 0 when nothing shows
    bool done;      // the rider has just done what it asked
    int bad_landings, stuck_ticks;
    int failed_landings; // in all runs since the last finish
    bool knows_focus;    // the rider has used it, or has been told of it
} Coach;

/// Call when a run begins. What the rider has learnt is kept.
void coach_restart(Coach *coach);

/// Call after each tick of the player's ride.
void coach_observe(Coach *coach, const World *world);

/// Whether the rider has failed so many landings that landing help should be offered, on a course where it would
/// matter.
bool coach_offers_landing_help(const Coach *coach, const Course *course);

/// The hint's name, which is one of hint_names or "stuck", or "" when nothing shows.
const char *coach_hint_name(const Coach *coach);
