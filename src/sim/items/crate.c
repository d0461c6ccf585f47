// A wooden box to stack, push, climb or scatter.

#include "sim/things/prop_item.h"

static bool build(Builder *builder, Placed *placed)
{
    return prop_build(builder, placed, PROP_CRATE);
}

const ItemKind item_crate = {{"crate", prop_fields, sizeof(PropValues)}, .build = build};
