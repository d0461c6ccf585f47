#pragma once

// A world on a level, played against the clock and beside ghosts: all that the picture and the sound need of a run.
// It is the first member of a Ride (ride.h), which the player steers, and of a Viewer (viewer.h), which plays a replay.
// No two sessions share anything that changes, so any number can be open at once.
//
// Draw `world`, `alpha` of the way on from the tick before, and `ghosts`.

#include "base/stopwatch.h"
#include "game/replay/ghosts.h"
#include "game/run/loaded_level.h"

typedef enum {
    SESSION_EMPTY, // no level yet
    SESSION_READY, // the first input starts the clock
    SESSION_RIDING,
    SESSION_FINISHED, // the result is fixed, and the world rolls on for show
    SESSION_WATCHING, // a viewer's one state
} SessionState;

typedef struct Session Session;

/// Any of these may be NULL. They must not open, restart or seek.
typedef struct {
    void *context;
    /// `session->course` is a new one, and the old one is about to be freed. on_cut follows, unless it was retuned.
    void (*on_course)(void *context, const Session *session);
    /// The world jumped: an opening, a restart or a seek. Reset the camera, particles and HUD.
    void (*on_cut)(void *context, const Session *session);
    /// After each tick; `session->world->events` are that tick's.
    void (*on_tick)(void *context, const Session *session);
    /// After the tick that ends a ride, but never a watched one. At the hour's limit, the result is not `finished`.
    void (*on_finish)(void *context, const Session *session, const Replay *replay);
} SessionListener;

/// What a ride and a viewer each do in their own way.
typedef struct {
    /// How fast ticks are to be played just now: 1 is real time, and 0 holds them.
    float (*rate)(const Session *session);
    void (*play_tick)(Session *session);
} SessionKind;

/// Read these freely, and change them only through the functions of the ride or the viewer.
struct Session {
    SessionState state;
    const Course *course; // NULL while empty
    LoadedLevel *loaded;  // its setup names the level
    World *world;
    Motion previous;      // the player a tick ago, or just now after a cut or a respawn
    float alpha;          // from 0 to 1: how far a frame lies from the previous tick to this one
    float rate;           // how fast ticks are being played: 1, less under focus, and 0 while held
    int finish_tick;      // while SESSION_FINISHED
    Ghosts ghosts;        // kept until a different level opens; add and remove them with game/replay/ghosts.h
    Stopwatch tick_watch; // give it a clock to time the ticks

    const Replay *watched; // NULL in a ride
    float stretch;         // by which the watched run's time is drawn out, as a medal's ghost's is; usually 1

    const SessionKind *kind;
    SessionListener listener;
    PathMotion path_motion;
    double phase; // how much of the time to the next tick has passed, from 0 to 1
};

/// The tick to show. It stops at the finish, though the world rolls on.
int session_tick(const Session *session);

/// Whether it is on this level, on whatever vehicles and rules.
bool session_is_on(const Session *session, const LoadedLevel *loaded);

/// Brings `alpha`, `rate` and the ghosts up to date for drawing. Call it after adding a ghost to a held session.
void session_frame(Session *session);

// The rest is for rides and viewers to build on.

void session_init(Session *session, const SessionKind *kind, SessionListener listener);
void session_release(Session *session);

/// Takes over the caller's hold on a level. The world must already be one of that level, since listeners see it.
void session_replace_level(Session *session, LoadedLevel *loaded);
/// Takes over the caller's hold on a level, and starts the world on it.
void session_start_level(Session *session, LoadedLevel *loaded);

/// The ticks that a frame of this length is worth. A long stall counts as a quarter of a second.
double session_ticks_in(double seconds);
/// Plays this many ticks of real time, at the session's own rate.
void session_play(Session *session, double ticks);

/// Tells everyone that the world has jumped.
void session_cut(Session *session);
/// Tells everyone about the step that the world has just taken from `previous`.
void session_ticked(Session *session);
