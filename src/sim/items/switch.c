// A trigger that starts the structures on its channel, and turns the hazards on it the other way: off if they are on,
// and on if they are dormant.

#include "sim/things/channels.h"

static const float LENGTH = 1.2f, TALL = 1.6f; // m
/// A tick before the start, by as much as the longest motion takes.
enum { LONG_AGO = -120 * TICKS_PER_SECOND };

static const Field fields[] = {
    SWITCH_FIELDS,
    FLOAT_FIELD(Switch, width, 0, 1000, 2.5, "m"),
    {0},
};

static bool build(Builder *builder, Placed *placed)
{
    const Switch *values = placed->item->values;
    builder_zone(builder, placed, placed_box(placed, vec(LENGTH, TALL, area_width(placed, values->width))),
                 LAYER_TRIGGER);
    return true;
}

void switch_throw(World *world, const Course *course, const Placed *placed)
{
    (void)course;
    if (world->phase != PHASE_RIDING) return;
    const Switch *values = placed->item->values;
    Things *things = &world->things;
    if (!switch_is_thrown(world, placed))
        world_emit(world, (Event){.type = EVENT_PICKUP, .position = placed->position});
    Channel *channel = &things->channels[values->channel];
    int until = values->seconds > 0 ? things->clock + (int)ceilf(values->seconds * TICKS_PER_SECOND) : INT32_MAX;
    if (until > channel->until) *channel = (Channel){until, placed->distance};
}

void channels_catch_up(World *world, const Course *course)
{
    for (const Placed *placed = course->items; placed < course->items + course->item_count; placed++) {
        if (placed->kind != &item_switch && placed->kind != &item_target) continue;
        const Switch *values = placed->item->values;
        if (values->seconds == 0 && placed->distance < world->player.spot.distance)
            world->things.channels[values->channel] = (Channel){INT32_MAX, placed->distance};
    }
    for (int i = 0; i < course->thing_setup.machine_count; i++) {
        const Placed *placed = &course->items[course->thing_setup.machines[i].item];
        if (placed->kind == &item_structure && channel_is_thrown(world, structure_channel(placed), 0))
            world->machines.started[i] = LONG_AGO;
    }
}

const ItemKind item_switch = {{"switch", fields, sizeof(Switch)}, .build = build, .touch = switch_throw};
