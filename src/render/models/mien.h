#pragma once

#include "render/models/model.h"

typedef enum { MOOD_NONE, MOOD_KEEN, MOOD_THRILLED, MOOD_DAZED, MOOD_GLAD } Mood;

/// What makes the player's rider a character: a long scarf, and a hare's ears and eyes or the head of another hero.
/// With no mood, as on a rival, there are none.
typedef struct {
    Mood mood;
    Vec3 velocity; // m/s, which the ears and the scarf trail behind
    float cheer;   // as the mount's
    float thrown;  // s since a crash threw them off, or 0
} Mien;
