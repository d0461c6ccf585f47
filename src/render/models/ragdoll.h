#pragma once

// A thrown rider, in the picture only: seven points on strings and struts, which the figure's elbows and knees follow.

#include "render/models/figure.h"

enum { RAGDOLL_POINTS = 7 };

/// Ticks of a crash are played slowly, so what tumbles moves this many seconds in each.
#define TUMBLE_SECONDS (1.4f * TICK_SECONDS)

typedef struct Ragdoll {
    bool thrown;
    Vec3 now[RAGDOLL_POINTS], last[RAGDOLL_POINTS]; // the hips first
    Vec3 before[RAGDOLL_POINTS];                    // where each seems to have come from, which is its velocity
    Vec3 free[RAGDOLL_POINTS];                      // where each last was that is known to be clear of the ground
} Ragdoll;

/// Once a tick of a crash. A zeroed one is thrown, at the `velocity` of the tick before.
void ragdoll_step(Ragdoll *ragdoll, const Stage *stage, Vec3 velocity);

void ragdoll_draw(const Ragdoll *ragdoll, Stage *stage, Style style);
