// A hoop that stands on its place, usually the top of a ramp, and pays once to whoever rides through it.

#include "sim/items/track_items.h"
#include "sim/score.h"

static const Field fields[] = {
    FLOAT_FIELD(Gate, radius, 1, 30, 3, "m"),
    FIELD(Gate, points, FIELD_INT, .max = 5000, .fallback = 150),
    {0},
};

static const float COMBO = 0.25f;

static bool build(Builder *builder, Placed *placed)
{
    const Gate *gate = placed->item->values;
    // Its foot is sunk into the deck, so that its opening is wide at wheel height.
    placed->position = vec_along(placed->position, placed->station.up, gate->radius * 0.6f);
    float half = gate->radius * 0.7f;
    builder_zone(builder, placed, (Box){placed->position, placed->rotation, vec(0.1f, half, half)}, LAYER_TRIGGER);
    return true;
}

static void touch(World *world, const Course *course, const Placed *placed)
{
    if (!item_take(world, placed)) return;
    int points =
        score_award(world, ((const Gate *)placed->item->values)->points, course->rules->prizes_feed_combo ? COMBO : 0);
    world_emit(world, (Event){.type = EVENT_GATE, .value = points, .position = placed->position});
}

const ItemKind item_gate = {{"gate", fields, sizeof(Gate)}, .build = build, .touch = touch};
