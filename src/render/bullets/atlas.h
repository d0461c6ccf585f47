#pragma once

// The one texture that every bullet is drawn from, generated in code. It holds distances, not colours, so a picture
// is sharp at any size and takes any colour.

#include "content/bullet_type.h"

/// A column for each picture, and a row for each of its frames. A picture points along +x.
enum { ATLAS_CELL = 48, ATLAS_WIDTH = ATLAS_CELL * PICTURE_COUNT, ATLAS_HEIGHT = ATLAS_CELL * PICTURE_FRAMES };

/// A cell reaches this far from its centre, in units of the picture's radius, to leave room for the glow.
#define ATLAS_REACH 1.7f

typedef struct {
    uint8_t distance; // to the outline: 0 is a unit inside it, and 255 a unit outside
    uint8_t core;     // how white it is
} AtlasTexel;

void atlas_paint(AtlasTexel texels[ATLAS_HEIGHT][ATLAS_WIDTH]);
