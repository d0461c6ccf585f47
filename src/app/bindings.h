#pragma once

// Which key does what, on the page and in the desktop window. Keys go by physical position, under the names of the
// web's KeyboardEvent.code. The player's choice is the setting "keys": `{"throttle": ["ArrowUp", "KeyW"], ...}`.

#include "base/json_writer.h"
#include "save/store/store.h"

typedef enum {
    ACTION_THROTTLE,
    ACTION_BRAKE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_ACTION,
    ACTION_SECOND,
    ACTION_FOCUS,
    ACTION_RESPAWN,
    ACTION_RESTART,
    ACTION_PAUSE,
    ACTION_MUTE,
    ACTION_REWIND,
    ACTION_MARK,
    ACTION_COUNT,
} Action;

extern const char *const action_names[ACTION_COUNT];

enum { KEYS_FOR_AN_ACTION = 2 };

typedef struct {
    char keys[ACTION_COUNT][KEYS_FOR_AN_ACTION][NAME_SIZE]; // "" for none
} Bindings;

/// An action whose stored keys are missing or malformed has the usual ones.
Bindings bindings_read(const Save *save);

/// As the setting holds them.
void bindings_write(JsonWriter *json, const Bindings *bindings);

/// Stores a change. A key that was in use swaps places with the one that it replaces. Returns false for a key that
/// is kept for the menus or the browser.
bool bindings_change(Store *store, Action action, int slot, const char *key);
