#pragma once

// The HUD's typeface: capitals drawn with a broad eight-sided pen. Lengths are in its own units, with y up from the
// centre of the baseline's stroke.

#include "render/model.h"

enum {
    FONT_CELL = 48, // pixels each way for one glyph
    FONT_COLUMNS = 8,
    FONT_GLYPHS = 64,
    FONT_ATLAS_SIZE = FONT_CELL * FONT_COLUMNS,
};

#define FONT_PEN 0.92f                 // half a stroke's width
#define FONT_HEIGHT (8 + 2 * FONT_PEN) // of a capital
#define FONT_CELL_UNITS 14.0f          // that a cell spans
#define FONT_MARGIN 3.0f               // from a cell's left and bottom to the glyph's origin
#define FONT_SLANT 0.2f

/// Lower case gives capitals, and what the font lacks gives a question mark.
int font_glyph(char character);
float font_advance(int glyph);

/// A distance field: 128 on a glyph's edge, and 64 more for each unit inside it. Row 0 is at the bottom.
void font_paint(uint8_t pixels[FONT_ATLAS_SIZE * FONT_ATLAS_SIZE]);

/// Adds flat lettering, `height` metres tall, centred on the shaper's pose and read by someone who looks along x.
void font_shape(Shaper *shaper, const char *text, float height, Colour colour);
