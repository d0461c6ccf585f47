// A pad on the deck that boosts whoever rides over it.

#include "sim/items/track_items.h"
#include "sim/player.h"

static const Field fields[] = {EXTENT_FIELDS(6, 0.3, 4), {0}};

static const float SECONDS = 1.5f;

static bool build(Builder *builder, Placed *placed)
{
    builder_zone(builder, placed, extent_box(placed), LAYER_TRIGGER);
    return true;
}

static void touch(World *world, const Course *course, const Placed *placed)
{
    (void)course;
    (void)placed;
    // One boost for a crossing, not one for each tick of it.
    if (world->player.motion.boost < SECONDS / 2) player_boost(world, SECONDS);
}

const ItemKind item_boost = {{"boost", fields, sizeof(Extent)}, .build = build, .touch = touch};
