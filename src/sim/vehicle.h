#pragma once

#include "content/vehicles/vehicle_spec.h"
#include "sim/bike/bike_state.h"
#include "sim/car/car_state.h"
#include "sim/course/track.h"
#include "sim/input.h"
#include "sim/kart/kart_state.h"
#include "sim/motion.h"
#include "sim/runner/runner_state.h"

struct Course;
struct World;

PLAIN_DATA_BEGIN
/// The player, or a rival.
typedef struct {
    Motion motion;
    TrackSpot spot;
    Flag is_rival;
    Input last_input; // the previous tick's, to tell a press from a hold
    union {
        BikeState bike;
        CarState car;
        KartState kart;
        RunnerState runner;
    };
} Vehicle;
PLAIN_DATA_END

/// One way of moving. Rivals use these too, so only `&world->player` may score, crash or emit events.
typedef struct {
    /// Stands it at rest on the ground. It arrives zeroed, but for its kind, rotation, terrain and spot, with
    /// `motion.position` on the deck's surface. A relay gate then sets `motion.velocity`.
    void (*place)(Vehicle *vehicle, const struct Course *course);
    /// One tick. It is also called, with no input, while `motion.stance` is STANCE_CRASHED, which it must keep.
    /// It pushes harder while `motion.boost` is above zero; vehicle_step counts that down.
    void (*step)(struct World *world, const struct Course *course, Vehicle *vehicle, Input input);
    float target_height; // m above the body's origin: the centre of the sphere that bullets hit
    float target_radius; // m
    float reach;         // m from that centre within which it takes pickups and sets off zones
} Mover;

extern const Mover bike_mover, car_mover, kart_mover, runner_mover;

const Mover *vehicle_mover(const Vehicle *vehicle);

/// Makes a new vehicle, at rest on the track and facing along it.
void vehicle_place(Vehicle *vehicle, const struct Course *course, VehicleKind kind, float distance, float side);

void vehicle_place_rival(Vehicle *vehicle, const struct Course *course, VehicleKind kind, float distance, float side);

/// Its tuning: the player's own vehicle, or for a rival the starter.
const VehicleSpec *vehicle_tuning(const Vehicle *vehicle, const struct Course *course);

/// The chassis of a car or a kart, or NULL for anything else.
const ChassisState *vehicle_chassis(const Vehicle *vehicle);
const ChassisSpec *vehicle_chassis_spec(const Vehicle *vehicle, const struct Course *course);

/// The controls that take it on along the track at full speed.
Input vehicle_straight_on(const Vehicle *vehicle);

/// Moves it one tick, and follows it along the track.
void vehicle_step(struct World *world, const struct Course *course, Vehicle *vehicle, Input input);

/// The centre of the sphere that bullets hit.
Vec3 vehicle_centre(const Vehicle *vehicle);

/// Whether it has fallen off the track or strayed too far from it.
bool vehicle_is_lost(const Vehicle *vehicle, const struct Course *course);
