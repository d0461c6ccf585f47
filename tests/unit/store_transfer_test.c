// Export and import.

#include "save/store/tracks.h"
#include "save/tables/score_file.h"
#include "tests/support/disk.h"

#include <stdio.h>
#include <string.h>

static const char *refusal(Store *store, const char *text)
{
    static Error error;
    Imported imported;
    assert_false(store_import(store, "in.json", text, strlen(text), &imported, &error));
    assert_int_equal(store_waiting(store), 0);
    return error.message;
}

static char *replaced(Arena *arena, const char *text, const char *from, const char *to)
{
    const char *at = strstr(text, from);
    assert_non_null(at);
    Text result = {.arena = arena};
    text_print(&result, "%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
    return result.data;
}

static void an_export_carries_everything_to_an_empty_save(void **state)
{
    StoreRig *bench = *state;
    Id replay = record_run(bench->store, "01", 90, 1, 50);
    store_rename(bench->store, replay, "Mine");
    store_pin(bench->store, replay, true);
    store_spend(bench->store, "kart", 20);
    store_set_setting(bench->store, "volume", "0.5");
    must_sync(bench->store);

    Disk *disk = disk_new();
    Store *other = disk_open(disk);
    assert_true(must_import(other, export_of(bench->store, &bench->arena)));
    must_sync(other);
    const char *expected =
        replaced(&bench->arena, export_of(bench->store, &bench->arena), "\"pinned\":1", "\"pinned\":1,\"kept\":1");
    assert_string_equal(export_of(other, &bench->arena), expected);
    assert_false(must_import(bench->store, expected));
    assert_true(has_replay(other, replay));
    assert_int_equal(ledger_balance(store_view(other)), 30);
    store_free(other);
    disk_free(disk);
}

static void an_old_export_pays_nothing_however_late_it_comes_back(void **state)
{
    StoreRig *bench = *state;
    record_run(bench->store, "01", 90, 1, 1000);
    must_sync(bench->store);
    const char *stored = export_of(bench->store, &bench->arena);
    record_run(bench->store, "01", 90, 2, 1000);
    const char *rescued = export_of(bench->store, &bench->arena);
    for (int i = 0; i < 2 * LEDGER_LISTED; i++) record_run(bench->store, "01", 90, 3, 1);
    must_sync(bench->store);
    reopen(bench);

    must_import(bench->store, stored);
    must_import(bench->store, rescued);
    must_sync(bench->store);
    assert_int_equal(earned(bench->store), 2000 + 2 * LEDGER_LISTED);
}

static void an_export_made_while_a_write_goes_unanswered_pays_nothing_again(void **state)
{
    StoreRig *bench = *state;
    Error error;
    record_run(bench->store, "01", 90, 1, 1000);
    assert_int_equal(store_commit(bench->store, &error), COMMIT_WRITTEN);
    const char *text = export_of(bench->store, &bench->arena);
    reopen(bench);
    for (int i = 0; i < 2 * LEDGER_LISTED; i++) record_run(bench->store, "01", 90, 3, 1);
    must_sync(bench->store);
    must_import(bench->store, text);
    assert_int_equal(earned(bench->store), 1000 + 2 * LEDGER_LISTED);
}

static void a_download_from_full_storage_pays_however_late_it_comes_back(void **state)
{
    StoreRig *bench = *state;
    Error error;
    bench->disk->writes_left = 0;
    record_run(bench->store, "01", 90, 1, 1000);
    assert_int_equal(store_commit(bench->store, &error), COMMIT_FAILED);
    const char *text = export_of(bench->store, &bench->arena);
    bench->disk->writes_left = DISK_SOUND;
    reopen(bench);
    for (int i = 0; i < 2 * LEDGER_LISTED; i++) record_run(bench->store, "01", 90, 3, 1);
    must_sync(bench->store);
    must_import(bench->store, text);
    assert_int_equal(earned(bench->store), 1000 + 2 * LEDGER_LISTED);
}

static void a_download_rescues_progress_that_was_never_stored(void **state)
{
    StoreRig *bench = *state;
    record_run(bench->store, "01", 90, 1, 5);
    must_sync(bench->store);
    Store *cut_off = disk_store(bench->disk);
    Id replay = record_run(cut_off, "02", 90, 1, 7);
    const char *download = export_of(cut_off, &bench->arena);
    store_free(cut_off);

    assert_true(must_import(bench->store, download));
    must_sync(bench->store);
    assert_false(must_import(bench->store, download));
    assert_int_equal(earned(bench->store), 12);
    assert_true(has_replay(bench->store, replay));
}

static void importing_twice_changes_nothing_when_an_unpinned_replay_rolls_over(void **state)
{
    StoreRig *bench = *state;
    record_run(bench->store, "01", 30, 9999, 0);
    Id replay = record_run(bench->store, "01", 90, 1, 0);
    store_pin(bench->store, replay, true);
    must_sync(bench->store);
    Disk *disk = disk_copy(bench->disk);
    Store *other = disk_open(disk);
    store_pin(bench->store, replay, false);
    test_clock += 1000;
    for (int i = 0; i < RECENT_REPLAYS; i++) record_run(other, "01", 90, 10 + i, 0);

    const char *text = export_of(other, &bench->arena);
    assert_true(must_import(bench->store, text));
    assert_false(must_import(bench->store, text));
    store_free(other);
    disk_free(disk);
}

static void an_import_restores_a_deleted_or_damaged_replay(void **state)
{
    StoreRig *bench = *state;
    Id deleted = record_run(bench->store, "01", 90, 1, 0), damaged = record_run(bench->store, "01", 90, 2, 0);
    must_sync(bench->store);
    const char *text = export_of(bench->store, &bench->arena);
    store_bin(bench->store, deleted, true);
    store_empty_bin(bench->store);
    assert_true(must_import(bench->store, text));
    must_sync(bench->store);

    char path[REPLAY_PATH_SIZE];
    disk_put(bench->disk, replay_list_path(damaged, path), "{\"form");
    assert_false(has_replay(bench->store, damaged));
    assert_true(must_import(bench->store, text));
    must_sync(bench->store);
    assert_true(has_replay(bench->store, deleted) && has_replay(bench->store, damaged));
}

static void a_bare_score_file_imports_without_its_replays(void **state)
{
    StoreRig *bench = *state;
    Disk *disk = disk_new();
    Store *other = disk_open(disk);
    record_run(other, "01", 90, 1, 5);
    must_sync(other);
    assert_true(must_import(bench->store, disk_text(disk, "score.json")));
    assert_int_equal(earned(bench->store), 5);
    assert_int_equal(rows_in(bench->store, TABLE_RECORDS), 1);
    assert_int_equal(rows_in(bench->store, TABLE_REPLAYS), 0);
    store_free(other);
    disk_free(disk);
}

static void an_imported_replay_is_filed_once_and_earns_nothing(void **state)
{
    StoreRig *bench = *state;
    const char *text = replay_write(&bench->arena, made_up_run(&bench->arena, "01", 90, 500, 9)).data;
    assert_true(must_import(bench->store, text));
    assert_false(must_import(bench->store, replaced(&bench->arena, text, "{", "\xef\xbb\xbf{\r\n  ")));
    must_sync(bench->store);
    assert_int_equal(rows_in(bench->store, TABLE_REPLAYS), 1);
    assert_false(replay_list_find(store_view(bench->store), replay_list_id(text))->own);
    assert_int_equal(earned(bench->store) + rows_in(bench->store, TABLE_RECORDS), 0);
}

static void a_bad_file_is_refused_with_its_place_and_cause(void **state)
{
    StoreRig *bench = *state;
    Arena *arena = &bench->arena;
    record_run(bench->store, "01", 90, 1, 5);
    must_sync(bench->store);
    const char *good = export_of(bench->store, arena);
    const char *const cases[][2] = {
        {"{\"track\": []}", "in.json:1:1: this is neither a replay nor exported progress"},
        {arena_copy(arena, good, strlen(good) / 2), "cut off"},
        {replaced(arena, good, "\"format\":3", "\"format\":4"), "in.json:1:11: \"format\" is 4, from a newer version"},
        {replaced(arena, good, "\"medal\":0", "\"medal\":9"),
         "in.json:3:25: \"medal\" must be a whole number from 0 to 4"},
        {replaced(arena, good, "\"coins\":5", "\"coins\":0.5"), "\"coins\" must be a whole number"},
        {replaced(arena, good, ",\"medal\":0", ""), "a row of \"finishes\" needs \"medal\""},
        {replaced(arena, good, "\"medal\":0", "\"medal\":0,\"medal\":1"), "\"medal\" is given twice"},
        {replaced(arena, good, "\"purses\"", "\"gems\":[],\"purses\""), "unknown key \"gems\" in a save"},
        {replaced(arena, good, "{\"id\":\"", "{\"id\":\"x"), "\"id\" must be 16 hex digits"},
        {replaced(arena, good, "\\\"score\\\":1", "\\\"score\\\":2"), "has changed since it was exported"},
        {replaced(arena, good, "\"replays/", "\"../"), "has changed since it was exported"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *message = refusal(bench->store, cases[i][0]);
        if (strstr(message, cases[i][1]) == NULL) fail_msg("\"%s\" lacks \"%s\"", message, cases[i][1]);
    }
}

static void imports_cannot_grow_the_save_past_what_can_be_read_back(void **state)
{
    StoreRig *bench = *state;
    const char *texts[2];
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Save save = {.arena = &bench->arena};
        for (Id id = 1; id <= SAVE_MAX_ROWS * 2 / 3; id++)
            save_put(&save, TABLE_PURSES, &(Purse){2 * id + (Id)i, 1, 1});
        texts[i] = score_file_write(&bench->arena, &(ScoreFile){.save = save}).data;
    }
    assert_true(must_import(bench->store, texts[0]));
    must_sync(bench->store);
    assert_non_null(strstr(refusal(bench->store, texts[1]), "would make the save too large"));
    assert_int_equal(reopen(bench), 0);
    assert_int_equal(earned(bench->store), SAVE_MAX_ROWS * 2 / 3);
}

static void assert_holds_the_fixture(const Save *save)
{
    assert_int_equal(ledger_earned(save), 1262);
    assert_int_equal(ledger_balance(save), 762);
    assert_int_equal(((const Finish *)save_find(save, TABLE_FINISHES, &(Finish){.level = "01"}))->medal, MEDAL_GOLD);
    const Record *record = save_find(save, TABLE_RECORDS, &(Record){.level = "01", .sim = 1, .content = 0xc0ffee});
    assert_int_equal(record->ticks, 1412);
    assert_int_equal(record->score, 8350);
    assert_string_equal(save_setting(save, "music", ""), "0.4");
}

static void a_save_of_format_1_is_read(void **state)
{
    StoreRig *bench = *state;
    disk_put(bench->disk, "score.json", saved_fixture(&bench->arena, "score-format-1.json"));
    assert_int_equal(reopen(bench), 0);
    assert_holds_the_fixture(store_view(bench->store));
}

static void an_export_of_format_1_is_read(void **state)
{
    StoreRig *bench = *state;
    assert_true(must_import(bench->store, saved_fixture(&bench->arena, "export-format-1.json")));
    must_sync(bench->store);
    assert_holds_the_fixture(store_view(bench->store));
    assert_int_equal(rows_in(bench->store, TABLE_REPLAYS), 1);
    SAVE_EACH (ReplayEntry, entry, store_view(bench->store), TABLE_REPLAYS) {
        assert_true(entry->pinned && has_replay(bench->store, entry->id));
        assert_string_equal(entry->name, "Café run");
    }
}

static void an_import_takes_nothing_away_and_says_what_it_added(void **state)
{
    StoreRig *bench = *state;
    Id best = record_run(bench->store, "01", 60, 5, 0), plain = record_run(bench->store, "01", 90, 1, 0);
    Disk *disk = disk_new();
    Store *other = disk_open(disk);
    test_clock += 1000;
    Id theirs = 0;
    for (int i = 0; i <= RECENT_REPLAYS; i++) theirs = record_run(other, "01", 30 + i, 100 - i, 1);
    store_set_setting(other, "music", "0");
    const char *text = export_of(other, &bench->arena);
    Imported gains;
    Error error;
    assert_true(store_import(bench->store, "in.json", text, strlen(text), &gains, &error));
    assert_true(gains.replays == RECENT_REPLAYS + 1 && gains.records == 1 && gains.settings == 1 &&
                gains.coins == gains.replays);
    record_run(bench->store, "01", 90, 2, 0);
    must_sync(bench->store);
    assert_true(has_replay(bench->store, best) && has_replay(bench->store, plain));
    for (int i = 0; i <= RECENT_REPLAYS; i++) record_run(bench->store, "02", 90, i, 0);
    assert_true(has_replay(bench->store, theirs));
    store_free(other);
    disk_free(disk);
}

static void an_export_too_large_for_one_file_comes_in_several(void **state)
{
    StoreRig *bench = *state;
    enum { TRACKS = 5, SIZE = JSON_MAX_BYTES / 4 };
    Error error;
    char *text = memset(arena_alloc(&bench->arena, SIZE + 1), ' ', SIZE);
    for (int i = 0; i < TRACKS; i++) {
        text[0] = (char)('a' + i);
        assert_true(store_put_track(bench->store, &(Draft){0}, (TrackEntry){.content = 1}, text, &error));
    }
    Disk *disk = disk_new();
    Store *other = disk_open(disk);
    int parts = 0;
    for (int next = 0; parts == 0 || next != 0; parts++)
        assert_true(must_import(other, store_export(bench->store, &bench->arena, &next)));
    assert_int_equal(parts, 2);
    assert_int_equal(rows_in(other, TABLE_TRACKS), TRACKS);
    store_free(other);
    disk_free(disk);
}

static void a_save_and_an_export_of_format_2_are_read(void **state)
{
    StoreRig *bench = *state;
    assert_true(must_import(bench->store, saved_fixture(&bench->arena, "export-format-2.json")));
    assert_holds_the_fixture(store_view(bench->store));
    disk_put(bench->disk, "score.json", saved_fixture(&bench->arena, "score-format-2.json"));
    assert_int_equal(reopen(bench), 0);
    assert_holds_the_fixture(store_view(bench->store));
}

static void a_mirror_keeps_to_its_room_and_brings_nothing_out_of_the_bin(void **state)
{
    StoreRig *bench = *state;
    enum { LEVELS = 30, ROOM = 30000 };
    Id first = 0;
    for (int i = 0; i < LEVELS; i++) first = record_run(bench->store, (char[]){(char)('A' + i), 0}, 900, i, 1);
    must_sync(bench->store);
    const char *whole = store_mirror(bench->store, &bench->arena, JSON_MAX_BYTES),
               *text = store_mirror(bench->store, &bench->arena, ROOM);
    assert_true(strlen(text) <= ROOM && strlen(whole) > ROOM);
    Disk *disk = disk_new();
    Store *other = disk_open(disk);
    bool changed = false;
    Error error;
    assert_true(store_merge_mirror(other, text, strlen(text), &changed, &error) && changed);
    assert_true(rows_in(other, TABLE_RECORDS) == LEVELS && earned(other) == LEVELS);
    assert_in_range(rows_in(other, TABLE_REPLAYS), 1, LEVELS - 1);
    store_bin(bench->store, first, true);
    assert_true(store_merge_mirror(bench->store, whole, strlen(whole), &changed, &error) && !changed);
    store_free(other);
    disk_free(disk);
}

static void two_years_of_days_give_way_in_a_small_mirror_and_stay_in_the_save(void **state)
{
    StoreRig *bench = *state;
    enum { DAYS = 2 * 12 * 28, ROOM = 60000 };
    record_run(bench->store, "01", 900, 1, 1);
    Save days = {.arena = &bench->arena};
    Record record = *(const Record *)store_view(bench->store)->tables[TABLE_RECORDS].rows;
    for (int day = 0; day < DAYS; day++) {
        char level[NAME_SIZE];
        record.level = level;
        snprintf(level, sizeof level, "daily-%d-%02d-%02d", 2027 + day / 336, day / 28 % 12 + 1, day % 28 + 1);
        save_put(&days, TABLE_RECORDS, &record);
    }
    JsonWriter json = score_file_begin(&bench->arena, &days);
    json_end_object(&json);
    must_import(bench->store, json.text.data);
    const char *text = store_mirror(bench->store, &bench->arena, ROOM);
    assert_true(strlen(text) <= ROOM && json.text.size > ROOM);
    assert_true(strstr(text, "\"01\"") && strstr(text, "replays/") && strstr(text, "daily-2028-12-28"));
    assert_null(strstr(text, "daily-2027-01-01"));
    assert_int_equal(rows_in(bench->store, TABLE_RECORDS), DAYS + 1);
}

static void a_replay_that_has_left_the_bin_comes_back_by_an_import_and_never_by_the_mirror(void **state)
{
    StoreRig *bench = *state;
    Id replay = record_run(bench->store, "01", 90, 1, 0);
    const char *text = store_mirror(bench->store, &bench->arena, JSON_MAX_BYTES);
    store_bin(bench->store, replay, true);
    store_empty_bin(bench->store);
    must_sync(bench->store);
    reopen(bench);
    merge_mirror(bench->store, text);
    assert_false(has_replay(bench->store, replay));
    assert_null(strstr(export_of(bench->store, &bench->arena), "deletedReplays"));
    assert_true(must_import(bench->store, text) && has_replay(bench->store, replay));
}

static void a_setting_dated_in_the_future_does_not_win_an_import(void **state)
{
    StoreRig *bench = *state;
    test_clock += TEST_YEAR;
    store_set_setting(bench->store, "music", "0.1");
    test_clock -= TEST_YEAR;
    Disk *disk = disk_new();
    Store *other = disk_open(disk);
    store_set_setting(other, "music", "0.9");
    Store *stores[] = {bench->store, other};
    const char *exports[] = {export_of(other, &bench->arena), export_of(bench->store, &bench->arena)};
    for (int i = 0; i < 2; i++) {
        must_import(stores[i], exports[i]);
        assert_false(must_import(stores[i], exports[i]));
        assert_string_equal(save_setting(store_view(stores[i]), "music", ""), "0.9");
    }
    store_free(other);
    disk_free(disk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(an_export_carries_everything_to_an_empty_save),
        STORE_TEST(an_old_export_pays_nothing_however_late_it_comes_back),
        STORE_TEST(an_export_made_while_a_write_goes_unanswered_pays_nothing_again),
        STORE_TEST(a_download_from_full_storage_pays_however_late_it_comes_back),
        STORE_TEST(a_download_rescues_progress_that_was_never_stored),
        STORE_TEST(importing_twice_changes_nothing_when_an_unpinned_replay_rolls_over),
        STORE_TEST(an_import_restores_a_deleted_or_damaged_replay),
        STORE_TEST(a_bare_score_file_imports_without_its_replays),
        STORE_TEST(an_imported_replay_is_filed_once_and_earns_nothing),
        STORE_TEST(a_bad_file_is_refused_with_its_place_and_cause),
        STORE_TEST(imports_cannot_grow_the_save_past_what_can_be_read_back),
        STORE_TEST(a_save_of_format_1_is_read),
        STORE_TEST(an_export_of_format_1_is_read),
        STORE_TEST(an_import_takes_nothing_away_and_says_what_it_added),
        STORE_TEST(an_export_too_large_for_one_file_comes_in_several),
        STORE_TEST(a_save_and_an_export_of_format_2_are_read),
        STORE_TEST(a_mirror_keeps_to_its_room_and_brings_nothing_out_of_the_bin),
        STORE_TEST(two_years_of_days_give_way_in_a_small_mirror_and_stay_in_the_save),
        STORE_TEST(a_replay_that_has_left_the_bin_comes_back_by_an_import_and_never_by_the_mirror),
        STORE_TEST(a_setting_dated_in_the_future_does_not_win_an_import),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
