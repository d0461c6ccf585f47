#include "base/maths.h"

float sine(float radians)
{
    // Fold into the quarter turn either side of zero, where the Taylor series to x^11 is good to a float's last bits.
    float x = wrap_angle(radians);
    if (fabsf(x) > PI / 2) x = copysignf(PI, x) - x;
    float s = x * x;
    return x * (1 + s * (-1.0f / 6 + s * (1.0f / 120 + s * (-1.0f / 5040 + s * (1.0f / 362880 - s / 39916800.0f)))));
}

float cosine(float radians)
{
    return sine(PI / 2 - fabsf(wrap_angle(radians)));
}

/// For ratios from 0 to 1.
static float arctangent_of_ratio(float t)
{
    // atan t = PI/4 + atan((t - 1) / (t + 1)) keeps the series' argument under tan(PI/8).
    float offset = 0;
    if (t > 0.41421356f) {
        offset = PI / 4;
        t = (t - 1) / (t + 1);
    }
    float s = t * t;
    float tail = 1.0f / 9 + s * (-1.0f / 11 + s * (1.0f / 13 - s / 15));
    return offset + t * (1 + s * (-1.0f / 3 + s * (1.0f / 5 + s * (-1.0f / 7 + s * tail))));
}

float arctangent(float y, float x)
{
    float across = fabsf(y);
    float along = fabsf(x);
    if (across == 0 && along == 0) return 0;
    float angle = across <= along ? arctangent_of_ratio(across / along) : PI / 2 - arctangent_of_ratio(along / across);
    if (x < 0) angle = PI - angle;
    return y < 0 ? -angle : angle;
}

float vec_angle_about(Vec3 from, Vec3 to, Vec3 axis)
{
    return arctangent(vec_dot(vec_cross(from, to), axis), vec_dot(vec_flatten(from, axis), to));
}

Quat quat_unit(Quat q)
{
    float length = sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    if (length < 1e-6f) return QUAT_IDENTITY;
    return (Quat){{q.x / length, q.y / length, q.z / length, q.w / length}};
}

Quat quat_about(Vec3 unit_axis, float radians)
{
    Vec3 v = vec_scale(unit_axis, sine(radians / 2));
    return quat_unit((Quat){{v.x, v.y, v.z, cosine(radians / 2)}});
}

Quat quat_facing(Vec3 forward, Vec3 up)
{
    Vec3 x = vec_unit(forward, AXIS_X);
    Vec3 any_side = vec_unit(vec_flatten(AXIS_Z, x), AXIS_X);
    Vec3 z = vec_unit(vec_cross(x, up), any_side);
    Vec3 y = vec_cross(z, x);
    mat3 axes = {{x.x, x.y, x.z}, {y.x, y.y, y.z}, {z.x, z.y, z.z}};
    Quat q;
    glm_mat3_quat(axes, q.raw);
    return quat_unit(q);
}

Quat quat_integrate(Quat q, Vec3 spin, float seconds)
{
    Vec3 half = vec_scale(spin, seconds / 2);
    return quat_unit(quat_mul((Quat){{half.x, half.y, half.z, 1}}, q));
}

Quat quat_lerp(Quat from, Quat to, float share)
{
    float sign = from.x * to.x + from.y * to.y + from.z * to.z + from.w * to.w < 0 ? -1.0f : 1.0f;
    Quat blend;
    for (int i = 0; i < 4; i++) blend.raw[i] = lerp(from.raw[i], sign * to.raw[i], share);
    return quat_unit(blend);
}
