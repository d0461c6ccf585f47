#include "sim/race/bump.h"

#include "sim/chassis/hull.h"

static const float BOUNCE = 0.25f;
static const float PARTING_RATE = 12;   // 1/s: the speed of parting for each metre of overlap
static const float FASTEST_PARTING = 3; // m/s
static const float LEVERAGE = 0.45f;    // a knock turns a body less than it would in life
static const float QUIETEST = 1;        // m/s
static const float RIDER_RADIUS = 0.5f; // m, of a player on a bike or on foot
static const float RIDER_MASS = 200;    // kg

/// A racer's shape: a line along its body, thickened.
typedef struct {
    Motion *motion;
    Vec3 forward;
    float half_length, radius; // m
    float inverse_mass, inverse_inertia;
} Outline;

static Outline outline_of(Vehicle *vehicle, const Course *course)
{
    const ChassisSpec *spec = vehicle_chassis_spec(vehicle, course);
    Outline outline = {&vehicle->motion, motion_forward(&vehicle->motion), 0, RIDER_RADIUS, 1 / RIDER_MASS, 0};
    if (!spec) return outline;
    Hull hull = hull_of(spec);
    outline.radius = hull.half_width + hull.radius;
    outline.half_length = greater(hull.half_length - hull.half_width, 0);
    outline.inverse_mass = 1 / spec->mass;
    if (vehicle->motion.kind == VEHICLE_CAR)
        outline.inverse_inertia = 5 / (spec->mass * spec->wheelbase * spec->wheelbase);
    return outline;
}

static Vec3 nearest_on(const Outline *outline, Vec3 point)
{
    float along = vec_dot(vec_sub(point, outline->motion->position), outline->forward);
    return vec_along(outline->motion->position, outline->forward,
                     clamp(along, -outline->half_length, outline->half_length));
}

/// Returns the speed at which they met, or 0 if they do not touch.
static float collide(const Outline *a, const Outline *b, Vec3 *where)
{
    float touching = a->radius + b->radius;
    if (vec_distance(a->motion->position, b->motion->position) > touching + a->half_length + b->half_length) return 0;
    Vec3 on_a = nearest_on(a, nearest_on(b, vec_lerp(a->motion->position, b->motion->position, 0.5f)));
    Vec3 on_b = nearest_on(b, on_a);
    on_a = nearest_on(a, on_b);
    Vec3 apart = vec_sub(on_a, on_b);
    Vec3 up = motion_up(a->motion);
    float overlap = touching - vec_length(apart);
    if (overlap <= 0 || fabsf(vec_dot(apart, up)) > 0.7f * touching) return 0;

    // The push lies in the plane of the ground, so that nobody climbs or is thrown.
    Vec3 normal = vec_unit(vec_flatten(apart, up), vec_cross(a->forward, up));
    float arm_a = LEVERAGE * vec_dot(vec_cross(vec_sub(on_a, a->motion->position), normal), up);
    float arm_b = LEVERAGE * vec_dot(vec_cross(vec_sub(on_b, b->motion->position), normal), up);
    float closing = vec_dot(vec_sub(b->motion->velocity, a->motion->velocity), normal) +
                    arm_b * vec_dot(b->motion->spin, up) - arm_a * vec_dot(a->motion->spin, up);
    float change = closing + greater(BOUNCE * closing, lesser(PARTING_RATE * overlap, FASTEST_PARTING));
    if (change <= 0) return 0;
    float impulse = change / (a->inverse_mass + b->inverse_mass + arm_a * arm_a * a->inverse_inertia +
                              arm_b * arm_b * b->inverse_inertia);
    a->motion->velocity = vec_along(a->motion->velocity, normal, impulse * a->inverse_mass);
    b->motion->velocity = vec_along(b->motion->velocity, normal, -impulse * b->inverse_mass);
    a->motion->spin = vec_along(a->motion->spin, up, impulse * arm_a * a->inverse_inertia);
    b->motion->spin = vec_along(b->motion->spin, up, -impulse * arm_b * b->inverse_inertia);
    *where = vec_along(on_b, normal, b->radius);
    return closing;
}

void bump_racers(World *world, const Course *course)
{
    Race *race = &world->race;
    Outline outlines[LEVEL_MAX_RIVALS];
    const Outline player = outline_of(&world->player, course);
    // A runner keeps to the track's plane, and cannot be pushed off it.
    bool player_bumps = world->phase != PHASE_CRASHED && world->player.motion.kind != VEHICLE_RUNNER;
    for (int i = 0; i < race->rival_count; i++) {
        outlines[i] = outline_of(&race->rivals[i], course);
        Vec3 where = vec(0, 0, 0);
        // Those who have finished are no obstacle to those who have not.
        bool finished = race->drivers[i].finish_tick > 0;
        for (int j = 0; j < i; j++) {
            if (finished == (race->drivers[j].finish_tick > 0)) collide(&outlines[i], &outlines[j], &where);
        }
        if (!player_bumps || finished != (world->phase == PHASE_FINISHED)) continue;
        float speed = collide(&player, &outlines[i], &where);
        if (speed > QUIETEST)
            world_emit(world, (Event){.type = EVENT_BUMP, .value = (int)(speed * 100), .position = where});
    }
}
