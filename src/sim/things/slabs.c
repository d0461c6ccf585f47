#include "sim/things/slabs.h"

#include "sim/player.h"
#include "sim/things/shell.h"

static const float COUNTERWEIGHT = 0.012f; // a see-saw's weight acts this share of its length before the pivot
static const float PIVOT_DRAG = 0.8f;      // 1/s
static const float MOST_SPIN = 1.6f;       // rad/s
static const float CRUSHED_SHARE = 0.9f;   // of a shell's sphere: a vehicle with less room than this is squeezed
static const float CARRY_REACH = 1.5f;     // m from a vehicle's origin down to the ground, at most
static const float HEADROOM = 0.7f;        // m past its target sphere to which a vehicle's own collider may reach

bool slab_moves(const SlabSpec *slab)
{
    return slab->trip_ticks > 0 || slab->seesaw != NO_BODY || slab->is_moving_part;
}

Bounds slab_room(const SlabSpec *slab)
{
    if (slab->is_part) return slab->room;
    Box box = {slab->home.centre, slab->home.rotation, slab->home.half_size};
    box.half_size.y += box.half_size.x * sine(slab->most_tilt);
    box.half_size.x += slab->home.half_size.y;
    Bounds start = box_bounds(&box);
    box.centre = vec_add(box.centre, slab->travel);
    return bounds_join(start, box_bounds(&box));
}

/// The square of a plank's radius of gyration about its middle, in m².
static float gyration_squared(const SlabSpec *slab)
{
    return slab->home.half_size.x * slab->home.half_size.x / 3;
}

static void hold_to_stops(Seesaw *seesaw, const SlabSpec *slab)
{
    seesaw->tilt = clamp(seesaw->tilt, -slab->most_tilt, slab->most_tilt);
    seesaw->spin = clamp(seesaw->spin, seesaw->tilt > -slab->most_tilt ? -MOST_SPIN : 0,
                         seesaw->tilt < slab->most_tilt ? MOST_SPIN : 0);
}

void slab_push(World *world, const Course *course, int index, Vec3 point, Vec3 impulse)
{
    const SlabSpec *slab = &course->thing_setup.slabs[index];
    if (slab->seesaw == NO_BODY) return;
    // Its mass follows the rider's, so that one plank is neither a wall to a runner nor a feather to a car.
    float inertia = slab->weight * shell_mass(&world->player, course) * gyration_squared(slab);
    Vec3 moment = vec_cross(vec_sub(point, slab->home.centre), impulse);
    Seesaw *seesaw = &world->things.seesaws[slab->seesaw];
    seesaw->spin += vec_dot(moment, quat_rotate(slab->home.rotation, AXIS_Z)) / inertia;
    hold_to_stops(seesaw, slab);
}

void slabs_reset(World *world, const Course *course, float from_distance)
{
    for (int i = 0; i < course->thing_setup.seesaw_count; i++) {
        const SlabSpec *slab = &course->thing_setup.slabs[course->thing_setup.seesaws[i]];
        if (slab->distance >= from_distance) world->things.seesaws[i] = (Seesaw){.tilt = slab->most_tilt};
    }
}

static void seesaw_step(Seesaw *seesaw, const SlabSpec *slab)
{
    float pull = GRAVITY * COUNTERWEIGHT * 2 * slab->home.half_size.x / gyration_squared(slab);
    seesaw->spin += (pull - PIVOT_DRAG * seesaw->spin) * TICK_SECONDS;
    seesaw->tilt += seesaw->spin * TICK_SECONDS;
    hold_to_stops(seesaw, slab);
}

/// The slab that is closing on a player who has something solid right behind them, or NO_BODY.
static int find_crusher(const World *world, const Course *course)
{
    Vec3 centre = vehicle_centre(&world->player);
    float radius = vehicle_mover(&world->player)->target_radius;
    Hit press;
    if (!things_touch(world, course, centre, radius + HEADROOM, LAYER_WORLD, &press)) return NO_BODY;
    if (vec_dot(press.velocity, press.normal) <= 0) return NO_BODY;

    // It needs room from one side of its target sphere to the far side of its shell, wherever it has been pushed to.
    Shell shell = shell_of(&world->player);
    float depth = 0;
    for (int i = 0; i < shell.count; i++)
        depth = greater(depth, vec_dot(vec_sub(shell.centres[i], centre), press.normal));
    Sweep ray = {centre, press.normal, depth + CRUSHED_SHARE * shell.radius + press.distance - HEADROOM, 0, MASK_SOLID};
    Hit back;
    return ray.length > 0 && world_cast(world, course, &ray, &back) ? press.body : NO_BODY;
}

/// Wheels roll freely, so a platform would slide out from under them. Whoever rides one shares its acceleration,
/// and is turned with it.
static void carry(const World *world, const Course *course, Motion *motion)
{
    if (!motion->grounded || motion->kind == VEHICLE_RUNNER || !things_near(course, motion->position, CARRY_REACH))
        return;
    Hit ground;
    if (!world_cast(world, course, &(Sweep){motion->position, vec(0, -1, 0), CARRY_REACH, 0, MASK_GROUND}, &ground))
        return;
    if (ground.body == NO_BODY) return;
    const SlabSpec *slab = &course->thing_setup.slabs[body_index(ground.body)];
    if (slab->trip_ticks == 0 && !slab->is_moving_part) return;
    Body before = slab_body(&(Scene){world, course, world->things.clock - 1}, body_index(ground.body));
    Vec3 was = slab->is_part ? body_velocity_at(&before, ground.point) : before.velocity;
    motion->velocity = vec_add(motion->velocity, vec_flatten(vec_sub(ground.velocity, was), AXIS_Y));
    // A car's tyres turn it by themselves.
    if (before.spin.y != 0 && motion->kind != VEHICLE_CAR)
        motion->rotation = quat_unit(quat_mul(quat_about(AXIS_Y, before.spin.y * TICK_SECONDS), motion->rotation));
}

void slabs_step(World *world, const Course *course)
{
    for (int i = 0; i < course->thing_setup.seesaw_count; i++)
        seesaw_step(&world->things.seesaws[i], &course->thing_setup.slabs[course->thing_setup.seesaws[i]]);
    carry(world, course, &world->player.motion);
    for (int i = 0; i < world->race.rival_count; i++) carry(world, course, &world->race.rivals[i].motion);

    // The runner finds out for itself, as it slides.
    if (world->player.motion.kind == VEHICLE_RUNNER || world->things.crusher != NO_BODY) return;
    world->things.crusher = find_crusher(world, course);
    if (world->things.crusher != NO_BODY) player_crash(world, CRASH_SQUEEZE);
}
