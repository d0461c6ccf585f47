// A flying rammer. It hovers where it is put, and chases the player while it can see them.

#include "sim/course/item.h"

static const float HOVER_HEIGHT = 1.6f; // m above the item's position

typedef struct {
    float range, speed;
    int32_t health;
    Flag bounces;
} DroneValues;

static const Field fields[] = {
    FLOAT_FIELD(DroneValues, range, 1, 200, 9.4, "m"),
    FLOAT_FIELD(DroneValues, speed, 0, 40, 5, "m/s"),
    FIELD(DroneValues, health, FIELD_INT, .min = 1, .max = 10000, .fallback = 100),
    FIELD(DroneValues, bounces, FIELD_FLAG),
    {0},
};

static bool build(Builder *builder, Placed *placed)
{
    const DroneValues *values = placed->item->values;
    ThingSetup *thing_setup = &builder->course->thing_setup;
    if (thing_setup->drone_count == MAX_DRONES) return BUILD_FAIL(builder, placed->item, ERROR_MANY_DRONES, MAX_DRONES);
    *ARENA_PUSH(builder->arena, thing_setup->drones, thing_setup->drone_count) = (DroneSpec){
        .home = vec_along(placed->position, placed->station.up, HOVER_HEIGHT),
        .distance = placed->distance,
        .range = values->range,
        .speed = values->speed,
        .health = values->health,
        .bounces = values->bounces,
    };
    return true;
}

const ItemKind item_drone = {{"drone", fields, sizeof(DroneValues)}, .build = build};
