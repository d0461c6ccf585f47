// Starts a wall of hail behind the player: see sim/bullets/front.h.

#include "sim/bullets/front.h"
#include "sim/bullets/bullet_builder.h"

static const Field fields[] = {
    FLOAT_FIELD(FrontItem, speed, 1, 60, 24, "m/s"),
    FLOAT_FIELD(FrontItem, gain, 0, 20, 0, "m/s"),
    FLOAT_FIELD(FrontItem, lead, 20, 200, 110, "m"),
    FLOAT_FIELD(FrontItem, length, 0, 20000, 0, "m"),
    FIELD(FrontItem, final, FIELD_FLAG),
    {0},
};

static bool build(Builder *builder, Placed *placed)
{
    Weapon hail;
    if (!bullet_setup_use_pattern(builder, placed->item->place, "sky-hail", &hail)) return false;
    placed->slot = hail.kinds[0];
    builder->course->is_endless |= ((const FrontItem *)placed->item->values)->final;
    builder_cue(builder, placed, placed->distance);
    return true;
}

static void pass(World *world, const Course *course, const Placed *placed)
{
    (void)course;
    front_start(world, placed);
}

const ItemKind item_front = {{"front", fields, sizeof(FrontItem)}, .build = build, .pass = pass};
