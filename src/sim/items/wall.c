// An invisible wall. It stops bodies, but not bullets, sight or the camera.

#include "sim/items/track_items.h"

static const Field fields[] = {EXTENT_FIELDS(0.5, 20, 0), {0}};

static bool build(Builder *builder, Placed *placed)
{
    Box box = extent_box(placed);
    builder_box(builder, placed, &box,
                (Panel){.look = LOOK_INVISIBLE, .surface = placed->piece, .layer = LAYER_BARRIER});
    return true;
}

const ItemKind item_wall = {{"wall", fields, sizeof(Extent)}, .build = build};
