#pragma once

// What the tests of cars and karts share.

#include "tests/support/rig.h"

#define BRAKE ((Input){.brake = PEDAL_FULL})
#define HANDBRAKE ((Input){.buttons = BUTTON_ACTION})

/// A vehicle in the middle of a very wide straight, moving at `speed`.
Rig *driving_pad(const char *vehicle, const char *terrain, float speed);

/// Puts the player somewhere else, moving along the track at `speed`.
void driving_place(Rig *rig, float distance, float side, float speed);

/// Turns the player and their travel by some degrees to the right.
void driving_turn(Rig *rig, float degrees);

/// Degrees by which the nose points to the right of the travel.
float driving_slip(const Rig *rig);

/// Holds an input, and returns the mean rate at which the heading turned, in degrees/s to the right.
float driving_turn_rate(Rig *rig, Input input, int ticks);
