#include "sim/runner/laser.h"

#include "sim/bullets/emitters.h"
#include "sim/things/channels.h"
#include "sim/things/drones.h"
#include "sim/things/things.h"

enum { MOST_TURRETS = 32, NO_TURRET = -1 };
static const float PROP_IMPULSE = 45; // N s
static const float DRONE_SHOVE = 4;   // m/s
static const float RISE_LIMIT = 1;    // of a slope that a level shot follows

typedef struct {
    Sweep ray; // its length ends at the target, if it has one
    bool locked;
    int turret;
    const Placed *target; // the item, if it is locked on one
    float cone_cosine, cone_range;
    Vec3 ahead;
} LaserAim;

/// Takes the nearest target that is within the cone or dead ahead, with no wall before it. Returns whether it took this
/// one.
static bool consider(const Scene *scene, LaserAim *aim, Vec3 centre, float radius, int turret)
{
    Vec3 offset = vec_sub(centre, aim->ray.origin);
    Vec3 direction = vec_unit(offset, aim->ahead);
    float distance = greater(vec_length(offset) - radius, 0);
    bool in_cone = distance <= aim->cone_range && vec_dot(direction, aim->ahead) >= aim->cone_cosine;
    bool in_line = vec_dot(offset, aim->ahead) > 0 && vec_length(vec_flatten(offset, aim->ahead)) <= radius;
    if (distance > aim->ray.length || !(in_cone || in_line)) return false;
    if (!scene_has_sight(scene, aim->ray.origin, vec_along(aim->ray.origin, direction, distance))) return false;
    aim->ray.direction = direction;
    aim->ray.length = distance;
    aim->turret = turret;
    aim->locked = true;
    return true;
}

/// These come last, so that nothing else takes the aim from one that has it.
static void consider_targets(const Scene *scene, LaserAim *aim)
{
    const Course *course = scene->course;
    Bounds around = bounds_around(aim->ray.origin, aim->ray.length);
    for (int cursor = 0, index; (index = tree_next(&course->zone_tree, &around, &cursor)) >= 0;) {
        const Placed *placed = &course->items[course->zones[index].item];
        if (placed->kind != &item_target || switch_is_thrown(scene->world, placed)) continue;
        if (consider(scene, aim, placed->position, TARGET_RADIUS, NO_TURRET)) aim->target = placed;
    }
}

static LaserAim take_aim(const Scene *scene, const Vehicle *vehicle)
{
    const RunnerSpec *spec = &scene->course->vehicles[VEHICLE_RUNNER].runner;
    const RunnerState *runner = &vehicle->runner;
    const Motion *motion = &vehicle->motion;
    Vec3 ahead = runner->along;
    if (motion->grounded) {
        float slope = -vec_dot(motion->ground_normal, ahead) / vec_dot(motion->ground_normal, runner->up);
        ahead = vec_unit(vec_along(ahead, runner->up, clamp(slope, -RISE_LIMIT, RISE_LIMIT)), ahead);
    }
    ahead = vec_scale(ahead, (float)runner->facing);
    LaserAim aim = {.ray = {vec_along(motion->position, runner->up, LASER_HEIGHT), ahead, spec->laser_range, 0,
                            LAYER_WORLD | LAYER_PROP | LAYER_ENEMY},
                    .turret = NO_TURRET,
                    .cone_cosine = cosine(spec->laser_aim * DEGREES),
                    .cone_range = spec->laser_aim_range,
                    .ahead = ahead};

    const Things *things = &scene->world->things;
    for (int i = 0; i < things->drone_count; i++)
        if (things->drones[i].health > 0) consider(scene, &aim, things->drones[i].position, DRONE_RADIUS, NO_TURRET);
    StormTarget turrets[MOST_TURRETS];
    int count =
        storm_targets(scene->world, scene->course, aim.ray.origin, spec->laser_range + 2, turrets, MOST_TURRETS);
    for (int i = 0; i < count; i++) consider(scene, &aim, turrets[i].position, turrets[i].radius, turrets[i].id);
    consider_targets(scene, &aim);
    return aim;
}

bool laser_has_target(const Scene *scene, const Vehicle *vehicle)
{
    LaserAim aim = take_aim(scene, vehicle);
    return aim.locked && aim.ray.length <= aim.cone_range;
}

void laser_fire(World *world, const Course *course, Vehicle *vehicle)
{
    const RunnerSpec *spec = &course->vehicles[VEHICLE_RUNNER].runner;
    RunnerState *runner = &vehicle->runner;
    if (runner->reload_ticks > 0) return;
    Scene scene = scene_now(world, course);
    LaserAim aim = take_aim(&scene, vehicle);
    // A drone is found by the ray itself, which must reach into it.
    if (aim.locked && aim.turret == NO_TURRET && !aim.target) aim.ray.length += DRONE_RADIUS;

    Hit hit = {.body = NO_BODY};
    bool stopped = scene_cast(&scene, &aim.ray, &hit);
    runner->beam_end = stopped ? hit.point : vec_along(aim.ray.origin, aim.ray.direction, aim.ray.length);
    runner->beam_ticks = LASER_BEAM_TICKS;
    runner->reload_ticks = ticks_of(spec->laser_interval);
    world_emit(world, (Event){.type = EVENT_LASER, .detail = stopped || aim.locked, .position = runner->beam_end});

    if (!stopped && aim.target)
        switch_throw(world, course, aim.target);
    else if (!stopped && aim.turret != NO_TURRET)
        storm_damage(world, course, aim.turret, spec->laser_damage);
    else if (stopped && body_is(hit.body, BODY_DRONE))
        drone_damage(world, body_index(hit.body), spec->laser_damage, vec_scale(aim.ray.direction, DRONE_SHOVE));
    else if (stopped && body_is(hit.body, BODY_PROP))
        things_push(world, course, &hit, vec_scale(aim.ray.direction, PROP_IMPULSE));
}
