#pragma once

#include "base/maths.h"

/// 0xRRGGBB, as on the screen. On a model, the top byte holds FINISH bits.
typedef uint32_t Colour;

#define FINISH_GLOW 0x01000000u  // gives its own light
#define FINISH_GLOSS 0x02000000u // shines in the sun
#define FINISH_PAINT 0x04000000u // is multiplied by the Style's paint

/// The full colour of a Style's paint, and a darker shade of it.
#define PAINT (0xffffffu | FINISH_PAINT | FINISH_GLOSS)
#define PAINT_DARK (0x909090u | FINISH_PAINT)

#define COLOUR_WHITE 0xffffffu
#define COLOUR_INK 0x141a2eu    // outlines and plates
#define COLOUR_ACCENT 0xffc61au // coins, score and what matters most
#define COLOUR_GOOD 0x4df0a0u
#define COLOUR_BAD 0xff4757u
#define COLOUR_BOOST 0x35d8ffu
#define COLOUR_FOCUS 0xb88cffu

/// Red, green and blue, each from 0 to 1.
static inline Vec3 colour_channels(Colour colour)
{
    return vec_scale(vec((float)(colour >> 16 & 255), (float)(colour >> 8 & 255), (float)(colour & 255)), 1 / 255.0f);
}

Colour colour_from(Vec3 channels);
/// These keep the finish of their first colour.
Colour colour_mix(Colour from, Colour to, float share);
Colour colour_scale(Colour colour, float factor);

/// Red, green, blue and alpha bytes, in that order in memory, as a vertex holds them.
uint32_t colour_bytes(Colour colour, float alpha);

/// One of eight that are easy to tell apart, for ghosts and rivals.
Colour colour_of_racer(int index);
