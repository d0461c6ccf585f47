#pragma once

// A player's place at the game: the ride in hand, and while they watch a replay, a viewer in front of it.
//
// Watching leaves the ride as it was. Every way to a ride goes through here, and closes the viewer. Outside practice,
// what the player rides comes from the save, whatever was watched or raced. A call that fails changes nothing.

#include "game/run/ride.h"
#include "save/tables/save.h"

/// It hears only of the session on show, and gets on_course when a change of session brings another course.
typedef struct {
    SessionListener shown;
    /// The viewer has closed, and the ride is on show again as it was left. It may be NULL.
    void (*on_return)(void *context, const Session *session);
} SeatListener;

typedef struct {
    Ride *ride;
    Viewer *viewer; // NULL unless a replay is being watched
    bool is_even;   // As in a room, every ride is on starter vehicles, at full speed and with no help.

    // These are private.
    SeatListener listener;
    bool keeps_to_starters;
    const Course *announced; // by the last on_course
} Seat;

/// The seat must not move until seat_stop.
void seat_start(Seat *seat, SeatListener listener);
void seat_stop(Seat *seat);

/// The viewer's session, or else the ride's.
Session *seat_shown(const Seat *seat);
/// The run being watched, or else the ride so far.
const Replay *seat_replay(const Seat *seat);

/// Opens a level for a ranked run. Of `level`, it takes only which level that is and on which rules.
bool seat_open(Seat *seat, const Save *save, const Setup *level, Error *error);
/// Opens the level on show in the same way, with the ghosts on show. This is also how practice ends.
bool seat_reopen(Seat *seat, const Save *save, Error *error);
/// Like seat_reopen, but on starter vehicles, as a board asks. Restarts keep to them, until seat_open or seat_race.
bool seat_keep_to_starters(Seat *seat, const Save *save, Error *error);
/// Like seat_reopen, but practice that is on show goes on, from its mark.
bool seat_restart(Seat *seat, const Save *save, Error *error);
/// Opens a replay's level in the same way, with that run among the ghosts, as ghosts_cast puts it. The replay may be
/// seat_replay's, and a watched one races at the pace at which it was watched.
bool seat_race(Seat *seat, const Save *save, const Replay *replay, GhostRole role, const char *label, Error *error);
/// Takes up the save's game speed in mid-run. Call it when the settings have changed.
void seat_follow_settings(Seat *seat, const Save *save);

/// As viewer_watch. The replay may be seat_replay's, or a ghost's.
bool seat_watch(Seat *seat, const Replay *replay, int ticks, Error *error);
/// As viewer_watch_expert, on a built-in level with starter vehicles and the ride's retuning.
bool seat_watch_expert(Seat *seat, const char *level, int tick, Error *error);
/// Shows the ride again. It does nothing if there is no viewer.
void seat_stop_watching(Seat *seat);
/// As ride_take_over.
bool seat_take_over(Seat *seat, Mark mark);
