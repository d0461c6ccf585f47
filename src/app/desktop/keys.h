#pragma once

// The desktop's keyboard, under the player's bindings.

#include "app/bindings.h"

#include <SDL_scancode.h>

typedef struct {
    SDL_Scancode bound[ACTION_COUNT][KEYS_FOR_AN_ACTION];
    bool down[ACTION_COUNT][KEYS_FOR_AN_ACTION];
} Keys;

Keys keys_bind(const Bindings *bindings);

/// Notes that a key went down or up. Returns its action, or ACTION_COUNT if it has none.
Action keys_set(Keys *keys, SDL_Scancode key, bool down);

/// Bit 1 << Action for each that a key holds.
uint32_t keys_held(const Keys *keys);
