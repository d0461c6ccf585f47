#pragma once

#include "sim/motion.h"

/// Where something is and which way it faces: x forward, y up, z to the right.
typedef struct {
    Vec3 position;
    Quat rotation;
} Pose;

Pose pose_at(Vec3 position);
/// From the pose's frame to its parent's.
Vec3 pose_point(Pose pose, Vec3 point);
/// `inner`, which is given in the frame of `outer`, in the frame of outer's parent.
Pose pose_join(Pose outer, Pose inner);
/// Moved by `offset` and then turned about `axis`, both in its own frame: a joint.
Pose pose_joint(Pose pose, Vec3 offset, Vec3 axis, float radians);
/// At `from`, with its x axis toward `to` and its top as near to `up` as it can be.
Pose pose_toward(Vec3 from, Vec3 to, Vec3 up);

/// The body's pose as it is drawn: rolled by its `bank` about a line `height` metres below its origin.
Pose motion_pose(const Motion *motion, float height);
/// Between two ticks. Where the body jumped or changed kind, it is `to`.
Motion motion_blend(const Motion *from, const Motion *to, float share);
