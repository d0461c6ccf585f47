#pragma once

// A pose path: where the player was, several times a second, in whole numbers. It needs no physics to play.

#include "sim/motion.h"

/// The order and the units are part of the replay format.
typedef enum {
    POSE_X, // 1/64 m
    POSE_Y,
    POSE_Z,
    POSE_QX, // 1/256 of a unit quaternion
    POSE_QY,
    POSE_QZ,
    POSE_QW,
    POSE_BANK, // 1/32 radian
    POSE_LEAN, // 1/4 of a full lean
    POSE_SCORE,
    POSE_KIND,    // VehicleKind
    POSE_STANCE,  // Stance
    POSE_TERRAIN, // its id
    POSE_CHANNELS,
} PoseChannel;

enum {
    POSE_TICKS = 6,         // between two poses
    COARSE_POSE_TICKS = 12, // in a challenge link, where the units are larger too
};

typedef struct {
    int32_t channels[POSE_CHANNELS];
} PackedPose;

/// The first pose is at tick 0 and the last at the run's last tick; the others are evenly spaced from the first.
typedef struct {
    const PackedPose *poses;
    int count;
    bool coarse;
} Path;

static inline int path_interval(bool coarse)
{
    return coarse ? COARSE_POSE_TICKS : POSE_TICKS;
}

/// How many poses a run of this length has.
static inline int path_count(int ticks, bool coarse)
{
    return (ticks + path_interval(coarse) - 1) / path_interval(coarse) + 1;
}

/// `previous` may be NULL. Of a rotation's two quaternions, this takes the one nearer to the previous pose's.
PackedPose pose_capture(const Motion *motion, int score, const PackedPose *previous);

/// The step between a channel's values in a coarse path.
int32_t pose_coarse_step(PoseChannel channel);
/// A pose with every channel rounded to its coarse step.
PackedPose pose_coarsen(PackedPose pose);

Vec3 pose_position(const PackedPose *pose);
Quat pose_rotation(const PackedPose *pose);
float pose_bank(const PackedPose *pose);
float pose_lean(const PackedPose *pose);
