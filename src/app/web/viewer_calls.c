// The replay viewer's calls: web/calls/replays.js.

#include "app/film.h"
#include "app/web/bridge.h"

enum { SCRUB_LEAD_IN_TICKS = 12 };

const ViewerState *viewer_state(void)
{
    static ViewerState state;
    Session *session = app_session();
    const Replay *replay = session->watched;
    int tick = session_sought_tick(session);
    Input input = replay && tick > 0 ? replay->inputs[tick - 1] : (Input){0};
    const Ghost *rival = ghosts_rival(&session->ghosts);
    int their_tick = rival ? (int)((float)tick * session->stretch / ghost_stretch(rival)) : 0;
    Input theirs = their_tick > 0 && their_tick <= rival->replay->result.ticks ? rival->replay->inputs[their_tick - 1]
                                                                               : (Input){0};
    state = (ViewerState){
        .tick = tick,
        .playing = session->playing,
        .seeking = session->seeking,
        .from_path = session->from_path,
        .can_take_over = replay && !session->from_path && !(replay->result.finished && tick == replay->result.ticks),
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
    Session *session = app_session();
    bool is_ghost = args->has_ghost && args->ghost >= 0 && args->ghost < session->ghosts.count;
    const Replay *replay = is_ghost ? session->ghosts.list[args->ghost].replay : request_replay(call, args->own);
    float stretch = is_ghost ? ghost_stretch(&session->ghosts.list[args->ghost]) : 1;
    if (!replay || !session_watch(session, replay, &call->error)) return false;
    session->stretch = stretch;
    session_advance(session, 0);
    return true;
}

BRIDGE_CALL(viewer_close)
{
    session_stop_watching(app_session());
    return true;
}

BRIDGE_CALL(viewer_describe)
{
    const Session *session = app_session();
    const Replay *replay = session->watched;
    if (!replay) return true;
    const char *path_reason = session_path_reason(session);
    json_begin_object(reply, NULL);
    result_write(reply, &replay->result);
    mode_write_level(reply, "level", replay->setup.level);
    json_put_string(reply, "title", replay->title);
    json_put_string(reply, "rider", rider_names[replay->rider]);
    json_put_string(reply, "name", replay->name);
    json_put_float(reply, "stretch", session->stretch);
    json_put_float(reply, "speed", session->speed);
    reason_write(reply, "pathReason", path_reason);
    json_put_ints(reply, "crashes", replay->crashes, replay->crash_count);
    json_put_ints(reply, "checkpoints", replay->checkpoints, replay->checkpoint_count);
    tricks_write(reply, "tricks", replay->tricks, replay->trick_count);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(viewer_control)
{
    Session *session = app_session();
    int lead_in = args->scrubbing ? SCRUB_LEAD_IN_TICKS : SESSION_LEAD_IN_TICKS;
    if (args->has_seek) session_seek(session, args->seek, lead_in);
    if (args->has_step) session_step(session, args->step, lead_in);
    if (args->has_speed) session_set_speed(session, args->speed);
    if (args->has_playing) session_set_playing(session, args->playing);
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
    json_put_flag(reply, NULL, session_catch_up(app_session(), deadline_in(args->seconds)));
    return true;
}

BRIDGE_CALL(viewer_take_over)
{
    return session_take_over(app_session(), args->own ? MARK_PRACTICE : MARK_TAKEN_OVER) ||
           error_set(&call->error, ERROR_NO_TAKE_OVER);
}
