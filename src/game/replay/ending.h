#pragma once

// How a run of release 2 ended. Its file says "finished" both at the line and where a final front caught it, so it is
// read as caught until its pose path is laid beside its track.

#include "save/replay/replay.h"
#include "sim/course/course.h"

/// The run's result, in which `caught` is no longer merely assumed.
RunResult ending_trace(const Replay *replay, const Course *course);
