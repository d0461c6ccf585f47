#include "sim/vehicle.h"

#include "sim/course/cuts.h"

#include "sim/cling.h"
#include <string.h>

static const Mover *const movers[VEHICLE_KIND_COUNT] = {&bike_mover, &car_mover, &kart_mover, &runner_mover};

const Mover *vehicle_mover(const Vehicle *vehicle)
{
    return movers[vehicle->motion.kind];
}

const VehicleSpec *vehicle_tuning(const Vehicle *vehicle, const Course *course)
{
    return &(vehicle->is_rival ? course->starters : course->vehicles)[vehicle->motion.kind];
}

const ChassisState *vehicle_chassis(const Vehicle *vehicle)
{
    if (vehicle->motion.kind == VEHICLE_CAR) return &vehicle->car.chassis;
    return vehicle->motion.kind == VEHICLE_KART ? &vehicle->kart.chassis : NULL;
}

const ChassisSpec *vehicle_chassis_spec(const Vehicle *vehicle, const Course *course)
{
    if (vehicle->motion.kind == VEHICLE_CAR) return &vehicle_tuning(vehicle, course)->car.chassis;
    return vehicle->motion.kind == VEHICLE_KART ? &vehicle_tuning(vehicle, course)->kart.chassis : NULL;
}

Input vehicle_straight_on(const Vehicle *vehicle)
{
    return vehicle->motion.kind == VEHICLE_RUNNER ? (Input){.steer = STEER_FULL} : (Input){.throttle = PEDAL_FULL};
}

static void place(Vehicle *vehicle, const Course *course, VehicleKind kind, float distance, float side, bool is_rival)
{
    Station station = track_sample(&course->track, distance);
    // All of the union is hashed, so all of it is cleared.
    memset(vehicle, 0, sizeof *vehicle);
    vehicle->spot = (TrackSpot){track_station_at(&course->track, distance), distance, side, 0};
    vehicle->is_rival = is_rival;
    Motion *motion = &vehicle->motion;
    motion->kind = kind;
    motion->position = station_point(&station, side, 0);
    motion->rotation = station_rotation(&station);
    motion->ground_normal = station.up;
    motion->grounded = true;
    motion->terrain = course->surfaces[station.piece].terrain;
    movers[kind]->place(vehicle, course);
    vehicle->spot = track_follow(&course->track, vehicle->spot, motion->position);
}

void vehicle_place(Vehicle *vehicle, const Course *course, VehicleKind kind, float distance, float side)
{
    place(vehicle, course, kind, distance, side, false);
}

void vehicle_place_rival(Vehicle *vehicle, const Course *course, VehicleKind kind, float distance, float side)
{
    place(vehicle, course, kind, distance, side, true);
}

void vehicle_step(struct World *world, const Course *course, Vehicle *vehicle, Input input)
{
    vehicle_mover(vehicle)->step(world, course, vehicle, input);
    vehicle->motion.boost = greater(vehicle->motion.boost - TICK_SECONDS, 0);
    vehicle->last_input = input;
    TrackSpot before = vehicle->spot;
    vehicle->spot = track_follow(&course->track, before, vehicle->motion.position);
    if (vehicle->motion.grounded) vehicle->spot = cuts_rejoin(course, vehicle->spot, vehicle->motion.position);
    cling_step(course, &vehicle->motion, &vehicle->spot, before, input_steer(input));
}

Vec3 vehicle_centre(const Vehicle *vehicle)
{
    return vec_along(vehicle->motion.position, motion_up(&vehicle->motion), vehicle_mover(vehicle)->target_height);
}

/// A loop must be ridden round: dropping from its top, or cutting across its foot, is a fall.
static bool has_left_loop(const Vehicle *vehicle, const Station *station)
{
    const float overhead = -0.3f; // the y of the deck's normal
    const float drop = 3;         // m
    if (!(station->flags & STRETCH_LOOP) || vehicle->motion.kind == VEHICLE_RUNNER) return false;
    return vehicle->spot.height < -STRAY_LIMIT || (station->up.y < overhead && vehicle->spot.height > drop);
}

bool vehicle_is_lost(const Vehicle *vehicle, const Course *course)
{
    Station station = track_sample_spot(&course->track, vehicle->spot);
    return vehicle->motion.position.y < station.fall_height || has_left_loop(vehicle, &station) ||
           (level_floor(&course->level) == 0 && fabsf(vehicle->spot.side) > station.width / 2 + STRAY_LIMIT);
}
