// A sprung plate that flings whoever crosses it, high and straight, and never slower than its own speed.

#include "sim/machines/machine_items.h"
#include "sim/things/areas.h"

static const Field fields[] = {WIDTH_FIELD(Launcher),
                               FLOAT_FIELD(Launcher, lift, 1, 40, 8, "m"),
                               FLOAT_FIELD(Launcher, speed, 0, 60, 32, "m/s"),
                               {0}};

static bool build(Builder *builder, Placed *placed)
{
    return machine_add(builder, placed, INFINITY);
}

static void work(World *world, const Course *course, const Placed *placed, Vehicle *vehicle)
{
    const Launcher *launcher = placed->item->values;
    Motion *motion = &vehicle->motion;
    Vec3 offset = quat_unrotate(placed->rotation, vec_sub(motion->position, placed->position));
    if (offset.y < -0.3f || offset.y > 1.8f || fabsf(offset.z) > area_width(placed, launcher->width) / 2 + 0.4f) return;
    Vec3 ahead = vec_unit(vec_flatten(quat_rotate(placed->rotation, AXIS_X), AXIS_Y), AXIS_X);
    motion->velocity = vec_scale(ahead, greater(vec_dot(motion->velocity, ahead), launcher->speed));
    machine_throw(world, course, vehicle, launcher->lift);
    int32_t *started = &world->machines.started[placed->slot];
    if (vehicle == &world->player && (*started == 0 || world->tick - *started > TICKS_PER_SECOND / 4))
        world_emit(world, (Event){.type = EVENT_MACHINE, .detail = MACHINE_LAUNCHES, .position = placed->position});
    *started = world->tick;
}

static const MachineKind machine = {.work = work, .reach = LAUNCHER_LENGTH / 2};
const ItemKind item_launcher = {{"launcher", fields, sizeof(Launcher)}, build, .machine = &machine};
