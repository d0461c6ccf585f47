#pragma once

// Keyboard, pad and touch, merged into the one Input that the simulation takes.

#include "app/bindings.h"
#include "content/vehicles/vehicle_spec.h"
#include "sim/input.h"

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

/// A zeroed Controls has nothing held.
typedef struct {
    uint32_t keys, touches; // bit 1 << Action
    Pad pad;
    bool auto_throttle; // a vehicle drives unless it is braking
    bool practising;    // two of the pad's spare buttons rewind and set the mark
} Controls;

Input controls_input(const Controls *controls, VehicleKind vehicle);

bool controls_hold(const Controls *controls, Action action);
