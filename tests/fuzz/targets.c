// One libFuzzer target for each reader, chosen by the variable FUZZ_TARGET. A refusal must name a place, and whatever
// is accepted is used: ridden, verified, watched or written again.

#include "base/random.h"
#include "game/editor/editor.h"
#include "game/editor/track_code.h"
#include "game/replay/verify.h"
#include "game/rooms/room_messages.h"
#include "game/run/ride.h"
#include "game/run/script.h"
#include "game/run/viewer.h"
#include "save/replay/link.h"
#include "save/store/commit.h"
#include "sim/course/assembly.h"
#include "sim/tick.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RIDE_TICKS = 150, WATCH_TICKS = 90 };

#define REQUIRE(condition) require(condition, #condition)

static void require(bool holds, const char *what)
{
    if (holds) return;
    fprintf(stderr, "broken promise: %s\n", what);
    abort();
}

static void require_placed(const Error *error)
{
    REQUIRE(strstr(error->message, ": ") != NULL);
    const char *colon = strchr(error->message, ':');
    while (colon && !(colon[1] >= '1' && colon[1] <= '9')) colon = strchr(colon + 1, ':');
    REQUIRE(colon != NULL);
}

static const Library *built_in_library(void)
{
    static Arena arena;
    static const Library *library;
    if (!library) library = library_load(&arena, (AssetList){0}, &(Error){0});
    return library;
}

/// Rides from a checkpoint, with controls that follow from the file, so that a finding repeats.
static void ride(const Course *course, const Asset *file, const Input *inputs, int ticks)
{
    static World *world;
    if (!world) world = world_new();
    Random random = {(uint32_t)hash_bytes(HASH_START, file->text, file->size)};
    world_start_at(world, course, random_below(&random, course->checkpoint_count));
    Input input = {0};
    for (int tick = 0; tick < ticks; tick++) {
        if (tick % 15 == 0) {
            float steer = random_between(&random, -0.6f, 1);
            input = input_make(1, 0, steer, (unsigned)random_below(&random, BUTTON_RESPAWN));
        }
        world_step(world, course, inputs ? inputs[tick] : input);
        const Motion *motion = &world->player.motion;
        REQUIRE(isfinite(vec_length(motion->position) + vec_length(motion->velocity) + motion->rotation.w));
    }
}

static void fuzz_json(Arena *arena, const Asset *file, Error *error)
{
    const Json *root = json_parse(arena, file->path, file->text, file->size, error);
    if (!root) return;
    Text first = json_text(arena, root);
    root = json_parse(arena, file->path, first.data, first.size, error);
    REQUIRE(root != NULL);
    REQUIRE(strcmp(first.data, json_text(arena, root).data) == 0);
}

static void fuzz_level(Arena *arena, const Asset *file, Error *error)
{
    const Course *course = course_load(arena, built_in_library(), file, NULL, error);
    if (course) ride(course, file, NULL, RIDE_TICKS);
}

/// Rides a short level on which the asset has the name "fuzzed".
static void ride_with(Arena *arena, AssetList files, const char *kind, const char *piece, Error *error)
{
    const Library *library = library_load(arena, files, error);
    if (!library) return;
    const VehicleSpec *vehicle = library_vehicle(library, "fuzzed");
    Loadout loadout = {0};
    if (vehicle) memcpy(loadout.vehicles[vehicle->kind], vehicle->name, NAME_SIZE);
    Text level = {.arena = arena};
    text_print(&level,
               "{\"format\":1,\"vehicle\":\"%s\",\"track\":[{\"piece\":\"straight\",\"length\":30,\"rise\":2,\"rails\":"
               "\"both\"%s},{\"piece\":\"ramp\",\"length\":8,\"rise\":2},{\"piece\":\"straight\",\"length\":90}]}",
               vehicle ? vehicle_kind_names[vehicle->kind] : kind, piece);
    const Course *course = course_load(arena, library, &(Asset){"level", level.data, level.size}, &loadout, error);
    if (course) ride(course, &files.files[0], NULL, RIDE_TICKS);
}

static AssetList alone_at(Arena *arena, const Asset *file, const char *path)
{
    Asset *files = ARENA_NEW(arena, Asset, 1);
    files[0] = (Asset){path, file->text, file->size};
    return (AssetList){files, 1};
}

#define TURRET ",\"items\":[{\"item\":\"turret\",\"at\":20,\"side\":-7,\"pattern\":\"fuzzed\",\"trigger\":50}]"

static void fuzz_terrain(Arena *arena, const Asset *file, Error *error)
{
    // It takes sand's place, since a seed that came beside its original would have an id that is taken.
    const char *kind = vehicle_kind_names[file->size % VEHICLE_KIND_COUNT];
    ride_with(arena, alone_at(arena, file, "terrains/sand.json"), kind, ",\"terrain\":\"sand\"", error);
}

static void fuzz_vehicle(Arena *arena, const Asset *file, Error *error)
{
    ride_with(arena, alone_at(arena, file, "vehicles/fuzzed.json"), "bike", "", error);
}

static void fuzz_pattern(Arena *arena, const Asset *file, Error *error)
{
    ride_with(arena, alone_at(arena, file, "patterns/fuzzed.json"), "bike", TURRET, error);
}

static void fuzz_bullet(Arena *arena, const Asset *file, Error *error)
{
    static const char pattern[] =
        "{\"format\":1,\"volleys\":[{\"bullet\":\"fuzzed\",\"shape\":\"ball\",\"count\":40,\"period\":0.3}]}";
    const Asset files[] = {{"bullets/fuzzed.json", file->text, file->size},
                           {"patterns/fuzzed.json", pattern, sizeof pattern - 1}};
    ride_with(arena, (AssetList){files, COUNT_OF(files)}, "bike", TURRET, error);
}

static void fuzz_script(Arena *arena, const Asset *file, Error *error)
{
    static LoadedLevel *loaded;
    Setup setup = setup_for_level("01");
    if (!loaded) loaded = level_load(&setup, error);
    Script script;
    const Json *root = json_parse(arena, file->path, file->text, file->size, error);
    if (root && script_read(&(Reader){.file = file->path, .arena = arena, .error = error}, root, &script))
        ride(loaded->course, file, script.inputs, min_int(script.ticks, RIDE_TICKS));
}

static void use_replay(Arena *arena, const Replay *replay)
{
    static Viewer *viewer;
    if (!viewer) viewer = viewer_new((SessionListener){0});
    Error error;
    Text text = replay_write(arena, replay);
    const Replay *again = replay_read(arena, "again", text.data, text.size, &error);
    REQUIRE(again && !again->irregular && replay_seal(again) == replay_seal(replay));
    if (!viewer_watch(viewer, replay, replay->result.ticks, NULL, &error)) return;
    ghosts_add(&viewer->session.ghosts, replay, "ghost");
    viewer_seek(viewer, viewer->from_path ? replay->result.ticks / 2 : WATCH_TICKS, WATCH_TICKS);
    viewer_settle(viewer);
    REQUIRE(isfinite(vec_length(viewer->session.world->player.motion.position)));
    ghosts_clear(&viewer->session.ghosts);
}

static void fuzz_replay(Arena *arena, const Asset *file, Error *error)
{
    Verification *verification = verify_start(file->path, file->text, file->size, (AssetList){0});
    for (int tick = 0; tick < RIDE_TICKS && !verify_work(verification, deadline_in(-1));) tick++;
    if (verification->done) {
        JsonWriter answer = json_writer(arena);
        verify_write(&answer, NULL, verification);
        REQUIRE(json_parse(arena, "answer", answer.text.data, answer.text.size, error) != NULL);
        *error = verification->error;
    }
    if (verification->replay) use_replay(arena, verification->replay);
    verify_free(verification);
}

static void fuzz_challenge(Arena *arena, const Asset *file, Error *error)
{
    // No mutation would get past the checksum, so each text is also tried with the right one.
    const char *last_dot = strrchr(file->text, '.');
    Text mended = {.arena = arena};
    text_append(&mended, file->text, last_dot ? (size_t)(last_dot + 1 - file->text) : 0);
    text_print(&mended, "%06x", (unsigned)(hash_bytes(HASH_START, mended.data, mended.size) & 0xffffff));
    const Replay *replay = link_read(arena, file->path, file->text, error);
    if (!replay) replay = link_read(arena, file->path, mended.data, error);
    if (replay) use_replay(arena, replay);
}

static void fuzz_track(Arena *arena, const Asset *file, Error *error)
{
    // As for a challenge, each text is also tried with the right checksum: that of a code with no ghost.
    const char *last_dot = strrchr(file->text, '.');
    Text mended = {.arena = arena};
    text_append(&mended, file->text, last_dot ? (size_t)(last_dot + 1 - file->text) : 0);
    text_print(&mended, "%06x", (unsigned)(hash_word(hash_bytes(HASH_START, mended.data, mended.size), 0) & 0xffffff));
    SharedTrack track;
    if (!track_code_read(arena, file->text, &track, error) && !track_code_read(arena, mended.data, &track, error))
        return;
    Editor *editor = editor_open(&track.level, error);
    if (!editor) return;
    ride(editor->course, file, NULL, RIDE_TICKS);
    const char *code = track_code_write(arena, (SharedTrack){editor->file, track.ghost}, error);
    REQUIRE(code && track_code_read(arena, code, &track, error));
    Editor *again = editor_open(&track.level, error);
    REQUIRE(again && strcmp(again->file.text, editor->file.text) == 0);
    editor_close(again);
    editor_close(editor);
}

static Stamp fixed_time(void)
{
    return 1;
}

static void fuzz_progress(Arena *arena, const Asset *file, Error *error)
{
    Store *store = store_new(
        (StoreHost){.files = store_host_for_folder("/nonexistent", NULL).files, .seed = 1, .now = fixed_time});
    Imported imported;
    if (store_import(store, file->path, file->text, file->size, &imported, error)) {
        const char *exported = store_export(store, arena, &(int){0});
        REQUIRE(store_import(store, "export", exported, strlen(exported), &imported, error));
    }
    store_free(store);
}

/// Each line is said by a guest and then by the host, as time goes by. A guest can change nobody else.
static void fuzz_room(Arena *arena, const Asset *file, Error *error)
{
    enum { HOST, GUEST, BYSTANDER };
    Room room;
    room_start(&room, 1, 1800000000000);
    for (int seat = HOST; seat <= BYSTANDER; seat++)
        room_join(&room, &(RoomPlayer){.tag = {(char)('a' + seat)}}, &(int){0});
    for (const char *line = file->text; line < file->text + file->size; line += strcspn(line, "\n") + 1) {
        Room before = room;
        room_hear(&room, GUEST, line, strcspn(line, "\n"));
        for (int seat = 0; seat < ROOM_SEATS && room_host(&before) != GUEST; seat++)
            REQUIRE(seat == GUEST || hash_bytes(HASH_START, &room.players[seat], sizeof(RoomPlayer)) ==
                                         hash_bytes(HASH_START, &before.players[seat], sizeof(RoomPlayer)));
        room_hear(&room, HOST, line, strcspn(line, "\n"));
        room_advance(&room, room.now + ROOM_COUNTDOWN_MS);
        JsonWriter seen = json_writer(arena);
        room_write(&seen, NULL, &room);
        REQUIRE(json_parse(arena, "room", seen.text.data, seen.text.size, error) != NULL);
    }
}

static void fuzz_poses(Arena *arena, const Asset *file, Error *error)
{
    static Ride *ride;
    Setup setup = setup_for_level("01");
    if (!ride) ride_open(ride = ride_new((SessionListener){0}), &setup, error);
    LiveRiders *riders = ARENA_NEW(arena, LiveRiders, 1);
    live_riders_set_stage(riders, 1);
    for (int seat = 0; seat < LIVE_SEATS; seat++) live_riders_seat(riders, seat, seat + 1, "");
    live_riders_hear(riders, (const uint8_t *)file->text, (int)file->size);
    live_riders_advance(riders, &ride->session, 0.05);
    for (const LiveRider *rider = riders->seats; rider < riders->seats + LIVE_SEATS; rider++)
        REQUIRE(isfinite(vec_length(rider->motion.position) + rider->motion.rotation.w));
}

static const struct {
    const char *name;
    void (*run)(Arena *arena, const Asset *file, Error *error);
} targets[] = {
    {"json", fuzz_json},           {"level", fuzz_level},       {"terrain", fuzz_terrain}, {"vehicle", fuzz_vehicle},
    {"pattern", fuzz_pattern},     {"bullet", fuzz_bullet},     {"script", fuzz_script},   {"replay", fuzz_replay},
    {"challenge", fuzz_challenge}, {"progress", fuzz_progress}, {"track", fuzz_track},     {"room", fuzz_room},
    {"poses", fuzz_poses},
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *name = getenv("FUZZ_TARGET");
    int index = 0;
    while (index < COUNT_OF(targets) && !(name && strcmp(name, targets[index].name) == 0)) index++;
    require(index < COUNT_OF(targets), "FUZZ_TARGET names a target");
    Arena arena = {0};
    Error error = {0};
    targets[index].run(&arena, &(Asset){"fuzzed", arena_copy(&arena, data, size), size}, &error);
    if (*error.message) require_placed(&error);
    arena_free(&arena);
    return 0;
}
