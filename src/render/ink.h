#pragma once

#include "render/colour.h"

typedef enum {
    SPRITE_SOFT, // a round glow
    SPRITE_DISC, // a hard-edged puff
    SPRITE_RING,
    SPRITE_STAR,   // four points
    SPRITE_SQUARE, // the whole quad
} Sprite;

/// Unlit and see-through.
typedef struct {
    Sprite sprite;
    Colour colour; // with FINISH_GLOW it adds light, and without it covers
    float alpha;
} Ink;
