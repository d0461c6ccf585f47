#pragma once

// Rides and viewers for tests.

#include "base/random.h"
#include "game/run/ride.h"
#include "tests/support/rig.h"

#define FRAME (1.0 / TICKS_PER_SECOND)

/// What a session has told its listener.
typedef struct {
    int courses, cuts, ticks, finishes;
} Heard;

/// A listener that counts. `heard` may be NULL.
SessionListener riding_listener(Heard *heard);

/// A ride on a built-in level. `heard` may be NULL.
Ride *riding_open(const char *level, Heard *heard);

/// Plays frames until the world has taken this many more ticks, or has stopped.
void riding_hold(Ride *ride, Input input, int ticks);
/// Holds the throttle to the finish, which is enough on level 01.
void riding_finish(Ride *ride);
/// Lets the casual bot work the player's controls, for at most this many ticks.
void riding_steer(Ride *ride, uint32_t seed, int ticks);
/// Random controls, which change every few ticks.
void riding_mash(Ride *ride, Random *random, int ticks);
/// Holds the rewind control for some frames of this length.
void riding_rewind(Ride *ride, int frames, double seconds);

/// A viewer that is playing this run at its own pace. `heard` may be NULL.
Viewer *riding_watch(const Replay *replay, Heard *heard);
/// Seeks, and waits to get there.
void riding_go_to(Viewer *viewer, int tick, int lead_in);

/// Writes a replay as text and verifies that. Returns the verdict's name, or for a verified run "ranked" or why it
/// is not.
const char *riding_verdict(const Replay *replay);
