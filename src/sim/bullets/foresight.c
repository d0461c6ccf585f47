#include "sim/bullets/foresight.h"

enum { LONGEST_REST = 240 }; // ticks

#define HULL_DRIFT 0.5f     // m that a path may bend away from the ray that is tested against hulls
#define SWEEP_DRIFT 0.03f   // the same for a sweep of the mesh that is longer than SWEEP_TICKS
#define SHORTEST_SWEEP 1.0f // m

/// Bounds on where a bullet can go.
typedef struct {
    float speed; // m/tick
    float gain;  // m/tick²: the most that its speed grows
    float turn;  // radians/tick: the most that it steers
    float fall;  // m/tick²
} Path;

/// The furthest that it flies in this many ticks.
static float distance_in(const Path *path, float ticks)
{
    return ticks * (path->speed + path->gain * (ticks + 1) / 2);
}

/// The whole ticks in which it surely flies no further than `distance`.
static int ticks_within(const Path *path, float distance)
{
    float pace = path->speed + path->gain / 2;
    float ticks = 2 * distance / (pace + sqrtf(pace * pace + 2 * path->gain * distance) + 1e-9f);
    return (int)lesser(ticks, LONGEST_REST);
}

/// The most that its step changes sideways in one of the next `ticks` ticks, in m/tick².
static float bend_over(const Path *path, int ticks)
{
    return path->fall + path->turn * (path->speed + path->gain * (float)ticks);
}

/// The furthest that it strays from a straight line in this many ticks.
static float drift_in(const Path *path, int ticks)
{
    return bend_over(path, ticks) * (float)(ticks * (ticks + 1)) / 2;
}

/// Cuts `ticks` down to about the time in which it strays by `drift`.
static int ticks_straight(const Path *path, int ticks, float drift)
{
    return (int)lesser((float)ticks, sqrtf(2 * drift / (bend_over(path, ticks) + 1e-9f)));
}

/// The ticks for which it surely stays out of the hulls round it, up to `ticks`.
static int ticks_clear_of_hulls(const Course *course, const int32_t *hulls, const Path *path, Sweep ray, int ticks)
{
    float margin = ray.radius + drift_in(path, ticks);
    float distance = clearance_ray(&course->battery.clearance, hulls, ray.origin, ray.direction, margin);
    return min_int(ticks, ticks_within(path, distance));
}

/// The ticks until it meets the world, or until it must look again.
static int look_ahead(const Course *course, const BulletKind *kind, Bullet *bullet, int phase)
{
    float fall = fabsf(kind->fall), radius = kind->radius * WORLD_RADIUS_SHARE;
    Path path = {vec_length(bullet->step), greater(kind->gain, 0) + fall, kind->homing + fabsf(kind->curve), fall};
    Surroundings around = clearance_at(&course->battery.clearance, bullet->position);
    int ticks = ticks_within(&path, around.room - radius);
    if (!around.hulls && ticks > 0) return ticks;

    Sweep sweep = {bullet->position, vec_unit(bullet->step, AXIS_Y), .radius = radius, .mask = LAYER_WORLD};
    if (around.hulls) {
        int clear = ticks_clear_of_hulls(course, around.hulls, &path, sweep, ticks_straight(&path, ticks, HULL_DRIFT));
        if (clear >= SWEEP_TICKS) return clear;
    }

    int slow_ticks = ticks_straight(&path, ticks_within(&path, SHORTEST_SWEEP), SWEEP_DRIFT);
    ticks = max_int(slow_ticks, SWEEP_TICKS - phase);
    sweep.length = distance_in(&path, (float)ticks);
    sweep.radius += drift_in(&path, ticks);
    Hit hit;
    if (!mesh_cast(&course->mesh, &sweep, &hit)) return ticks;
    bullet->marks |= MARK_IMPACT;
    return min_int(ticks_within(&path, hit.distance) + 1, ticks);
}

void foresight_plan(const Course *course, const BulletKind *kind, Bullet *bullet, int tick, int stagger)
{
    bullet->marks &= ~MARK_IMPACT;
    int life_left = kind->lifetime - bullet_age(bullet->marks, tick);
    int ticks = LONGEST_REST;
    if (kind->mask & STRIKES_WORLD) ticks = look_ahead(course, kind, bullet, (tick + stagger) % SWEEP_TICKS);
    bullet->due = tick + min_int(ticks, life_left);
}

void foresight_bounce(const Course *course, const BulletKind *kind, Bullet *bullet)
{
    float speed = vec_length(bullet->step);
    Sweep sweep = {vec_sub(bullet->position, bullet->step), vec_unit(bullet->step, AXIS_Y), speed + kind->radius,
                   kind->radius * WORLD_RADIUS_SHARE, LAYER_WORLD};
    Hit hit;
    // The impact was foreseen with room to spare, so it may turn out to be a near miss.
    if (!mesh_cast(&course->mesh, &sweep, &hit)) return;
    Vec3 step = vec_along(bullet->step, hit.normal, -(1 + kind->type->bounce) * vec_dot(bullet->step, hit.normal));
    bullet->position = vec_along(sweep.origin, sweep.direction, hit.distance);
    bullet->step = vec_scale(vec_unit(step, hit.normal), clamp(vec_length(step), kind->slowest, kind->fastest));
    bullet->marks += MARK_BOUNCE;
}
