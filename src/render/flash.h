#pragma once

// Whatever blinks, throbs or flashes asks here, so that nothing does so over three times a second, and nothing does
// at all under reduced motion.

#include "render/stage.h"

/// No light comes and goes in fewer ticks than this.
enum { FLASH_PERIOD_TICKS = 22 };

/// From -1 to 1, `hertz` times a second or as often as is safe. It is 0 under reduced motion. `phase` is in radians.
float flash_beat(const Stage *stage, float hertz, float phase);

/// In `observe`: whether a burst of light may start on this tick. All that start on one tick count as one.
bool flash_claim(Stage *stage);
