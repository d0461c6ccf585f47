#pragma once

#include "content/fields.h"

/// Someone on foot. Their running speed is the vehicle's `top_speed`.
typedef struct {
    float mass;         // kg, for what they push and stand on
    float acceleration; // m/s²
    float stopping;     // m/s², also when they turn round
    float boost_speed;  // m/s added to the running speed
    float gravity;      // m/s²
    float jump_speed;   // m/s
    float jump_cut;     // the share of its rise that a jump keeps when the key is let go
    float fall_speed;   // m/s at most
    int32_t air_jumps;
    float coyote_time;                 // s after leaving a floor or a wall in which they may still jump from it
    float jump_buffer;                 // s for which a press waits for a floor or a wall
    float wall_slide_speed;            // m/s
    float wall_jump_out, wall_jump_up; // m/s
    float floor_angle;                 // degrees: the steepest floor
    float snap;                        // m that they drop to stay on the ground
    float laser_range;                 // m
    int32_t laser_damage;
    float laser_interval;  // s between shots while the key is held
    float laser_aim;       // degrees from straight ahead within which it finds a target by itself
    float laser_aim_range; // m, likewise: about as far as the camera shows
} RunnerSpec;

extern const Field runner_fields[];
