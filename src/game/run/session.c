#include "game/run/session.h"

#include "game/run/deadline.h"
#include "game/run/worlds.h"
#include "sim/tick.h"

#include <string.h>

#define LONGEST_FRAME 0.25 // s
#define MOST_WORK 0.2      // s of ticks in a frame. A machine that needs more plays in slow motion
#define TIME_SLACK 1e-6    // ticks: so that rounding never turns sixty frames of 1/60 s into 61 ticks

void session_init(Session *session, const SessionKind *kind, SessionListener listener)
{
    *session = (Session){.world = world_new(), .alpha = 1, .stretch = 1, .kind = kind, .listener = listener};
    memset(session->world, 0, offsetof(World, events));
}

void session_release(Session *session)
{
    ghosts_clear(&session->ghosts);
    level_unload(session->loaded);
    world_free(session->world);
}

int session_tick(const Session *session)
{
    return session->state == SESSION_FINISHED ? session->finish_tick : session->world->tick;
}

bool session_is_on(const Session *session, const LoadedLevel *loaded)
{
    const LoadedLevel *open = session->loaded;
    if (!open) return false;
    if (!open->setup.custom.text || !loaded->setup.custom.text)
        return strcmp(open->setup.level, loaded->setup.level) == 0;
    return level_hash(HASH_START, &open->course->level) == level_hash(HASH_START, &loaded->course->level);
}

void session_replace_level(Session *session, LoadedLevel *loaded)
{
    LoadedLevel *old = session->loaded;
    if (loaded != old) {
        if (!session_is_on(session, loaded)) ghosts_clear(&session->ghosts);
        session->loaded = loaded;
        session->course = loaded->course;
        path_motion_prepare(&session->path_motion, loaded->course);
        if (session->listener.on_course) session->listener.on_course(session->listener.context, session);
    }
    level_unload(old);
}

void session_start_level(Session *session, LoadedLevel *loaded)
{
    world_start(session->world, loaded->course);
    session_replace_level(session, loaded);
}

void session_frame(Session *session)
{
    session->alpha = (float)session->phase;
    session->rate = session->kind->rate(session);
    float tick = (float)(session->world->tick - 1) + session->alpha;
    ghosts_pose(&session->ghosts, &session->path_motion, session->loaded, tick, session->watched, session->stretch);
}

double session_ticks_in(double seconds)
{
    return (seconds > 0 ? (seconds < LONGEST_FRAME ? seconds : LONGEST_FRAME) : 0) * TICKS_PER_SECOND;
}

void session_play(Session *session, double ticks)
{
    Deadline deadline = deadline_in(MOST_WORK);
    // Focus can change the rate in mid-frame, so time is spent one tick at a time.
    for (double rate; (rate = session->kind->rate(session)) > 0;) {
        double needed = (1 - session->phase) / rate;
        if (ticks <= needed + TIME_SLACK) {
            session->phase = ticks < needed ? session->phase + ticks * rate : 1;
            break;
        }
        ticks -= needed;
        session->phase = 0;
        session->previous = session->world->player.motion;
        session->kind->play_tick(session);
        if (deadline_has_passed(deadline)) ticks = 0;
    }
    session_frame(session);
}

void session_cut(Session *session)
{
    session->previous = session->world->player.motion;
    session->phase = 1;
    ghosts_forget_gaps(&session->ghosts);
    session_frame(session);
    if (session->listener.on_cut) session->listener.on_cut(session->listener.context, session);
}

void session_ticked(Session *session)
{
    const World *world = session->world;
    if (world_reported(world, EVENT_RESPAWN) || world_reported(world, EVENT_RELAY))
        session->previous = world->player.motion;
    ghosts_take_gaps(&session->ghosts, world, session->stretch);
    if (session->listener.on_tick) session->listener.on_tick(session->listener.context, session);
}
