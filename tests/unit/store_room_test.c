// What a run is told, and what is kept, when a table is full.

#include "game/career/finishes.h"
#include "game/career/progress.h"
#include "game/run/loaded_level.h"
#include "save/tables/room.h"
#include "tests/support/disk.h"

#include <stdio.h>

static RunOutcome finish(StoreRig *bench, const char *level)
{
    Replay *replay = made_up_run(&bench->arena, level, 50, 10, 4);
    Course course = {.content_hash = replay->content, .level.medals = {.bronze = 100, .silver = 80, .gold = 60}};
    return progress_record_run(bench->store, &course, replay);
}

static void open_with(StoreRig *bench, const Save *save)
{
    disk_put(bench->disk, "score.json", score_file_write(&bench->arena, &(ScoreFile){.save = *save}).data);
    assert_int_equal(reopen(bench), 0);
}

static const char *day(Arena *arena, int number)
{
    Text name = {.arena = arena};
    text_print(&name, "daily-%d-01-%02d", 2000 + number / 25, 1 + number % 25);
    return name.data;
}

static void years_of_dailies_and_outruns_give_way_to_a_new_result_oldest_first(void **state)
{
    StoreRig *bench = *state;
    Save save = {.arena = &bench->arena};
    Record mine = {.level = "", .content = 7, .ticks = 9}, of_an_old_edit = {.level = "", .content = 8, .ticks = 9};
    save_put(&save, TABLE_TRACKS, &(TrackEntry){.id = 1, .content = mine.content, .file = 1});
    save_put(&save, TABLE_RECORDS, &mine);
    save_put(&save, TABLE_RECORDS, &of_an_old_edit);
    save_put(&save, TABLE_DISTANCES, &(DistanceRecord){.mode = "outrun", .sim = 1, .distance = 900});
    for (int i = 0; i < SAVE_MAX_ROWS; i++) {
        char course[NAME_SIZE];
        snprintf(course, sizeof course, "outrun-%d", 20000101 + i);
        save_put(&save, TABLE_FINISHES, &(Finish){.level = day(&bench->arena, i)});
        save_put(&save, TABLE_RECORDS, &(Record){.level = day(&bench->arena, i), .ticks = 9});
        save_put(&save, TABLE_DISTANCES, &(DistanceRecord){.mode = "outrun", .level = course});
    }
    open_with(bench, &save);
    const char *backup = export_of(bench->store, &bench->arena);

    RunOutcome outcome = finish(bench, "01");
    assert_true(outcome.records.best_time && outcome.new_medal);
    assert_null(save_find(store_view(bench->store), TABLE_RECORDS, &of_an_old_edit));
    assert_non_null(records_best(store_view(bench->store), "01", hash_string(HASH_START, "01")));
    finish(bench, "02");
    finish(bench, "outrun-20270101");
    assert_int_equal(must_sync(bench->store), NOTICE_TIDIED);
    // The two saves do not fit in one, and the backup is still taken.
    assert_true(must_import(bench->store, backup));
    assert_int_equal(must_sync(bench->store), NOTICE_TIDIED);

    const Save *kept = store_view(bench->store);
    assert_true(finishes_has(kept, "01") && finishes_has(kept, "02") && finishes_has(kept, day(&bench->arena, 2)));
    assert_false(finishes_has(kept, day(&bench->arena, 1)));
    assert_non_null(records_best(kept, "02", hash_string(HASH_START, "02")));
    assert_non_null(save_find(kept, TABLE_RECORDS, &mine));
    assert_non_null(save_find(
        kept, TABLE_DISTANCES,
        &(DistanceRecord){"outrun", "outrun-20270101", .sim = level_usual_rules("outrun-20270101")->version}));
    assert_int_equal(records_distance_in_mode(kept, &modes[MODE_OUTRUN]), 900);
}

static void the_sectors_of_old_edits_give_way_in_silence(void **state)
{
    StoreRig *bench = *state;
    Save save = {.arena = &bench->arena};
    save_put(&save, TABLE_RECORDS, &(Record){.level = "07", .content = 1});
    for (Hash content = 1; content <= MOST_SECTOR_ROWS; content++)
        save_put(&save, TABLE_SECTORS, &(SectorBest){.content = content, .ticks = 9});
    open_with(bench, &save);
    finish(bench, "01");
    assert_int_equal(must_sync(bench->store), 0);
    const Save *kept = store_view(bench->store);
    assert_non_null(save_find(kept, TABLE_SECTORS, &(SectorBest){.content = hash_string(HASH_START, "01")}));
    assert_non_null(save_find(kept, TABLE_SECTORS, &(SectorBest){.content = 1}));
    assert_int_equal(rows_in(bench->store, TABLE_SECTORS), MOST_SECTOR_ROWS);
}

static void a_full_library_gives_up_the_bin_and_then_old_unnamed_runs(void **state)
{
    StoreRig *bench = *state;
    enum { BEST = 1, OLD = 2, BINNED = 3, NEWER = 4 };
    Save save = {.arena = &bench->arena}, gains = {.arena = &bench->arena};
    save_put(&save, TABLE_RECORDS, &(Record){.level = "01", .ticks_replay = BEST});
    save_put(&save, TABLE_RECORDS, &(Record){.level = day(&bench->arena, 0), .ticks_replay = OLD});
    for (Id id = 1; id <= SAVE_MAX_ROWS; id++)
        save_put(
            &save, TABLE_REPLAYS,
            &(ReplayEntry){.id = id, .own = true, .added = (Stamp)id, .binned = id == BINNED, .pinned = id > NEWER});
    static const Id leavers[] = {BINNED, OLD, NEWER};
    for (int i = 0; i < COUNT_OF(leavers); i++) {
        save_put(&gains, TABLE_REPLAYS, &(ReplayEntry){.id = (Id)(2 * SAVE_MAX_ROWS + i)});
        assert_false(room_make_for_import(&save, &gains));
        assert_true(room_make_for_run(&save, &gains));
        assert_null(replay_list_find(&save, leavers[i]));
    }
    save_put(&gains, TABLE_REPLAYS, &(ReplayEntry){.id = (Id)3 * SAVE_MAX_ROWS});
    assert_false(room_make_for_run(&save, &gains));
}

static void nothing_is_claimed_that_found_no_room(void **state)
{
    StoreRig *bench = *state;
    Save save = {.arena = &bench->arena};
    for (int i = 0; i < SAVE_MAX_ROWS; i++) {
        char level[NAME_SIZE];
        snprintf(level, sizeof level, "extra-%05d", i);
        save_put(&save, TABLE_FINISHES, &(Finish){.level = level});
        save_put(&save, TABLE_RECORDS, &(Record){.level = level});
        save_put(&save, TABLE_EARNINGS, &(Earning){.id = (Id)i + 1, .coins = 1});
    }
    open_with(bench, &save);
    RunOutcome outcome = finish(bench, "01");
    assert_false(outcome.records.best_time || outcome.records.best_score || outcome.new_medal || outcome.can_double);
    assert_int_equal(outcome.coins, 0);
    assert_string_equal(outcome.unpaid, REASON_SAVE_FULL);
    assert_int_equal(must_sync(bench->store), NOTICE_CROWDED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(years_of_dailies_and_outruns_give_way_to_a_new_result_oldest_first),
        STORE_TEST(the_sectors_of_old_edits_give_way_in_silence),
        STORE_TEST(a_full_library_gives_up_the_bin_and_then_old_unnamed_runs),
        STORE_TEST(nothing_is_claimed_that_found_no_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
