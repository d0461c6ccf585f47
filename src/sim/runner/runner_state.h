#pragma once

#include "sim/motion.h"

/// The runner's capsule, in metres. Its `motion.position` is at its feet.
#define RUNNER_RADIUS 0.35f
#define RUNNER_HEIGHT 1.7f

/// For how long a shot's beam shows: 0.05 s.
enum { LASER_BEAM_TICKS = 3 };
enum { SLIDE_TICKS = 24, SLIDE_REST_TICKS = 30 };

PLAIN_DATA_BEGIN
/// Its `motion.rotation` turns to the way it faces, and `motion.flip` is the somersault of a jump in the air.
typedef struct {
    Vec3 along, up;       // the plane that it moves in
    Vec3 carried;         // m/s: the part of `motion.velocity` that is the ground's
    int32_t ground_body;  // what it stands on, as in a Hit
    int32_t facing;       // 1 along the track, -1 back
    float turn;           // radians from facing along the track, on the way to `facing`
    float traction, pace; // what the last ground leaves of its acceleration and its speed
    int32_t air_jumps;    // left
    Flag rising;          // in a jump that letting go would cut short
    int32_t wall_side;    // of the last wall within reach: 1 ahead, -1 behind
    // Each of these counts down to 0.
    int32_t floor_ticks; // in which it may still jump from the floor
    int32_t wall_ticks;  // and from the wall
    int32_t press_ticks; // for which a press of jump waits
    int32_t lock_ticks;  // for which steering is ignored
    int32_t drop_ticks;  // for which it passes one-way platforms
    int32_t wade_ticks;
    int32_t reload_ticks;
    int32_t beam_ticks;
    Vec3 beam_end;
    Flag squeezed; // a platform has pinned it, and it lies where it was
    // These stay 0 under rules where it does not flow.
    float rush;           // the share by which the combo raises its speed
    int32_t slide_ticks;  // until it can slide again; it is sliding while they are over SLIDE_REST_TICKS
    int32_t ground_ticks; // since it landed
    Flag leapt;           // its last flight crossed a gap
} RunnerState;
PLAIN_DATA_END

/// Slows it for a moment, as in water.
void runner_wade(RunnerState *runner);

/// Throws it at this velocity, and takes the controls away for a moment.
void runner_knock(RunnerState *runner, Motion *motion, Vec3 velocity);
