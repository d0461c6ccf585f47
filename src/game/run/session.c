#include "game/run/session_parts.h"

#include "sim/score.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

#include <stdlib.h>
#include <string.h>

Session *session_new(SessionListener listener)
{
    Arena arena = {0};
    Session *session = ARENA_NEW(&arena, Session, 1);
    SessionParts *parts = ARENA_NEW(&arena, SessionParts, 1);
    recorder_init(&parts->recorder, &arena, MAX_RUN_TICKS);
    parts->arena = arena;
    parts->listener = listener;
    *session = (Session){.world = world_new(), .alpha = 1, .speed = 1, .stretch = 1, .parts = parts};
    memset(session->world, 0, offsetof(World, events));
    return session;
}

void session_drop_replay(Session *session)
{
    arena_free(&session->parts->watching.arena);
    session->watched = NULL;
    session->stretch = 1;
    session->from_path = session->seeking = session->playing = false;
}

void bookmark_drop(Bookmark *bookmark)
{
    ghosts_clear(&bookmark->ghosts);
    arena_free(&bookmark->arena);
    bookmark->world = NULL;
}

void session_end_watching(Session *session)
{
    session_drop_replay(session);
    bookmark_drop(&session->parts->bookmark);
}

void session_free(Session *session)
{
    SessionParts *parts = session->parts;
    session_end_watching(session);
    world_free(parts->watching.scout);
    world_free(parts->practice.mark);
    free(parts->timeline.pool);
    autoplay_free(parts->expert);
    ghosts_clear(&session->ghosts);
    level_unload(session->loaded);
    world_free(session->world);
    arena_free(&parts->retuning_arena);
    arena_free(&parts->asked_arena);
    arena_free(&parts->recorded_arena);
    Arena arena = parts->arena; // it holds the session itself
    arena_free(&arena);
}

void session_detach_recording(Session *session)
{
    SessionParts *parts = session->parts;
    Arena arena = {0};
    parts->recorder.replay.setup = setup_copy(&arena, &parts->recorder.replay.setup);
    arena_free(&parts->recorded_arena);
    parts->recorded_arena = arena;
}

static bool is_same_level(const LoadedLevel *a, const LoadedLevel *b)
{
    if (!a->setup.custom.text || !b->setup.custom.text) return strcmp(a->setup.level, b->setup.level) == 0;
    return level_hash(HASH_START, &a->course->level) == level_hash(HASH_START, &b->course->level);
}

void session_replace_level(Session *session, LoadedLevel *loaded)
{
    SessionParts *parts = session->parts;
    LoadedLevel *old = session->loaded;
    if (old && !is_same_level(old, loaded)) {
        if (parts->bookmark.world && parts->bookmark.identity == old->identity && parts->bookmark.ghosts.count == 0) {
            parts->bookmark.ghosts = session->ghosts;
            session->ghosts.count = 0;
        }
        ghosts_clear(&session->ghosts);
    }
    parts->practice.has_timeline = false;
    session->mark_tick = 0;
    session->loaded = loaded;
    session->course = loaded->course;
    path_motion_prepare(&parts->path_motion, loaded->course);
    if (parts->listener.on_course) parts->listener.on_course(parts->listener.context, session);
    level_unload(old);
}

LoadedLevel *session_loaded_for(const Session *session, Setup setup, AssetList retuning, Error *error)
{
    Arena scratch = {0};
    setup.tuning = assets_overlay(&scratch, retuning, setup.tuning);
    bool is_open = session->loaded && session->loaded->identity == setup_identity(&setup);
    LoadedLevel *loaded = is_open ? session->loaded : level_load(&setup, error);
    arena_free(&scratch);
    return loaded;
}

bool session_use_level(Session *session, const Setup *setup, Error *error)
{
    SessionParts *parts = session->parts;
    LoadedLevel *loaded = session_loaded_for(session, *setup, parts->retuning, error);
    if (!loaded) return false;
    Arena arena = {0};
    parts->asked = setup_copy(&arena, setup);
    arena_free(&parts->asked_arena);
    parts->asked_arena = arena;
    if (loaded == session->loaded) return true;
    // No listener may see a world that belongs to another course.
    world_start(session->world, loaded->course);
    session_replace_level(session, loaded);
    return true;
}

bool session_open(Session *session, const Setup *setup, Error *error)
{
    if (!session_use_level(session, setup, error)) return false;
    session->parts->own_loadout = session->parts->asked.loadout;
    session->practising = false;
    session->mark_tick = 0;
    session_restart(session);
    return true;
}

bool session_open_as_own(Session *session, Setup setup, Error *error)
{
    // Their tuning stays theirs, unless a custom level cannot do without their files.
    AssetList theirs = setup.tuning;
    setup.loadout = session->parts->own_loadout;
    setup.tuning = (AssetList){0};
    if (session_open(session, &setup, error)) return true;
    setup.tuning = theirs;
    return session_open(session, &setup, error);
}

void session_start_timeline(Session *session, const World *world)
{
    SessionParts *parts = session->parts;
    // Not from an arena, which would clear it: a light run touches only a little of this.
    void *pool = parts->timeline.pool ? parts->timeline.pool : malloc(TIMELINE_BYTES);
    if (!pool) abort();
    timeline_start(&parts->timeline, pool, TIMELINE_BYTES);
    timeline_offer(&parts->timeline, world);
    parts->practice.has_timeline = parts->practice.mark_is_on_it = false;
}

float session_play_rate(const Session *session)
{
    float rate = session->world->score.focusing ? FOCUS_PLAY_RATE : 1;
    if (session->practising && session->rewinding && session->state == SESSION_RIDING) return 0;
    switch (session->state) {
    // A crash lasts the same ticks however fast they are played, so skipping its show neither costs nor gains.
    case SESSION_RIDING: return session->world->phase != PHASE_CRASHED ? rate : session->parts->skips_crash ? 8 : 0.5f;
    case SESSION_FINISHED: return 1;
    case SESSION_WATCHING: return session->playing && !session->seeking ? rate * session->speed / session->stretch : 0;
    default: return 0;
    }
}

void session_frame(Session *session)
{
    session->alpha = (float)session->parts->phase;
    session->rate = session_play_rate(session);
    float tick = (float)(session->world->tick - 1) + session->alpha;
    ghosts_pose(&session->ghosts, &session->parts->path_motion, session->loaded, tick, session->watched,
                session->stretch);
}

void session_cut(Session *session)
{
    const SessionListener *listener = &session->parts->listener;
    session->previous = session->world->player.motion;
    session->parts->phase = 1;
    ghosts_forget_gaps(&session->ghosts);
    session_frame(session);
    if (listener->on_cut) listener->on_cut(listener->context, session);
}

void session_ticked(Session *session)
{
    const SessionListener *listener = &session->parts->listener;
    const World *world = session->world;
    if (world_reported(world, EVENT_RESPAWN) || world_reported(world, EVENT_RELAY))
        session->previous = world->player.motion;
    ghosts_take_gaps(&session->ghosts, world);
    if (listener->on_tick) listener->on_tick(listener->context, session);
}

void session_restart(Session *session)
{
    SessionParts *parts = session->parts;
    if (!session->loaded) return;
    session_end_watching(session);
    recorder_start(&parts->recorder, session->world, session->loaded, RIDER_PLAYER);
    Practice *practice = &parts->practice;
    practice->has_timeline &= session->mark_tick > 0 && practice->mark_is_on_it;
    if (practice->has_timeline) timeline_cut(&parts->timeline, session->mark_tick);
    if (session->practising) parts->recorder.replay.marks = MARK_PRACTICE;
    if (session->mark_tick > 0) {
        world_copy(session->world, practice->mark);
        recorder_copy_start(&parts->recorder, &practice->recording, session->mark_tick);
    }
    parts->latch = (Latch){.held = parts->latch.held};
    session->state = SESSION_READY;
    session_cut(session);
}

void session_restart_from(Session *session, const World *world)
{
    session_restart(session);
    world_copy(session->world, world);
    session->world->tick = 0; // the recording counts from here
    session_mark(session, MARK_TAKEN_OVER);
    session_cut(session);
}

void session_set_input(Session *session, Input held)
{
    enum { SURPRISE_TICKS = 6 }; // in which a press was meant for the ride
    SessionParts *parts = session->parts;
    Input was = parts->latch.held;
    bool is_press = (held.throttle && !was.throttle) || (held.brake && !was.brake) || (held.steer && !was.steer) ||
                    (held.buttons & ~was.buttons);
    bool is_showing = session->state == SESSION_RIDING && session->world->phase == PHASE_CRASHED &&
                      session->world->phase_ticks >= SURPRISE_TICKS;
    parts->skips_crash = is_showing && (parts->skips_crash || is_press);
    latch_set(&parts->latch, held);
}

int session_tick(const Session *session)
{
    return session->state == SESSION_FINISHED ? session->parts->recorder.replay.result.ticks : session->world->tick;
}

const Replay *session_replay(Session *session)
{
    Recorder *recorder = &session->parts->recorder;
    memcpy(recorder->replay.name, session->name, TEXT_SIZE);
    switch (session->state) {
    case SESSION_EMPTY: return NULL;
    case SESSION_WATCHING: return session->watched;
    case SESSION_FINISHED: return &recorder->replay;
    default: return recorder_replay(recorder, session->world);
    }
}

const char *session_unranked_reason(const Session *session)
{
    return origin_unranked_reason(session->watched ? session->watched : &session->parts->recorder.replay);
}

void session_mark(Session *session, Mark mark)
{
    if (session->state == SESSION_READY || session->state == SESSION_RIDING)
        session->parts->recorder.replay.marks |= mark;
}

bool session_race(Session *session, const Replay *replay, GhostRole role, const char *label, Error *error)
{
    Arena scratch = {0};
    replay = replay_copy(&scratch, replay);
    bool opened = session_open_as_own(session, replay->setup, error);
    if (opened && !ghosts_cast(&session->ghosts, role, replay, label)) {
        ghosts_remove(&session->ghosts, 0);
        ghosts_cast(&session->ghosts, role, replay, label);
    }
    if (opened) session_frame(session);
    arena_free(&scratch);
    return opened;
}
