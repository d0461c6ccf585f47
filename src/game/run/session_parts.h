#pragma once

// The inside of a Session, for the files that implement it: session.c, and above it watching.c, practice.c, advance.c
// and retune.c.

#include "game/replay/audit.h"
#include "game/replay/timeline.h"
#include "game/run/autoplay.h"
#include "game/run/session.h"

typedef struct {
    Arena arena;  // holds the watched replay and its audit
    Audit audit;  // runs ahead of what is shown, checking the replay and laying down snapshots
    World *scout; // the audit's world
    int target;   // the tick being sought
    int cut_tick; // where the seek's lead-in begins
    bool has_cut; // the seek has got that far
} Watching;

/// The ride that watching interrupted. Its recording is still in the recorder.
typedef struct {
    Arena arena;
    const void *world; // packed; NULL if there is no such ride
    SessionState state;
    Setup asked;
    Hash identity; // of its level
    Ghosts ghosts; // set aside while another level is open
} Bookmark;

typedef struct {
    World *mark;
    Recorder recording; // up to the mark
    bool has_timeline;  // the session's timeline is of this ride
    bool mark_is_on_it;
    double rewound; // ticks that are due to be taken back
} Practice;

typedef struct SessionParts {
    Arena arena;
    SessionListener listener;
    Recorder recorder;
    Latch latch;
    bool skips_crash; // a key has been pressed during this one
    PathMotion path_motion;
    double phase; // how much of the time to the next tick has passed, from 0 to 1
    Arena retuning_arena;
    AssetList retuning;
    Arena asked_arena;
    Setup asked;          // what the open level was asked to be, without the retuning
    Arena recorded_arena; // the recording's setup, once it must outlive its level
    Autoplay *expert;
    Loadout own_loadout; // as of the last session_open
    Timeline timeline;   // of the watched run, or of practice
    Practice practice;
    Watching watching;
    Bookmark bookmark;
} SessionParts;

/// Makes this the open level, or keeps the open one if it is the same. The caller then starts the world on it.
bool session_use_level(Session *session, const Setup *setup, Error *error);

/// The open level if it is the one asked for, or else a new one.
LoadedLevel *session_loaded_for(const Session *session, Setup setup, AssetList retuning, Error *error);
void session_replace_level(Session *session, LoadedLevel *loaded);

void session_drop_replay(Session *session);
void bookmark_drop(Bookmark *bookmark);
/// Forgets the watched run, and the ride that it interrupted.
void session_end_watching(Session *session);

/// Begins the timeline afresh, with this world.
void session_start_timeline(Session *session, const World *world);

/// Opens someone else's level, with the player's own vehicles and tuning.
bool session_open_as_own(Session *session, Setup setup, Error *error);

float session_play_rate(const Session *session);

/// Lets the recording outlive the level that it was made on.
void session_detach_recording(Session *session);

/// Tells everyone that the world has jumped.
void session_cut(Session *session);
/// Tells everyone about the step that the world has just taken from `previous`.
void session_ticked(Session *session);
/// Brings `alpha`, `rate` and the ghosts up to date for drawing.
void session_frame(Session *session);

/// One frame's share of seeking and of looking ahead.
void watching_work(Session *session);
/// Plays the watched run's next tick, and stops at its end.
void watching_tick(Session *session);
/// Opens the watched run again, at the same tick, after its content has changed.
void watching_reopen(Session *session);

/// Makes this ride practice.
void practice_begin(Session *session);
/// Lays down snapshots. Call it before each tick.
void practice_note(Session *session);
void practice_rewind(Session *session, double ticks);
