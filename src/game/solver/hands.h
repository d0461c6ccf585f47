#pragma once

// What hands can do at a keyboard: each key is down or up, and stays so for at least 100 ms.

#include "sim/input.h"

enum { LEAST_KEY_TICKS = 6, HAND_KEYS = 5 };

typedef struct {
    Input keys;
    int waits[HAND_KEYS]; // ticks until the steering, each pedal and each button may change
    float steer_owed;
} Hands;

/// The keys for one tick that come nearest to `wanted`. Input that hands could play comes out unchanged.
/// With `exact_presses`, a button or the brake waits to go down until the steering is as wanted, since that picks a
/// trick.
Input hands_press(Hands *hands, Input wanted, bool exact_presses);
