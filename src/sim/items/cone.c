// A traffic cone, too light to slow anyone.

#include "sim/things/prop_item.h"

static bool build(Builder *builder, Placed *placed)
{
    return prop_build(builder, placed, PROP_CONE);
}

const ItemKind item_cone = {{"cone", prop_fields, sizeof(PropValues)}, .build = build};
