// The replay viewer's calls: web/bridge/calls/replays.js.

#include "app/film.h"
#include "app/web/bridge.h"

enum { SCRUB_LEAD_IN_TICKS = 12 };

const ViewerState *viewer_state(void)
{
    static ViewerState state;
    Viewer *viewer = app_seat()->viewer;
    state = (ViewerState){0};
    if (!viewer) return &state;
    Session *session = &viewer->session;
    const Replay *replay = session->watched;
    int tick = viewer_sought_tick(viewer);
    Input input = tick > 0 ? replay->inputs[tick - 1] : (Input){0};
    const Ghost *rival = ghosts_rival(&session->ghosts);
    int their_tick = rival ? (int)((float)tick * session->stretch / ghost_stretch(rival)) : 0;
    Input theirs = their_tick > 0 && their_tick <= rival->replay->result.ticks ? rival->replay->inputs[their_tick - 1]
                                                                               : (Input){0};
    state = (ViewerState){
        .tick = tick,
        .playing = viewer->playing,
        .seeking = viewer->seeking,
        .from_path = viewer->from_path,
        .can_take_over = !viewer->from_path && !(replay->result.finished && tick == replay->result.ticks),
        .throttle = input.throttle,
        .brake = input.brake,
        .steer = input.steer,
        .buttons = input.buttons,
        .their_throttle = theirs.throttle,
        .their_brake = theirs.brake,
        .their_steer = theirs.steer,
        .their_buttons = theirs.buttons,
    };
    return &state;
}

BRIDGE_CALL(viewer_open)
{
    const Ghosts *ghosts = &app_session()->ghosts;
    bool is_ghost = args->has_ghost && args->ghost >= 0 && args->ghost < ghosts->count;
    const Replay *replay = is_ghost ? ghosts->list[args->ghost].replay : request_replay(call, args->own);
    if (!replay) return false;
    return seat_watch(app_seat(), replay, is_ghost ? ghosts->list[args->ghost].ticks : replay->result.ticks,
                      &call->error);
}

BRIDGE_CALL(viewer_close)
{
    seat_stop_watching(app_seat());
    return true;
}

BRIDGE_CALL(viewer_describe)
{
    const Viewer *viewer = app_seat()->viewer;
    if (!viewer) return true;
    const Replay *replay = viewer->session.watched;
    json_begin_object(reply, NULL);
    page_write_result(reply, &replay->result);
    mode_write_level(reply, "level", replay->setup.level);
    json_put_string(reply, "title", replay->title);
    json_put_string(reply, "rider", rider_names[replay->rider]);
    json_put_string(reply, "name", replay->name);
    json_put_float(reply, "stretch", viewer->session.stretch);
    json_put_float(reply, "speed", viewer->speed);
    reason_write(reply, "pathReason", viewer_path_reason(viewer));
    json_put_ints(reply, "crashes", replay->crashes, replay->crash_count);
    json_put_ints(reply, "checkpoints", replay->checkpoints, replay->checkpoint_count);
    tricks_write(reply, "tricks", replay->tricks, replay->trick_count);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(viewer_control)
{
    Viewer *viewer = app_seat()->viewer;
    if (!viewer) return true;
    int lead_in = args->scrubbing ? SCRUB_LEAD_IN_TICKS : VIEWER_LEAD_IN_TICKS;
    if (args->has_seek) viewer_seek(viewer, args->seek, lead_in);
    if (args->has_step) viewer_step(viewer, args->step, lead_in);
    if (args->has_speed) viewer_set_speed(viewer, args->speed);
    if (args->has_playing) viewer_set_playing(viewer, args->playing);
    return true;
}

BRIDGE_CALL(viewer_best_start)
{
    const Replay *replay = app_session()->watched;
    json_put_int(reply, NULL, replay ? film_best_start(replay, clamp_int(args->ticks, 0, MAX_RUN_TICKS)) : 0);
    return true;
}

BRIDGE_CALL(viewer_orbit)
{
    app_view()->orbit = (Orbit){args->yaw, args->pitch, args->distance};
    return true;
}

BRIDGE_CALL(viewer_catch_up)
{
    Viewer *viewer = app_seat()->viewer;
    json_put_flag(reply, NULL, !viewer || viewer_catch_up(viewer, deadline_in(args->seconds)));
    return true;
}

BRIDGE_CALL(viewer_take_over)
{
    return seat_take_over(app_seat(), args->own ? MARK_PRACTICE : MARK_TAKEN_OVER) ||
           error_set(&call->error, ERROR_NO_TAKE_OVER);
}
