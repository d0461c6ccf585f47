#include "game/run/viewer.h"

#include "game/replay/verify.h"
#include "sim/score.h"
#include "sim/tick.h"

#include <stdlib.h>

#define LOOK_AHEAD_SECONDS 0.003 // of each frame, until the whole run has snapshots
#define SEEK_SECONDS 0.012       // of each frame, while seeking
#define SLOWEST 0.125f
#define FASTEST 8.0f

/// Where a run is shown when this build cannot make its level.
static const char bare_ground[] =
    "{\"format\":1,\"vehicle\":\"bike\",\"track\":[{\"piece\":\"straight\",\"length\":20}]}";

static int last_tick(const Viewer *viewer)
{
    return viewer->session.watched->result.ticks;
}

static void show_from_path(Session *session, int tick)
{
    path_motion_show(&session->path_motion, session->watched, session->course, tick, session->world);
}

static void step_world(Viewer *viewer)
{
    Session *session = &viewer->session;
    World *world = session->world;
    if (viewer->from_path)
        show_from_path(session, world->tick + 1);
    else
        world_step_timed(world, session->course, session->watched->inputs[world->tick], &session->tick_watch);
}

static float play_rate(const Session *session)
{
    const Viewer *viewer = (const Viewer *)session;
    if (!viewer->playing || viewer->seeking) return 0;
    return (session->world->score.focusing ? FOCUS_PLAY_RATE : 1) * viewer->speed / session->stretch;
}

static void play_tick(Session *session)
{
    Viewer *viewer = (Viewer *)session;
    step_world(viewer);
    if (session->world->tick == last_tick(viewer)) viewer_set_playing(viewer, false);
    session_ticked(session);
}

Viewer *viewer_new(SessionListener listener)
{
    static const SessionKind kind = {play_rate, play_tick};
    Viewer *viewer = calloc(1, sizeof *viewer);
    if (!viewer) abort();
    session_init(&viewer->session, &kind, listener);
    return viewer;
}

void viewer_free(Viewer *viewer)
{
    session_release(&viewer->session);
    timeline_close(&viewer->timeline);
    world_free(viewer->scout);
    autoplay_free(viewer->expert);
    arena_free(&viewer->arena);
    free(viewer);
}

/// A new hold on a session's level if that is the one asked for, or else NULL.
static LoadedLevel *share_level_of(const Session *session, Setup setup)
{
    if (!session || !session->loaded) return NULL;
    // A stored replay names its version of the rules, where a ride may only have asked for the usual one.
    if (setup.sim == session->course->rules->version) setup.sim = session->loaded->setup.sim;
    return session->loaded->identity == setup_identity(&setup) ? level_share(session->loaded) : NULL;
}

/// An old replay's own files may be more than this version can read, so it falls back on less and less of them.
static LoadedLevel *load_level_of(Setup setup, Error *error)
{
    Error ignored;
    LoadedLevel *loaded = level_load(&setup, error);
    if (loaded || error_is_not_fetched(error)) return loaded;
    setup.tuning = (AssetList){0};
    setup.loadout = (Loadout){0};
    loaded = level_load(&setup, &ignored);
    setup.custom = (Asset){CUSTOM_LEVEL_PATH, bare_ground, sizeof bare_ground - 1};
    return loaded ? loaded : level_load(&setup, &ignored);
}

/// Takes over the caller's hold on the level.
static void begin(Viewer *viewer, LoadedLevel *loaded, const Replay *replay, int ticks)
{
    Session *session = &viewer->session;
    Arena arena = {0};
    session->watched = replay = replay_copy(&arena, replay);
    arena_free(&viewer->arena);
    viewer->arena = arena;
    session->state = SESSION_WATCHING;
    session->stretch = replay_stretch(replay, ticks);
    viewer->paced_ticks = ticks;
    viewer->from_path = replay_stale_reason(replay, loaded->course) != NULL;
    viewer->seeking = false;
    viewer->playing = replay->result.ticks > 0;
    viewer->speed = 1;
    session_start_level(session, loaded);
    timeline_close(&viewer->timeline);
    if (viewer->from_path) {
        show_from_path(session, 0);
        return;
    }
    if (!viewer->scout) viewer->scout = world_new();
    audit_start(&viewer->audit, &viewer->arena, replay, loaded, viewer->scout);
    timeline_open(&viewer->timeline);
    timeline_offer(&viewer->timeline, viewer->scout);
}

bool viewer_watch(Viewer *viewer, const Replay *replay, int ticks, const Session *beside, Error *error)
{
    Session *session = &viewer->session;
    LoadedLevel *loaded = share_level_of(session, replay->setup);
    if (!loaded) loaded = share_level_of(beside, replay->setup);
    if (!loaded) loaded = load_level_of(replay->setup, error);
    if (!loaded) return false;
    bool takes_ghosts = beside && session_is_on(beside, loaded) && !session_is_on(session, loaded);
    begin(viewer, loaded, replay, ticks);
    if (takes_ghosts) ghosts_copy(&session->ghosts, &beside->ghosts);
    session_cut(session);
    return true;
}

bool viewer_watch_expert(Viewer *viewer, const Setup *setup, int tick, Error *error)
{
    if (!viewer->expert || viewer->expert->loaded->identity != setup_identity(setup)) {
        autoplay_free(viewer->expert);
        viewer->expert = autoplay_start(setup, RIDER_EXPERT, error);
    }
    if (!viewer->expert) return false;
    autoplay_work(viewer->expert, tick, NO_DEADLINE);
    const Replay *replay = autoplay_replay(viewer->expert);
    begin(viewer, level_share(viewer->expert->loaded), replay, replay->result.ticks);
    session_cut(&viewer->session);
    return true;
}

void viewer_seek(Viewer *viewer, int tick, int lead_in)
{
    viewer->target = clamp_int(tick, 0, last_tick(viewer));
    viewer->cut_tick = viewer->target - clamp_int(lead_in, 0, viewer->target);
    viewer->has_cut = false;
    viewer->seeking = true;
}

void viewer_step(Viewer *viewer, int ticks, int lead_in)
{
    Session *session = &viewer->session;
    viewer_set_playing(viewer, false);
    if (ticks != 1 || viewer->seeking || session->world->tick == last_tick(viewer)) {
        viewer_seek(viewer, viewer_sought_tick(viewer) + clamp_int(ticks, -MAX_RUN_TICKS, MAX_RUN_TICKS), lead_in);
        return;
    }
    session->previous = session->world->player.motion;
    play_tick(session);
    session_frame(session);
}

int viewer_sought_tick(const Viewer *viewer)
{
    return viewer->seeking ? viewer->target : viewer->session.world->tick;
}

/// Returns whether the audit has reached the tick, or can go no further.
static bool look_ahead(Viewer *viewer, int tick, Deadline deadline)
{
    Audit *audit = &viewer->audit;
    while (!viewer->from_path && !audit->done && !audit->fault && audit->world->tick < tick) {
        audit_step(audit);
        timeline_offer(&viewer->timeline, audit->world);
        if (!audit->fault && deadline_has_passed(deadline)) return false;
    }
    if (!viewer->from_path && audit->fault) {
        // Its inputs lead somewhere else, so the path is the only record of what it claims.
        viewer->from_path = true;
        if (viewer->seeking)
            viewer->has_cut = false;
        else
            viewer_seek(viewer, viewer->session.world->tick, 0);
    }
    return true;
}

static void jump_along_path(Session *session, int tick)
{
    // The player's place on the track is followed from the start, since loops and crossings would confuse a search.
    world_start(session->world, session->course);
    for (int at = 0; at < tick; at += POSE_TICKS) show_from_path(session, at);
    show_from_path(session, tick);
}

static bool jump(Viewer *viewer, int tick, Deadline deadline)
{
    World *world = viewer->session.world;
    const Timeline *timeline = &viewer->timeline;
    if (viewer->from_path) {
        jump_along_path(&viewer->session, tick);
        return true;
    }
    if (world->tick > tick || world->tick < timeline_tick_before(timeline, tick))
        timeline_restore(timeline, world, tick);
    while (world->tick < tick) {
        step_world(viewer);
        if (deadline_has_passed(deadline)) break;
    }
    return world->tick == tick;
}

static void seek(Viewer *viewer, Deadline deadline)
{
    Session *session = &viewer->session;
    if (!look_ahead(viewer, viewer->target, deadline)) return;
    if (!viewer->has_cut) {
        viewer->has_cut = jump(viewer, viewer->cut_tick, deadline);
        session_cut(session);
        if (!viewer->has_cut) return;
    }
    while (session->world->tick < viewer->target) {
        session->previous = session->world->player.motion;
        step_world(viewer);
        session_ticked(session);
        if (deadline_has_passed(deadline)) break;
    }
    viewer->seeking = session->world->tick < viewer->target;
    if (session->world->tick == last_tick(viewer)) viewer->playing = false;
}

void viewer_settle(Viewer *viewer)
{
    if (!viewer->seeking) return;
    seek(viewer, NO_DEADLINE);
    session_frame(&viewer->session);
}

void viewer_advance(Viewer *viewer, double seconds)
{
    if (!viewer->seeking) look_ahead(viewer, MAX_RUN_TICKS, deadline_in(LOOK_AHEAD_SECONDS));
    if (viewer->seeking) seek(viewer, deadline_in(SEEK_SECONDS));
    session_play(&viewer->session, session_ticks_in(seconds));
}

void viewer_set_playing(Viewer *viewer, bool playing)
{
    if (playing && viewer_sought_tick(viewer) == last_tick(viewer)) viewer_seek(viewer, 0, 0);
    viewer->playing = playing && last_tick(viewer) > 0;
    if (!playing) viewer->session.phase = 1;
    session_frame(&viewer->session);
}

void viewer_set_speed(Viewer *viewer, float speed)
{
    viewer->speed = clamp(speed, SLOWEST, FASTEST);
}

bool viewer_catch_up(Viewer *viewer, Deadline deadline)
{
    viewer->playing = false;
    if (viewer->seeking) seek(viewer, deadline);
    return !viewer->seeking && look_ahead(viewer, viewer->session.world->tick, deadline);
}

size_t viewer_snapshot_bytes(const Viewer *viewer)
{
    return viewer->from_path ? 0 : viewer->timeline.ends[viewer->timeline.count];
}

const char *viewer_path_reason(const Viewer *viewer)
{
    if (!viewer->from_path) return NULL;
    const char *stale = replay_stale_reason(viewer->session.watched, viewer->session.course);
    return stale ? stale : REASON_MISMATCH;
}
