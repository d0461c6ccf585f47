#pragma once

// The session that a player steers: opening a level, riding it against ghosts, practising and finishing.
//
//     Ride *ride = ride_new(listener);
//     if (!ride_open(ride, &setup, &error)) ...
//     on each key or pad change:  ride_set_input(ride, held);
//     on each unpaused frame:     ride_advance(ride, seconds);
//
// It rides whatever it is given; seat.h decides what a player may ride. Riding, restarting and rewinding allocate
// nothing. A call that fails leaves the ride as it was.

#include "game/run/latch.h"
#include "game/run/practice.h"
#include "game/run/viewer.h"

/// A run with more pauses than this is assisted, since pausing often is a way to slow the game.
enum { MOST_PAUSES = 10 };

/// Where a fault happened, and why.
typedef struct {
    const char *cause; // one of crash_names, or "respawn" if the player asked to go back
    float distance;    // m along the track
} FaultPlace;

/// Read these freely, and change them only through the functions below.
typedef struct {
    Session session;
    Setup asked;           // what the open level was asked to be, without the retuning
    AssetList retuning;    // see ride_retune
    char name[TEXT_SIZE];  // the player's, for their replays; set it freely
    float speed;           // the assist: the share of real time at which it plays. Any less than 1 marks the run
    bool holds_frames;     // a great moment is held and then played slowly. Leave it off if others share the clock
    int ticks_ridden;      // in all runs so far
    int pauses;            // in this run, outside practice
    FaultPlace last_fault; // of any run so far

    bool practising;   // no run is ranked until a level is opened
    bool rewinding;    // set it while the control is held
    Practice practice; // its mark and history are lost if the ride is retuned

    // These are private.
    Arena arena, asked_arena, retuning_arena;
    Arena recorded_arena; // holds the recording's setup, once that must outlive its level
    Recorder recorder;
    Latch latch;
    int paused_tick;  // of the last pause
    int show_ticks;   // left of a great moment
    bool skips_crash; // a key has been pressed during this crash
} Ride;

Ride *ride_new(SessionListener listener);
void ride_free(Ride *ride);

/// Opens a level, ready to ride, and ends any practice. The files given to ride_retune apply too, beneath the setup's.
bool ride_open(Ride *ride, const Setup *setup, Error *error);

/// Goes back to the start of this level, or in practice to the mark, ready to ride.
void ride_restart(Ride *ride);

/// Restarts from a world that was set up elsewhere on this level, as for a test ride. The run is unranked, and its
/// replay does not verify.
void ride_restart_from(Ride *ride, const World *world);

/// The controls as they are held now. Call it on every change: a press shorter than a tick is latched.
void ride_set_input(Ride *ride, Input held);

/// Plays as many ticks as this much real time is worth.
void ride_advance(Ride *ride, double seconds);

/// Call it when a pause begins. One with no tick since the last is the same pause, and outside a run under way none
/// counts. Returns whether this is the pause that has made the run assisted.
bool ride_note_pause(Ride *ride);

/// Whether the run is marked as assisted, by its speed, its pauses or landing help.
bool ride_is_assisted(const Ride *ride);

/// The run so far, or NULL if no level is open. It lasts until the next tick or restart.
const Replay *ride_replay(Ride *ride);

/// Why this run will set no record, or NULL.
const char *ride_unranked_reason(const Ride *ride);

/// Replaces the set of edited asset files, now and for every level opened later; they are copied. A change to
/// terrains or vehicles takes effect in mid-run and makes the run unranked; any other change restarts it.
bool ride_retune(Ride *ride, AssetList files, Error *error);

/// A new hold on the level for this setup and retuning, which is the open one if that is the same.
LoadedLevel *ride_load(const Ride *ride, Setup setup, AssetList retuning, Error *error);

/// Starts practice from the start line.
void ride_practise(Ride *ride);
/// In practice, makes this moment the one that a restart returns to.
void ride_set_mark(Ride *ride);

/// Starts practice from the tick being watched, on that run's level and vehicles and among the viewer's ghosts. The
/// viewer is then good only for freeing. Returns false if the run is shown from its path, or is over.
bool ride_take_over(Ride *ride, Viewer *viewer, Mark mark);
