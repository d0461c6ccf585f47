#include "sim/things/drones.h"

#include "sim/player.h"
#include "sim/score.h"
#include "sim/things/shell.h"

enum { RAM_DAMAGE = 20, DRONE_POINTS = 300, DAZED_TICKS = 40, SLIDES = 3 };
static const float DRONE_COMBO = 0.5f;
static const float THRUST = 14;       // m/s²
static const float DAZED_BRAKING = 6; // m/s²
static const float RAM_KNOCKBACK = 5; // m/s
static const float RAM_SPEED_LOST = 0.2f;
static const float RECOIL = 7; // m/s
static const float WALL_BOUNCE = 0.9f;
static const float WALL_SKIN = 0.02f;  // m
static const float STOMP_SPEED = 4;    // m/s of a runner's fall
static const float STOMP_REBOUND = 14; // m/s

void drone_damage(World *world, int index, int damage, Vec3 shove)
{
    Drone *drone = &world->things.drones[index];
    if (drone->health <= 0) return;
    drone->health = max_int(drone->health - damage, 0);
    drone->velocity = vec_add(drone->velocity, shove);
    drone->dazed_ticks = DAZED_TICKS / 2;
    if (drone->health > 0) return;
    int points = score_award(world, DRONE_POINTS, DRONE_COMBO);
    world_emit(world, (Event){.type = EVENT_DESTROY, .value = points, .position = drone->position});
}

void drones_reset(World *world, const Course *course, float from_distance)
{
    for (int i = 0; i < course->thing_setup.drone_count; i++) {
        const DroneSpec *spec = &course->thing_setup.drones[i];
        Drone *drone = &world->things.drones[i];
        if (spec->distance >= from_distance || drone->health > 0)
            *drone = (Drone){.position = spec->home, .health = spec->health};
    }
}

/// Away from the other drones that it overlaps, so that a swarm does not merge into one.
static Vec3 elbow_room(const Things *things, const Drone *drone)
{
    Vec3 push = vec(0, 0, 0);
    for (const Drone *other = things->drones; other < things->drones + things->drone_count; other++) {
        Vec3 apart = vec_sub(drone->position, other->position);
        if (other != drone && other->health > 0 && vec_length(apart) < 2.5f * DRONE_RADIUS)
            push = vec_add(push, vec_unit(apart, vec(0, other < drone ? 1 : -1, 0)));
    }
    return push;
}

static void fly(const Scene *scene, Drone *drone, const DroneSpec *spec)
{
    Hit hit;
    if (scene_touch(scene, &(Capsule){drone->position, drone->position, DRONE_RADIUS}, LAYER_WORLD, &hit))
        drone->position = vec_along(drone->position, hit.normal, hit.distance);
    float seconds = TICK_SECONDS;
    for (int i = 0; i < SLIDES; i++) {
        float speed = vec_length(drone->velocity);
        Sweep sweep = {drone->position, vec_unit(drone->velocity, AXIS_X), speed * seconds, DRONE_RADIUS,
                       LAYER_WORLD | LAYER_BARRIER};
        if (speed <= 0 || !scene_cast(scene, &sweep, &hit)) {
            drone->position = vec_along(drone->position, drone->velocity, seconds);
            return;
        }
        drone->position = vec_along(vec_along(drone->position, sweep.direction, hit.distance), hit.normal, WALL_SKIN);
        seconds -= hit.distance / speed;
        float closing = lesser(vec_dot(drone->velocity, hit.normal), 0);
        drone->velocity = vec_along(drone->velocity, hit.normal, -closing * (spec->bounces ? 1 + WALL_BOUNCE : 1));
    }
}

/// A drone that meets a flip, a boost or a falling runner's feet has the worst of it.
static void collide_with_player(World *world, int index)
{
    Drone *drone = &world->things.drones[index];
    Motion *motion = &world->player.motion;
    Shell shell = shell_of(&world->player);
    Body body = drone_body(drone);
    Hit hit;
    if (!shell_meets(&shell, vec_scale(vec_sub(motion->velocity, drone->velocity), TICK_SECONDS), &body.solid, &hit))
        return;

    bool stomps = motion->kind == VEHICLE_RUNNER && motion->velocity.y < -STOMP_SPEED && hit.normal.y > 0.5f;
    if (stomps) motion->velocity.y = STOMP_REBOUND;
    if (stomps || motion->flipping || motion->boost > 0) {
        drone_damage(world, index, drone->health, vec(0, 0, 0));
        return;
    }
    Harm harm = {RAM_DAMAGE, RAM_SPEED_LOST, vec_scale(vec_flatten(hit.normal, AXIS_Y), RAM_KNOCKBACK), hit.point};
    if (!player_hurt(world, harm)) return;
    drone->velocity = vec_scale(vec_sub(vec_scale(AXIS_Y, 0.5f), hit.normal), RECOIL);
    drone->dazed_ticks = DAZED_TICKS;
}

void drones_step(World *world, const Course *course)
{
    Scene scene = scene_now(world, course);
    Vec3 target = vehicle_centre(&world->player);
    bool riding = world->phase == PHASE_RIDING;
    for (int i = 0; i < world->things.drone_count; i++) {
        Drone *drone = &world->things.drones[i];
        const DroneSpec *spec = &course->thing_setup.drones[i];
        if (drone->health <= 0) continue;
        float distance = vec_distance(drone->position, target);
        drone->chasing = riding && distance <= spec->range && scene_has_sight(&scene, drone->position, target);

        Vec3 wanted = vec(0, 0, 0);
        if (drone->chasing && drone->dazed_ticks == 0) {
            Vec3 toward = vec_unit(vec_sub(target, drone->position), AXIS_Y);
            wanted = vec_scale(vec_limit(vec_add(toward, elbow_room(&world->things, drone)), 1), spec->speed);
        }
        // A quick drone gets more thrust, or it would never reach its speed within its range.
        float thrust = drone->dazed_ticks > 0 ? DAZED_BRAKING : greater(THRUST, 2 * spec->speed);
        drone->velocity = vec_add(drone->velocity, vec_limit(vec_sub(wanted, drone->velocity), thrust * TICK_SECONDS));
        drone->dazed_ticks = max_int(drone->dazed_ticks - 1, 0);

        if (riding && distance < 2 * SHELL_REACH && (world->player_mask & LAYER_ENEMY)) collide_with_player(world, i);
        if (vec_dot(drone->velocity, drone->velocity) > 0) fly(&scene, drone, spec);
    }
}
