#pragma once

#include "render/stage.h"

/// The sparks of one level of drift. The levels differ in shape as well as in colour.
typedef struct {
    Colour colour;
    Sprite sprite;
    float radius; // m
    float streak; // s, as a Particle's
} DriftLook;

/// For levels 1 to 3: blue streaks, orange stars and violet rings.
extern const DriftLook drift_looks[3];
