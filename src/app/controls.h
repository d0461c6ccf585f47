#pragma once

// Keyboard, pad and touch, merged into the one Input that the simulation takes.

#include "content/vehicles/vehicle_spec.h"
#include "sim/input.h"

#include <SDL_scancode.h>

typedef enum {
    CONTROL_THROTTLE,
    CONTROL_BRAKE,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_ACTION,
    CONTROL_SECOND,
    CONTROL_FOCUS,
    CONTROL_RESPAWN,
    CONTROL_COUNT,
} Control;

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
    uint32_t keys; // a bit for each key binding
    Pad pad;
    uint32_t touches;   // bit 1 << Control
    bool auto_throttle; // a vehicle drives unless it is braking
} Controls;

/// Keys go by physical position. Returns false for one that controls nothing.
bool controls_set_key(Controls *controls, SDL_Scancode key, bool down);

Input controls_input(const Controls *controls, VehicleKind vehicle);
