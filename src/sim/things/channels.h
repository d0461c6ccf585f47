#pragma once

// Channels join switches and targets to the hazards and the structures that they work.

#include "sim/things/areas.h"

/// In metres. A target's `position` is its middle.
#define TARGET_RADIUS 0.6f

/// The fields that a switch and a target share. The values of both are a Switch.
#define SWITCH_FIELDS \
    FIELD(Switch, channel, FIELD_INT, .min = 1, .max = SWITCH_CHANNELS - 1, .fallback = 1), \
        FLOAT_FIELD(Switch, seconds, 0, 600, 0, "s")

/// The `touch` of a switch or a target, which throws its channel.
void switch_throw(World *world, const Course *course, const Placed *placed);

/// For a run that starts part of the way along: the switches and targets behind the player that stay thrown for good
/// were thrown long ago, so the structures on their channels have already moved.
void channels_catch_up(World *world, const Course *course);

/// Whether the channel of a switch or a target is thrown now.
static inline bool switch_is_thrown(const World *world, const Placed *placed)
{
    return channel_is_thrown(world, ((const Switch *)placed->item->values)->channel, world->things.clock);
}

/// The channel that starts a structure's motion, or 0.
int structure_channel(const Placed *placed);
