#pragma once

// Sessions for tests to ride and watch.

#include "base/random.h"
#include "game/run/session.h"
#include "tests/support/rig.h"

/// What a session has told its listener.
typedef struct {
    int courses, cuts, ticks, finishes;
} Heard;

/// A session on a built-in level. `heard` may be NULL.
Session *riding_open(const char *level, Heard *heard);

/// Plays frames until the world has taken this many more ticks, or has stopped.
void riding_hold(Session *session, Input input, int ticks);
/// Lets the casual bot work the player's controls, for at most this many ticks.
void riding_steer(Session *session, uint32_t seed, int ticks);
/// Random controls, which change every few ticks.
void riding_mash(Session *session, Random *random, int ticks);

/// Writes a replay as text and verifies that. Returns the verdict's name, or for a verified run "ranked" or why it
/// is not.
const char *riding_verdict(const Replay *replay);
