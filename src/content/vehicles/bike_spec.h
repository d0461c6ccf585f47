#pragma once

#include "content/fields.h"

/// A bike with its rider. The frame's origin is midway between the wheels, at the height of the seat.
typedef struct {
    float mass;                         // kg
    float mass_drop;                    // m: how far the centre of mass lies below the origin
    float mass_shift;                   // m: how far a full lean moves it forward or back
    float gyration;                     // m: the radius of gyration; inertia is mass times its square
    float wheelbase;                    // m
    float wheel_radius;                 // m
    float probe_radius;                 // m: of the sphere that each wheel casts
    float reach;                        // m: how far it is cast
    float stiffness;                    // N/m, of one wheel
    float damping;                      // N s/m, of one wheel
    float acceleration;                 // m/s² from rest
    float braking;                      // m/s²
    float cornering;                    // m/s² on asphalt
    float turn_rate;                    // degrees/s at low speed
    float steer_speed;                  // 1/s: how quickly the bars follow the input
    float track_assist;                 // 1/s: how quickly it lines up with the track when the bars are let go
    float upright_gain;                 // 1/s²
    float upright_damping;              // 1/s
    float lean_angle;                   // degrees into a full turn, for looks
    float wheelie_angle, stoppie_angle; // degrees
    float flip_rate;                    // degrees/s
    float level_rate;                   // degrees/s: the fastest that it turns toward its landing by itself
    float air_steering;                 // m/s² sideways
    float clean_angle;                  // degrees from the surface within which a landing counts
    float crash_angle;                  // degrees from the surface beyond which a landing is a crash
    float crash_speed;                  // m/s into a wall
    float boost_thrust;                 // m/s²
    float boost_speed;                  // m/s added to the top speed
} BikeSpec;

extern const Field bike_fields[];
