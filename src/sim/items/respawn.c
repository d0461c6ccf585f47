// A volume that sends whoever enters it back to the last checkpoint, with a fault.

#include "sim/items/track_items.h"
#include "sim/player.h"

static const Field fields[] = {EXTENT_FIELDS(4, 2, 0), {0}};

static bool build(Builder *builder, Placed *placed)
{
    builder_zone(builder, placed, extent_box(placed), LAYER_RESPAWN);
    return true;
}

static void touch(World *world, const Course *course, const Placed *placed)
{
    (void)course;
    (void)placed;
    player_crash(world, CRASH_FALL);
}

const ItemKind item_respawn = {{"respawn", fields, sizeof(Extent)}, .build = build, .touch = touch};
