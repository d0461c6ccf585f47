#include "game/career/ratings.h"

#include "sim/course/course.h"

#define KMH 3.6f              // in 1 m/s
#define CAR_RATED_SPEED 15.0f // m/s

static float car_acceleration(const CarSpec *car)
{
    return lesser(car->engine_force, 1000 * car->engine_power / CAR_RATED_SPEED) / car->chassis.mass;
}

Ratings ratings_of(const VehicleSpec *spec, const int32_t levels[UPGRADE_COUNT])
{
    VehicleSpec upgraded = *spec;
    upgrades_apply(&upgraded, levels);
    const BikeSpec *bike = &upgraded.bike;
    const CarSpec *car = &upgraded.car;
    const KartSpec *kart = &upgraded.kart;
    float speed = upgraded.top_speed * KMH;
    switch (spec->kind) {
    case VEHICLE_BIKE: return (Ratings){{speed, bike->acceleration, bike->cornering / GRAVITY, bike->clean_angle}};
    case VEHICLE_CAR:
        return (Ratings){{speed, car_acceleration(car), car->tyre_grip, 100 * car->chassis.damping_ratio}};
    default:
        return (Ratings){{speed, kart->acceleration, kart->cornering / GRAVITY, 100 * kart->chassis.damping_ratio}};
    }
}

Ratings ratings_most(const Library *library, VehicleKind kind)
{
    static const int32_t full[UPGRADE_COUNT] = {UPGRADE_MAX_LEVEL, UPGRADE_MAX_LEVEL, UPGRADE_MAX_LEVEL};
    Ratings most = {0};
    for (int i = 0; i < library->vehicle_count; i++) {
        if (library->vehicles[i].kind != (int32_t)kind) continue;
        Ratings ratings = ratings_of(&library->vehicles[i], full);
        for (int r = 0; r < RATING_COUNT; r++) most.values[r] = greater(most.values[r], ratings.values[r]);
    }
    return most;
}
