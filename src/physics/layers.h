#pragma once

#include "base/util.h"

/// Each collider is on one layer. A query carries a mask of the layers that it can meet.
typedef enum {
    LAYER_WORLD = 1 << 0,
    LAYER_PLAYER = 1 << 1,
    LAYER_ENEMY = 1 << 2,
    LAYER_BULLET = 1 << 3,
    LAYER_PICKUP = 1 << 4,
    LAYER_TRIGGER = 1 << 5,
    LAYER_PLATFORM = 1 << 6,
    LAYER_PROP = 1 << 7,
    LAYER_RESPAWN = 1 << 8,
    LAYER_BARRIER = 1 << 9, // invisible walls: they stop bodies, but not bullets, sight or the camera
} Layer;

typedef uint32_t LayerMask;

/// What a wheel or a foot can stand on.
#define MASK_GROUND ((LayerMask)(LAYER_WORLD | LAYER_PLATFORM))
/// What stops a body.
#define MASK_SOLID ((LayerMask)(MASK_GROUND | LAYER_BARRIER))
/// What the player meets. Invincibility takes MASK_HARM out of it.
#define MASK_PLAYER ((LayerMask)(MASK_SOLID | MASK_HARM | LAYER_PICKUP | LAYER_TRIGGER | LAYER_PROP | LAYER_RESPAWN))
#define MASK_HARM ((LayerMask)(LAYER_ENEMY | LAYER_BULLET))
