#pragma once

// Squashes, stains and slices models that are already on the stage, so that any vehicle and any hero can take a joke.
//
//     int mark = warp_mark(stage);
//     stage_mount(stage, &mount);
//     warp_squash(stage, mark, pose, vec(1, 0.1f, 1));

#include "render/stage.h"

/// The other functions act on the solid models that are composed after this.
int warp_mark(const Stage *stage);

/// Scales them along the axes of `frame`. They keep their shading, as a printed picture would.
void warp_squash(Stage *stage, int mark, Pose frame, Vec3 scale);

/// Mixes this share of a colour into all but their lamps and eyes.
void warp_stain(Stage *stage, int mark, Colour colour, float share);

/// Keeps the part that lies on the side of `point` which `normal` points to, and closes it with a hot, flat face.
void warp_slice(Stage *stage, int mark, Vec3 point, Vec3 normal);
