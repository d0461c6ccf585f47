// The replay viewer's calls.

#include "app/app.h"
#include "app/web/bridge.h"
#include "game/replay/verify.h"

enum { SCRUB_LEAD_IN_TICKS = 12 };

/// What the viewer shows on every frame. web/replay/viewer.js reads it from the heap, in this order.
typedef struct {
    int32_t tick, playing, seeking, from_path, can_take_over, throttle, brake, steer, buttons;
} ViewerState;

EMSCRIPTEN_KEEPALIVE const ViewerState *viewer_state(void)
{
    static ViewerState state;
    const Session *session = app_session();
    const Replay *replay = session->watched;
    int tick = session_sought_tick(session);
    Input input = replay && tick > 0 ? replay->inputs[tick - 1] : (Input){0};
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
    };
    return &state;
}

/// Watches the ghost with the index `ghost`, or else the file, or else the session's own run.
BRIDGE_CALL(viewer_open)
{
    Session *session = app_session();
    int ghost = call_int(call, "ghost", -1);
    const Replay *replay = NULL;
    if (ghost >= 0 && ghost < session->ghosts.count)
        replay = session->ghosts.list[ghost].replay;
    else if (call_flag(call, "own", false))
        replay = session_replay(session);
    else
        replay = replay_or_link_read(call->arena, "replay", call->file, call->file_size, &call->error);
    return replay && session_watch(session, replay, &call->error);
}

BRIDGE_CALL(viewer_close)
{
    session_stop_watching(app_session());
    return true;
}

static void write_ticks(Text *text, const char *key, const int32_t *ticks, int count)
{
    text_print(text, ",\"%s\":[", key);
    for (int i = 0; i < count; i++) text_print(text, i > 0 ? ",%d" : "%d", ticks[i]);
    text_print(text, "]");
}

/// The watched run, or null.
BRIDGE_CALL(viewer_describe)
{
    const Session *session = app_session();
    const Replay *replay = session->watched;
    if (!replay) return true;
    const char *path_reason = session_path_reason(session);
    Text *reply = &call->reply;
    text_print(reply, "{");
    WRITE_TO(reply, result_write(&json, &replay->result));
    text_print(reply, ",\"rider\":\"%s\",\"speed\":%g,\"pathReason\":\"%s\",\"title\":", rider_names[replay->rider],
               (double)session->speed, path_reason ? wording_english(path_reason) : "");
    text_quote(reply, replay->title);
    write_ticks(reply, "crashes", replay->crashes, replay->crash_count);
    write_ticks(reply, "checkpoints", replay->checkpoints, replay->checkpoint_count);
    text_print(reply, ",\"tricks\":[");
    for (int i = 0; i < replay->trick_count; i++) {
        text_print(reply, i > 0 ? ",{" : "{");
        WRITE_TO(reply, trick_write(&json, &replay->tricks[i]));
        text_print(reply, "}");
    }
    text_print(reply, "]}");
    return true;
}

/// Does each thing that it is given: `seek` (lightly while `scrubbing`), `step`, `speed` and `playing`.
BRIDGE_CALL(viewer_control)
{
    Session *session = app_session();
    int lead_in = call_flag(call, "scrubbing", false) ? SCRUB_LEAD_IN_TICKS : SESSION_LEAD_IN_TICKS;
    if (json_member(call->arguments, "seek")) session_seek(session, call_int(call, "seek", 0), lead_in);
    if (json_member(call->arguments, "step")) session_step(session, call_int(call, "step", 0), lead_in);
    session_set_speed(session, (float)call_number(call, "speed", session->speed));
    if (json_member(call->arguments, "playing")) session_set_playing(session, call_flag(call, "playing", false));
    return true;
}

BRIDGE_CALL(viewer_orbit)
{
    app_view()->orbit = (Orbit){(float)call_number(call, "yaw", 0), (float)call_number(call, "pitch", 0),
                                (float)call_number(call, "distance", 1)};
    return true;
}

BRIDGE_CALL(viewer_take_over)
{
    return session_take_over(app_session()) || call_refuse(call, "This run cannot be taken over here.");
}
