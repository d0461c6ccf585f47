#pragma once

// What ticks leave behind for frames to show.

#include "base/random.h"
#include "render/ink.h"

enum {
    MAX_PARTICLES = 1024,
    MAX_SKIDS = 1024,
    MAX_NOTICES = 5,
    NOTICE_POP_TICKS = 10, // in which a new notice springs to its size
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

/// A line among the trick names.
typedef struct {
    char text[32];
    int points;
    Colour colour;
    int tick;
} Announcement;

/// All zeroes is empty.
typedef struct {
    LiveParticle particles[MAX_PARTICLES];
    Skid skids[MAX_SKIDS];
    int next_particle, next_skid;
    Announcement notices[MAX_NOTICES]; // newest first
    float shake;
    int flash_tick; // of the last burst of light, or 0
    Random random;
} Traces;
