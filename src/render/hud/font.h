#pragma once

// The HUD's typeface: capitals drawn with a broad eight-sided pen. Lengths are in its own units, with y up from the
// centre of the baseline's stroke.

#include "base/hash.h"
#include "render/models/model.h"

enum {
    FONT_CELL = 48, // pixels each way for one glyph
    FONT_COLUMNS = 16,
    FONT_GLYPHS = FONT_COLUMNS * FONT_COLUMNS,
    FONT_NAMES = 8, // each has a row after the glyphs' rows
    FONT_ROWS = FONT_COLUMNS + FONT_NAMES,
    FONT_ATLAS_WIDTH = FONT_CELL * FONT_COLUMNS,
    FONT_ATLAS_HEIGHT = FONT_CELL * FONT_ROWS,
    NO_GLYPH = -1,
};

#define FONT_PEN 0.92f                 // half a stroke's width
#define FONT_HEIGHT (8 + 2 * FONT_PEN) // of a capital
#define FONT_CELL_UNITS 14.0f          // that a cell spans
#define FONT_MARGIN 3.0f               // from a cell's left and bottom to the glyph's origin
#define FONT_SLANT 0.2f

typedef struct {
    /// A distance field: 128 on a glyph's edge, and 64 more for each unit inside it. Row 0 is at the bottom.
    uint8_t atlas[FONT_ATLAS_WIDTH * FONT_ATLAS_HEIGHT];
    uint32_t codes[FONT_GLYPHS];
    float advances[FONT_GLYPHS];
    int count;
    struct {
        Hash text;
        float advance;
    } names[FONT_NAMES];
    int edition; // changes whenever the atlas does
} Font;

/// One character, as it is drawn.
typedef struct {
    int glyph;
    int accent; // another glyph, drawn FONT_ACCENT_RISE higher, or NO_GLYPH
    float advance;
} Letter;

#define FONT_ACCENT_RISE 3.6f

/// Draws ASCII and the marks that Spanish needs.
void font_init(Font *font);
void font_forget_added(Font *font);

/// Adds a glyph from its coverage, top row first. `advance` is in pixels. False if the atlas is full.
bool font_add(Font *font, uint32_t code, const uint8_t coverage[FONT_CELL * FONT_CELL], float advance);

/// Adds a line that was set elsewhere, as joined and right-to-left scripts need. Its coverage is a whole row of cells.
bool font_add_name(Font *font, int slot, const char *name, const uint8_t *coverage, float advance);

/// Lower case gives capitals, and what the font lacks gives a question mark.
Letter font_letter(const Font *font, uint32_t code);

/// Adds flat lettering, `height` metres tall, centred on the shaper's pose and read by someone who looks along x.
void font_shape(Shaper *shaper, const char *text, float height, Colour colour);
