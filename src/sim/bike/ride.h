#pragma once

// The bike is one rigid body on two sprung wheels. bike.c steps it, and the other files here each add one kind of
// force to that step.

#include "sim/player.h"

/// m: the wheels' casts start this far below the frame's origin.
#define BIKE_MOUNT_DROP 0.28f

enum { FRONT, REAR };
/// A bike is in the air once nothing has held it up for this long; less is only a bump.
enum { TAKE_OFF_TICKS = 5 };

/// What holds the bike up during one substep.
typedef struct {
    bool any;
    bool wheel[2];
    Vec3 normal;
    Vec3 velocity; // of the ground
} Support;

/// One tick of one bike.
typedef struct {
    World *world;
    const Course *course;
    const VehicleSpec *vehicle_spec;
    const BikeSpec *spec;
    Vehicle *vehicle;
    Motion *motion;
    BikeState *state;
    Aerial *aerial; // NULL under rules where levelling does not wait
    Input input;
    int lean;      // asked for: -1 back, 1 forward
    int balancing; // -1 in a wheelie, 1 in a stoppie
    float seconds; // of a substep
    Support support;
    bool scraped;
} Ride;

/// How the bike turns just now, in rad/s to the right. Its rate is steering times `full`, plus `assist`.
typedef struct {
    float full, assist;
} Steering;

Steering bike_steering(const Course *course, const BikeSpec *spec, const Vehicle *vehicle);

/// How much the track guides the bike, from 0 to 1, and the angle to the right from `direction` to the track's.
typedef struct {
    float strength, angle;
} Guide;

Guide bike_guide(const Station *station, Vec3 direction, Vec3 up, float speed);

/// The centre of mass in the frame, which the rider's lean moves.
static inline Vec3 bike_mass_centre(const Ride *ride)
{
    return vec(ride->motion->lean * ride->spec->mass_shift, -ride->spec->mass_drop, 0);
}

/// The height of the frame's origin above level ground, at rest.
static inline float bike_ride_height(const BikeSpec *spec)
{
    return BIKE_MOUNT_DROP + spec->probe_radius + spec->reach - spec->mass * GRAVITY / (2 * spec->stiffness);
}

/// Sets where a wheel is drawn, from how far its cast went.
void bike_set_hub(Motion *motion, const BikeSpec *spec, int wheel, float cast);

/// Each adds its part to one substep.
void bike_suspend(Ride *ride);
void bike_collide(Ride *ride);
void bike_drive(Ride *ride);
void bike_fly(Ride *ride);
void bike_tumble(Ride *ride);

/// Notes a contact that holds the bike up. The first after a flight is its landing, and may be a crash.
void bike_support(Ride *ride, const Hit *hit, Vec3 normal);

static inline void bike_crash(Ride *ride, CrashCause cause)
{
    if (ride->vehicle == &ride->world->player) player_crash(ride->world, cause);
}

void bike_predict_landing(Ride *ride);
Outlook bike_judge_landing(const Ride *ride, Vec3 normal);

/// Scores the jump that has just ended.
void bike_land(Ride *ride, Outlook outcome, float impact_speed);
/// Keeps the stance, and scores wheelies and stoppies. Once a tick.
void bike_follow_stance(Ride *ride);
/// Under rules where it can be lost, moves the angle of a wheelie. Once a tick.
void bike_hold_wheelie(Ride *ride, bool can_lift);
