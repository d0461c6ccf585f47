// A ring in a boss's phase. Riding through it strikes the boss, once in a run.

#include "sim/bullets/boss.h"
#include "sim/bullets/phases.h"
#include "sim/course/item.h"
#include "sim/flair/pace.h"

typedef struct {
    float radius, speed, lift;
} BullseyeItem;

static const Field fields[] = {
    FLOAT_FIELD(BullseyeItem, radius, 1, 30, 2.2, "m"),
    FLOAT_FIELD(BullseyeItem, speed, 0, 60, 0, "m/s"),
    FLOAT_FIELD(BullseyeItem, lift, 1, 40, 4, "m"),
    {0},
};

static bool build(Builder *builder, Placed *placed)
{
    float radius = ((const BullseyeItem *)placed->item->values)->radius;
    BulletSetup *setup = &builder->course->bullet_setup;
    // Its foot is sunk into the deck, so that its opening is wide at wheel height.
    placed->position = vec_along(placed->position, placed->station.up, 0.6f * radius);
    builder_zone(builder, placed, (Box){placed->position, placed->rotation, vec(0.1f, 0.7f * radius, 0.7f * radius)},
                 LAYER_TRIGGER);
    placed->slot = setup->bullseye_count;
    *ARENA_PUSH(builder->arena, setup->bullseyes, setup->bullseye_count) =
        (Bullseye){.item = placed->index, .radius = radius};
    return true;
}

static void touch(World *world, const Course *course, const Placed *placed)
{
    const BullseyeItem *item = placed->item->values;
    const Bullseye *bullseye = &course->bullet_setup.bullseyes[placed->slot];
    if (world->phase != PHASE_RIDING) return;
    if (bullseye_is_live(world, bullseye) && boss_is_fighting(world, bullseye->phase->emitter)) {
        bullseye_strike(world, bullseye);
        boss_take_hit(world, course);
    }
    if (item->speed == 0) return;
    // Every rider leaves on the same arc, so that one small landing suits them all.
    Vec3 ahead = vec_unit(vec_flatten(placed->station.forward, AXIS_Y), AXIS_X);
    float climb = sqrtf(2 * paced_gravity(world, course, &world->player) * item->lift);
    world->player.motion.velocity = vec_along(vec_scale(ahead, item->speed), AXIS_Y, climb);
}

const ItemKind item_bullseye = {{"bullseye", fields, sizeof(BullseyeItem)}, .build = build, .touch = touch};
