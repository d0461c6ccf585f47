// A wind that lifts whoever is in it, or shoves them across the road.

#include "sim/machines/machine_items.h"
#include "sim/things/areas.h"

static const char *const ways[] = {"up", "left", "right", NULL};
static const float FASTEST_RISE = 7; // m/s

static const Field fields[] = {
    FLOAT_FIELD(Fan, length, 2, 120, 24, "m"),        WIDTH_FIELD(Fan),
    FLOAT_FIELD(Fan, tall, 2, 60, 14, "m"),           FLOAT_FIELD(Fan, strength, 0.2, 4, 1.6, "g"),
    FIELD(Fan, blows, FIELD_CHOICE, .choices = ways), {0}};

static bool build(Builder *builder, Placed *placed)
{
    return machine_add(builder, placed, INFINITY);
}

static void work(World *world, const Course *course, const Placed *placed, Vehicle *vehicle)
{
    (void)world;
    const Fan *fan = placed->item->values;
    Motion *motion = &vehicle->motion;
    float above = vehicle->spot.height - placed->item->height;
    if (fabsf(vehicle->spot.distance - placed->distance) > fan->length / 2 || above < -1 || above > fan->tall ||
        fabsf(vehicle->spot.side - placed->item->side) > area_width(placed, fan->width) / 2 + 1)
        return;
    bool on_foot = motion->kind == VEHICLE_RUNNER;
    if (fan->blows == BLOWS_UP && motion->velocity.y < FASTEST_RISE) {
        motion->velocity.y +=
            fan->strength * (on_foot ? course->vehicles[VEHICLE_RUNNER].runner.gravity : GRAVITY) * TICK_SECONDS;
    } else if (fan->blows != BLOWS_UP && !on_foot) {
        // Tyres would take up any push at once, so the wind moves the vehicle bodily.
        float drift = (fan->blows == BLOWS_LEFT ? -2.5f : 2.5f) * fan->strength; // m/s
        motion->position =
            vec_along(motion->position, course->track.stations[vehicle->spot.station].right, drift * TICK_SECONDS);
    }
}

static const MachineKind machine = {.work = work, .reach = 60};
const ItemKind item_fan = {{"fan", fields, sizeof(Fan)}, build, .machine = &machine};
