#pragma once

// Rides a replay's inputs again, records them afresh, and notes where the two recordings first differ.

#include "game/replay/recorder.h"

typedef struct {
    const Replay *claimed;
    const Course *course;
    World *world;
    Recorder recorder;
    bool done;
    const char *fault;  // the first difference, in words; NULL while there is none
    int first_bad_tick; // where it shows, or -1 if no tick is at fault
    int tricks_checked, crashes_checked, checkpoints_checked;
} Audit;

/// The replay, the level and the world must outlive the audit.
void audit_start(Audit *audit, Arena *arena, const Replay *claimed, const LoadedLevel *loaded, World *world);

/// One tick, unless it is done. A fault does not stop it.
void audit_step(Audit *audit);
