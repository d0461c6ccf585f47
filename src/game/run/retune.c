// Swaps a session's asset files while it runs.

#include "game/run/session_parts.h"
#include "sim/tick.h"

/// Whether every file of `to` is in `from` too, but for terrains and vehicles. A world holds no index into those.
static bool only_handling_is_new(AssetList from, AssetList to)
{
    char name[NAME_SIZE];
    for (int i = 0; i < to.count; i++) {
        const Asset *file = &to.files[i];
        bool is_handling = asset_name_in(file, "terrains", name) || asset_name_in(file, "vehicles", name);
        if (!is_handling && !assets_hold(from, file)) return false;
    }
    return true;
}

static bool world_can_carry_on(const Library *from, const Library *to)
{
    for (int id = 0; id < TERRAIN_ID_LIMIT; id++) {
        if (from->terrains[id] && !to->terrains[id]) return false;
    }
    return only_handling_is_new(from->assets, to->assets) && only_handling_is_new(to->assets, from->assets);
}

static void swap_level_in_place(Session *session, LoadedLevel *loaded)
{
    Recorder *recorder = &session->parts->recorder;
    bool feels_different = loaded->course->content_hash != session->course->content_hash;
    bool under_way = session->state != SESSION_WATCHING && session->world->tick > 0;
    bool carries_on = under_way && world_can_carry_on(session->course->library, loaded->course->library);
    if (carries_on) session_detach_recording(session);
    if (!carries_on) world_start(session->world, loaded->course);
    session_replace_level(session, loaded);
    if (session->state == SESSION_WATCHING) {
        watching_reopen(session);
    } else if (!carries_on) {
        session_restart(session);
    } else if (session->state != SESSION_FINISHED) {
        recorder_move_to(recorder, loaded);
        if (feels_different) recorder->replay.marks |= MARK_RETUNED;
    }
}

bool session_retune(Session *session, AssetList files, Error *error)
{
    SessionParts *parts = session->parts;
    Arena arena = {0};
    files = assets_copy(&arena, files);
    LoadedLevel *loaded = session->loaded ? session_loaded_for(session, parts->asked, files, error) : NULL;
    if (session->loaded ? !loaded : !library_load(&arena, files, error)) {
        arena_free(&arena);
        return false;
    }
    arena_free(&parts->retuning_arena);
    parts->retuning_arena = arena;
    parts->retuning = files;
    if (loaded != session->loaded) swap_level_in_place(session, loaded);
    return true;
}
