#pragma once

#include "base/util.h"

/// Seeded random numbers, the same on every platform. Any value is a good seed.
/// Draw at most once in an expression: C leaves the order of arguments and initialisers open.
typedef struct {
    uint32_t state;
} Random;

/// Scatters the bits of `value`, for noise that needs no state.
static inline uint32_t random_mix(uint32_t value)
{
    value = (value ^ (value >> 16)) * 0x7feb352du;
    value = (value ^ (value >> 15)) * 0x846ca68bu;
    return value ^ (value >> 16);
}

static inline uint32_t random_next(Random *random)
{
    random->state += 0x9e3779b9u;
    return random_mix(random->state);
}

/// From 0 up to, but not including, 1.
static inline float random_unit(Random *random)
{
    return (float)(random_next(random) >> 8) / 16777216.0f;
}

static inline float random_between(Random *random, float low, float high)
{
    return low + (high - low) * random_unit(random);
}

static inline int random_below(Random *random, int limit)
{
    return (int)(((uint64_t)random_next(random) * (uint64_t)limit) >> 32);
}
