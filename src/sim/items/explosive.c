// Red barrels that go up when the player rides into them. They do no harm: they throw the rider, and clear the bullets.

#include "sim/bullets/storm.h"
#include "sim/machines/machine_items.h"
#include "sim/player.h"

static const Field fields[] = {FLOAT_FIELD(Explosive, lift, 1, 30, 5, "m"),
                               FIELD(Explosive, across, FIELD_INT, .min = 1, .max = 16, .fallback = 3),
                               {0}};

static const float POWER = 1.5f, BOOST_SECONDS = 1;

static bool build(Builder *builder, Placed *placed)
{
    return machine_add(builder, placed, INFINITY);
}

static void work(World *world, const Course *course, const Placed *placed, Vehicle *vehicle)
{
    const Explosive *explosive = placed->item->values;
    if (vehicle != &world->player || world->machines.started[placed->slot] > 0) return;
    Box row = placed_box(placed, vec(1, 1.5f, EXPLOSIVE_SPACING * (float)explosive->across));
    if (!box_crossed(&row, world->last_centre, vehicle_centre(vehicle), vehicle_mover(vehicle)->reach)) return;
    world->machines.started[placed->slot] = world->tick;
    world_emit(world, (Event){.type = EVENT_BLAST, .position = row.centre});
    machine_throw(world, course, vehicle, explosive->lift);
    player_boost(world, BOOST_SECONDS);
    storm_shockwave(world, course, POWER);
}

static const MachineKind machine = {.work = work, .reach = 5};
const ItemKind item_explosive = {{"explosive", fields, sizeof(Explosive)}, build, .machine = &machine};
