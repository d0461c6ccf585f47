#pragma once

// Teaches the player. It chooses the one hint to show, from those that the level places and its own advice. It slows
// a newcomer's first jump, and sends a ghost ahead of a rider who keeps failing in the same way. It only watches the
// world, so none of this changes a run.

#include "app/guide.h"

/// The share of the focus meter that is worth using.
#define FOCUS_READY 0.25f

/// A zeroed Coach shows nothing.
typedef struct {
    int hint;       // a Hint, or one of the coach's own
    int ticks_left; // 0 when nothing shows
    bool done;      // the rider has just done what it asked
    int stuck_ticks;
    int failed_landings; // in all runs since the last finish
    bool knows_focus;    // the rider has used it, or has been told of it

    /// Set these freely.
    bool slows_a_jump; // unless it has done so already
    bool sends_guide;
    Guide *guide; // It may be NULL unless it is to be sent.

    bool had_slow_jump;
    float slow_seconds; // of real time that are left of the slow jump
    float slowness;     // the share of real time that it is holding back

    /// What it knows of the rider on this level.
    struct {
        Hash content;
        bool is_simple;                    // It does without advice on slowing time.
        uint32_t followed;                 // a bit for each hint, which is then not repeated
        int section;                       // the checkpoint after which `faults` were made
        float trouble;                     // m along the track to the furthest of them
        int faults[CRASH_CAUSE_COUNT + 1]; // by cause, and then those that they asked for
        bool struggles;                    // One more such fault would call for the ghost.
    } level;
    float distance; // m along the track, as of the last tick
    bool has_crashed;
} Coach;

/// Call when a run begins. What the rider has learnt is kept. A simple level asks only for steering and the flip.
void coach_restart(Coach *coach, const Course *course, bool is_simple);

/// Call after each tick of the player's ride.
void coach_observe(Coach *coach, const World *world, const Course *course);

/// Call once a frame of the player's ride, with its real time. Returns the share of that time to play.
float coach_pace(Coach *coach, const World *world, float seconds);

/// Whether the rider has failed so many landings that landing help should be offered, on a course where it would
/// matter.
bool coach_offers_landing_help(const Coach *coach, const Course *course);

/// The hint's name, which is one of hint_names, "stuck" or "controls", or "" when nothing shows. The ghost takes the
/// place of hints.
const char *coach_hint_name(const Coach *coach);

/// A number that changes whenever what the coach shows or asks for does.
unsigned coach_outline(const Coach *coach);
