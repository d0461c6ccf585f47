// A drum that stands on end, and rolls once it is knocked over.

#include "sim/things/prop_item.h"

static bool build(Builder *builder, Placed *placed)
{
    return prop_build(builder, placed, PROP_BARREL);
}

const ItemKind item_barrel = {{"barrel", prop_fields, sizeof(PropValues)}, .build = build};
