// A whirlwind that wanders across the track, and throws whoever drives into its foot.

#include "sim/machines/twister.h"

#include "sim/flair/pace.h"
#include "sim/things/areas.h"

static const float FOOT = 3;       // m: the height up to which it catches
static const float GATHERS = 0.6f; // the share of the way to its own line that a throw carries one
static const float WHIRL = 7;      // rad/s that it gives a car
enum { WIDEST = 20 };              // m

static const Field fields[] = {
    FLOAT_FIELD(Twister, radius, 2, WIDEST, 4, "m"), FLOAT_FIELD(Twister, tall, 8, 150, 45, "m"),
    FLOAT_FIELD(Twister, lift, 1, 40, 12, "m"),      FLOAT_FIELD(Twister, speed, 5, 60, 34, "m/s"),
    FLOAT_FIELD(Twister, travel, -200, 200, 8, "m"), FLOAT_FIELD(Twister, seconds, 2, 60, 7, "s"),
    FLOAT_FIELD(Twister, phase, 0, 1, 0, NULL),      {0}};

static bool build(Builder *builder, Placed *placed)
{
    return machine_add(builder, placed, INFINITY);
}

static void work(World *world, const Course *course, const Placed *placed, Vehicle *vehicle)
{
    const Twister *twister = placed->item->values;
    Motion *motion = &vehicle->motion;
    Quat level = area_level_rotation(placed);
    Vec3 offset = quat_unrotate(level, vec_sub(motion->position, placed->position));
    float across = offset.z - twister_drift(twister, (float)world->tick * TICK_SECONDS);
    float rise = sqrtf(2 * GRAVITY * twister->lift);
    if (offset.y < -1 || offset.y > FOOT || vec_length(vec(offset.x, 0, across)) > twister->radius + 1 ||
        motion->velocity.y > rise / 2)
        return;
    // A combo makes a flight shorter, so the throw is faster by as much, and its arc is always the same.
    float speed = twister->speed * sqrtf(paced_gravity(world, course, vehicle) / GRAVITY);
    float range = twister->speed * 2 * rise / GRAVITY;
    float inward = motion->kind == VEHICLE_RUNNER ? 0 : -GATHERS * offset.z / range;
    motion->velocity = quat_rotate(level, vec(speed, 0, speed * inward));
    machine_throw(world, course, vehicle, twister->lift);
    if (motion->kind == VEHICLE_CAR) motion->spin.y = WHIRL;
    if (vehicle == &world->player)
        world_emit(world, (Event){.type = EVENT_MACHINE, .detail = MACHINE_LAUNCHES, .position = motion->position});
}

static const MachineKind machine = {.work = work, .reach = WIDEST + 1};
const ItemKind item_twister = {{"twister", fields, sizeof(Twister)}, build, .machine = &machine};
