// Saves of earlier formats, by each way that one can arrive.

#include "game/career/campaign.h"
#include "game/career/missions.h"
#include "game/career/records.h"
#include "game/run/loaded_level.h"
#include "save/tables/migration.h"
#include "tests/support/disk.h"

#include <string.h>

static Hash released_content(const char *level)
{
    Error error;
    Setup setup = setup_for_level(level);
    setup.sim = 2;
    LoadedLevel *loaded = level_load(&setup, &error);
    assert_non_null(loaded);
    Hash content = loaded->course->content_hash;
    level_unload(loaded);
    return content;
}

/// What career-format-2.json holds, and both fixtures of format 3.
static void assert_holds_the_career(const Save *save)
{
    assert_true(campaign_is_skipped(save, "02") && campaign_is_unlocked(save, "03"));
    assert_true(mission_is_done(save, &(Mission){.id = "flips-2"}));
    assert_null(save_find(save, TABLE_PURCHASES, &(Purchase){.item = "skip/02"}));
    assert_null(save_find(save, TABLE_PURCHASES, &(Purchase){.item = "mission/flips-2"}));
    assert_non_null(save_find(save, TABLE_PURCHASES, &(Purchase){.item = "paint/3"}));

    assert_int_equal(records_distance_in_mode(save, &modes[MODE_OUTRUN]), 3000);
    assert_int_equal(records_distance(save, "outrun-20261231"), 900);
    assert_string_equal(records_loadout(save, 0xb3), "swift:333");
    const DistanceRecord *starter = save_find(save, TABLE_DISTANCES, &(DistanceRecord){.mode = "outrun", .sim = 2});
    assert_true(starter->distance == 1443 && starter->distance_replay == 0xb1);
    assert_true(starter->score == 3055 && starter->score_replay == 0xb2);
    const WorldRecord *world = save_find(save, TABLE_WORLD_RUNS, &(WorldRecord){.world = 1, .sim = 2});
    assert_int_equal(world->ticks, 21000);

    // The time was filed under the hash 0 and the score under the true one, and now they are one record.
    Hash content = released_content("02");
    const Record *record = records_best(save, "02", content);
    assert_true(record->ticks == 2552 && record->ticks_replay == 0xa1 && record->score == 5000);
    assert_null(records_outdated(save, "02", content));
    SAVE_EACH (Record, other, save, TABLE_RECORDS) assert_int_equal(mode_of(other->level)->kind, MODE_CAMPAIGN);
}

static void a_score_file_of_format_2_is_written_back_as_format_3(void **state)
{
    StoreRig *bench = *state;
    disk_put(bench->disk, "score.json", saved_fixture(&bench->arena, "career-format-2.json"));
    for (int openings = 0; openings < 2; openings++) {
        assert_int_equal(reopen(bench), 0);
        assert_holds_the_career(store_view(bench->store));
        assert_int_equal(ledger_balance(store_view(bench->store)), 15);
        assert_non_null(strstr(disk_text(bench->disk, "score.json"), "{\"format\":3,"));
    }
}

static void an_old_export_or_mirror_is_merged_once_however_often_it_comes(void **state)
{
    StoreRig *bench = *state;
    const char *old = saved_fixture(&bench->arena, "career-format-2.json");
    assert_true(merge_mirror(bench->store, old));
    assert_holds_the_career(store_view(bench->store));
    must_sync(bench->store);
    assert_false(merge_mirror(bench->store, old) || must_import(bench->store, old));
}

static void a_device_on_format_2_merges_with_one_on_format_3_in_either_order(void **state)
{
    StoreRig *bench = *state;
    store_put_row(bench->store, TABLE_DISTANCES, &(DistanceRecord){.mode = "outrun", .sim = 2, .distance = 1500});
    store_put_row(bench->store, TABLE_WORLD_RUNS, &(WorldRecord){1, 2, 22000});
    const char *old = saved_fixture(&bench->arena, "career-format-2.json");
    Disk *disk = disk_new();
    disk_put(disk, "score.json", old);
    Store *other = disk_open(disk);
    assert_true(must_import(other, export_of(bench->store, &bench->arena)));

    Imported gains;
    Error error;
    assert_true(store_import(bench->store, "old.json", old, strlen(old), &gains, &error));
    assert_int_equal(gains.records, 5);
    const Save *save = store_view(bench->store);
    assert_string_equal(tables_of(&bench->arena, save), tables_of(&bench->arena, store_view(other)));
    const DistanceRecord *starter = save_find(save, TABLE_DISTANCES, &(DistanceRecord){.mode = "outrun", .sim = 2});
    assert_true(starter->distance == 1500 && starter->score == 3055);
    assert_int_equal(((const WorldRecord *)save->tables[TABLE_WORLD_RUNS].rows)->ticks, 21000);
    store_free(other);
    disk_free(disk);
}

static void a_record_under_the_hash_0_is_repaired_on_every_level_of_release_2(void **state)
{
    StoreRig *bench = *state;
    Save save = {.arena = &bench->arena};
    static const char *const extras[] = {"dash", "kart-cup", "proving-ground", "rain-rally", "relay", "storm"};
    for (int i = 0; i < 40 + COUNT_OF(extras); i++) {
        char number[NAME_SIZE];
        campaign_level_id(1, i, number);
        save_put(&save, TABLE_RECORDS, &(Record){.level = i < 40 ? number : extras[i - 40], .sim = 2, .garage = true});
    }
    save_migrate(&save, 2);
    assert_int_equal(save.tables[TABLE_RECORDS].count, 46);
    SAVE_EACH (Record, record, &save, TABLE_RECORDS) assert_int_equal(record->content, released_content(record->level));
}

static void a_save_and_an_export_of_format_3_are_read(void **state)
{
    StoreRig *bench = *state;
    assert_true(must_import(bench->store, saved_fixture(&bench->arena, "export-format-3.json")));
    assert_holds_the_career(store_view(bench->store));
    disk_put(bench->disk, "score.json", saved_fixture(&bench->arena, "score-format-3.json"));
    assert_int_equal(reopen(bench), 0);
    assert_holds_the_career(store_view(bench->store));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_score_file_of_format_2_is_written_back_as_format_3),
        STORE_TEST(an_old_export_or_mirror_is_merged_once_however_often_it_comes),
        STORE_TEST(a_device_on_format_2_merges_with_one_on_format_3_in_either_order),
        STORE_TEST(a_record_under_the_hash_0_is_repaired_on_every_level_of_release_2),
        STORE_TEST(a_save_and_an_export_of_format_3_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
