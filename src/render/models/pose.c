#include "render/models/pose.h"

// No vehicle goes this far in a tick, so a body that did was put there.
#define JUMP_DISTANCE 4.0f

Pose pose_at(Vec3 position)
{
    return (Pose){position, QUAT_IDENTITY};
}

Vec3 pose_point(Pose pose, Vec3 point)
{
    return vec_add(pose.position, quat_rotate(pose.rotation, point));
}

Pose pose_join(Pose outer, Pose inner)
{
    return (Pose){pose_point(outer, inner.position), quat_mul(outer.rotation, inner.rotation)};
}

Pose pose_joint(Pose pose, Vec3 offset, Vec3 axis, float radians)
{
    return pose_join(pose, (Pose){offset, quat_about(axis, radians)});
}

Pose pose_toward(Vec3 from, Vec3 to, Vec3 up)
{
    return (Pose){from, quat_facing(vec_unit(vec_sub(to, from), AXIS_X), up)};
}

Pose motion_pose(const Motion *motion, float height)
{
    Pose pose = pose_joint((Pose){motion->position, motion->rotation}, vec(0, -height, 0), AXIS_X, motion->bank);
    pose.position = pose_point(pose, vec(0, height, 0));
    return pose;
}

Motion motion_blend(const Motion *from, const Motion *to, float share)
{
    Motion blend = *to;
    if (from->kind != to->kind || vec_distance(from->position, to->position) > JUMP_DISTANCE) return blend;
    blend.position = vec_lerp(from->position, to->position, share);
    blend.rotation = quat_lerp(from->rotation, to->rotation, share);
    blend.velocity = vec_lerp(from->velocity, to->velocity, share);
    blend.steer = lerp(from->steer, to->steer, share);
    blend.bank = lerp(from->bank, to->bank, share);
    blend.lean = lerp(from->lean, to->lean, share);
    for (int i = 0; i < to->wheel_count; i++) {
        const Wheel *last = &from->wheels[i], *next = &to->wheels[i];
        blend.wheels[i].hub = vec_lerp(last->hub, next->hub, share);
        blend.wheels[i].ground = vec_lerp(last->ground, next->ground, share);
        blend.wheels[i].turn = last->turn + wrap_angle(next->turn - last->turn) * share;
    }
    return blend;
}
