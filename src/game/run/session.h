#pragma once

// A run's life: opening a level, riding it against ghosts, finishing, and watching it back.
//
//     Session *session = session_new(listener);
//     Setup setup = setup_for_level("01");
//     if (!session_open(session, &setup, &error)) ...
//     on each key or pad change:  session_set_input(session, held);
//     on each unpaused frame:     session_advance(session, seconds);
//     then draw session->world, session->alpha of the way on from the tick before, and session->ghosts.
//
// Riding, advancing, restarting, rewinding and seeking allocate nothing. A call that fails leaves the session as it
// was.

#include "base/stopwatch.h"
#include "game/replay/ghosts.h"
#include "game/run/deadline.h"
#include "game/run/latch.h"
#include "game/run/loaded_level.h"
#include "sim/bots/bot.h"

typedef enum {
    SESSION_EMPTY, // no level yet
    SESSION_READY, // the first input starts the clock
    SESSION_RIDING,
    SESSION_FINISHED, // the result is fixed, and the world rolls on for show
    SESSION_WATCHING,
} SessionState;

/// A lead-in for session_seek that lets the camera and the effects settle.
enum { SESSION_LEAD_IN_TICKS = 45 };

typedef struct Session Session;

/// Any of these may be NULL. They must not open, restart or seek.
typedef struct {
    void *context;
    /// `session->course` is a new one, and the old one is about to be freed. on_cut follows, unless it was retuned.
    void (*on_course)(void *context, const Session *session);
    /// The world jumped: an opening, a restart or a seek. Reset the camera, particles and HUD.
    void (*on_cut)(void *context, const Session *session);
    /// After each tick; `session->world->events` are that tick's. Stay silent while `session->seeking`.
    void (*on_tick)(void *context, const Session *session);
    /// After the tick that ends a ride, but never a watched one. At the hour's limit, the result is not `finished`.
    void (*on_finish)(void *context, const Session *session, const Replay *replay);
} SessionListener;

/// Read these freely, and change them only through the functions below.
struct Session {
    SessionState state;
    const Course *course; // NULL while empty
    LoadedLevel *loaded;  // its setup names the level
    World *world;
    Motion previous;      // the player a tick ago, or just now after a cut or a respawn
    float alpha;          // from 0 to 1: how far a frame lies from the previous tick to this one
    float rate;           // how fast ticks are being played: 1, less under focus, and 0 while held
    Ghosts ghosts;        // kept until a different level opens; add and remove them with game/replay/ghosts.h
    Stopwatch tick_watch; // give it a clock to time the ticks

    char name[TEXT_SIZE]; // the player's, for their replays; set it freely
    int ticks_ridden;     // in all rides so far

    bool practising; // no run is ranked until session_end_practice, or another level is opened
    bool rewinding;  // set it while the control is held
    int mark_tick;   // where a restart goes in practice; 0 is the start

    // While watching:
    const Replay *watched;
    bool from_path; // it cannot be re-simulated here, so it is shown from its pose path, without bullets
    bool seeking;   // still on its way to the tick that session_seek asked for
    bool playing;   // it stops by itself at the end
    float speed;    // from 1/8 to 8
    float stretch;  // by which its time is drawn out, as a medal's ghost's is; usually 1

    struct SessionParts *parts; // private
};

Session *session_new(SessionListener listener);
void session_free(Session *session);

/// Opens a level, ready to ride. The files given to session_retune apply too, beneath the setup's own.
bool session_open(Session *session, const Setup *setup, Error *error);

/// Back to the start of this level, ready to ride, from any state but empty.
void session_restart(Session *session);

/// Restarts from a world that was set up elsewhere on this level, as for a test ride. The run is unranked, and its
/// replay does not verify.
void session_restart_from(Session *session, const World *world);

/// The controls as they are held now. Call it on every change: a press shorter than a tick is latched.
void session_set_input(Session *session, Input held);

/// Plays as many ticks as this much real time is worth. A long stall counts as a quarter of a second.
void session_advance(Session *session, double seconds);

/// The tick to show. It stops at the finish, though the world rolls on.
int session_tick(const Session *session);

/// The run so far, or the one being watched. It lasts until the next tick of a ride, or the next restart.
const Replay *session_replay(Session *session);

/// Why this run will set no record, or NULL.
const char *session_unranked_reason(const Session *session);

/// Makes this run unranked, as when an assist is on. A restart clears it.
void session_mark(Session *session, Mark mark);

/// Replaces the set of edited asset files, now and for every level opened later; they are copied. A change to
/// terrains or vehicles takes effect in mid-run and makes the run unranked; any other change restarts it.
bool session_retune(Session *session, AssetList files, Error *error);

/// Opens a replay's level and plays it from the start. The replay is copied, and may be session_replay's.
bool session_watch(Session *session, const Replay *replay, Error *error);

/// Returns to the ride that watching interrupted, exactly as it was left; or to the start, if it was retuned since.
void session_stop_watching(Session *session);

/// Watches the expert's run on the open level, recorded at least as far as `tick`. This can take seconds, but the
/// recording is kept for the next call on the same level.
void session_watch_expert(Session *session, int tick);

/// Starts for a tick of the watched run, held to its ends. The last `lead_in` ticks on the way go through on_tick,
/// which settles the camera and effects. session_advance gets there in slices, and session_settle at once.
void session_seek(Session *session, int tick, int lead_in);
void session_settle(Session *session);

/// The tick that a seek is heading for, or else session_tick.
int session_sought_tick(const Session *session);
/// Pauses, and moves on or back by some ticks.
void session_step(Session *session, int ticks, int lead_in);

/// The memory that the watched run's snapshots take so far. It stays within TIMELINE_BYTES.
size_t session_snapshot_bytes(const Session *session);

/// Why the watched run is shown from its path, or NULL if it is not.
const char *session_path_reason(const Session *session);

/// Playing at the end starts again from the beginning.
void session_set_playing(Session *session, bool playing);
void session_set_speed(Session *session, float speed);

/// Holds the run, and works towards where session_take_over has nothing to wait for. Returns whether it is there.
bool session_catch_up(Session *session, Deadline deadline);

/// Starts practice from the tick being watched. Returns false if the run is shown from its path, or is over.
bool session_take_over(Session *session, Mark mark);

/// Starts practice from the start line.
void session_practise(Session *session);
/// In practice, makes this moment the one that a restart returns to.
void session_set_mark(Session *session);
/// Back to the start line, on the player's own vehicles and tuning.
bool session_end_practice(Session *session, Error *error);

/// Opens a replay's level, ready to ride, with that run among the ghosts, as ghosts_cast puts it.
/// The replay may be session_replay's.
bool session_race(Session *session, const Replay *replay, GhostRole role, const char *label, Error *error);
