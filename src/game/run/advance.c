// Turns real time into ticks, of a ride or of a watched run.

#include "game/run/session_parts.h"
#include "sim/tick.h"

#define LONGEST_FRAME 0.25 // s
#define MOST_WORK 0.2      // s of ticks in a frame. A machine that needs more plays in slow motion
#define TIME_SLACK 1e-6    // ticks: so that rounding never turns sixty frames of 1/60 s into 61 ticks

static void ride_tick(Session *session)
{
    SessionParts *parts = session->parts;
    parts->recorder.watch = &session->tick_watch;
    if (session->practising) practice_note(session);
    session->ticks_ridden++;
    recorder_step(&parts->recorder, session->world, session->course, latch_take(&parts->latch));
    if (!recorder_is_over(&parts->recorder, session->world)) {
        session_ticked(session);
        return;
    }
    const Replay *replay = recorder_replay(&parts->recorder, session->world);
    session->state = SESSION_FINISHED;
    session_ticked(session);
    if (parts->listener.on_finish) parts->listener.on_finish(parts->listener.context, session, replay);
}

static void play_tick(Session *session)
{
    session->previous = session->world->player.motion;
    if (session->state == SESSION_RIDING) {
        ride_tick(session);
    } else if (session->state == SESSION_WATCHING) {
        watching_tick(session);
    } else {
        world_step(session->world, session->course, (Input){0});
        session_ticked(session);
    }
}

void session_advance(Session *session, double seconds)
{
    SessionParts *parts = session->parts;
    if (session->state == SESSION_EMPTY) return;
    bool rewinds = session->practising && session->rewinding;
    if (session->state == SESSION_READY && (rewinds || latch_is_active(&parts->latch))) session->state = SESSION_RIDING;
    if (session->state == SESSION_WATCHING) watching_work(session);

    // Focus can change the rate in mid-frame, so time is spent one tick at a time.
    double left = (seconds > 0 ? (seconds < LONGEST_FRAME ? seconds : LONGEST_FRAME) : 0) * TICKS_PER_SECOND;
    if (rewinds && session->state == SESSION_RIDING) practice_rewind(session, left);
    Deadline deadline = deadline_in(MOST_WORK);
    for (double rate; (rate = session_play_rate(session)) > 0;) {
        double needed = (1 - parts->phase) / rate;
        if (left <= needed + TIME_SLACK) {
            parts->phase = left < needed ? parts->phase + left * rate : 1;
            break;
        }
        left -= needed;
        parts->phase = 0;
        play_tick(session);
        if (deadline_has_passed(deadline)) left = 0;
    }
    session_frame(session);
}
