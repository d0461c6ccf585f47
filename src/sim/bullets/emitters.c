#include "sim/bullets/emitters.h"

#include "sim/bullets/boss.h"
#include "sim/score.h"

// A turret's item state is the damage that it has taken.

enum { DESTROY_POINTS = 300 };
#define DESTROY_COMBO 0.5f

Gun turret_gun(const Course *course, const Emitter *emitter)
{
    const Placed *placed = &course->items[emitter->item];
    return (Gun){vec_along(placed->position, placed->station.up, TURRET_HEIGHT), placed->distance,
                 placed->item->side > 0, (uint32_t)emitter->item};
}

bool turret_is_destroyed(const World *world, const Emitter *emitter)
{
    return world->item_states[emitter->item] >= TURRET_HEALTH;
}

bool turret_is_awake(const World *world, const Emitter *emitter)
{
    float distance = world->player.spot.distance;
    return distance >= emitter->trigger - SLEEP_DISTANCE && distance <= emitter->end + SLEEP_DISTANCE &&
           world->phase != PHASE_FINISHED && !turret_is_destroyed(world, emitter);
}

static void start_reached(World *world, const Course *course)
{
    Storm *storm = &world->storm;
    float distance = world->player.spot.distance;
    for (; storm->next_emitter < course->bullet_setup.emitter_count; storm->next_emitter++) {
        const Emitter *emitter = &course->bullet_setup.emitters[storm->next_emitter];
        if (emitter->trigger > distance) return;
        if (emitter->end < distance) continue;
        if (emitter->boss_health > 0) {
            boss_start(world, course, storm->next_emitter);
        } else if (storm->firing_count < MAX_FIRINGS && !turret_is_destroyed(world, emitter)) {
            storm->firings[storm->firing_count++] = firing_start(
                world, storm->next_emitter, emitter->weapons[0].pattern, turret_gun(course, emitter).muzzle);
        }
    }
}

void emitters_step(World *world, const Course *course)
{
    Storm *storm = &world->storm;
    int kept = 0;
    for (int i = 0; i < storm->firing_count; i++) {
        Firing firing = storm->firings[i];
        const Emitter *emitter = &course->bullet_setup.emitters[firing.emitter];
        if (world->player.spot.distance > emitter->end + RETIRE_DISTANCE) continue;
        if (turret_is_awake(world, emitter)) {
            Gun gun = turret_gun(course, emitter);
            firing_step(world, course, &firing, &emitter->weapons[0], &gun);
        }
        storm->firings[kept++] = firing;
    }
    storm->firing_count = kept;
    if (world->phase == PHASE_RIDING) start_reached(world, course);
}

void emitters_rearm(World *world, const Course *course)
{
    world->storm.firing_count = world->storm.next_emitter = 0;
    for (int i = 0; i < course->bullet_setup.emitter_count; i++) {
        const Emitter *emitter = &course->bullet_setup.emitters[i];
        if (emitter->end >= world->player.spot.distance) world->item_states[emitter->item] = 0;
    }
}

int storm_targets(const World *world, const Course *course, Vec3 centre, float radius, StormTarget *targets, int most)
{
    int count = 0;
    for (int i = 0; i < course->bullet_setup.emitter_count && count < most; i++) {
        const Emitter *emitter = &course->bullet_setup.emitters[i];
        if (emitter->boss_health > 0 || turret_is_destroyed(world, emitter)) continue;
        Vec3 muzzle = turret_gun(course, emitter).muzzle;
        if (vec_distance(muzzle, centre) <= radius) targets[count++] = (StormTarget){muzzle, TURRET_RADIUS, i};
    }
    return count;
}

void storm_damage(World *world, const Course *course, int id, int damage)
{
    const Emitter *emitter = &course->bullet_setup.emitters[id];
    if (turret_is_destroyed(world, emitter)) return;
    world->item_states[emitter->item] = (uint8_t)min_int(world->item_states[emitter->item] + damage, TURRET_HEALTH);
    if (!turret_is_destroyed(world, emitter)) return;
    int points = score_award(world, DESTROY_POINTS, DESTROY_COMBO);
    world_emit(world, (Event){.type = EVENT_DESTROY, .value = points, .position = turret_gun(course, emitter).muzzle});
}
