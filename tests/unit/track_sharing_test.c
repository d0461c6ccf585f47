#include "base/random.h"
#include "game/editor/json_packing.h"
#include "game/editor/kits.h"
#include "game/editor/my_tracks.h"
#include "game/editor/track_code.h"
#include "game/replay/recorder.h"
#include "sim/course/assembly.h"
#include "sim/snapshot.h"
#include "sim/tick.h"
#include "tests/support/disk.h"
#include "tests/support/editing.h"

#include <stdio.h>
#include <string.h>

static Arena arena;
static Error error;

static Asset file_of(const char *text)
{
    return (Asset){"level", text, strlen(text)};
}

static const char *code_of(Asset level, const Replay *ghost)
{
    const char *code = track_code_write(&arena, (SharedTrack){level, ghost}, &error);
    if (!code) fail_msg("%s", error.message);
    return code;
}

static SharedTrack read_code(const char *text)
{
    SharedTrack track;
    if (!track_code_read(&arena, text, &track, &error)) fail_msg("%s", error.message);
    return track;
}

static void assert_refused(const char *text, const char *words)
{
    SharedTrack track;
    assert_false(track_code_read(&arena, text, &track, &error));
    if (!strstr(error.message, words)) fail_msg("%s: %s", text, error.message);
}

static Hash hash_after_a_ride(const Course *course)
{
    World *world = world_new();
    world_start(world, course);
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++)
        world_step(world, course, (Input){.throttle = PEDAL_FULL, .steer = tick % 2 ? STEER_FULL : 0});
    Hash hash = world_hash(world);
    world_free(world);
    return hash;
}

/// The player's ranked run, at full throttle after a wait.
static const Replay *ride(const Asset *level, int wait_ticks)
{
    LoadedLevel *loaded = level_load(&(Setup){.custom = *level}, &error);
    World *world = world_new();
    Recorder recorder;
    recorder_init(&recorder, &arena, 30 * TICKS_PER_SECOND);
    recorder_start(&recorder, world, loaded, RIDER_PLAYER);
    while (!recorder_is_over(&recorder, world))
        recorder_step(&recorder, world, loaded->course, world->tick < wait_ticks ? HANDS_OFF : THROTTLE);
    const Replay *run = replay_copy(&arena, recorder_replay(&recorder, world));
    world_free(world);
    level_unload(loaded);
    return run;
}

static void every_built_in_level_survives_the_editor_and_a_code(void **state)
{
    (void)state;
    int campaign = 0;
    for (const Asset *file = built_in_assets; file < built_in_assets + built_in_asset_count; file++) {
        char name[NAME_SIZE];
        if (!asset_name_in(file, "levels", name)) continue;
        campaign += (mode_of(name)->kind == MODE_CAMPAIGN);
        Editor *editor = editing_open_file(file);
        SharedTrack track = read_code(code_of(editor->file, NULL));
        Editor *copy = editing_open_file(&track.level);
        assert_string_equal(copy->file.text, editor->file.text);

        const Course *original = course_load(&arena, editor->course->library, file, NULL, &error);
        assert_true(copy->course->content_hash == original->content_hash);
        assert_true(hash_after_a_ride(copy->course) == hash_after_a_ride(original));
        assert_string_equal(copy->course->level.name, original->level.name);
        assert_memory_equal(&copy->course->level.medals, &original->level.medals, sizeof(Medals));
        assert_int_equal(copy->course->level.theme, original->level.theme);
        if ((mode_of(name)->kind == MODE_CAMPAIGN) && editor->overlap_count > 0)
            fail_msg("level %s has overlapping pieces", name);
        editor_close(copy);
        editor_close(editor);
        arena_free(&arena);
    }
    assert_int_equal(campaign, 40);
}

static void a_code_carries_pieces_fields_and_numbers_that_it_has_never_heard_of(void **state)
{
    (void)state;
    const char *level =
        "{\"name\":\"<i>#{道\\\"\",\"track\":[{\"piece\":\"corkscrew\",\"turns\":[0.125,1e-9,-2147483647],"
        "\"odd\":1.23456789,\"lit\":false,\"items\":[{\"item\":\"#\"},{},[],null]}]}";
    Text texts[2];
    const Asset files[2] = {file_of(level), read_code(code_of(file_of(level), NULL)).level};
    for (int i = 0; i < 2; i++)
        texts[i] = json_text(&arena, json_parse(&arena, "", files[i].text, files[i].size, &error));
    assert_string_equal(texts[0].data, texts[1].data);
}

/// Players keep codes for good, so these fixtures must never be written again.
static void codes_of_the_first_format_open(void **state)
{
    (void)state;
    Disk *disk = disk_new();
    Store *store = disk_open(disk);
    const Asset level = read_fixture(&arena, "tests/fixtures/tracks/format-1.json");
    const Asset plain = read_fixture(&arena, "tests/fixtures/tracks/format-1.txt");
    const Asset haunted = read_fixture(&arena, "tests/fixtures/tracks/format-1-ghost.txt");
    Id id = my_tracks_receive(store, &level, &(bool){0}, &error);
    assert_true(id != 0);
    assert_true(my_tracks_receive(store, &plain, &(bool){0}, &error) == id);
    assert_true(my_tracks_receive(store, &haunted, &(bool){0}, &error) == id);
    char *utf16 = arena_alloc(&arena, 2 * plain.size + 3);
    strcpy(utf16, "\xff\xfe");
    for (size_t i = 0; i < plain.size; i++) utf16[2 + 2 * i] = plain.text[i];
    const Asset wide = {"wide.txt", utf16, 2 + 2 * plain.size};
    assert_true(my_tracks_recognise(&wide) && my_tracks_receive(store, &wide, &(bool){0}, &error) == id);
    assert_int_equal(store_view(store)->tables[TABLE_REPLAYS].count, 1);
    assert_int_equal(read_code(haunted.text).ghost->result.ticks, 446);
    store_free(store);
    disk_free(disk);
}

static void a_code_that_was_wrapped_quoted_or_padded_still_opens(void **state)
{
    (void)state;
    static const char *const breaks[] = {"\n", "\r\n> ", " ", "\u200b", "\u00ad", "\u00a0\t"};
    const char *code = code_of(starter_track, ride(&starter_track, 0));
    for (int i = 0; i < COUNT_OF(breaks); i++) {
        Text message = {.arena = &arena};
        text_print(&message, "At night1. Try it: (`https://example.com/game/#");
        for (size_t at = 0; code[at]; at++) text_print(&message, "%c%s", code[at], at % 13 == 12 ? breaks[i] : "");
        text_print(&message, "`). Good luck!");
        assert_non_null(track_code_in_file(&arena, &(Asset){"message.txt", message.data, message.size}));
        SharedTrack track = read_code(message.data);
        assert_string_equal(track.level.text, read_code(code).level.text);
        assert_non_null(track.ghost);
    }
}

static void a_code_that_is_cut_off_damaged_or_newer_says_so(void **state)
{
    (void)state;
    const char *code = code_of(starter_track, ride(&starter_track, 0));
    for (size_t size = strlen("ht1."); size < strlen(code); size++)
        assert_refused(arena_copy(&arena, code, size), "is cut off");
    char *damaged = arena_copy(&arena, code, strlen(code));
    damaged[6] = damaged[6] == 'A' ? 'B' : 'A';
    assert_refused(damaged, "damaged");
    damaged[2] = '2';
    assert_refused(damaged, "newer version");
    assert_refused("hello", "no track code");
}

static void nothing_unpacks_to_more_than_the_limit(void **state)
{
    (void)state;
    const Json *primer = json_parse(&arena, "", starter_track.text, starter_track.size, &error);
    Text huge = {.arena = &arena}, digits = {.arena = &arena};
    text_print(&huge, "[");
    while (huge.size < (size_t)2 * PACKED_JSON_MAX_BYTES) text_print(&huge, "\"%0500d\",", 0);
    text_print(&huge, "0]");
    assert_false(json_pack(&digits, primer, json_parse(&arena, "", huge.data, huge.size, &error)));
    assert_null(json_unpack(&arena, primer, digits.data).data);
    assert_null(track_code_write(&arena, (SharedTrack){file_of(huge.data), NULL}, &error));
    assert_non_null(strstr(error.message, "too large"));

    // Small, but slow: the word that fills it is the last of many guesses.
    huge = digits = (Text){.arena = &arena};
    for (int i = 0; i < 20000; i++) text_print(&huge, "%c\"%d\"", i == 0 ? '[' : ',', min_int(i, 900));
    text_print(&huge, "]");
    assert_false(json_pack(&digits, primer, json_parse(&arena, "", huge.data, huge.size, &error)));
    assert_null(json_unpack(&arena, primer, digits.data).data);

    Random random = {1};
    for (int round = 0; round < 80; round++) {
        char noise[40] = {0};
        for (int i = 0; i < round % 40; i++) noise[i] = (char)('A' + random_below(&random, 26));
        assert_true(json_unpack(&arena, primer, noise).size < (size_t)PACKED_JSON_MAX_BYTES + 4096);
        arena_free(&arena);
        primer = json_parse(&arena, "", starter_track.text, starter_track.size, &error);
    }
}

static void finishing_an_own_track_sets_its_medals_until_it_changes(void **state)
{
    (void)state;
    Disk *disk = disk_new();
    Store *store = disk_open(disk);
    Editor *editor = editing_open_file(&starter_track);
    Draft draft = {0};
    assert_true(my_tracks_keep(store, &draft, editor, &(Error){0}));
    Id id = draft.id;
    const Replay *fast = ride(&editor->file, 0), *slow = ride(&editor->file, 60);
    assert_true(my_tracks_note_run(store, slow));
    assert_true(my_tracks_note_run(store, fast));
    assert_false(my_tracks_note_run(store, slow));
    assert_int_equal(store_view(store)->tables[TABLE_TRACKS].count, 1); // edits that wait together make no fork
    editor_close(editor);

    Asset file = my_tracks_file(store, &arena, id);
    editor = editing_open_file(&file);
    Medals medals = editor->course->level.medals;
    assert_int_equal(medals.author, fast->result.ticks);
    assert_true(medals.author < medals.gold && medals.gold < medals.silver && medals.silver < medals.bronze);
    assert_null(editing_set(editor, "length", "80", 0));
    assert_int_equal(editor->course->level.medals.author, 0);
    assert_false(my_tracks_offer_time(editor, fast));
    assert_true(editor_undo(editor));
    assert_int_equal(editor->course->level.medals.author, medals.author);
    editor_close(editor);
    store_free(store);
    disk_free(disk);
}

static void a_received_track_joins_the_list_once_and_keeps_its_authors_time(void **state)
{
    (void)state;
    Disk *disk = disk_new();
    Store *store = disk_open(disk);
    const Replay *run = ride(&starter_track, 0);
    Asset code = file_of(code_of(starter_track, run));
    Id id = my_tracks_receive(store, &code, &(bool){0}, &error);
    assert_true(id != 0);
    assert_true(my_tracks_receive(store, &code, &(bool){0}, &error) == id);
    assert_true(my_tracks_receive(store, &starter_track, &(bool){0}, &error) == id);
    Asset impossible = file_of("{\"format\": 1, \"vehicle\": \"bike\", \"track\": []}");
    assert_true(my_tracks_receive(store, &impossible, &(bool){0}, &error) == 0);
    assert_int_equal(store_view(store)->tables[TABLE_TRACKS].count, 1);
    assert_false(my_tracks_note_run(store, run));

    assert_int_equal(store_view(store)->tables[TABLE_REPLAYS].count, 1);
    const ReplayEntry *ghost = store_view(store)->tables[TABLE_REPLAYS].rows;
    assert_true(!ghost->own && ghost->content == run->content && ghost->ticks == run->result.ticks);
    store_free(store);
    disk_free(disk);
}

static int free_arena(void **state)
{
    (void)state;
    arena_free(&arena);
    return 0;
}

static void a_code_holds_as_much_as_the_manual_says(void **state)
{
    (void)state;
    Text level = {.arena = &arena};
    text_print(&level, "{\"track\":[");
    while (level.size < PACKED_JSON_MAX_BYTES - 100) text_print(&level, "{\"at\":1.5,\"side\":-0.25},");
    text_print(&level, "0]}");
    SharedTrack track = {{"level", level.data, level.size}, NULL};
    const char *code = track_code_write(&arena, track, &error);
    assert_true(code != NULL && track_code_read(&arena, code, &track, &error));
    assert_string_equal(track.level.text, level.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_level_survives_the_editor_and_a_code),
        cmocka_unit_test(a_code_carries_pieces_fields_and_numbers_that_it_has_never_heard_of),
        cmocka_unit_test(codes_of_the_first_format_open),
        cmocka_unit_test(a_code_that_was_wrapped_quoted_or_padded_still_opens),
        cmocka_unit_test(a_code_that_is_cut_off_damaged_or_newer_says_so),
        cmocka_unit_test(nothing_unpacks_to_more_than_the_limit),
        cmocka_unit_test(finishing_an_own_track_sets_its_medals_until_it_changes),
        cmocka_unit_test(a_received_track_joins_the_list_once_and_keeps_its_authors_time),
        cmocka_unit_test(a_code_holds_as_much_as_the_manual_says),
    };
    return cmocka_run_group_tests(tests, NULL, free_arena);
}
