// A switch that floats a metre above its place. The laser throws it from afar, and anyone does by touching it.

#include "sim/things/channels.h"

static const float HOVER = 1; // m

static const Field fields[] = {SWITCH_FIELDS, {0}};

static bool build(Builder *builder, Placed *placed)
{
    placed->position = vec_along(placed->position, placed->station.up, HOVER);
    Box zone = {placed->position, placed->rotation, vec(TARGET_RADIUS, TARGET_RADIUS, TARGET_RADIUS)};
    builder_zone(builder, placed, zone, LAYER_TRIGGER);
    return true;
}

const ItemKind item_target = {{"target", fields, sizeof(Switch)}, .build = build, .touch = switch_throw};
