#include "save/replay/pose_path.h"

#define UNITS_PER_METRE 64.0f
#define UNITS_PER_QUATERNION 256.0f
#define UNITS_PER_RADIAN 32.0f
#define UNITS_PER_LEAN 4.0f
#define MOST_UNITS 1e6f

static int32_t to_units(float value, float units)
{
    return (int32_t)roundf(clamp(value * units, -MOST_UNITS, MOST_UNITS));
}

PackedPose pose_capture(const Motion *motion, int score, const PackedPose *previous)
{
    PackedPose pose = {{
        [POSE_BANK] = to_units(motion->bank, UNITS_PER_RADIAN),
        [POSE_LEAN] = to_units(motion->lean, UNITS_PER_LEAN),
        [POSE_SCORE] = max_int(score, 0),
        [POSE_KIND] = motion->kind,
        [POSE_STANCE] = motion->stance,
        [POSE_TERRAIN] = max_int(motion->terrain, 0),
    }};
    for (int i = 0; i < 3; i++) pose.channels[POSE_X + i] = to_units(motion->position.raw[i], UNITS_PER_METRE);
    int32_t likeness = 0;
    for (int i = 0; i < 4; i++) {
        pose.channels[POSE_QX + i] = to_units(clamp(motion->rotation.raw[i], -1, 1), UNITS_PER_QUATERNION);
        if (previous) likeness += pose.channels[POSE_QX + i] * previous->channels[POSE_QX + i];
    }
    for (int i = 0; i < 4 && likeness < 0; i++) pose.channels[POSE_QX + i] *= -1;
    return pose;
}

int32_t pose_coarse_step(PoseChannel channel)
{
    static const int32_t steps[POSE_CHANNELS] = {
        [POSE_X] = 8,    [POSE_Y] = 4,      [POSE_Z] = 8,       [POSE_QX] = 8,   [POSE_QY] = 8,
        [POSE_QZ] = 8,   [POSE_QW] = 8,     [POSE_BANK] = 8,    [POSE_LEAN] = 4, [POSE_SCORE] = 500,
        [POSE_KIND] = 1, [POSE_STANCE] = 1, [POSE_TERRAIN] = 1,
    };
    return steps[channel];
}

PackedPose pose_coarsen(PackedPose pose)
{
    for (PoseChannel channel = 0; channel < POSE_CHANNELS; channel++) {
        int32_t value = pose.channels[channel];
        int32_t step = pose_coarse_step(channel);
        // The score rounds down, so that a path never shows more than was earned.
        int32_t half = channel == POSE_SCORE ? 0 : step / 2;
        pose.channels[channel] = (value < 0 ? value - half : value + half) / step * step;
    }
    return pose;
}

Vec3 pose_position(const PackedPose *pose)
{
    const int32_t *at = &pose->channels[POSE_X];
    return vec_scale(vec((float)at[0], (float)at[1], (float)at[2]), 1 / UNITS_PER_METRE);
}

Quat pose_rotation(const PackedPose *pose)
{
    const int32_t *q = &pose->channels[POSE_QX];
    if (!q[0] && !q[1] && !q[2] && !q[3]) return QUAT_IDENTITY;
    return quat_unit((Quat){{(float)q[0], (float)q[1], (float)q[2], (float)q[3]}});
}

float pose_bank(const PackedPose *pose)
{
    return clamp((float)pose->channels[POSE_BANK] / UNITS_PER_RADIAN, -PI, PI);
}

float pose_lean(const PackedPose *pose)
{
    return clamp((float)pose->channels[POSE_LEAN] / UNITS_PER_LEAN, -1, 1);
}
