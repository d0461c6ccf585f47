#pragma once

// When a run reached each place along the track, read from its pose path.

#include "save/replay/replay.h"
#include "sim/course/course.h"

/// Starts zeroed. Asking for ever greater distances costs one pass over the path in all.
typedef struct {
    int pose;
    TrackSpot spot;
    float before, reached; // m: the furthest by the pose before, and by this one
} PaceCursor;

/// The tick at which the run first got this far, or its last if it never did.
float pace_tick_at(PaceCursor *cursor, const Replay *replay, const Course *course, float distance);

enum { PACE_POINTS = 161, PACE_LOSSES = 3 };

/// Two runs at evenly spaced places, as far as both got.
typedef struct {
    float step; // m
    float ticks[2][PACE_POINTS];
    /// The stretches in which the first run lost most to the second, worst first.
    struct {
        int from, to; // points
        float ticks;
    } losses[PACE_LOSSES];
    int loss_count;
} PaceComparison;

/// `stretches` multiply each run's time, as for a medal's ghost.
PaceComparison pace_compare(const Replay *const runs[2], const float stretches[2], const Course *course);
