#include "sim/event.h"

const char *const event_names[] = {
    "trick",  "drift",  "boost", "hit",     "checkpoint", "respawn", "terrain", "finish",  "crash",  "coin",
    "pickup", "gate",   "graze", "deflect", "shockwave",  "sweep",   "warning", "boss",    "jump",   "land",
    "bump",   "splash", "laser", "destroy", "relay",      "hint",    "blast",   "machine", "secret", NULL,
};
const char *const trick_names[] = {"backflip", "frontflip", "wheelie", "stoppie",  "air",   "drift", "walljump", "roll",
                                   "spin",     "superman",  "cancan",  "nohander", "bound", "slide", NULL};
const char *const crash_names[] = {"landing", "wall",    "fall",  "health", "squeeze", "balance",
                                   "pose",    "machine", "storm", "boss",   NULL};
const char *const hint_names[] = {
    "steer", "backflip", "frontflip", "level_out", "wheelie", "stoppie", "dodge",       "graze",     "shockwave",
    "focus", "brake",    "speed",     "handbrake", "drift",   "jump",    "double_jump", "wall_jump", "drop",
    "laser", "perfect",  "combo",     "roll",      "pose",    "spin",    "slide",       "bound",     NULL,
};

_Static_assert(COUNT_OF(event_names) == EVENT_TYPE_COUNT + 1, "every event type has a name");
_Static_assert(COUNT_OF(trick_names) == TRICK_COUNT + 1, "every trick has a name");
_Static_assert(COUNT_OF(crash_names) == CRASH_CAUSE_COUNT + 1, "every cause of a crash has a name");
_Static_assert(COUNT_OF(hint_names) == HINT_COUNT + 1, "every hint has a name");
