#pragma once

// To add an item, write src/sim/items/NAME.c and define `const ItemKind item_NAME` there. The build finds it.

#include "sim/course/builder.h"
#include "sim/world.h"

/// Every callback may be NULL. Each item has one byte of state, `world->item_states[placed->index]`, at first 0.
typedef struct ItemKind {
    PartType type; // first, so that the level reader's PartType is also the kind
    /// Called once the track is laid, in the level's order. Returns false after BUILD_FAIL.
    bool (*build)(Builder *builder, Placed *placed);
    /// The player is in one of its zones.
    void (*touch)(World *world, const Course *course, const Placed *placed);
    /// The player has reached one of its cues. A respawn re-arms the cues past the checkpoint.
    void (*pass)(World *world, const Course *course, const Placed *placed);
    const struct MachineKind *machine; // if it is one
    bool relays;                       // its `slot` is a VehicleKind, which the player rides from here on
} ItemKind;

#define ENTRY(name) extern const ItemKind item_##name;
#include "registry/items.inc"
#undef ENTRY

/// The state of a coin, a gate or a pickup that has been had.
enum { ITEM_TAKEN = 1 };

/// Marks such an item as had. Returns false if it already was.
static inline bool item_take(World *world, const Placed *placed)
{
    bool is_there = world->item_states[placed->index] != ITEM_TAKEN;
    world->item_states[placed->index] = ITEM_TAKEN;
    return is_there;
}

/// A width of 0 spans the track.
static inline float area_width(const Placed *placed, float width)
{
    return width > 0 ? width : placed->station.width;
}
