// A big, light, bouncy ball.

#include "sim/things/prop_item.h"

static bool build(Builder *builder, Placed *placed)
{
    return prop_build(builder, placed, PROP_BALL);
}

const ItemKind item_ball = {{"ball", prop_fields, sizeof(PropValues)}, .build = build};
