#pragma once

// When a volley fires, and where each shot puts its bullets.

#include "content/pattern.h"
#include "sim/world.h"

/// Where a pattern is fired from.
typedef struct {
    Vec3 muzzle;
    float distance; // m along the track
    bool mirrored;
    uint32_t seed;
} Gun;

typedef struct {
    int burst;
    int index; // within the burst
} Shot;

/// The tick of a shot, counted from the timeline's zero.
int volley_shot_tick(const Volley *volley, Shot shot);

/// The first shot on or after `tick`. Returns false if the volley is over by then.
bool volley_next_shot(const Volley *volley, int tick, Shot *shot);

/// The m along the track at which a shot is placed, before any scatter.
float volley_shot_distance(const Volley *volley, const Gun *gun, Shot shot);

/// The m to the right of the centre line, or of the muzzle, of a shot's centre or a wall's gap.
float volley_shot_side(const Volley *volley, const Gun *gun, Shot shot);

/// Launches one shot's bullets, of this kind. An aimed one goes for `mark`.
void volley_fire(World *world, const Course *course, const Volley *volley, int kind, const Gun *gun, Shot shot,
                 TrackSpot mark);
