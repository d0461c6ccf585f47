#pragma once

#include "content/fields.h"

/// What cars and karts have in common: a body on four sprung wheels.
typedef struct {
    float mass;          // kg
    float mass_height;   // m above the ground, at rest
    float wheelbase;     // m
    float track_width;   // m between the middles of the left and right tyres
    float wheel_radius;  // m
    float travel;        // m that a wheel can move
    float spring_rate;   // Hz at which the body bounces; unlike a stiffness, it suits any mass
    float damping_ratio; // 1 is critical
    float wear_distance; // m of full slide that wear a tyre out
    float worn_grip;     // the share of its grip that a worn-out tyre keeps
    float air_levelling; // 1/s: how briskly it turns to meet its landing
    float air_steering;  // m/s² sideways
} ChassisSpec;

/// As FLOAT_FIELD, for a member of a spec's `chassis`.
#define CHASSIS_FIELD(Struct, member, low, high, usual, units) \
    FIELD_NAMED(#member, Struct, chassis.member, FIELD_FLOAT, .min = (low), .max = (high), .fallback = (usual), \
                .unit = (units))
