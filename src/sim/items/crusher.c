// A press that hangs over the road, shudders, and slams down.

#include "sim/machines/machine_items.h"
#include "sim/things/areas.h"

static const Field fields[] = {
    TIMING_FIELDS(2.4), FLOAT_FIELD(Crusher, length, 1, 20, 4, "m"), FLOAT_FIELD(Crusher, width, 0, 60, 5, "m"), {0}};

static const float TALL = 2.4f; // m

static Box blow(const Placed *placed, float seconds)
{
    const Crusher *crusher = placed->item->values;
    float share = timing_share(&crusher->timing, seconds),
          fall = share_between(share, CRUSHER_SLAMS - 0.08f, CRUSHER_SLAMS);
    Box box = placed_box(placed, vec(crusher->length, TALL, area_width(placed, crusher->width)));
    float lift = CRUSHER_LIFT * (1 - fall * fall + ease(share_between(share, 0.68f, 1)));
    box.centre = vec_along(box.centre, quat_rotate(box.rotation, AXIS_Y), lift);
    return box;
}

static void work(World *world, const Course *course, const Placed *placed, Vehicle *vehicle)
{
    (void)course;
    const Timing *timing = placed->item->values;
    float seconds = machine_seconds(world, placed);
    if (vehicle == &world->player && timing_share(timing, seconds) >= CRUSHER_SLAMS &&
        timing_share(timing, seconds - TICK_SECONDS) < CRUSHER_SLAMS)
        world_emit(world, (Event){.type = EVENT_MACHINE, .detail = MACHINE_SLAMS, .position = placed->position});
}

static const MachineKind machine = {blow, .work = work, .reach = 70};
const ItemKind item_crusher = {{"crusher", fields, sizeof(Crusher)}, machine_add_timed, .machine = &machine};
