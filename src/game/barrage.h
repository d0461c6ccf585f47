#pragma once

// The two scenes that bullets are measured in. Both hold a steady number of real bullets in a real world, and advance
// it with storm_step, the game's own bullet tick.

#include "base/random.h"
#include "sim/world.h"

typedef enum {
    /// For `bench bullets`. A quarter each fly straight, accelerate and fall; a tenth home and the rest curve. Eleven
    /// bikes ride a track with bends, hills, rails and a loop, and a fifth of the bullets are within 5 m of it.
    BARRAGE_TRACK,
    /// For the page's benchmark of drawing. Darts circle in a sheet that fills the view from above.
    BARRAGE_SHEET,
} BarrageKind;

enum { BARRAGE_POSTS = 256 };

typedef struct {
    BarrageKind kind;
    const Course *course;
    World *world;
    int count;
    Random random;
    int64_t launched;             // so far
    Station posts[BARRAGE_POSTS]; // evenly along the track: where bullets are launched
} Barrage;

/// Returns it in its steady state, or NULL with `error` filled in. `count` is from 1 to BULLET_CAPACITY.
Barrage *barrage_open(Arena *arena, BarrageKind kind, int count, Error *error);

/// One tick: the riders move, the bullets move, and those that are gone are replaced.
void barrage_step(Barrage *barrage);

/// The share of the live bullets that are within `distance` of the track.
float barrage_share_near_track(const Barrage *barrage, float distance);

/// The sheet is this many metres across and deep, and this far up. At 960x540 a metre of it is 5 pixels.
#define SHEET_WIDTH 192.0f
#define SHEET_DEPTH 108.0f
#define SHEET_HEIGHT 60.0f
