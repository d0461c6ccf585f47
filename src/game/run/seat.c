#include "game/run/seat.h"

#include "game/career/shop.h"

#include <stdlib.h>
#include <string.h>

#define SLOWEST_ASSIST 0.5f

Session *seat_shown(const Seat *seat)
{
    return seat->viewer ? &seat->viewer->session : &seat->ride->session;
}

const Replay *seat_replay(const Seat *seat)
{
    return seat->viewer ? seat->viewer->session.watched : ride_replay(seat->ride);
}

static void on_course(void *context, const Session *session)
{
    Seat *seat = context;
    const SessionListener *shown = &seat->listener.shown;
    if (session != seat_shown(seat) || session->course == seat->announced) return;
    seat->announced = session->course;
    if (shown->on_course && session->course) shown->on_course(shown->context, session);
}

static void on_cut(void *context, const Session *session)
{
    const Seat *seat = context;
    const SessionListener *shown = &seat->listener.shown;
    if (session == seat_shown(seat) && shown->on_cut) shown->on_cut(shown->context, session);
}

// Only the session on show is ever advanced, so its ticks and its finish need no sifting.

static void on_tick(void *context, const Session *session)
{
    const SessionListener *shown = &((const Seat *)context)->listener.shown;
    if (shown->on_tick) shown->on_tick(shown->context, session);
}

static void on_finish(void *context, const Session *session, const Replay *replay)
{
    const SessionListener *shown = &((const Seat *)context)->listener.shown;
    if (shown->on_finish) shown->on_finish(shown->context, session, replay);
}

static SessionListener relay(Seat *seat)
{
    return (SessionListener){seat, on_course, on_cut, on_tick, on_finish};
}

void seat_start(Seat *seat, SeatListener listener)
{
    *seat = (Seat){.ride = ride_new(relay(seat)), .listener = listener};
}

void seat_stop(Seat *seat)
{
    if (seat->viewer) viewer_free(seat->viewer);
    ride_free(seat->ride);
    *seat = (Seat){0};
}

/// Returns whether there was one.
static bool close_viewer(Seat *seat)
{
    Viewer *viewer = seat->viewer;
    if (!viewer) return false;
    seat->viewer = NULL;
    on_course(seat, &seat->ride->session);
    viewer_free(viewer);
    return true;
}

/// Puts a ride that has just begun on show, if it began behind the viewer.
static void show_new_ride(Seat *seat)
{
    if (close_viewer(seat)) on_cut(seat, &seat->ride->session);
}

void seat_follow_settings(Seat *seat, const Save *save)
{
    float speed = (float)strtod(save_setting(save, "speed", "1"), NULL);
    seat->ride->speed = speed > 0 && !seat->is_even ? clamp(speed, SLOWEST_ASSIST, 1) : 1;
}

/// The one place where a ranked run's setup is made.
static bool open_ranked(Seat *seat, const Save *save, Setup setup, bool on_starters, Error *error)
{
    // A custom level's author time and records are all set on starters.
    setup.loadout = on_starters || setup.custom.text || seat->is_even ? (Loadout){0} : shop_loadout(save);
    setup.loadout.landing_help = !seat->is_even && strcmp(save_setting(save, "landingHelp", "false"), "true") == 0;
    // Someone else's tuning stays theirs, unless the level cannot be built without their files. That run is unranked.
    Setup untuned = setup;
    untuned.tuning = (AssetList){0};
    bool opened =
        ride_open(seat->ride, &untuned, error) || (setup.tuning.count > 0 && ride_open(seat->ride, &setup, error));
    if (!opened) return false;
    seat->keeps_to_starters = on_starters;
    seat_follow_settings(seat, save);
    return true;
}

bool seat_open(Seat *seat, const Save *save, const Setup *level, Error *error)
{
    if (!open_ranked(seat, save, *level, false, error)) return false;
    show_new_ride(seat);
    return true;
}

/// Ghosts that were chosen in the viewer come along to a ride of its level.
static void bring_ghosts(Seat *seat)
{
    Session *session = &seat->ride->session;
    if (seat->viewer && session_is_on(&seat->viewer->session, session->loaded))
        ghosts_copy(&session->ghosts, &seat->viewer->session.ghosts);
}

static bool reopen(Seat *seat, const Save *save, bool on_starters, Error *error)
{
    if (seat_shown(seat)->state == SESSION_EMPTY) return error_set(error, ERROR_NO_LEVEL_OPEN);
    if (!open_ranked(seat, save, seat->viewer ? seat_replay(seat)->setup : seat->ride->asked, on_starters, error))
        return false;
    bring_ghosts(seat);
    session_frame(&seat->ride->session);
    show_new_ride(seat);
    return true;
}

bool seat_reopen(Seat *seat, const Save *save, Error *error)
{
    return reopen(seat, save, seat->keeps_to_starters, error);
}

bool seat_keep_to_starters(Seat *seat, const Save *save, Error *error)
{
    return reopen(seat, save, true, error);
}

bool seat_restart(Seat *seat, const Save *save, Error *error)
{
    if (seat->viewer || !seat->ride->practising) return seat_reopen(seat, save, error);
    ride_restart(seat->ride);
    return true;
}

/// Makes room for the run if it needs any. One that was watched from among the ghosts races on as it did.
static void cast_rival(Ghosts *ghosts, GhostRole role, const Replay *replay, const char *label, int ticks)
{
    if (role == GHOST_WATCHED && ghosts_find(ghosts, replay, ticks)) return;
    if (ghosts_cast_paced(ghosts, role, replay, label, ticks)) return;
    ghosts_remove(ghosts, 0);
    ghosts_cast_paced(ghosts, role, replay, label, ticks);
}

bool seat_race(Seat *seat, const Save *save, const Replay *replay, GhostRole role, const char *label, Error *error)
{
    Arena scratch = {0};
    int ticks = replay == seat_shown(seat)->watched ? seat->viewer->paced_ticks : replay->result.ticks;
    replay = replay_copy(&scratch, replay);
    bool opened = open_ranked(seat, save, replay->setup, false, error);
    if (opened) {
        bring_ghosts(seat);
        cast_rival(&seat->ride->session.ghosts, role, replay, label, ticks);
        session_frame(&seat->ride->session);
        show_new_ride(seat);
    }
    arena_free(&scratch);
    return opened;
}

static Viewer *open_viewer(Seat *seat)
{
    if (!seat->viewer) seat->viewer = viewer_new(relay(seat));
    return seat->viewer;
}

/// A viewer that has never had a run to play is closed again. Returns `watching`.
static bool settle_viewer(Seat *seat, bool watching)
{
    if (seat->viewer->session.state == SESSION_EMPTY) close_viewer(seat);
    return watching;
}

bool seat_watch(Seat *seat, const Replay *replay, int ticks, Error *error)
{
    return settle_viewer(seat, viewer_watch(open_viewer(seat), replay, ticks, &seat->ride->session, error));
}

bool seat_watch_expert(Seat *seat, const char *level, int tick, Error *error)
{
    Setup setup = setup_for_level(level);
    setup.tuning = seat->ride->retuning;
    return settle_viewer(seat, viewer_watch_expert(open_viewer(seat), &setup, tick, error));
}

void seat_stop_watching(Seat *seat)
{
    const Session *session = &seat->ride->session;
    if (close_viewer(seat) && session->state != SESSION_EMPTY && seat->listener.on_return)
        seat->listener.on_return(seat->listener.shown.context, session);
}

bool seat_take_over(Seat *seat, Mark mark)
{
    if (!seat->viewer || !ride_take_over(seat->ride, seat->viewer, mark)) return false;
    show_new_ride(seat);
    return true;
}
