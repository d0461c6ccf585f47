#pragma once

// Times the phases of work that repeats, for the debug overlay. Its owner lends it a clock, and it changes nothing.

#include "base/util.h"

typedef struct {
    double (*now)(void); // seconds; NULL switches it off
    double mark;
    struct {
        const char *name;
        float ms; // smoothed over about thirty rounds
    } laps[6];
    int count;
} Stopwatch;

/// Begins a round. Here and below, `watch` may be NULL.
static inline void stopwatch_start(Stopwatch *watch)
{
    if (!watch || !watch->now) return;
    watch->count = 0;
    watch->mark = watch->now();
}

/// Ends a phase. Every round has the same ones, in the same order.
static inline void stopwatch_lap(Stopwatch *watch, const char *name)
{
    if (!watch || !watch->now) return;
    assert(watch->count < COUNT_OF(watch->laps));
    double before = watch->mark;
    watch->mark = watch->now();
    float *ms = &watch->laps[watch->count].ms;
    *ms += ((float)(watch->mark - before) * 1000 - *ms) / 30;
    watch->laps[watch->count++].name = name;
}
