#include "game/run/ride.h"

#include "game/run/moments.h"
#include "sim/score.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

#include <string.h>

static float usual_rate(const Session *session)
{
    const Ride *ride = (const Ride *)session;
    if (session->state == SESSION_FINISHED) return 1;
    if (session->state != SESSION_RIDING || (ride->practising && ride->rewinding)) return 0;
    // A crash lasts the same ticks however fast they are played, so skipping its show neither costs nor gains.
    if (session->world->phase == PHASE_CRASHED) return ride->skips_crash ? 8 : 0.5f;
    return session->world->score.focusing ? FOCUS_PLAY_RATE : 1;
}

static float play_rate(const Session *session)
{
    const Ride *ride = (const Ride *)session;
    bool is_showing = ride->holds_frames && ride->show_ticks > 0 && session->state == SESSION_RIDING &&
                      session->world->phase == PHASE_RIDING;
    return is_showing ? lesser(usual_rate(session), fanfare_rate(FANFARE_TICKS - ride->show_ticks))
                      : usual_rate(session);
}

static const char *cause_of_fault(const World *world)
{
    const Event *crash = world_event(world, EVENT_CRASH);
    return crash ? crash_names[crash->detail] : "respawn";
}

static void record_tick(Ride *ride)
{
    Session *session = &ride->session;
    if (ride->practising) practice_note(&ride->practice, session->world);
    ride->ticks_ridden++;
    int faults = session->world->faults;
    float distance = session->world->player.spot.distance; // A respawn moves the rider within its tick.
    recorder_step(&ride->recorder, session->world, session->course, latch_take(&ride->latch));
    if (session->world->faults > faults) ride->last_fault = (FaultPlace){cause_of_fault(session->world), distance};
    ride->show_ticks = fanfare_of(session->world) == FANFARE_GREAT ? FANFARE_TICKS : max_int(ride->show_ticks - 1, 0);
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
    practice_free(&ride->practice);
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

static void note_asked(Ride *ride, const Setup *setup)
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
    note_asked(ride, setup);
    ride->practising = false;
    practice_forget(&ride->practice);
    session_start_level(&ride->session, loaded);
    ride_restart(ride);
    return true;
}

/// Tells everyone that the world has jumped. A press from before the jump is not meant for what follows it.
static void cut(Ride *ride)
{
    ride->latch = (Latch){.held = ride->latch.held};
    ride->show_ticks = 0;
    session_cut(&ride->session);
}

void ride_restart(Ride *ride)
{
    Session *session = &ride->session;
    if (!session->loaded) return;
    recorder_start(&ride->recorder, session->world, session->loaded, RIDER_PLAYER);
    if (ride->practising) practice_restart(&ride->practice, session->world, session->course, &ride->recorder);
    ride->pauses = ride->paused_tick = 0;
    session->state = SESSION_READY;
    cut(ride);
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
    double ticks = session_ticks_in(seconds);
    if (!rewinds || session->state != SESSION_RIDING)
        ride->practice.rewound = 0;
    else if (practice_rewind(&ride->practice, session->world, session->course, &ride->recorder, ticks))
        cut(ride);
    session_play(session, ticks);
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

static void begin_practice(Ride *ride)
{
    ride->practising = true;
    ride->pauses = 0;
    practice_begin(&ride->practice);
}

void ride_practise(Ride *ride)
{
    begin_practice(ride);
    ride_restart(ride);
}

void ride_set_mark(Ride *ride)
{
    const Session *session = &ride->session;
    bool is_riding = session->state == SESSION_RIDING || session->state == SESSION_READY;
    if (ride->practising && is_riding && session->world->phase == PHASE_RIDING)
        practice_set_mark(&ride->practice, session->world, &ride->recorder);
}

bool ride_take_over(Ride *ride, Viewer *viewer, Mark mark)
{
    Session *session = &ride->session;
    const World *world = viewer->session.world;
    viewer_catch_up(viewer, NO_DEADLINE);
    if (viewer->from_path || world->phase == PHASE_FINISHED || world->tick >= MAX_RUN_TICKS) return false;
    begin_practice(ride);
    note_asked(ride, &viewer->session.loaded->setup);
    world_copy(session->world, world);
    session_replace_level(session, level_share(viewer->session.loaded));
    ghosts_copy(&session->ghosts, &viewer->session.ghosts);
    recorder_copy_start(&ride->recorder, &viewer->audit.recorder, world->tick);
    ride->recorder.replay.marks |= mark;
    ride->practice.history = viewer->timeline;
    viewer->timeline.pool = NULL;
    timeline_cut(&ride->practice.history, world->tick);
    session->state = SESSION_READY;
    cut(ride);
    return true;
}
