// A level's secret, which floats a metre above its place. It can be had once in a run.

#include "sim/course/item.h"
#include "sim/score.h"

enum { POINTS = 2000 };
static const float HOVER = 1;   // m
static const float SIZE = 1.4f; // m

static bool build(Builder *builder, Placed *placed)
{
    builder->course->carrot_count++;
    placed->position = vec_along(placed->position, placed->station.up, HOVER);
    builder_zone(builder, placed, (Box){placed->position, placed->rotation, vec(SIZE / 2, SIZE / 2, SIZE / 2)},
                 LAYER_PICKUP);
    return true;
}

static void touch(World *world, const Course *course, const Placed *placed)
{
    (void)course;
    if (world->phase != PHASE_RIDING || !item_take(world, placed)) return;
    int points = score_award(world, POINTS, 0);
    world_emit(world, (Event){.type = EVENT_SECRET, .value = points, .position = placed->position});
}

const ItemKind item_carrot = {{.name = "carrot"}, .build = build, .touch = touch};
