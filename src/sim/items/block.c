// A solid obstacle, which also stops bullets.

#include "sim/items/track_items.h"

static const Field fields[] = {EXTENT_FIELDS(2, 2, 2), {0}};

static bool build(Builder *builder, Placed *placed)
{
    Box box = extent_box(placed);
    builder_box(builder, placed, &box, (Panel){.look = LOOK_BLOCK, .surface = placed->piece, .layer = LAYER_WORLD});
    return true;
}

const ItemKind item_block = {{"block", fields, sizeof(Extent)}, .build = build};
