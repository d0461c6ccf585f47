#pragma once

// The storm's front: a wall of hail that chases the player down the track. What catches them is the front's distance.
// Its bullets only show where that is, so they keep to the sides of the road and hurt nobody.

#include "sim/bullets/bullet_setup.h"
#include "sim/course/item.h"

typedef struct {
    float speed;  // m/s at first
    float gain;   // m/s more for each km that it covers
    float lead;   // m: the player's start, and the most that they can be ahead
    float length; // m over which it runs
    Flag final;   // being caught ends the run; otherwise it is a crash
} FrontItem;

/// Starts it behind the player.
void front_start(World *world, const Placed *placed);
void front_step(World *world, const Course *course);
/// After the player has been put back at a checkpoint.
void front_respawn(World *world, const Course *course);
void front_take_shockwave(World *world, float radius);

/// From 0 with no front, or one at its furthest, to 1 as it catches the player.
float front_nearness(const World *world, const Course *course);
