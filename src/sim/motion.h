#pragma once

#include "base/maths.h"

typedef enum {
    STANCE_RIDING, // or running
    STANCE_WHEELIE,
    STANCE_STOPPIE,
    STANCE_AIR,
    STANCE_DRIFT,
    STANCE_WALL_SLIDE,
    STANCE_CRASHED,
} Stance;

/// How a flight ends, or would.
typedef enum { OUTLOOK_CLEAN, OUTLOOK_ROUGH, OUTLOOK_CRASH, OUTLOOK_NO_GROUND } Outlook;

enum { MAX_WHEELS = 4 };

PLAIN_DATA_BEGIN
/// Where something in the air will come down.
typedef struct {
    Vec3 point, normal;
    float seconds;   // until touchdown
    int32_t outlook; // Outlook: how it would end at the present angle
} Landing;

typedef struct {
    Vec3 hub;    // the wheel's centre in the body's frame, moving with the suspension
    Vec3 ground; // where it touches, in the world
    float turn;  // radians rolled, from -PI to PI
    float slip;  // 0 when it grips, up to 1 in a full skid
    Flag grounded;
    int32_t terrain; // the id of the last one it touched
} Wheel;

/// What every way of moving has in common. The camera, models, sound, ghosts and traces need only this.
typedef struct {
    int32_t kind;   // VehicleKind
    int32_t stance; // Stance
    Vec3 position;  // of the body's origin
    Quat rotation;
    Vec3 velocity; // m/s
    Vec3 spin;     // rad/s, in the world's frame
    Flag grounded;
    Vec3 ground_normal;  // of the last ground touched
    int32_t terrain;     // its id
    float steer;         // -1 to 1: where the bars or front wheels point
    float bank;          // radians to the right, for looks: draw it rolled so about the line where its wheels touch
    float lean;          // the rider's: -1 back to 1 forward
    float flip;          // radians of pitch since take-off, nose-up positive; 0 on the ground
    Flag flipping;       // spinning fast enough to deflect bullets
    float revs;          // 0 at idle to 1 at the limit
    float load;          // 0 coasting to 1 at full throttle
    float boost;         // seconds of boost left
    int32_t drift_level; // 0 to 3
    int32_t wheel_count;
    Wheel wheels[MAX_WHEELS]; // front before rear, left before right
} Motion;
PLAIN_DATA_END

static inline Vec3 motion_forward(const Motion *motion)
{
    return quat_rotate(motion->rotation, AXIS_X);
}

static inline Vec3 motion_up(const Motion *motion)
{
    return quat_rotate(motion->rotation, AXIS_Y);
}

static inline Vec3 motion_right(const Motion *motion)
{
    return quat_rotate(motion->rotation, AXIS_Z);
}
