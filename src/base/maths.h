#pragma once

// Maths that gives the same bits under gcc, clang and wasm. From libm, the simulation may call only what is exactly
// rounded: sqrtf, floorf, ceilf, roundf, fabsf and copysignf.

#include "base/util.h"

#include <math.h>

// cglm's SIMD paths round differently from its scalar ones, so it is not told that this machine has SIMD.
#pragma push_macro("__SSE__")
#pragma push_macro("__SSE2__")
#pragma push_macro("__AVX__")
#pragma push_macro("__ARM_NEON")
#pragma push_macro("__wasm_simd128__")
#undef __SSE__
#undef __SSE2__
#undef __AVX__
#undef __ARM_NEON
#undef __wasm_simd128__
#include <cglm/quat.h>
#include <cglm/struct/vec3.h>
#pragma pop_macro("__SSE__")
#pragma pop_macro("__SSE2__")
#pragma pop_macro("__AVX__")
#pragma pop_macro("__ARM_NEON")
#pragma pop_macro("__wasm_simd128__")

#define PI 3.14159265358979f
#define TAU (2.0f * PI)
#define DEGREES (PI / 180.0f) // multiply by it to get radians

/// In the world, y is up. In a body's own frame, x is forward, y up and z to the right.
typedef vec3s Vec3;
typedef versors Quat;

#define AXIS_X vec(1, 0, 0)
#define AXIS_Y vec(0, 1, 0)
#define AXIS_Z vec(0, 0, 1)
#define QUAT_IDENTITY ((Quat){{0, 0, 0, 1}})

float sine(float radians);
float cosine(float radians);
/// The angle of (x, y) from the x axis, from -PI to PI. It is 0 at the origin.
float arctangent(float y, float x);

static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp(float value, float low, float high)
{
    return lesser(greater(value, low), high);
}

static inline float lerp(float from, float to, float share)
{
    return from + (to - from) * share;
}

/// Where `value` lies between `from` (0) and `to` (1), held to that range.
static inline float share_between(float value, float from, float to)
{
    return clamp((value - from) / (to - from), 0, 1);
}

/// An S-curve from 0 to 1 that is level at both ends.
static inline float ease(float share)
{
    return share * share * (3 - 2 * share);
}

/// Moves `value` toward `target` by at most `step`.
static inline float approach(float value, float target, float step)
{
    return value + clamp(target - value, -step, step);
}

/// The same angle, from -PI to PI.
static inline float wrap_angle(float radians)
{
    return radians - TAU * floorf(radians / TAU + 0.5f);
}

static inline Vec3 vec(float x, float y, float z)
{
    return (Vec3){{x, y, z}};
}

static inline Vec3 vec_add(Vec3 a, Vec3 b)
{
    return glms_vec3_add(a, b);
}

static inline Vec3 vec_sub(Vec3 a, Vec3 b)
{
    return glms_vec3_sub(a, b);
}

static inline Vec3 vec_scale(Vec3 a, float factor)
{
    return glms_vec3_scale(a, factor);
}

/// `from + direction * amount`.
static inline Vec3 vec_along(Vec3 from, Vec3 direction, float amount)
{
    return vec_add(from, vec_scale(direction, amount));
}

static inline float vec_dot(Vec3 a, Vec3 b)
{
    return glms_vec3_dot(a, b);
}

static inline Vec3 vec_cross(Vec3 a, Vec3 b)
{
    return glms_vec3_cross(a, b);
}

static inline float vec_length(Vec3 a)
{
    return sqrtf(vec_dot(a, a));
}

static inline float vec_distance(Vec3 a, Vec3 b)
{
    return vec_length(vec_sub(a, b));
}

static inline Vec3 vec_lerp(Vec3 from, Vec3 to, float share)
{
    return vec_along(from, vec_sub(to, from), share);
}

/// `a` at length 1, or `fallback` if it is too short to have a direction.
static inline Vec3 vec_unit(Vec3 a, Vec3 fallback)
{
    float length = vec_length(a);
    return length > 1e-6f ? vec_scale(a, 1 / length) : fallback;
}

/// The part of `a` that lies in the plane with this unit normal.
static inline Vec3 vec_flatten(Vec3 a, Vec3 normal)
{
    return vec_along(a, normal, -vec_dot(a, normal));
}

static inline Vec3 vec_limit(Vec3 a, float longest)
{
    float length = vec_length(a);
    return length > longest ? vec_scale(a, longest / length) : a;
}

/// The angle that turns `from` to `to`, anticlockwise about the unit `axis`, as seen in that axis's plane.
float vec_angle_about(Vec3 from, Vec3 to, Vec3 axis);

/// Turns by `b` first, and then by `a`.
static inline Quat quat_mul(Quat a, Quat b)
{
    Quat product;
    glm_quat_mul(a.raw, b.raw, product.raw);
    return product;
}

static inline Quat quat_inverse(Quat q)
{
    return (Quat){{-q.x, -q.y, -q.z, q.w}};
}

/// From a body's frame to the world's.
static inline Vec3 quat_rotate(Quat q, Vec3 v)
{
    Vec3 axis = vec(q.x, q.y, q.z);
    Vec3 twice = vec_scale(vec_cross(axis, v), 2);
    return vec_add(vec_along(v, twice, q.w), vec_cross(axis, twice));
}

/// From the world's frame to a body's.
static inline Vec3 quat_unrotate(Quat q, Vec3 v)
{
    return quat_rotate(quat_inverse(q), v);
}

Quat quat_unit(Quat q);
Quat quat_about(Vec3 unit_axis, float radians);
/// The orientation that looks along `forward`, with its top as near to `up` as it can be.
Quat quat_facing(Vec3 forward, Vec3 up);
/// `q` after turning at `spin` (rad/s, in the world's frame) for a short time.
Quat quat_integrate(Quat q, Vec3 spin, float seconds);
/// Blends along the shorter way round.
Quat quat_lerp(Quat from, Quat to, float share);
