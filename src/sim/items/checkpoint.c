// Where a crash returns the player to. It spans the track and the air above it.

#include "sim/course/item.h"
#include "sim/items/track_items.h"
#include "sim/respawn.h"

static const Field fields[] = {
    FIELD(CheckpointItem, speed, FIELD_FLOAT, .max = 60, .unit = "m/s", .added = true),
    {0},
};

static bool build(Builder *builder, Placed *placed)
{
    const float steepest = 0.8f; // the least y of the deck's normal
    if (placed->station.flags & (STRETCH_ROLLED | STRETCH_FORK))
        return BUILD_FAIL(builder, placed->item, ERROR_NEEDS_PLAIN, "checkpoint");
    if (!(placed->station.flags & STRETCH_FLOOR) || (placed->station.flags & STRETCH_LOOP) ||
        placed->station.up.y < steepest)
        return BUILD_FAIL(builder, placed->item, ERROR_NEEDS_GROUND);
    builder_cue(builder, placed, placed->distance);
    return true;
}

static void pass(World *world, const Course *course, const Placed *placed)
{
    respawn_note_checkpoint(world, course);
    world->checkpoint = placed->slot;
    world->item_states[placed->index] = ITEM_TAKEN;
    world_emit(world, (Event){.type = EVENT_CHECKPOINT, .detail = placed->slot, .position = placed->position});
}

const ItemKind item_checkpoint = {{"checkpoint", fields, sizeof(CheckpointItem)}, .build = build, .pass = pass};
