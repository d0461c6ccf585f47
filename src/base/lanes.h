#pragma once

// Four numbers at a time. Every operation here is exactly rounded, so a lane holds the bits that scalar code would
// give, natively and in wasm.

#include "base/maths.h"

enum { LANE_WIDTH = 4 };

typedef float Float4 __attribute__((vector_size(16)));
typedef int32_t Int4 __attribute__((vector_size(16))); // a comparison gives one, with -1 for true

/// Stored lanes. Indexing a vector by a variable makes compilers copy all of it, so single lanes go through `at`.
typedef union {
    Float4 all;
    float at[LANE_WIDTH];
} Floats;

typedef union {
    Int4 all;
    int32_t at[LANE_WIDTH];
} Ints;

static inline Float4 lanes_of(float value)
{
    return (Float4){value, value, value, value};
}

static inline Float4 lanes_choose(Int4 condition, Float4 if_true, Float4 if_false)
{
    return (Float4)((condition & (Int4)if_true) | (~condition & (Int4)if_false));
}

/// As lesser().
static inline Float4 lanes_lesser(Float4 a, Float4 b)
{
#if defined(__wasm_simd128__)
    return __builtin_wasm_pmin_f32x4(b, a);
#elif defined(__x86_64__)
    return __builtin_ia32_minps(a, b);
#else
    return lanes_choose(a < b, a, b);
#endif
}

/// As greater().
static inline Float4 lanes_greater(Float4 a, Float4 b)
{
#if defined(__wasm_simd128__)
    return __builtin_wasm_pmax_f32x4(b, a);
#elif defined(__x86_64__)
    return __builtin_ia32_maxps(a, b);
#else
    return lanes_choose(a > b, a, b);
#endif
}

static inline Float4 lanes_root(Float4 a)
{
#if defined(__wasm_simd128__)
    return __builtin_wasm_sqrt_f32x4(a);
#elif defined(__x86_64__) && !defined(__clang__)
    return __builtin_ia32_sqrtps(a);
#else
    return (Float4){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
#endif
}

/// Bit n is lane n's truth.
static inline unsigned lanes_bits(Int4 condition)
{
#if defined(__wasm_simd128__)
    return (unsigned)__builtin_wasm_bitmask_i32x4(condition);
#elif defined(__x86_64__)
    return (unsigned)__builtin_ia32_movmskps((Float4)condition);
#else
    return (unsigned)((condition[0] & 1) | (condition[1] & 2) | (condition[2] & 4) | (condition[3] & 8));
#endif
}

static inline Float4 lanes_clamp(Float4 value, float low, float high)
{
    return lanes_lesser(lanes_greater(value, lanes_of(low)), lanes_of(high));
}

static inline Float4 lanes_length(Float4 x, Float4 y, Float4 z)
{
    return lanes_root(x * x + y * y + z * z);
}

/// Adding this to a number under four million rounds it, and leaves the whole number in the sum's last bits. That is
/// several times quicker in wasm than a conversion, which has to saturate.
#define ROUNDER 12582912.0f // 1.5 * 2^23

/// Rounds down. A number that is already whole may come out 1 less, but 0 stays 0.
static inline Float4 lanes_whole(Float4 value)
{
    return value - 0.5f + ROUNDER - ROUNDER;
}

static inline Int4 lanes_to_int(Float4 whole)
{
    return (Int4)(whole + ROUNDER) - (Int4)lanes_of(ROUNDER);
}

/// The number of the lowest bit that is set, which it then clears.
static inline int take_bit(uint64_t *bits)
{
    int bit = __builtin_ctzll(*bits);
    *bits &= *bits - 1;
    return bit;
}

static inline float lanes_least(Float4 a)
{
    return lesser(lesser(a[0], a[1]), lesser(a[2], a[3]));
}
