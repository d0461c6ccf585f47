#pragma once

// The ghost that shows a move. The expert bot rides a copy of the player's world from their checkpoint, so the ghost
// starts as they do and meets what they will meet, on any level and vehicle. Its ride is played back just ahead of
// them.

#include "sim/world.h"

#define GUIDE_COLOUR 0x4df0a0

typedef struct Guide Guide;

/// It holds two worlds, which is why nobody has one until they need it. Nothing after this allocates.
Guide *guide_new(void);
/// `guide` may be NULL.
void guide_free(Guide *guide);

/// Begins a lesson on the tick of a crash or a respawn. The ghost rides to a little past `trouble`, which is in metres
/// along the track. With `turns`, it makes one flip or spin in each jump that has time for it.
void guide_begin(Guide *guide, const World *world, float trouble, bool turns);
void guide_end(Guide *guide);

/// Call after each tick of the player's ride. The lesson ends when they are through it.
void guide_follow(Guide *guide, const World *world, const Course *course);

typedef struct {
    bool is_shown;
    bool lets_go;    // it has ended a turn, and is still in the air
    uint8_t actions; // bit 1 << Action for each control that it holds, but a wheeled vehicle's throttle
} GuideHands;

/// `guide` may be NULL.
GuideHands guide_hands(const Guide *guide);

/// Where the ghost is while it is shown, `alpha` of the way from the last tick but one to the last.
Motion guide_motion(const Guide *guide, float alpha);
