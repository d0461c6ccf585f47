// A level slab, whose top is at the item's position. It may travel to and fro, and may be solid only from above.

#include "sim/things/areas.h"

static const float MOST_SPEED = 15; // m/s: any faster and it could pass through a runner between two ticks

typedef struct {
    float length, width, thickness; // m
    Vec3 move;                      // m along the track, up and to the right
    float seconds;                  // each way
    float phase;                    // the share of a round trip gone by at the start
    Flag one_way;
} Platform;

static const Field fields[] = {
    FLOAT_FIELD(Platform, length, 0.5, 200, 4, "m"),
    WIDTH_FIELD(Platform),
    FLOAT_FIELD(Platform, thickness, 0.2, 20, 0.4, "m"),
    FIELD(Platform, move, FIELD_VECTOR, .min = -200, .max = 200, .unit = "m"),
    FLOAT_FIELD(Platform, seconds, 0.25, 60, 2, "s"),
    FLOAT_FIELD(Platform, phase, 0, 1, 0, "round trips"),
    FIELD(Platform, one_way, FIELD_FLAG),
    {0},
};

static bool build(Builder *builder, Placed *placed)
{
    const Platform *platform = placed->item->values;
    float trip = vec_length(platform->move);
    float peak_speed = trip * PI / 2 / platform->seconds;
    if (peak_speed > MOST_SPEED)
        return BUILD_FAIL(builder, placed->item, ERROR_FAST_PLATFORM, (double)peak_speed, (double)MOST_SPEED,
                          (double)(trip * PI / 2 / MOST_SPEED + 0.005f));

    area_plumb(placed);
    Course *course = builder->course;
    Quat rotation = area_level_rotation(placed);
    Vec3 half = vec_scale(vec(platform->length, platform->thickness, area_width(placed, platform->width)), 0.5f);
    int trip_ticks = trip > 0 ? ticks_of(platform->seconds) : 0;
    *ARENA_PUSH(builder->arena, course->thing_setup.slabs, course->thing_setup.slab_count) = (SlabSpec){
        .home = {SHAPE_BOX, vec_along(placed->position, AXIS_Y, -half.y), rotation, half},
        .surface = placed->piece,
        .distance = placed->distance,
        .travel = quat_rotate(rotation, platform->move),
        .trip_ticks = trip_ticks,
        .lead_ticks = (int)roundf(platform->phase * 2 * (float)trip_ticks),
        .one_way = platform->one_way,
        .seesaw = NO_BODY,
    };
    return true;
}

const ItemKind item_platform = {{"platform", fields, sizeof(Platform)}, .build = build};
