// A blade that stands out of a slot in the deck, and slides from end to end of it.

#include "sim/machines/machine_items.h"

static const Field fields[] = {TIMING_FIELDS(3),
                               FLOAT_FIELD(Saw, radius, 0.5, 4, 1.5, "m"),
                               FLOAT_FIELD(Saw, travel, -40, 40, 8, "m"),
                               FIELD(Saw, along, FIELD_FLAG),
                               {0}};

static Box blow(const Placed *placed, float seconds)
{
    const Saw *saw = placed->item->values;
    Quat rotation = saw->along ? quat_mul(placed->rotation, quat_about(AXIS_Y, PI / 2)) : placed->rotation;
    Vec3 centre = vec(0, 0.3f * saw->radius, -saw->travel / 2 * cosine(TAU * timing_share(&saw->timing, seconds)));
    return (Box){vec_add(placed->position, quat_rotate(rotation, centre)), rotation,
                 vec(0.1f, 0.85f * saw->radius, 0.8f * saw->radius)};
}

static const MachineKind machine = {blow, .damage = 30, .reach = 30};
const ItemKind item_saw = {{"saw", fields, sizeof(Saw)}, machine_add_timed, .machine = &machine};
