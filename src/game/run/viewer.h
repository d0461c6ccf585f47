#pragma once

// The session that plays a recorded run, as it was recorded: no ride's tuning reaches it, and it reaches no ride.
// Playing and seeking allocate nothing.

#include "game/replay/audit.h"
#include "game/replay/timeline.h"
#include "game/run/autoplay.h"
#include "game/run/session.h"

/// A lead-in for viewer_seek that lets the camera and the effects settle.
enum { VIEWER_LEAD_IN_TICKS = 45 };

/// Read these freely, and change them only through the functions below.
typedef struct {
    Session session; // its `watched` is the run
    int paced_ticks; // that the run takes here: its own, unless it was given another pace
    bool from_path;  // it cannot be re-simulated here, so it is shown from its pose path, without bullets
    bool seeking;    // it is still on its way to the tick that viewer_seek asked for, and should be silent
    bool playing;    // it stops by itself at the end
    float speed;     // from 1/8 to 8

    // These are private.
    Arena arena;  // holds the watched replay and its audit
    Audit audit;  // runs ahead of what is shown, checking the replay and laying down snapshots
    World *scout; // the audit's world
    Timeline timeline;
    Autoplay *expert;
    int target;   // the tick being sought
    int cut_tick; // where the seek's lead-in begins
    bool has_cut; // the seek has got that far
} Viewer;

/// It has nothing to play until viewer_watch or viewer_watch_expert has succeeded.
Viewer *viewer_new(SessionListener listener);
void viewer_free(Viewer *viewer);

/// Plays a copy of a replay from the start, slowed or hurried evenly to take `ticks`. `beside` may be NULL. If it is
/// on the same level, the viewer begins with a copy of its ghosts, and shares its course where that is the same too.
bool viewer_watch(Viewer *viewer, const Replay *replay, int ticks, const Session *beside, Error *error);

/// Watches the expert's run, recorded at least as far as `tick`. This can take seconds, but the recording is kept for
/// the next call with the same setup.
bool viewer_watch_expert(Viewer *viewer, const Setup *setup, int tick, Error *error);

/// Plays as many ticks as this much real time is worth, and does a frame's share of seeking and looking ahead.
void viewer_advance(Viewer *viewer, double seconds);

/// Starts for a tick of the run, held to its ends. The last `lead_in` ticks on the way go through on_tick, which
/// settles the camera and effects. viewer_advance gets there in slices, and viewer_settle at once.
void viewer_seek(Viewer *viewer, int tick, int lead_in);
void viewer_settle(Viewer *viewer);

/// The tick that a seek is heading for, or else the one on show.
int viewer_sought_tick(const Viewer *viewer);
/// Pauses, and moves on or back by some ticks.
void viewer_step(Viewer *viewer, int ticks, int lead_in);

/// Playing at the end starts again from the beginning.
void viewer_set_playing(Viewer *viewer, bool playing);
void viewer_set_speed(Viewer *viewer, float speed);

/// Holds the run, and works towards where ride_take_over has nothing to wait for. Returns whether it is there.
bool viewer_catch_up(Viewer *viewer, Deadline deadline);

/// The memory that the run's snapshots take so far. It stays within TIMELINE_BYTES.
size_t viewer_snapshot_bytes(const Viewer *viewer);

/// Why the run is shown from its path, or NULL if it is not.
const char *viewer_path_reason(const Viewer *viewer);
