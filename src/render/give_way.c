#include "render/give_way.h"

static const float FLAT = 80 * DEGREES;
static const float TOUCH = 0.8f, WIND = 1.6f; // m from the rider within which it goes flat, and stirs at all
static const float WARNING = 3;               // m before the rider reaches it
static const float RECOVERY = 0.9f;           // s
static const float SLOWEST = 5;               // m/s

Pose give_way(const Motion *rider, Pose foot, const Outline *parts, int count)
{
    Vec3 at = quat_unrotate(foot.rotation, vec_sub(rider->position, foot.position));
    Vec3 velocity = quat_unrotate(foot.rotation, rider->velocity);
    float way = copysignf(1, velocity.x), past = at.x * way, since = past / greater(fabsf(velocity.x), SLOWEST);
    if (past < -WARNING || since > RECOVERY) return foot;

    Vec3 crossing = vec_along(at, velocity, -since);
    float gap = WIND;
    for (const Outline *part = parts; part < parts + count; part++) {
        Vec3 nearest =
            vec(crossing.x, clamp(crossing.y, part->bottom, part->top), clamp(crossing.z, part->left, part->right));
        gap = lesser(gap, vec_distance(nearest, crossing));
    }
    float spent = since / RECOVERY;
    float swing = past < 0 ? ease(1 + past / WARNING) : (1 - spent) * cosine(wrap_angle(2.5f * PI * spent * spent));
    return pose_joint(foot, vec(0, 0, 0), AXIS_Z, -way * FLAT * swing * share_between(gap, WIND, TOUCH));
}

Pose arch_give_way(const Motion *rider, Pose foot, float half, float tall, float depth)
{
    const Outline parts[] = {{-half, -half, 0, tall}, {half, half, 0, tall}, {-half, half, tall, tall + depth}};
    return give_way(rider, foot, parts, COUNT_OF(parts));
}
