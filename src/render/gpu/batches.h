#pragma once

// What lies behind a Stage. Only the renderer's own files look in here.

#include "render/hud/font.h"
#include "render/hud/wordbook.h"
#include "render/landscape/land.h"
#include "render/models/figure_models.h"
#include "render/traces.h"
#include "render/view.h"

struct Mount;
struct Stage;

enum {
    MAX_SOLID_VERTICES = 3 * 50000,
    MAX_FADED_VERTICES = 3 * 24000,
    MAX_SPRITE_VERTICES = 6 * 8192,
    MAX_LINE_VERTICES = 2 * 24000,
    MAX_HUD_VERTICES = 6 * 3072,
};

typedef struct {
    Vertex *vertices;
    int count, capacity;
} ModelBatch;

/// A corner of something unlit.
typedef struct {
    Vec3 position;
    Vec3 texel;      // across, down and layer
    uint32_t colour; // from colour_bytes
} FlatVertex;

typedef struct {
    FlatVertex *vertices;
    int count, capacity;
} FlatBatch;

typedef struct Batches {
    ModelBatch solid, faded;
    FlatBatch sprites, lines, hud;
    int debug_lines;
    HudBox boxes[MAX_HUD_BOXES];
    int box_count;
    float shadow_range; // m from the eye within which things cast shadows; 0 if none do
    Traces traces;
    FigureModels figure;
    Land *land;
    Font font;
    Wordbook wordbook;
    struct {
        void (*compose)(void *state, struct Stage *stage, const struct Mount *mount);
        void *state;
    } mounts[VEHICLE_KIND_COUNT];
} Batches;

Batches *batches_new(Arena *arena);
/// Empties the batches for a new frame.
void batches_clear(Batches *batches);
/// Adds two triangles, if there is room.
void batch_quad(FlatBatch *batch, const FlatVertex corners[4]);
