// Teaches a control or an idea when the player reaches it.

#include "sim/course/item.h"

typedef struct {
    int32_t about; // Hint
} HintItem;

static const Field fields[] = {FIELD(HintItem, about, FIELD_CHOICE, .choices = hint_names, .required = true), {0}};

static bool build(Builder *builder, Placed *placed)
{
    builder_cue(builder, placed, placed->distance);
    return true;
}

static void pass(World *world, const Course *course, const Placed *placed)
{
    (void)course;
    const HintItem *hint = placed->item->values;
    world_emit(world, (Event){.type = EVENT_HINT, .detail = hint->about, .position = placed->position});
}

const ItemKind item_hint = {{"hint", fields, sizeof(HintItem)}, .build = build, .pass = pass};
