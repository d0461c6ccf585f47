// A small ramp that stands on part of the deck: a jump to take or to ride around.

#include "sim/items/track_items.h"

static const Field fields[] = {EXTENT_FIELDS(6, 0.8, 4), {0}};

enum { STEPS = 8 };

/// `share` runs along it, `side` from -1 to 1, and `lift` from the deck (0) to its top (1).
static Vec3 corner(const Box *box, float share, float side, float lift)
{
    Vec3 local = vec(2 * share - 1, 2 * share * share * lift - 1, side);
    return vec_add(box->centre, quat_rotate(box->rotation, glms_vec3_mul(local, box->half_size)));
}

static bool build(Builder *builder, Placed *placed)
{
    const Box box = extent_box(placed);
    const Panel top = {.look = LOOK_KICKER, .surface = placed->piece, .layer = LAYER_WORLD};
    const Panel flank = {.look = LOOK_SLAB, .surface = placed->piece, .layer = LAYER_WORLD};
    for (int step = 0; step < STEPS; step++) {
        float a = (float)step / STEPS;
        float b = (float)(step + 1) / STEPS;
        builder_solid(
            builder, placed,
            (Vec3[]){corner(&box, a, -1, 1), corner(&box, a, 1, 1), corner(&box, b, 1, 1), corner(&box, b, -1, 1)},
            top);
        builder_solid(
            builder, placed,
            (Vec3[]){corner(&box, b, -1, 0), corner(&box, a, -1, 0), corner(&box, a, -1, 1), corner(&box, b, -1, 1)},
            flank);
        builder_solid(
            builder, placed,
            (Vec3[]){corner(&box, b, 1, 0), corner(&box, b, 1, 1), corner(&box, a, 1, 1), corner(&box, a, 1, 0)},
            flank);
    }
    builder_solid(
        builder, placed,
        (Vec3[]){corner(&box, 1, -1, 0), corner(&box, 1, -1, 1), corner(&box, 1, 1, 1), corner(&box, 1, 1, 0)}, flank);
    return true;
}

const ItemKind item_kicker = {{"kicker", fields, sizeof(Extent)}, .build = build};
