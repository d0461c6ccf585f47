// Swaps a ride's asset files while it runs.

#include "game/run/ride.h"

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

/// Lets the recording outlive the level that it was made on.
static void detach_recording(Ride *ride)
{
    Arena arena = {0};
    ride->recorder.replay.setup = setup_copy(&arena, &ride->recorder.replay.setup);
    arena_free(&ride->recorded_arena);
    ride->recorded_arena = arena;
}

static void swap_level_in_place(Ride *ride, LoadedLevel *loaded)
{
    Session *session = &ride->session;
    bool feels_different = loaded->course->content_hash != session->course->content_hash;
    practice_forget(&ride->practice);
    if (session->world->tick == 0 || !world_can_carry_on(session->course->library, loaded->course->library)) {
        session_start_level(session, loaded);
        ride_restart(ride);
        return;
    }
    detach_recording(ride);
    session_replace_level(session, loaded);
    if (ride->practising) practice_note(&ride->practice, session->world);
    if (session->state == SESSION_FINISHED) return;
    recorder_move_to(&ride->recorder, loaded);
    if (feels_different) ride->recorder.replay.marks |= MARK_RETUNED;
}

bool ride_retune(Ride *ride, AssetList files, Error *error)
{
    Arena arena = {0};
    files = assets_copy(&arena, files);
    const LoadedLevel *open = ride->session.loaded;
    LoadedLevel *loaded = open ? ride_load(ride, ride->asked, files, error) : NULL;
    if (open ? !loaded : !library_load(&arena, files, error)) {
        arena_free(&arena);
        return false;
    }
    arena_free(&ride->retuning_arena);
    ride->retuning_arena = arena;
    ride->retuning = files;
    if (loaded == open)
        level_unload(loaded);
    else
        swap_level_in_place(ride, loaded);
    return true;
}
