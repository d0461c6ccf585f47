#pragma once

#include "content/vehicles/chassis_spec.h"

typedef struct {
    ChassisSpec chassis;
    float acceleration;       // m/s² from rest
    float thrust_ramp;        // 1/s: how fast thrust follows the pedal, up and down
    float braking;            // m/s²
    float reverse_speed;      // m/s
    float cornering;          // m/s² that the tyres hold on dry asphalt
    float turn_rate;          // degrees/s
    float steer_speed;        // 1/s: how fast the wheel follows the key
    float turn_scrub;         // m/s² lost at full lock; a drift loses none
    float hop_speed;          // m/s upward
    float hop_cost;           // the share of its speed that a hop loses
    float drift_speed;        // m/s below which there is no drift
    float drift_angle;        // degrees by which thrust points outward
    float drift_yaw;          // degrees/s that a drift turns by itself
    float drift_steer;        // degrees/s that steering adds to that, or takes
    float level_times[2];     // s into a drift at which levels 2 and 3 begin
    float boost_speed;        // m/s that the base boost adds at first
    float boost_strengths[3]; // scale it, by the level released
    float boost_times[3];     // s over which it decays, by the level released
} KartSpec;

extern const Field kart_fields[];
