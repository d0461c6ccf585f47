#include "sim/bullets/rewards.h"

#include "sim/bullets/flight.h"
#include "sim/score.h"

enum { SWEEP_POINTS = 5 };

/// A dense pattern fills the combo no faster than this, so that tricks stay the way to a high multiplier.
#define MOST_COMBO_A_TICK 0.2f

/// Likewise, a wave that reaches into a full sky is not paid for all of it.
enum { MOST_PAID_A_TICK = 60 };

void storm_reward(World *world, EventType type, int bullets, int points_each, float combo_each, Vec3 position)
{
    if (bullets == 0) return;
    int points = score_award(world, min_int(bullets, MOST_PAID_A_TICK) * points_each,
                             lesser((float)bullets * combo_each, MOST_COMBO_A_TICK));
    world_emit(world, (Event){.type = type, .value = points, .count = bullets, .position = position});
}

void storm_sweep(World *world, const Course *course, Vec3 centre, float radius)
{
    int swept = flight_sweep(&world->storm.pool, course, centre, radius, world->tick);
    storm_reward(world, EVENT_SWEEP, swept, SWEEP_POINTS, 0, centre);
}
