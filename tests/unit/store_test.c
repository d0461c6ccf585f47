// Operations, the list of replays, and the ledger, on storage that works.

#include "tests/support/disk.h"

#include <stdio.h>
#include <string.h>

static void a_run_shows_at_once_and_is_there_after_a_restart(void **state)
{
    StoreRig *bench = *state;
    Id replay = record_run(bench->store, "01", 90, 1200, 7);
    assert_int_equal(earned(bench->store), 7);
    assert_true(has_replay(bench->store, replay));
    assert_int_equal(store_waiting(bench->store), 1);

    must_sync(bench->store);
    assert_int_equal(store_waiting(bench->store), 0);
    assert_int_equal(reopen(bench), 0);
    assert_int_equal(earned(bench->store), 7);
    assert_true(has_replay(bench->store, replay));
    assert_int_equal(replay_list_find(store_view(bench->store), replay)->score, 1200);
}

static void a_sync_with_nothing_waiting_writes_nothing(void **state)
{
    StoreRig *bench = *state;
    record_run(bench->store, "01", 90, 1, 7);
    must_sync(bench->store);
    int changes = bench->disk->changes;
    reopen(bench);
    assert_int_equal(bench->disk->changes, changes);
}

static void two_equal_runs_share_a_replay_and_both_pay(void **state)
{
    StoreRig *bench = *state;
    Id first = record_run(bench->store, "01", 90, 1, 7);
    assert_int_equal(record_run(bench->store, "01", 90, 1, 7), first);
    must_sync(bench->store);
    assert_int_equal(earned(bench->store), 14);
    assert_int_equal(disk_count(bench->disk, "replays/"), 1);
}

static void a_change_made_during_a_sync_waits_for_the_next(void **state)
{
    StoreRig *bench = *state;
    Error error;
    store_set_setting(bench->store, "volume", "1");
    assert_int_equal(store_commit(bench->store, &error), COMMIT_WRITTEN);
    store_set_setting(bench->store, "volume", "2");
    store_confirm(bench->store);
    assert_int_equal(store_waiting(bench->store), 1);
    must_sync(bench->store);
    reopen(bench);
    assert_string_equal(save_setting(store_view(bench->store), "volume", ""), "2");
}

static void the_last_change_wins_even_if_the_clock_went_back(void **state)
{
    StoreRig *bench = *state;
    Id replay = record_run(bench->store, "01", 90, 1, 0);
    for (int i = 9; i >= 0; i--) {
        char text[2] = {(char)('0' + i)};
        test_clock -= 1000;
        store_set_setting(bench->store, "volume", text);
        store_rename(bench->store, replay, text);
        store_pin(bench->store, replay, i % 2);
        must_sync(bench->store);
        const Save *save = store_view(bench->store);
        assert_string_equal(save_setting(save, "volume", ""), text);
        assert_string_equal(replay_list_find(save, replay)->name, text);
        assert_int_equal(replay_list_find(save, replay)->pinned, i % 2);
    }
}

static void a_dragged_slider_queues_one_operation(void **state)
{
    StoreRig *bench = *state;
    for (int i = 0; i < 100; i++) {
        char value[16];
        snprintf(value, sizeof value, "%d", i);
        assert_true(store_set_setting(bench->store, "volume", value));
    }
    assert_int_equal(store_waiting(bench->store), 1);
    must_sync(bench->store);
    assert_string_equal(save_setting(store_view(bench->store), "volume", ""), "99");
}

static void any_name_can_be_read_back(void **state)
{
    StoreRig *bench = *state;
    Id replay = record_run(bench->store, "01", 90, 1, 0);
    char long_name[301] = "";
    for (int i = 0; i < 300; i++) long_name[i] = "€"[i % 3];
    const char *const names[][2] = {
        {"\"<b>\\\n\t", "\"<b>\\\n\t"}, {"cut\xff here", "cut"}, {long_name, long_name + 300 - 126}, {"", ""}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        store_rename(bench->store, replay, names[i][0]);
        must_sync(bench->store);
        assert_int_equal(reopen(bench), 0);
        assert_string_equal(replay_list_find(store_view(bench->store), replay)->name, names[i][1]);
    }
}

static void only_ordinary_replays_roll_over(void **state)
{
    StoreRig *bench = *state;
    Store *store = bench->store;
    Id fastest = record_run(store, "01", 30, 1, 0), highest = record_run(store, "01", 90, 9999, 0);
    Id pinned = record_run(store, "01", 90, 2, 0), oldest = record_run(store, "01", 90, 3, 0);
    store_pin(store, pinned, true);
    Id next_oldest = record_run(store, "01", 90, 4, 0);
    for (int i = 2; i < RECENT_REPLAYS; i++) record_run(store, "01", 90, 10 + i, 0);
    must_sync(store);
    assert_true(has_replay(store, oldest));

    record_run(store, "01", 90, 5, 0);
    must_sync(store);
    assert_false(has_replay(store, oldest));
    assert_true(has_replay(store, next_oldest) && has_replay(store, fastest) && has_replay(store, highest));
    assert_true(has_replay(store, pinned));
    assert_int_equal(disk_count(bench->disk, "replays/"), RECENT_REPLAYS + 3);

    store_pin(store, pinned, false);
    record_run(store, "01", 90, 6, 0);
    assert_true(has_replay(store, pinned));
    assert_false(has_replay(store, next_oldest));
}

static void a_pin_holds_when_another_tab_rolls_the_replay_over_first(void **state)
{
    StoreRig *bench = *state;
    record_run(bench->store, "01", 30, 9999, 0);
    Id replay = record_run(bench->store, "01", 90, 1, 0);
    must_sync(bench->store);
    store_pin(bench->store, replay, true);

    Store *other = disk_open(bench->disk);
    for (int i = 0; i < RECENT_REPLAYS; i++) record_run(other, "01", 90, 10 + i, 0);
    must_sync(other);
    assert_false(has_replay(other, replay));
    must_sync(bench->store);
    must_sync(other);
    assert_true(has_replay(other, replay));
    store_free(other);
}

static void deleting_a_best_replay_keeps_its_record(void **state)
{
    StoreRig *bench = *state;
    Id replay = record_run(bench->store, "01", 30, 5, 3);
    must_sync(bench->store);
    store_bin(bench->store, replay, true);
    store_empty_bin(bench->store);
    must_sync(bench->store);
    reopen(bench);
    assert_int_equal(rows_in(bench->store, TABLE_REPLAYS) + disk_count(bench->disk, "replays/"), 0);
    assert_int_equal(rows_in(bench->store, TABLE_RECORDS), 1);
    assert_int_equal(earned(bench->store), 3);
}

static void a_reward_is_paid_once_for_a_run(void **state)
{
    StoreRig *bench = *state;
    record_run(bench->store, "01", 90, 1, 7);
    assert_true(store_grant_reward(bench->store, last_run, 7));
    assert_false(store_grant_reward(bench->store, last_run, 7));
    must_sync(bench->store);
    assert_false(store_grant_reward(bench->store, last_run, 7));
    assert_false(store_grant_reward(bench->store, last_run + 1, 7));
    assert_int_equal(earned(bench->store), 14);
}

static void two_tabs_cannot_spend_the_same_coins(void **state)
{
    StoreRig *bench = *state;
    record_run(bench->store, "01", 90, 1, 100);
    must_sync(bench->store);
    Store *other = disk_open(bench->disk);
    assert_false(store_spend(other, "rocket", 101));
    assert_true(store_spend(bench->store, "paint", 10) && store_spend(bench->store, "kart", 80));
    assert_true(store_spend(other, "paint", 10) && store_spend(other, "car", 80));

    assert_int_equal(must_sync(bench->store), 0);
    assert_int_equal(must_sync(other), NOTICE_DECLINED);
    assert_int_equal(ledger_balance(store_view(other)), 10);
    assert_int_equal(rows_in(other, TABLE_PURCHASES), 2);
    assert_int_equal(store_waiting(other), 0);
    store_free(other);
}

static void the_save_stops_growing_in_ordinary_play(void **state)
{
    StoreRig *bench = *state;
    enum { RUNS = 400, SETTLED = 150 };
    size_t settled_size = 0;
    for (int run = 1; run <= RUNS; run++) {
        record_run(bench->store, "01", 60 + run % 7, 1000 + run, 3);
        must_sync(bench->store);
        if (run % 3 == 0) reopen(bench);
        if (run == SETTLED) settled_size = strlen(disk_text(bench->disk, "score.json"));
    }
    assert_int_equal(earned(bench->store), 3 * RUNS);
    assert_int_equal(rows_in(bench->store, TABLE_EARNINGS), LEDGER_LISTED);
    assert_int_equal(rows_in(bench->store, TABLE_PURSES), 1);
    // Only the digits of a few numbers may be added.
    assert_true(strlen(disk_text(bench->disk, "score.json")) < settled_size + settled_size / 20);
}

static void files_that_are_not_the_stores_are_left_alone(void **state)
{
    StoreRig *bench = *state;
    const char *const paths[] = {"levels/draft.json", "replays/mine.json", "replays/0123456789abcdef.json"};
    for (int i = 0; i < COUNT_OF(paths); i++) disk_put(bench->disk, paths[i], "keep me");
    record_run(bench->store, "01", 90, 1, 0);
    must_sync(bench->store);
    for (int i = 0; i < COUNT_OF(paths); i++) assert_string_equal(disk_text(bench->disk, paths[i]), "keep me");
    assert_int_equal(rows_in(bench->store, TABLE_REPLAYS), 1);
}

static void only_unnamed_runs_of_the_players_own_roll_over(void **state)
{
    StoreRig *bench = *state;
    Store *store = bench->store;
    record_run(store, "01", 30, 9999, 0);
    Id named = record_run(store, "01", 90, 1, 0), plain = record_run(store, "01", 90, 2, 0);
    store_rename(store, named, "Mine");
    enum { FRIENDS = RECENT_REPLAYS + 5 };
    for (int i = 0; i < FRIENDS; i++)
        must_import(store, replay_write(&bench->arena, made_up_run(&bench->arena, "02", 90, i, 0)).data);
    assert_true(has_replay(store, plain));
    for (int i = 0; i < RECENT_REPLAYS; i++) record_run(store, "01", 90, 10 + i, 0);
    must_sync(store);
    assert_true(has_replay(store, named) && !has_replay(store, plain));
    assert_int_equal(disk_count(bench->disk, "replays/"), 2 + FRIENDS + RECENT_REPLAYS);
}

static void a_deleted_replay_stays_in_the_bin_whatever_the_clock_says(void **state)
{
    StoreRig *bench = *state;
    Id restored = record_run(bench->store, "01", 90, 1, 0), left = record_run(bench->store, "01", 90, 2, 0);
    store_bin(bench->store, restored, true);
    store_bin(bench->store, left, true);
    for (int i = 0; i <= RECENT_REPLAYS; i++) record_run(bench->store, "01", 80, 10 + i, 0);
    must_sync(bench->store);
    test_clock += TEST_YEAR;
    reopen(bench);
    assert_true(has_replay(bench->store, left));
    store_bin(bench->store, restored, false);
    record_run(bench->store, "01", 80, 9, 0);
    store_empty_bin(bench->store);
    must_sync(bench->store);
    assert_true(has_replay(bench->store, restored) && !has_replay(bench->store, left));
    assert_int_equal(disk_count(bench->disk, "replays/"), rows_in(bench->store, TABLE_REPLAYS));
}

static void a_run_under_a_wrong_clock_does_not_misdate_later_ones(void **state)
{
    StoreRig *bench = *state;
    test_clock += TEST_YEAR;
    Id misdated = record_run(bench->store, "01", 90, 1, 0);
    test_clock -= TEST_YEAR;
    Id later = record_run(bench->store, "01", 90, 2, 0);
    must_sync(bench->store);
    reopen(bench);
    const Save *save = store_view(bench->store);
    assert_int_equal(replay_list_find(save, later)->added, test_clock);
    assert_true(replay_list_order(replay_list_find(save, later)) > replay_list_order(replay_list_find(save, misdated)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(a_run_shows_at_once_and_is_there_after_a_restart),
        STORE_TEST(a_sync_with_nothing_waiting_writes_nothing),
        STORE_TEST(two_equal_runs_share_a_replay_and_both_pay),
        STORE_TEST(a_change_made_during_a_sync_waits_for_the_next),
        STORE_TEST(the_last_change_wins_even_if_the_clock_went_back),
        STORE_TEST(a_dragged_slider_queues_one_operation),
        STORE_TEST(any_name_can_be_read_back),
        STORE_TEST(only_ordinary_replays_roll_over),
        STORE_TEST(a_pin_holds_when_another_tab_rolls_the_replay_over_first),
        STORE_TEST(deleting_a_best_replay_keeps_its_record),
        STORE_TEST(a_reward_is_paid_once_for_a_run),
        STORE_TEST(two_tabs_cannot_spend_the_same_coins),
        STORE_TEST(the_save_stops_growing_in_ordinary_play),
        STORE_TEST(files_that_are_not_the_stores_are_left_alone),
        STORE_TEST(only_unnamed_runs_of_the_players_own_roll_over),
        STORE_TEST(a_deleted_replay_stays_in_the_bin_whatever_the_clock_says),
        STORE_TEST(a_run_under_a_wrong_clock_does_not_misdate_later_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
