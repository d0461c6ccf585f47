#include "game/run/ride_parts.h"

#include "sim/score.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

#include <string.h>

static float play_rate(const Session *session)
{
    const Ride *ride = (const Ride *)session;
    if (session->state == SESSION_FINISHED) return 1;
    if (session->state != SESSION_RIDING || (ride->practising && ride->rewinding)) return 0;
    // A crash lasts the same ticks however fast they are played, so skipping its show neither costs nor gains.
    if (session->world->phase == PHASE_CRASHED) return ride->skips_crash ? 8 : 0.5f;
    return session->world->score.focusing ? FOCUS_PLAY_RATE : 1;
}

static void record_tick(Ride *ride)
{
    Session *session = &ride->session;
    if (ride->practising) practice_note(ride);
    ride->ticks_ridden++;
    recorder_step(&ride->recorder, session->world, session->course, latch_take(&ride->latch));
    if (!recorder_is_over(&ride->recorder, session->world)) {
        session_ticked(session);
        return;
    }
    const Replay *replay = recorder_replay(&ride->recorder, session->world);
    session->state = SESSION_FINISHED;
    session->finish_tick = replay->result.ticks;
    session_ticked(session);
    if (session->listener.on_finish) session->listener.on_finish(session->listener.context, session, replay);
}

static void play_tick(Session *session)
{
    if (session->state == SESSION_RIDING) {
        record_tick((Ride *)session);
        return;
    }
    world_step(session->world, session->course, (Input){0});
    session_ticked(session);
}

Ride *ride_new(SessionListener listener)
{
    static const SessionKind kind = {play_rate, play_tick};
    Arena arena = {0};
    Ride *ride = ARENA_NEW(&arena, Ride, 1);
    ride->arena = arena;
    ride->speed = 1;
    session_init(&ride->session, &kind, listener);
    recorder_init(&ride->recorder, &ride->arena, MAX_RUN_TICKS);
    ride->recorder.watch = &ride->session.tick_watch;
    return ride;
}

void ride_free(Ride *ride)
{
    session_release(&ride->session);
    timeline_close(&ride->practice.history);
    world_free(ride->practice.mark);
    arena_free(&ride->retuning_arena);
    arena_free(&ride->asked_arena);
    arena_free(&ride->recorded_arena);
    Arena arena = ride->arena; // it holds the ride itself
    arena_free(&arena);
}

LoadedLevel *ride_load(const Ride *ride, Setup setup, AssetList retuning, Error *error)
{
    Arena scratch = {0};
    setup.tuning = assets_overlay(&scratch, retuning, setup.tuning);
    LoadedLevel *open = ride->session.loaded;
    LoadedLevel *loaded =
        open && open->identity == setup_identity(&setup) ? level_share(open) : level_load(&setup, error);
    arena_free(&scratch);
    return loaded;
}

void ride_note_asked(Ride *ride, const Setup *setup)
{
    Arena arena = {0};
    ride->asked = setup_copy(&arena, setup);
    arena_free(&ride->asked_arena);
    ride->asked_arena = arena;
}

bool ride_open(Ride *ride, const Setup *setup, Error *error)
{
    LoadedLevel *loaded = ride_load(ride, *setup, ride->retuning, error);
    if (!loaded) return false;
    ride_note_asked(ride, setup);
    ride->practising = false;
    practice_forget(ride);
    session_start_level(&ride->session, loaded);
    ride_restart(ride);
    return true;
}

void ride_restart(Ride *ride)
{
    Session *session = &ride->session;
    if (!session->loaded) return;
    recorder_start(&ride->recorder, session->world, session->loaded, RIDER_PLAYER);
    if (ride->practising) practice_restart(ride);
    ride->pauses = ride->paused_tick = 0;
    ride->latch = (Latch){.held = ride->latch.held};
    session->state = SESSION_READY;
    session_cut(session);
}

void ride_restart_from(Ride *ride, const World *world)
{
    ride_restart(ride);
    world_copy(ride->session.world, world);
    ride->session.world->tick = 0; // the recording counts from here
    ride->recorder.replay.marks |= MARK_TAKEN_OVER;
    session_cut(&ride->session);
}

void ride_set_input(Ride *ride, Input held)
{
    enum { SURPRISE_TICKS = 6 }; // in which a press was meant for the ride
    const World *world = ride->session.world;
    Input was = ride->latch.held;
    bool is_press = (held.throttle && !was.throttle) || (held.brake && !was.brake) || (held.steer && !was.steer) ||
                    (held.buttons & ~was.buttons);
    bool is_showing =
        ride->session.state == SESSION_RIDING && world->phase == PHASE_CRASHED && world->phase_ticks >= SURPRISE_TICKS;
    ride->skips_crash = is_showing && (ride->skips_crash || is_press);
    latch_set(&ride->latch, held);
}

void ride_advance(Ride *ride, double seconds)
{
    Session *session = &ride->session;
    if (session->state == SESSION_EMPTY) return;
    // The frame that starts the clock is not slowed, so a run that is never begun is never marked.
    if (session->state == SESSION_RIDING && ride->speed < 1) {
        ride->recorder.replay.marks |= MARK_ASSISTED;
        seconds *= (double)ride->speed;
    }
    bool rewinds = ride->practising && ride->rewinding;
    if (session->state == SESSION_READY && (rewinds || latch_is_active(&ride->latch))) session->state = SESSION_RIDING;
    if (rewinds && session->state == SESSION_RIDING)
        practice_rewind(ride, session_ticks_in(seconds));
    else
        ride->practice.rewound = 0;
    session_play(session, session_ticks_in(seconds));
}

bool ride_note_pause(Ride *ride)
{
    int tick = ride->session.world->tick;
    if (ride->session.state != SESSION_RIDING || ride->practising || tick == ride->paused_tick) return false;
    ride->paused_tick = tick;
    if (++ride->pauses <= MOST_PAUSES || ride_is_assisted(ride)) return false;
    ride->recorder.replay.marks |= MARK_ASSISTED;
    return true;
}

bool ride_is_assisted(const Ride *ride)
{
    return (ride->recorder.replay.marks & MARK_ASSISTED) != 0;
}

const Replay *ride_replay(Ride *ride)
{
    Recorder *recorder = &ride->recorder;
    if (ride->session.state == SESSION_EMPTY) return NULL;
    memcpy(recorder->replay.name, ride->name, TEXT_SIZE);
    return ride->session.state == SESSION_FINISHED ? &recorder->replay : recorder_replay(recorder, ride->session.world);
}

const char *ride_unranked_reason(const Ride *ride)
{
    return origin_unranked_reason(&ride->recorder.replay);
}
