// A wrecking ball, a hammer or a log that swings across the road. It waits at the top of its swing.

#include "sim/machines/machine_items.h"

static const char *const heads[] = {"ball", "hammer", "log", NULL};
static const float SWING = 52 * DEGREES;

static const Field fields[] = {TIMING_FIELDS(3),
                               FLOAT_FIELD(Hammer, arm, 3, 30, 9, "m"),
                               FIELD(Hammer, head, FIELD_CHOICE, .choices = heads, .cosmetic = true),
                               FIELD(Hammer, reversed, FIELD_FLAG),
                               {0}};

static float hammer_angle(const Hammer *hammer, float seconds)
{
    return (hammer->reversed ? -SWING : SWING) * cosine(TAU * timing_share(&hammer->timing, seconds));
}

static Box blow(const Placed *placed, float seconds)
{
    const Hammer *hammer = placed->item->values;
    Quat swing = quat_about(AXIS_X, hammer_angle(hammer, seconds));
    Vec3 centre = vec_along(quat_rotate(swing, vec(0, -hammer->arm, 0)), AXIS_Y, hammer->arm + HAMMER_HEAD + 0.1f);
    return (Box){vec_add(placed->position, quat_rotate(placed->rotation, centre)), quat_mul(placed->rotation, swing),
                 vec_scale(vec(1, 1, 1), 0.85f * HAMMER_HEAD)};
}

static const MachineKind machine = {blow, .reach = 30};
const ItemKind item_hammer = {{"hammer", fields, sizeof(Hammer)}, machine_add_timed, .machine = &machine};
