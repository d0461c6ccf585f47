#include "sim/bullets/storm.h"

#include "sim/bullets/flight.h"
#include "sim/bullets/front.h"
#include "sim/bullets/phases.h"
#include "sim/bullets/rewards.h"
#include "sim/player.h"

#include "sim/bullets/cover.h"
#include <string.h>

enum { GRAZE_POINTS = 10, DEFLECT_POINTS = 25 };

#define GRAZE_COMBO 0.04f
#define DEFLECT_COMBO 0.05f

#define HIT_SPEED_LOST 0.3f
#define SHOCKWAVE_LEAST_RADIUS 5.0f // m
#define SHOCKWAVE_RADIUS_PER_POWER 19.0f
#define SHOCKWAVE_MOST_RADIUS 70.0f

static void count_bullets(Storm *storm)
{
    storm->count = storm->pool.count - storm->pool.sizes[KIND_COIN] - storm->pool.sizes[KIND_DEFLECTED];
    storm->peak = max_int(storm->peak, storm->count);
}

void storm_start(World *world, const Course *course)
{
    Storm *storm = &world->storm;
    memset(storm, 0, offsetof(Storm, firings));
    storm->boss.firing.emitter = -1;
    storm->pool.dropped = 0;
    pool_clear(&storm->pool);
    phases_skip(world, course);
}

void storm_respawn(World *world, const Course *course)
{
    Storm *storm = &world->storm;
    pool_clear(&storm->pool);
    count_bullets(storm);
    storm->shockwave = (Shockwave){0};
    emitters_rearm(world, course);
    boss_respawn(world, course);
}

void storm_spans(const Storm *storm, Spans *spans)
{
    spans_add(spans, storm, offsetof(Storm, firings) + (size_t)storm->firing_count * sizeof(Firing));
    pool_spans(&storm->pool, spans);
}

static Targets gather_targets(const World *world)
{
    const Vehicle *player = &world->player;
    Targets targets = {.count = 1 + world->race.rival_count, .deflecting = player->motion.flipping};
    targets.list[PLAYER_TARGET] =
        (Target){world->last_centre, vehicle_centre(player), vehicle_mover(player)->target_radius,
                 world->phase == PHASE_RIDING && (world->player_mask & LAYER_BULLET)};
    for (int i = 0; i < world->race.rival_count; i++) {
        const Vehicle *rival = &world->race.rivals[i];
        Vec3 centre = vehicle_centre(rival);
        targets.list[1 + i] = (Target){vec_along(centre, rival->motion.velocity, -TICK_SECONDS), centre,
                                       vehicle_mover(rival)->target_radius, true};
    }
    return targets;
}

/// Rivals have no health, but a hit slows them as it does the player.
static void slow_rivals(World *world, const Tally *tally)
{
    for (int i = 0; i < world->race.rival_count; i++) {
        Motion *motion = &world->race.rivals[i].motion;
        int32_t *safe_ticks = &world->storm.rival_safe_ticks[i];
        if (*safe_ticks > 0) {
            --*safe_ticks;
        } else if (tally->hits[1 + i] > 0) {
            *safe_ticks = SAFETY_TICKS;
            if (motion->grounded) motion->velocity = vec_scale(motion->velocity, 1 - HIT_SPEED_LOST);
        }
    }
}

/// A graze may count double on one wheel or sideways. So does the runner's, who meets fewer bullets.
static float daring(const World *world, const Course *course)
{
    const Motion *motion = &world->player.motion;
    bool dares = motion->stance == STANCE_WHEELIE || motion->stance == STANCE_DRIFT || motion->kind == VEHICLE_RUNNER;
    return course->rules->daring_grazes_pay && dares ? 2 : 1;
}

static void settle(World *world, const Course *course, const Tally *tally)
{
    Storm *storm = &world->storm;
    for (int i = 0; i < MAX_TARGETS; i++) storm->target_hits += (uint32_t)tally->hits[i];
    storm->world_hits += (uint32_t)tally->world_hits;
    storm->grazes += (uint32_t)tally->grazes;
    slow_rivals(world, tally);
    if (tally->hits[PLAYER_TARGET] > 0) {
        player_hurt(world,
                    (Harm){.damage = tally->damage, .speed_lost = HIT_SPEED_LOST, .position = tally->hit_position});
        return;
    }
    storm_reward(world, EVENT_GRAZE, tally->grazes, GRAZE_POINTS, GRAZE_COMBO * daring(world, course),
                 tally->graze_position);
    storm_reward(world, EVENT_DEFLECT, tally->deflections, DEFLECT_POINTS, DEFLECT_COMBO,
                 vehicle_centre(&world->player));
}

float shockwave_radius(const Shockwave *wave, float ticks_left)
{
    float left = ticks_left / SHOCKWAVE_TICKS;
    return wave->full_radius * (1 - left * left);
}

void storm_shockwave(World *world, const Course *course, float power)
{
    Shockwave *wave = &world->storm.shockwave;
    float radius = lesser(SHOCKWAVE_LEAST_RADIUS + SHOCKWAVE_RADIUS_PER_POWER * power, SHOCKWAVE_MOST_RADIUS);
    // A small one never cuts a larger one short.
    if (wave->ticks_left == 0 || radius >= wave->full_radius) *wave = (Shockwave){SHOCKWAVE_TICKS, radius};
    front_take_shockwave(world, radius);
    boss_take_shockwave(&world->storm.boss, course, power);
    world_emit(world,
               (Event){.type = EVENT_SHOCKWAVE, .detail = (int)radius, .position = vehicle_centre(&world->player)});
}

void storm_step(World *world, const Course *course)
{
    Storm *storm = &world->storm;
    // The wave comes first, so that landing a trick among bullets is safe.
    if (storm->shockwave.ticks_left > 0) {
        float radius = shockwave_radius(&storm->shockwave, (float)--storm->shockwave.ticks_left);
        storm_sweep(world, course, vehicle_centre(&world->player), radius);
    }
    if (course->bullet_setup.kind_count == 0) return;
    if (course->rules->things_give_cover) storm->world_hits += (uint32_t)cover_stop_bullets(world, course);
    Targets targets = gather_targets(world);
    Tally tally = flight_step(&storm->pool, course, &targets, world->tick);
    settle(world, course, &tally);
    boss_step(world, course);
    emitters_step(world, course);
    count_bullets(storm);
}

void storm_omit_distant(World *world, const Course *course)
{
    Storm *storm = &world->storm;
    storm->omits_distant = true;
    flight_plan_fresh(&storm->pool, course);
    for (int kind = FIRST_HARMFUL_KIND; kind < course->bullet_setup.kind_count; kind++) {
        if (course->bullet_setup.kinds[kind].type->distant) pool_remove_kind(&storm->pool, kind);
    }
    pool_tidy(&storm->pool);
    count_bullets(storm);
}

int storm_look(const World *world, const Course *course, Vec3 centre, float radius, BulletSight *sights, int most)
{
    const BulletPool *pool = &world->storm.pool;
    int count = 0;
    for (int block = 0; block < pool->block_count; block++) {
        const BlockHeader *header = &pool->headers[block];
        const BulletKind *kind = &course->bullet_setup.kinds[header->kind];
        if (header->kind < FIRST_HARMFUL_KIND || !(kind->mask & STRIKES_PLAYER) || kind->type->distant) continue;
        for (int i = 0; i < header->count && count < most; i++) {
            Bullet bullet = pool_get(pool, block, i);
            Vec3 offset = vec_sub(bullet.position, centre);
            if (vec_dot(offset, offset) > radius * radius) continue;
            if (sights)
                sights[count] = (BulletSight){bullet.position, vec_scale(bullet.step, TICKS_PER_SECOND), kind->radius};
            count++;
        }
    }
    return count;
}
