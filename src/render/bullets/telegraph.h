#pragma once

// What warns of a pattern: the charge at its muzzle, the lane that it has marked, and arrows into its gaps.

#include "render/stage.h"
#include "sim/bullets/volley.h"

/// The colour of a pattern's first bullets.
Colour telegraph_colour(const Pattern *pattern);

/// From 0 to 1 through the warning before a timeline's first shot or an aimed burst, and 0 at other times.
float telegraph_charge(const Stage *stage, const Firing *firing, const Pattern *pattern);

/// `muzzle_radius` is the size of the emitter's eye, in metres.
void telegraph_compose(Stage *stage, const Firing *firing, const Pattern *pattern, const Gun *gun, float muzzle_radius);
