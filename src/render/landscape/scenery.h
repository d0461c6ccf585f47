#pragma once

// What stands on each world's landscape.

#include "content/level.h"
#include "render/models/model.h"

enum { MAX_SPECIES = 10 };

typedef enum {
    HABITAT_LAND,
    HABITAT_FLAT, // level ground, lined up with the world's axes
    HABITAT_WATER,
} Habitat;

/// One kind of scenery. Each cell of a grid has a chance of holding one.
typedef struct {
    Model model;         // standing on its origin
    float height, reach; // m: of the model, upward and outward
    Habitat habitat;
    int cells; // along a tile's side
    float chance;
    float within;   // m from the track that it is kept to, or 0 for anywhere
    float sizes[2]; // the least and greatest scale
    Colour paints[4];
    bool detail; // too small to draw far off
} Species;

typedef struct {
    Species species[MAX_SPECIES];
    int count;
} Scenery;

Scenery scenery_shape(Shaper *shaper, Theme theme);
