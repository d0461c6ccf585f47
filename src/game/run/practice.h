#pragma once

// What lets a ride be rewound, and restarted from a mark. What is taken back leaves the recording too, so the replay is
// that of one unbroken run.

#include "game/replay/recorder.h"
#include "game/replay/timeline.h"

/// A zeroed one holds no memory.
typedef struct {
    int mark_tick;    // where a restart goes; 0 is the start
    Timeline history; // the snapshots to rewind through
    int agreed_ticks; // how far the history is still that of the run to the mark
    World *mark;
    Recorder marked; // the recording up to the mark
    double rewound;  // ticks that are due to be taken back
    Arena arena;
} Practice;

/// Begins with no mark and no history. Only this and the first practice_note allocate.
void practice_begin(Practice *practice);
/// Forgets the mark and the history.
void practice_forget(Practice *practice);
void practice_free(Practice *practice);

/// Lays down snapshots. Call it before each tick.
void practice_note(Practice *practice, const World *world);

void practice_set_mark(Practice *practice, const World *world, const Recorder *recorder);
/// Takes a world and a recording that have just been started to the mark, if there is one.
void practice_restart(Practice *practice, World *world, const Course *course, Recorder *recorder);

/// Takes back what this many ticks of real time are worth. Returns whether the world has moved.
bool practice_rewind(Practice *practice, World *world, const Course *course, Recorder *recorder, double ticks);
