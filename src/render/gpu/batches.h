#pragma once

// What lies behind a Stage. Only the renderer's own files look in here.

#include "base/random.h"
#include "render/drawer.h"
#include "render/hud/font.h"
#include "render/hud/wordbook.h"
#include "render/landscape/land.h"
#include "render/particles.h"

enum {
    MAX_SOLID_VERTICES = 3 * 50000,
    MAX_FADED_VERTICES = 3 * 24000,
    MAX_SPRITE_VERTICES = 6 * 8192,
    MAX_LINE_VERTICES = 2 * 24000,
    MAX_HUD_VERTICES = 6 * 3072,
    MAX_PARTICLES = 1024,
    MAX_SKIDS = 1024,
    MAX_NOTICES = 3,
    NOTICE_POP_TICKS = 10, // in which a new notice springs to its size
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

typedef struct {
    Particle particle;
    float age; // s
} LiveParticle;

typedef struct {
    Vec3 corners[4];
    Ink ink;
    int tick;
} Skid;

/// A line among the trick names.
typedef struct {
    char text[32];
    int points;
    Colour colour;
    int tick;
} Notice;

/// What ticks leave behind for frames to show. All zeroes is empty.
typedef struct {
    LiveParticle particles[MAX_PARTICLES];
    Skid skids[MAX_SKIDS];
    int next_particle, next_skid;
    Notice notices[MAX_NOTICES]; // newest first
    float shake;
    Random random;
} Traces;

typedef struct {
    Model pelvis, chest, head, upper_arm, forearm, thigh, shin, boot;
} FigureModels;

typedef struct Batches {
    ModelBatch solid, faded;
    FlatBatch sprites, lines, hud;
    int debug_lines;
    float shadow_range; // m from the eye within which things cast shadows; 0 if none do
    Traces traces;
    FigureModels figure;
    Land *land;
    Font font;
    Wordbook wordbook;
    struct {
        const Drawer *drawer;
        void *state;
    } mounts[VEHICLE_KIND_COUNT];
} Batches;

Batches *batches_new(Shaper *shaper);
/// Empties the batches for a new frame.
void batches_clear(Batches *batches);
/// Adds two triangles, if there is room.
void batch_quad(FlatBatch *batch, const FlatVertex corners[4]);

FigureModels figure_shape(Shaper *shaper);

void traces_step(Traces *traces);
void traces_compose(const Traces *traces, Stage *stage);
