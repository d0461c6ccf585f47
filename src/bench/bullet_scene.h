#pragma once

// The scenes that bullets are measured in. Each holds a steady number of real bullets in a real world, and advances
// it with storm_step, the game's own bullet tick.

#include "base/random.h"
#include "render/camera/camera.h"
#include "sim/world.h"

typedef enum {
    /// For `bench bullets`. A quarter each fly straight, accelerate and fall; a tenth home and the rest curve. Eleven
    /// bikes ride a track with bends, hills, rails and a loop, and a fifth of the bullets are within 5 m of it.
    BULLET_SCENE_TRACK,
    /// For the page's benchmark of drawing. Darts circle in a sheet that fills the view from above.
    BULLET_SCENE_SHEET,
    /// The same with glowing orbs, at the depths that give them a boss fight's sizes.
    BULLET_SCENE_FIGHT,
} BulletSceneKind;

enum { BULLET_SCENE_POSTS = 256 };

typedef struct {
    BulletSceneKind kind;
    const Course *course;
    World *world;
    int count;
    Random random;
    int64_t launched;                  // so far
    Station posts[BULLET_SCENE_POSTS]; // evenly along the track: where bullets are launched
} BulletScene;

/// Returns it in its steady state, or NULL with `error` filled in. `count` is from 1 to BULLET_CAPACITY.
BulletScene *bullet_scene_open(Arena *arena, BulletSceneKind kind, int count, Error *error);

/// One tick: the riders move, the bullets move, and those that are gone are replaced.
void bullet_scene_step(BulletScene *scene);

/// The share of the live bullets that are within `distance` of the track.
float bullet_scene_share_near_track(const BulletScene *scene, float distance);

/// Looks straight down on the sheet, with all of it in view.
Camera bullet_scene_sheet_camera(float aspect);
