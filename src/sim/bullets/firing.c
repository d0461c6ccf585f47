#include "sim/bullets/firing.h"

#include "base/random.h"

enum { ROAD_RESERVE = 6000 };

static void warn(World *world, int emitter, Vec3 muzzle)
{
    world_emit(world, (Event){.type = EVENT_WARNING, .detail = emitter, .position = muzzle});
}

Firing firing_start(World *world, int emitter, const Pattern *pattern, Vec3 muzzle)
{
    warn(world, emitter, muzzle);
    return (Firing){emitter, world->tick + ticks_of(pattern->warning), world->player.spot};
}

/// Whether a burst starts on this tick of the timeline.
static bool starts_burst(const Volley *volley, int tick)
{
    Shot shot;
    return volley_next_shot(volley, tick, &shot) && shot.index == 0 && volley_shot_tick(volley, shot) == tick;
}

/// A full sky must not leave holes in the patterns on the road.
static bool has_room_for_distant(const Storm *storm, const Volley *volley)
{
    return !storm->omits_distant && storm->pool.count + volley_shot_size(volley) <= BULLET_CAPACITY - ROAD_RESERVE;
}

void firing_step(World *world, const Course *course, Firing *firing, const Weapon *weapon, const Gun *gun)
{
    const Pattern *pattern = weapon->pattern;
    int tick = world->tick - firing->zero_tick, lock_tick = tick + ticks_of(pattern->warning);
    for (int i = 0; i < pattern->volley_count; i++) {
        const Volley *volley = &pattern->volleys[i];
        if (volley->type->distant && !has_room_for_distant(&world->storm, volley)) continue;
        if (volley->aim == AIM_ONCE && lock_tick > 0 && starts_burst(volley, lock_tick)) {
            firing->mark = world->player.spot;
            warn(world, firing->emitter, gun->muzzle);
        }
        Shot shot;
        if (!volley_next_shot(volley, tick, &shot)) continue;
        Gun seeded = *gun;
        seeded.seed = random_mix(gun->seed + (uint32_t)pattern->seed) + random_mix((uint32_t)i);
        while (volley_shot_tick(volley, shot) == tick && (volley->bursts == 0 || shot.burst < volley->bursts)) {
            volley_fire(world, course, volley, weapon->kinds[i], &seeded, shot,
                        volley->aim == AIM_ONCE ? firing->mark : world->player.spot);
            if (++shot.index == volley->shots) shot = (Shot){shot.burst + 1, 0};
        }
    }
}
