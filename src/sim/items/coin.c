// A coin, which floats a metre above its place. It can be had once in a run.

#include "sim/course/item.h"
#include "sim/score.h"

enum { POINTS = 25 };
static const float COMBO = 0.05f;
static const float HOVER = 1;   // m
static const float SIZE = 0.8f; // m

static bool build(Builder *builder, Placed *placed)
{
    placed->position = vec_along(placed->position, placed->station.up, HOVER);
    builder->course->coin_count++;
    builder_zone(builder, placed, (Box){placed->position, placed->rotation, vec(SIZE / 2, SIZE / 2, SIZE / 2)},
                 LAYER_PICKUP);
    return true;
}

static void touch(World *world, const Course *course, const Placed *placed)
{
    if (!item_take(world, placed)) return;
    world->coins++;
    int points = score_award(world, POINTS, course->rules->prizes_feed_combo ? COMBO : 0);
    world_emit(world,
               (Event){.type = EVENT_COIN, .value = points, .count = world->coins, .position = placed->position});
}

const ItemKind item_coin = {{.name = "coin"}, .build = build, .touch = touch};
