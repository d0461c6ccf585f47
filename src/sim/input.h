#pragma once

#include "base/maths.h"

enum { TICKS_PER_SECOND = 60 };
#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)

/// The nearest whole number of ticks.
static inline int ticks_of(float seconds)
{
    return (int)roundf(seconds * TICKS_PER_SECOND);
}

typedef enum { BUTTON_ACTION = 1, BUTTON_SECOND = 2, BUTTON_FOCUS = 4, BUTTON_RESPAWN = 8 } Button;

enum { PEDAL_FULL = 255, STEER_FULL = 127 };

/// One tick's controls, from a keyboard, a pad, a touch, a bot, a rival or a replay alike.
typedef struct {
    uint8_t throttle, brake; // 0 to PEDAL_FULL
    int8_t steer;            // -STEER_FULL (left) to STEER_FULL
    uint8_t buttons;         // Button bits
} Input;

/// Quantises pedals from 0 to 1 and steering from -1 to 1.
static inline Input input_make(float throttle, float brake, float steer, unsigned buttons)
{
    return (Input){(uint8_t)roundf(clamp(throttle, 0, 1) * PEDAL_FULL),
                   (uint8_t)roundf(clamp(brake, 0, 1) * PEDAL_FULL), (int8_t)roundf(clamp(steer, -1, 1) * STEER_FULL),
                   (uint8_t)buttons};
}

static inline float input_throttle(Input input)
{
    return (float)input.throttle / PEDAL_FULL;
}

static inline float input_brake(Input input)
{
    return (float)input.brake / PEDAL_FULL;
}

static inline float input_steer(Input input)
{
    return greater((float)input.steer / STEER_FULL, -1);
}

static inline bool input_holds(Input input, Button button)
{
    return (input.buttons & button) != 0;
}
