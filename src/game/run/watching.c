// The half of a session that plays a recorded run.

#include "game/replay/verify.h"
#include "game/run/session_parts.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

#define LOOK_AHEAD_SECONDS 0.003 // of each frame, until the whole run has snapshots
#define SEEK_SECONDS 0.012       // of each frame, while seeking
#define SLOWEST 0.125f
#define FASTEST 8.0f

/// Where a run is shown when this build cannot make its level.
static const char bare_ground[] =
    "{\"format\":1,\"vehicle\":\"bike\",\"track\":[{\"piece\":\"straight\",\"length\":20}]}";

static void place_bookmark(Session *session)
{
    Bookmark *bookmark = &session->parts->bookmark;
    if (session->state == SESSION_EMPTY || session->state == SESSION_WATCHING) return;
    bookmark_drop(bookmark);
    session_detach_recording(session);
    void *world = arena_alloc(&bookmark->arena, world_packed_size(session->world));
    world_pack(session->world, world);
    bookmark->world = world;
    bookmark->state = session->state;
    bookmark->asked = setup_copy(&bookmark->arena, &session->parts->asked);
    bookmark->identity = session->loaded->identity;
}

void session_stop_watching(Session *session)
{
    SessionParts *parts = session->parts;
    Bookmark *bookmark = &parts->bookmark;
    Error ignored;
    if (session->state != SESSION_WATCHING) return;
    if (!bookmark->world || !session_use_level(session, &bookmark->asked, &ignored) ||
        session->loaded->identity != bookmark->identity) {
        session_restart(session);
        return;
    }
    if (session->ghosts.count == 0) {
        session->ghosts = bookmark->ghosts;
        bookmark->ghosts.count = 0;
    }
    world_unpack(session->world, bookmark->world);
    parts->latch = (Latch){.held = parts->latch.held};
    session->state = bookmark->state;
    session_end_watching(session);
    session_cut(session);
}

static void show_from_path(Session *session, int tick)
{
    path_motion_show(&session->parts->path_motion, session->watched, session->course, tick, session->world);
}

/// The replay is in the watching arena, and its level is open.
static void begin(Session *session, const Replay *replay)
{
    Watching *watching = &session->parts->watching;
    session->state = SESSION_WATCHING;
    session->watched = replay;
    session->seeking = false;
    session->from_path = replay_stale_reason(replay, session->course) != NULL;
    world_start(session->world, session->course);
    if (session->from_path) {
        show_from_path(session, 0);
    } else {
        if (!watching->scout) watching->scout = world_new();
        audit_start(&watching->audit, &watching->arena, replay, session->loaded, watching->scout);
        session_start_timeline(session, watching->scout);
    }
    session_cut(session);
}

/// An old replay's own files may be more than this version can read, so it falls back on less and less of them.
static bool open_level_of(Session *session, const Replay *replay, Error *error)
{
    Setup setup = replay->setup;
    if (session_use_level(session, &setup, error)) return true;
    Error ignored;
    setup.tuning = (AssetList){0};
    setup.loadout = (Loadout){0};
    if (session_use_level(session, &setup, &ignored)) return true;
    setup.custom = (Asset){CUSTOM_LEVEL_PATH, bare_ground, sizeof bare_ground - 1};
    return session_use_level(session, &setup, &ignored);
}

static void watch_copy(Session *session, Arena arena, const Replay *copy)
{
    session_drop_replay(session);
    session->parts->watching.arena = arena;
    session->playing = copy->result.ticks > 0;
    session->speed = 1;
    session->parts->watching.target = 0;
    begin(session, copy);
}

bool session_watch(Session *session, const Replay *replay, Error *error)
{
    Arena arena = {0};
    const Replay *copy = replay_copy(&arena, replay);
    place_bookmark(session);
    if (!open_level_of(session, copy, error)) {
        if (session->state != SESSION_WATCHING) bookmark_drop(&session->parts->bookmark);
        arena_free(&arena);
        return false;
    }
    watch_copy(session, arena, copy);
    return true;
}

void watching_reopen(Session *session)
{
    int tick = session->parts->watching.target;
    begin(session, session->watched);
    session_seek(session, tick, 0);
}

void session_watch_expert(Session *session, int tick)
{
    SessionParts *parts = session->parts;
    if (!session->loaded) return;
    const Setup *setup = &session->loaded->setup;
    if (!parts->expert || parts->expert->loaded->identity != setup_identity(setup)) {
        Error ignored;
        autoplay_free(parts->expert);
        parts->expert = autoplay_start(setup, RIDER_EXPERT, &ignored);
    }
    if (!parts->expert) return;
    place_bookmark(session);
    autoplay_work(parts->expert, tick, NO_DEADLINE);
    Arena arena = {0};
    const Replay *copy = replay_copy(&arena, autoplay_replay(parts->expert));
    watch_copy(session, arena, copy);
}

void session_seek(Session *session, int tick, int lead_in)
{
    Watching *watching = &session->parts->watching;
    if (session->state != SESSION_WATCHING) return;
    watching->target = clamp_int(tick, 0, session->watched->result.ticks);
    watching->cut_tick = watching->target - clamp_int(lead_in, 0, watching->target);
    watching->has_cut = false;
    session->seeking = true;
}

void session_step(Session *session, int ticks, int lead_in)
{
    if (session->state != SESSION_WATCHING) return;
    session_set_playing(session, false);
    if (ticks != 1 || session->seeking || session->world->tick == session->watched->result.ticks) {
        session_seek(session, session_sought_tick(session) + clamp_int(ticks, -MAX_RUN_TICKS, MAX_RUN_TICKS), lead_in);
        return;
    }
    session->previous = session->world->player.motion;
    watching_tick(session);
    session_frame(session);
}

int session_sought_tick(const Session *session)
{
    return session->seeking ? session->parts->watching.target : session_tick(session);
}

/// Returns whether the audit has reached the tick, or can go no further.
static bool look_ahead(Session *session, int tick, Deadline deadline)
{
    Watching *watching = &session->parts->watching;
    Audit *audit = &watching->audit;
    while (!session->from_path && !audit->done && !audit->fault && audit->world->tick < tick) {
        audit_step(audit);
        timeline_offer(&session->parts->timeline, audit->world);
        if (!audit->fault && deadline_has_passed(deadline)) return false;
    }
    if (!session->from_path && audit->fault) {
        // Its inputs lead somewhere else, so the path is the only record of what it claims.
        int resume_at = session_sought_tick(session);
        session->from_path = true;
        if (session->seeking)
            watching->has_cut = false;
        else
            session_seek(session, resume_at, 0);
    }
    return true;
}

static void step_world(Session *session)
{
    World *world = session->world;
    if (session->from_path)
        show_from_path(session, world->tick + 1);
    else
        world_step_timed(world, session->course, session->watched->inputs[world->tick], &session->tick_watch);
}

static void jump_along_path(Session *session, int tick)
{
    // The player's place on the track is followed from the start, since loops and crossings would confuse a search.
    world_start(session->world, session->course);
    for (int at = 0; at < tick; at += POSE_TICKS) show_from_path(session, at);
    show_from_path(session, tick);
}

static bool jump(Session *session, int tick, Deadline deadline)
{
    World *world = session->world;
    const Timeline *timeline = &session->parts->timeline;
    if (session->from_path) {
        jump_along_path(session, tick);
        return true;
    }
    if (world->tick > tick || world->tick < timeline_tick_before(timeline, tick))
        timeline_restore(timeline, world, tick);
    while (world->tick < tick) {
        step_world(session);
        if (deadline_has_passed(deadline)) break;
    }
    return world->tick == tick;
}

static void seek(Session *session, Deadline deadline)
{
    Watching *watching = &session->parts->watching;
    if (!look_ahead(session, watching->target, deadline)) return;
    if (!watching->has_cut) {
        watching->has_cut = jump(session, watching->cut_tick, deadline);
        session_cut(session);
        if (!watching->has_cut) return;
    }
    while (session->world->tick < watching->target) {
        session->previous = session->world->player.motion;
        step_world(session);
        session_ticked(session);
        if (deadline_has_passed(deadline)) break;
    }
    session->seeking = session->world->tick < watching->target;
    if (session->world->tick == session->watched->result.ticks) session->playing = false;
}

void session_settle(Session *session)
{
    if (!session->seeking) return;
    seek(session, NO_DEADLINE);
    session_frame(session);
}

void watching_work(Session *session)
{
    if (!session->seeking) look_ahead(session, MAX_RUN_TICKS, deadline_in(LOOK_AHEAD_SECONDS));
    if (session->seeking) seek(session, deadline_in(SEEK_SECONDS));
}

void watching_tick(Session *session)
{
    step_world(session);
    session->parts->watching.target = session->world->tick;
    if (session->world->tick == session->watched->result.ticks) session_set_playing(session, false);
    session_ticked(session);
}

void session_set_playing(Session *session, bool playing)
{
    if (session->state != SESSION_WATCHING) return;
    int ticks = session->watched->result.ticks;
    if (playing && session_sought_tick(session) == ticks) session_seek(session, 0, 0);
    session->playing = playing && ticks > 0;
    if (!playing) session->parts->phase = 1;
    session_frame(session);
}

void session_set_speed(Session *session, float speed)
{
    session->speed = clamp(speed, SLOWEST, FASTEST);
}

size_t session_snapshot_bytes(const Session *session)
{
    const Timeline *timeline = &session->parts->timeline;
    return session->watched && !session->from_path ? timeline->ends[timeline->count] : 0;
}

const char *session_path_reason(const Session *session)
{
    if (!session->from_path) return NULL;
    const char *stale = replay_stale_reason(session->watched, session->course);
    return stale ? stale : REASON_MISMATCH;
}

bool session_catch_up(Session *session, Deadline deadline)
{
    if (session->state != SESSION_WATCHING) return true;
    session->playing = false;
    if (session->seeking) seek(session, deadline);
    return !session->seeking && look_ahead(session, session->world->tick, deadline);
}

bool session_take_over(Session *session, Mark mark)
{
    SessionParts *parts = session->parts;
    if (session->state != SESSION_WATCHING) return false;
    session_catch_up(session, NO_DEADLINE);
    World *world = session->world;
    if (session->from_path || world->phase == PHASE_FINISHED || world->tick >= MAX_RUN_TICKS) return false;
    recorder_copy_start(&parts->recorder, &parts->watching.audit.recorder, world->tick);
    parts->recorder.replay.marks |= mark;
    timeline_cut(&parts->timeline, world->tick);
    parts->practice.has_timeline = true;
    practice_begin(session);
    parts->latch = (Latch){.held = parts->latch.held};
    parts->phase = 1;
    session_end_watching(session);
    session->state = SESSION_READY;
    session_frame(session);
    return true;
}
