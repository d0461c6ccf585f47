// A stretch of a boss's fight, which the rider can leave only by hitting enough of the bullseyes on it.

#include "sim/bullets/phases.h"
#include "sim/course/item.h"

typedef struct {
    float length;
    int32_t hits;
} BossPhaseItem;

static const Field fields[] = {
    FLOAT_FIELD(BossPhaseItem, length, 20, 2000, 200, "m"),
    FIELD(BossPhaseItem, hits, FIELD_INT, .min = 1, .max = 9, .fallback = 2),
    {0},
};

static bool build(Builder *builder, Placed *placed)
{
    const BossPhaseItem *item = placed->item->values;
    BulletSetup *setup = &builder->course->bullet_setup;
    float end = lesser(placed->distance + item->length, builder->course->track.length);
    placed->slot = setup->phase_count;
    *ARENA_PUSH(builder->arena, setup->phases, setup->phase_count) =
        (BossPhase){.item = placed->index, .start = placed->distance, .end = end, .hits = item->hits, .emitter = -1};
    builder_cue(builder, placed, end);
    return true;
}

static void pass(World *world, const Course *course, const Placed *placed)
{
    phase_end(world, course, &course->bullet_setup.phases[placed->slot]);
}

const ItemKind item_boss_phase = {{"boss_phase", fields, sizeof(BossPhaseItem)}, .build = build, .pass = pass};
