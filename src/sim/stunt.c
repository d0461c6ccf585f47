#include "sim/stunt.h"

#include "sim/bullets/storm.h"
#include "sim/player.h"
#include "sim/score.h"

void score_stunt(World *world, const Course *course, Stunt stunt)
{
    if (world->phase != PHASE_RIDING) return;
    int points = score_award(world, stunt.points, stunt.combo);
    world_emit(world, (Event){.type = EVENT_TRICK,
                              .detail = stunt.trick,
                              .value = points,
                              .count = stunt.count,
                              .position = world->player.motion.position});
    if (stunt.boost > 0) player_boost(world, stunt.boost);
    if (stunt.power > 0) storm_shockwave(world, course, stunt.power);
}
