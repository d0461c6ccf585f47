// Level planks over a gap, which fall away behind the last rider to set out on them.

#include "sim/machines/machine_items.h"
#include "sim/things/areas.h"

static const Field fields[] = {FLOAT_FIELD(Bridge, length, 6, 300, 60, "m"),
                               WIDTH_FIELD(Bridge),
                               FLOAT_FIELD(Bridge, speed, 1, 60, 18, "m/s"),
                               {0}};

static const float HEAD_START = 5; // m
static const float THICKNESS = 0.4f;

static bool build(Builder *builder, Placed *placed)
{
    const Bridge *bridge = placed->item->values;
    if (!machine_add(builder, placed, INFINITY)) return false;
    area_plumb(placed);
    ThingSetup *setup = &builder->course->thing_setup;
    Vec3 half = vec_scale(vec(bridge->length, THICKNESS, area_width(placed, bridge->width)), 0.5f);
    *ARENA_PUSH(builder->arena, setup->slabs, setup->slab_count) =
        (SlabSpec){.home = {SHAPE_BOX, vec_along(placed->position, AXIS_Y, -half.y), area_level_rotation(placed), half},
                   .surface = placed->piece,
                   .distance = placed->distance,
                   .seesaw = NO_BODY,
                   .collapse = bridge->speed,
                   .machine = placed->slot};
    return true;
}

static void work(World *world, const Course *course, const Placed *placed, Vehicle *vehicle)
{
    (void)course, (void)vehicle;
    const Bridge *bridge = placed->item->values;
    float hindmost = world->player.spot.distance;
    for (int i = 0; i < world->race.rival_count; i++) hindmost = lesser(hindmost, world->race.rivals[i].spot.distance);
    int32_t *started = &world->machines.started[placed->slot];
    float along = hindmost - placed->distance + bridge->length / 2;
    // It stands again for anyone who is sent back.
    if (along < -HEAD_START) *started = 0;
    if (along < HEAD_START || *started > 0) return;
    *started = world->tick;
    world_emit(world,
               (Event){.type = EVENT_MACHINE, .detail = MACHINE_SLAMS, .position = world->player.motion.position});
}

static const MachineKind machine = {.work = work, .reach = 300};
const ItemKind item_bridge = {{"bridge", fields, sizeof(Bridge)}, build, .machine = &machine};
