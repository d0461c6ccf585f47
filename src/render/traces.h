#pragma once

// What ticks leave behind for frames to show.

#include "base/random.h"
#include "render/ink.h"

enum {
    MAX_PARTICLES = 1024,
    MAX_SKIDS = 1024,
};

typedef struct {
    Vec3 position, velocity;
    float life;           // s
    float radius, growth; // m, and m/s
    float gravity;        // m/s², downward
    float drag;           // 1/s
    float streak;         // s of its travel that it is stretched along: sparks, rain
    Ink ink;              // it fades out over its life
} Particle;

typedef struct {
    Particle particle;
    float age; // s
} LiveParticle;

typedef struct {
    Vec3 corners[4];
    Ink ink;
    int tick;
} Skid;

/// The words by the rider. A size of 0 is none.
typedef struct {
    char text[32];
    const char *note; // A smaller line under it, or NULL. It must outlast the call-out.
    int points;
    Colour colour;
    float size;            // HUD units
    int tick, extra_ticks; // Advice stays up for some extra ticks.
} Callout;

/// All zeroes is empty.
typedef struct {
    LiveParticle particles[MAX_PARTICLES];
    Skid skids[MAX_SKIDS];
    int next_particle, next_skid;
    Callout callout;
    float shake;
    int flash_tick; // of the last burst of light, or 0
    Random random;
} Traces;
