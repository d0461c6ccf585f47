// A plank on a pivot. It rests with its near end down, and tips once a rider is past the middle.

#include "sim/things/areas.h"

static const float THICKNESS = 0.24f; // m
static const float STEEPEST = 0.25f;  // of its length: the highest pivot, which tilts it by 30 degrees

typedef struct {
    float length, width; // m
    float pivot;         // m: the height of its top at the middle
    float weight;        // as a multiple of the rider's
} Plank;

static const Field fields[] = {
    FLOAT_FIELD(Plank, length, 4, 60, 14, "m"),
    FLOAT_FIELD(Plank, width, 0, 1000, 4, "m"),
    FLOAT_FIELD(Plank, pivot, 0.3, 10, 1.4, "m"),
    FLOAT_FIELD(Plank, weight, 1, 20, 2, "riders"),
    {0},
};

static bool build(Builder *builder, Placed *placed)
{
    const Plank *plank = placed->item->values;
    ThingSetup *thing_setup = &builder->course->thing_setup;
    if (thing_setup->seesaw_count == MAX_SEESAWS)
        return BUILD_FAIL(builder, placed->item, ERROR_MANY_SEESAWS, MAX_SEESAWS);
    if (plank->pivot > STEEPEST * plank->length)
        return BUILD_FAIL(builder, placed->item, ERROR_HIGH_PIVOT, (double)(STEEPEST * plank->length));

    // At each stop the low end's top is flush with the deck, so that a wheel meets no step.
    Vec3 half = vec(plank->length / 2, THICKNESS / 2, area_width(placed, plank->width) / 2);
    float run = sqrtf(half.x * half.x - plank->pivot * plank->pivot);
    Vec3 centre = vec_along(placed->position, placed->station.up, plank->pivot - half.y);
    int index = thing_setup->seesaw_count;
    *ARENA_PUSH(builder->arena, thing_setup->seesaws, thing_setup->seesaw_count) = thing_setup->slab_count;
    *ARENA_PUSH(builder->arena, thing_setup->slabs, thing_setup->slab_count) = (SlabSpec){
        .home = {SHAPE_BOX, centre, placed->rotation, half},
        .surface = placed->piece,
        .distance = placed->distance,
        .seesaw = index,
        .most_tilt = arctangent(plank->pivot, run),
        .weight = plank->weight,
    };
    return true;
}

const ItemKind item_seesaw = {{"seesaw", fields, sizeof(Plank)}, .build = build};
