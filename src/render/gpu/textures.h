#pragma once

// The tiling patterns and sprite shapes, painted in code as the layers of one grey texture.

#include "content/terrain.h"
#include "render/ink.h"

enum { TEXTURE_LEVELS = 8, TEXTURE_SIZE = 1 << (TEXTURE_LEVELS - 1) };

/// assets/shaders/scene.glsl has a row for each of those before TEXTURE_GRAINS.
typedef enum {
    TEXTURE_NONE,
    TEXTURE_GROUND,
    TEXTURE_WATER,
    TEXTURE_WINDOWS,
    TEXTURE_RIBS,
    TEXTURE_STRATA,
    TEXTURE_STREETS,
    TEXTURE_GRAINS,                                      // one for each Grain
    TEXTURE_SPRITES = TEXTURE_GRAINS + GRAIN_PLANKS + 1, // one for each Sprite
    TEXTURE_COUNT = TEXTURE_SPRITES + SPRITE_SQUARE + 1,
} Texture;

/// A finish that lays a pattern over a face of the landscape or its scenery.
#define FINISH_TEXTURE(texture) ((Colour)(texture) << 28)

void texture_paint(Texture texture, uint8_t pixels[TEXTURE_SIZE * TEXTURE_SIZE]);
