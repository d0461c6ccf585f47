#pragma once

#include "base/util.h"

typedef struct {
    float bounce;   // the share of an impact's speed that is given back
    float friction; // 1 is ordinary
    Flag rough;     // its friction wins over the other body's
    Flag absorbent; // its bounce is taken from the other body's
} Material;

#define MATERIAL_PLAIN ((Material){.friction = 1})
