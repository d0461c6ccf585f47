#pragma once

#include "content/vehicles/chassis_spec.h"

enum { CAR_MAX_GEARS = 7 };

typedef struct {
    ChassisSpec chassis;
    float engine_force;   // N at the wheels, until power limits it
    float engine_power;   // kW
    int32_t gears;        // forward ones
    float shift_time;     // s
    float reverse_speed;  // m/s
    float brake_force;    // N
    float air_drag;       // N at 1 m/s; it grows with the square of speed
    float tyre_grip;      // the g that new tyres hold on dry asphalt
    float peak_slip;      // degrees of slip at which a tyre grips most
    float sliding_grip;   // the share of that peak which is left in a full slide
    float rear_grip;      // scales the rear tyres' cornering; above 1 the front lets go first
    float handbrake_grip; // the share of cornering that the handbrake leaves the rear tyres
    float steering_lock;  // degrees
    float steer_speed;    // 1/s: how fast the wheel follows the key
    float stability;      // 0 to 1: how much of the grip may go to catching a slide
    float slide_angle;    // degrees at which a handbrake slide settles
    float crash_speed;    // m/s straight into a wall
    float boost_thrust;   // m/s²
    float boost_speed;    // m/s on top of the top speed
} CarSpec;

extern const Field car_fields[];
