#pragma once

// Turns controls that change at any moment into one Input a tick, and loses no press however short.

#include "sim/input.h"

/// A zeroed Latch has nothing held.
typedef struct {
    Input held;       // just now
    Input pressed;    // went down since the last tick
    Input taken;      // by the last tick
    uint8_t released; // buttons that went up since the last tick
} Latch;

/// Call it whenever the controls change, or more often.
void latch_set(Latch *latch, Input held);

/// Whether the next tick would get any input.
bool latch_is_active(const Latch *latch);

Input latch_take(Latch *latch);
