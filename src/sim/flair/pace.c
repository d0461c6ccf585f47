#include "sim/flair/pace.h"

const VehicleSpec *paced_tuning(const World *world, const Course *course, const Vehicle *vehicle, VehicleSpec *room)
{
    const VehicleSpec *spec = vehicle_tuning(vehicle, course);
    float pace = pace_of_vehicle(world, course, vehicle);
    if (pace == 1) return spec;
    *room = *spec;
    room->top_speed *= pace;
    // Grip grows with the pace and not with its square, so bends do get harder.
    switch ((VehicleKind)spec->kind) {
    case VEHICLE_BIKE:
        room->bike.acceleration *= pace * pace;
        room->bike.cornering *= pace;
        room->bike.braking *= pace;
        room->bike.air_steering *= pace;
        break;
    case VEHICLE_CAR:
        room->car.engine_force *= pace * pace;
        room->car.engine_power *= pace * pace * pace;
        room->car.tyre_grip *= pace;
        room->car.brake_force *= pace;
        break;
    case VEHICLE_KART:
        room->kart.acceleration *= pace;
        room->kart.cornering *= pace;
        room->kart.braking *= pace;
        room->kart.turn_rate *= pace;
        room->kart.drift_yaw *= pace;
        room->kart.drift_steer *= pace;
        break;
    default: break;
    }
    return room;
}
