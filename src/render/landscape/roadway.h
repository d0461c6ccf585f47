#pragma once

// The visible track: the course's own panels, and the supports, flags and signs that go with them.

#include "render/models/model.h"
#include "render/scheme.h"
#include "sim/course/course.h"

/// How a stretch of deck is marked. assets/shaders/deck.glsl knows these numbers.
typedef enum { MARKING_PLAIN, MARKING_ROAD, MARKING_CHEVRONS } Marking;

typedef struct {
    Vertex vertex;        // its finish is the Texture of its grain, and its alpha 0 if it lies over other deck
    float distance, side; // m along the track and across it
    float half_width;     // m
    float marking;        // Marking
} DeckVertex;

/// Some tens of metres of track, which are culled together.
typedef struct {
    Bounds bounds;
    const DeckVertex *deck;
    int deck_count;
    Model body;    // all but the deck, in the world's frame
    Model details; // too fine to show far off
} Chunk;

typedef struct {
    Chunk *chunks; // in order along the track
    int chunk_count;
} Roadway;

/// Supports reach down to `ground`, a y, and ships float at `water`. The result lives in the shaper's arena.
Roadway roadway_shape(Shaper *shaper, const Course *course, float ground, float water);
