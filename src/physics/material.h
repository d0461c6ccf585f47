#pragma once

#include "base/util.h"

typedef struct {
    float bounce;   // the share of an impact's speed that is given back
    float friction; // 1 is ordinary
    Flag rough;     // its friction wins over the other body's
    Flag absorbent; // its bounce is taken from the other body's
} Material;

#define MATERIAL_PLAIN ((Material){.friction = 1})

/// What a material adds to a bounce: less than nothing if it is absorbent.
static inline float material_signed_bounce(Material material)
{
    return material.absorbent ? -material.bounce : material.bounce;
}

/// The bounce where two materials meet, from 0 to 1: they add, and an absorbent one subtracts.
float material_bounce(Material a, Material b);

/// The friction where two materials meet: the lower, unless one is rough. Of two rough ones the higher wins.
float material_friction(Material a, Material b);
