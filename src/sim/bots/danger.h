#pragma once

// Seeing bullets coming, as the casual bot and rivals do.

#include "sim/things/scene.h"
#include "sim/world.h"

#define LOOK_SECONDS 1.5f

/// Takes each bullet to keep flying straight, and adds to the danger of those `lanes` where the vehicle would meet it.
/// `margin` is the metres by which it must be missed.
void danger_of_bullets(const World *world, const Course *course, const Vehicle *vehicle, float margin,
                       const float *lanes, float *danger, int count);

/// Likewise for hammers, crushers and saws, judging by their rhythm.
void danger_of_machines(const World *world, const Course *course, const Vehicle *vehicle, const float *lanes,
                        float *danger, int count);

/// Where the track has no deck of its own: on how many sides of a lane, from 0 to 2, no structure takes its place.
int danger_of_holes(const Scene *scene, const Station *station, float lane);

/// Whether a car or a kart is on or over a structure, high above the deck, so that what stands there is not in its way.
bool danger_is_below(const Course *course, const Vehicle *vehicle);
