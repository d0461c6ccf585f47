#pragma once

#include <assert.h> // on in the sanitized build, which the unit tests use; it never judges a user's input
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

/// Structs between these marks are hashed and copied as raw bytes, so the compiler refuses any padding in them.
/// They hold no pointer, size_t or long either: those differ in size between wasm and native builds.
#define PLAIN_DATA_BEGIN _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic error \"-Wpadded\"")
#define PLAIN_DATA_END _Pragma("GCC diagnostic pop")

/// A truth value in plain data: four bytes, like its neighbours.
typedef int32_t Flag;

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}
