#include "sim/machines/twister.h"

#include "sim/bots/line.h"

static const float NOTICED = 3;    // s ahead
static const float SAME_FLOOR = 4; // m

float twister_drift(const Twister *twister, float seconds)
{
    float cycles = seconds / twister->seconds + twister->phase;
    return twister->travel / 2 * sine(wrap_angle(TAU * (cycles - floorf(cycles))));
}

const Placed *twister_ahead(const World *world, const Course *course, const Vehicle *vehicle, float *lane)
{
    float speed = greater(vec_length(vehicle->motion.velocity), 15), soonest = NOTICED;
    const Placed *found = NULL;
    for (int i = 0; i < course->thing_setup.machine_count; i++) {
        const Placed *placed = &course->items[course->thing_setup.machines[i].item];
        float seconds = (placed->distance - vehicle->spot.distance) / speed;
        if (placed->kind != &item_twister || seconds < 0 || seconds >= soonest) continue;
        const Twister *twister = placed->item->values;
        float widest = greater(line_lane_side(&placed->station, 1), 0.1f);
        if (fabsf(placed->item->height) > SAME_FLOOR || fabsf(placed->item->side) > widest) continue;
        float side = placed->item->side + twister_drift(twister, (float)world->tick * TICK_SECONDS + seconds);
        // Any line through the inner half of its foot will do.
        side = clamp(vehicle->spot.side, side - twister->radius / 2, side + twister->radius / 2);
        *lane = clamp(side / widest, -1, 1);
        soonest = seconds;
        found = placed;
    }
    return found;
}
