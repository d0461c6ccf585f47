#pragma once

// Keyboard, pad and touch, merged into the one Input that the simulation takes.

#include "app/bindings.h"
#include "sim/world.h"

/// A pad's buttons, numbered as in the web's standard gamepad layout.
typedef enum {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_BACK = 8,
    PAD_START,
    PAD_UP = 12,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
} PadButton;

/// A pad as it reports itself, before any dead zone.
typedef struct {
    float stick_x, stick_y;            // -1 to 1; right and down are positive
    float left_trigger, right_trigger; // 0 to 1
    uint32_t buttons;                  // bit 1 << PadButton
} Pad;

/// A finger that rides by itself, anywhere on an upright screen. Dragged sideways, it steers. Pressed and kept still,
/// it flips the bike in the jump under way or about to begin, until it lifts.
typedef struct {
    bool is_down, has_dragged;
    float drag;    // CSS px to the right of where it steers straight
    float seconds; // for which it has been down
    bool flips, has_flipped;
} Thumb;

/// A zeroed Controls has nothing held.
typedef struct {
    uint32_t keys, touches; // bit 1 << Action
    Pad pad;
    Thumb thumb;
    bool auto_throttle; // a vehicle drives unless it is braking
    bool practising;    // two of the pad's spare buttons rewind and set the mark
} Controls;

/// A finger has come down, or has lifted. One that is on a button only steers.
void thumb_set(Thumb *thumb, bool is_down, bool is_on_button);
/// It has moved by this many CSS pixels to the right.
void thumb_move(Thumb *thumb, float pixels);
/// Call once a frame, with its real time.
void thumb_follow(Thumb *thumb, const World *world, float seconds);
/// From -1 to 1.
float thumb_steer(const Thumb *thumb);

Input controls_input(const Controls *controls, VehicleKind vehicle);

bool controls_hold(const Controls *controls, Action action);
