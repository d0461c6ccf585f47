// Storage that fails, kills, damage and saves from the future.

#include "save/tables/score_file.h"
#include "tests/support/disk.h"

#include <string.h>

#define NEWER_SAVE "{\"format\": 99, \"wallet\": {\"gems\": 5}}"

static bool any_file_holds(const Disk *disk, const char *text)
{
    for (int i = 0; i < disk->count; i++)
        if (strcmp(disk->files[i].bytes, text) == 0) return true;
    return false;
}

static void nothing_is_written_after_a_failed_load(void **state)
{
    StoreRig *bench = *state;
    Id old = record_run(bench->store, "01", 90, 1, 5);
    must_sync(bench->store);
    store_free(bench->store);
    bench->store = disk_store(bench->disk);

    bench->disk->unreadable = true;
    int changes = bench->disk->changes;
    Id fresh = record_run(bench->store, "02", 90, 1, 7);
    Error error;
    assert_int_equal(store_commit(bench->store, &error), COMMIT_FAILED);
    store_confirm(bench->store);
    assert_int_equal(bench->disk->changes, changes);
    assert_true(has_replay(bench->store, fresh));

    bench->disk->unreadable = false;
    must_sync(bench->store);
    reopen(bench);
    assert_int_equal(earned(bench->store), 12);
    assert_true(has_replay(bench->store, old) && has_replay(bench->store, fresh));
}

static void the_save_can_be_seen_on_storage_that_is_full(void **state)
{
    StoreRig *bench = *state;
    record_run(bench->store, "01", 90, 1, 5);
    must_sync(bench->store);
    bench->disk->writes_left = 0;
    Store *store = disk_store(bench->disk);
    record_run(store, "02", 90, 1, 7);
    Error error;
    assert_int_equal(store_commit(store, &error), COMMIT_FAILED);
    assert_int_equal(earned(store), 12);
    store_free(store);
}

static void a_write_whose_answer_was_lost_is_not_applied_again(void **state)
{
    StoreRig *bench = *state;
    // By then, the receipt is there, then only the earning, and then neither.
    const int runs_meanwhile[] = {0, SCORE_RECEIPTS + 1, LEDGER_LISTED + 1};
    Store *other = disk_open(bench->disk);
    int64_t expected = 0;
    for (int i = 0; i < COUNT_OF(runs_meanwhile); i++) {
        Error error;
        record_run(bench->store, "01", 90, 1, 1000);
        assert_int_equal(store_commit(bench->store, &error), COMMIT_WRITTEN);
        for (int run = 0; run < runs_meanwhile[i]; run++) record_run(other, "02", 90, 1, 1);
        must_sync(other);
        must_sync(bench->store);
        expected += 1000 + runs_meanwhile[i];
        assert_int_equal(earned(bench->store), expected);
    }
    store_free(other);
}

static void a_retry_does_not_undo_what_another_tab_did_since(void **state)
{
    StoreRig *bench = *state;
    Error error;
    Id replay = record_run(bench->store, "01", 90, 1, 0);
    assert_int_equal(store_commit(bench->store, &error), COMMIT_WRITTEN);
    Store *other = disk_open(bench->disk);
    store_bin(other, replay, true);
    store_empty_bin(other);
    must_sync(other);
    must_sync(bench->store);
    assert_false(has_replay(bench->store, replay));
    store_free(other);
}

/// Queues a bit of everything, so that the commit writes replays, both copies, and removes files.
static void queue_busy_commit(Store *store, Id doomed)
{
    record_run(store, "01", 20, 1, 100);
    record_run(store, "02", 90, 1, 100);
    store_bin(store, doomed, true);
    store_empty_bin(store);
    assert_true(store_spend(store, "kart", 150));
}

static void a_kill_between_any_two_file_operations_leaves_all_or_nothing(void **state)
{
    StoreRig *bench = *state;
    Id best = record_run(bench->store, "01", 30, 1, 5), doomed = 0;
    for (int i = 0; i <= RECENT_REPLAYS; i++) doomed = record_run(bench->store, "01", 90, 100 - i, 0);
    must_sync(bench->store);

    for (int damaged = 0; damaged < 2; damaged++) {
        if (damaged) disk_put(bench->disk, "score.json", "{\"format\":1,\"fini");
        int kills = 0;
        for (bool survived = false; !survived; kills++) {
            Disk *disk = disk_copy(bench->disk);
            Store *store = disk_store(disk);
            Error error;
            disk->writes_left = 0;
            store_commit(store, &error);
            queue_busy_commit(store, doomed);
            disk->writes_left = kills;
            survived = store_commit(store, &error) == COMMIT_WRITTEN;
            store_free(store);

            disk->writes_left = DISK_SOUND;
            store = disk_open(disk);
            bool landed = earned(store) == 205;
            assert_true(landed || (!survived && earned(store) == 5));
            assert_int_equal(rows_in(store, TABLE_PURCHASES), landed);
            assert_true(landed || (has_replay(store, best) && has_replay(store, doomed)));
            SAVE_EACH (Record, record, store_view(store), TABLE_RECORDS)
                assert_true(has_replay(store, record->ticks_replay) && has_replay(store, record->score_replay));
            assert_int_equal(disk_count(disk, "replays/"), rows_in(store, TABLE_REPLAYS));
            assert_int_equal(any_file_holds(disk, "{\"format\":1,\"fini"), damaged);
            store_free(store);
            disk_free(disk);
        }
        assert_true(kills >= 6);
    }
}

static void a_damaged_save_is_set_aside_and_the_last_good_copy_is_used(void **state)
{
    StoreRig *bench = *state;
    Id replay = record_run(bench->store, "01", 90, 1, 5);
    must_sync(bench->store);
    const char *good = disk_text(bench->disk, "score.json");
    char *negative = arena_copy(&bench->arena, good, strlen(good));
    strstr(negative, "\"ticks\":90")[strlen("\"ticks\":")] = '-';
    strstr(negative, "\"ticks\":-0")[strlen("\"ticks\":-")] = '1';
    const char *const damage[] = {
        "",
        "\xff\xfe\x01",
        "{}",
        "[]",
        "null",
        "{\"format\":1}",
        "{\"format\":0}",
        negative,
        arena_copy(&bench->arena, good, strlen(good) / 2),
    };
    for (int i = 0; i < COUNT_OF(damage); i++) {
        disk_put(bench->disk, "score.json", damage[i]);
        assert_int_equal(reopen(bench), NOTICE_RECOVERED);
        assert_int_equal(earned(bench->store), 5);
        assert_true(has_replay(bench->store, replay));
        assert_int_equal(reopen(bench), 0);
    }
    assert_int_equal(disk_count(bench->disk, "score.damaged-"), COUNT_OF(damage));
    for (int i = 0; i < COUNT_OF(damage); i++) assert_true(any_file_holds(bench->disk, damage[i]));
}

static void a_missing_save_or_a_damaged_backup_is_mended(void **state)
{
    StoreRig *bench = *state;
    record_run(bench->store, "01", 90, 1, 5);
    must_sync(bench->store);
    disk_put(bench->disk, "score.backup.json", "rubbish");
    assert_int_equal(reopen(bench), 0);
    assert_true(any_file_holds(bench->disk, "rubbish"));
    disk_put(bench->disk, "score.json", NULL);
    assert_int_equal(reopen(bench), NOTICE_RECOVERED);
    assert_int_equal(earned(bench->store), 5);
}

static void an_open_game_restores_a_save_that_lost_both_copies(void **state)
{
    StoreRig *bench = *state;
    record_run(bench->store, "01", 90, 1, 5);
    must_sync(bench->store);
    disk_put(bench->disk, "score.json", "one");
    disk_put(bench->disk, "score.backup.json", "two");
    assert_int_equal(must_sync(bench->store), NOTICE_RECOVERED);
    reopen(bench);
    assert_int_equal(earned(bench->store), 5);
}

static void replays_outlive_the_loss_of_both_copies(void **state)
{
    StoreRig *bench = *state;
    enum { LEVELS = RECENT_REPLAYS + 5 };
    for (int i = 0; i < LEVELS; i++)
        record_run(bench->store, (char[]){'a', (char)('0' + i / 10), (char)('0' + i % 10), 0}, 30, 1, 0);
    must_sync(bench->store);
    disk_put(bench->disk, "score.json", "one");
    disk_put(bench->disk, "score.backup.json", "two");
    assert_int_equal(reopen(bench), NOTICE_RESTARTED);
    assert_true(any_file_holds(bench->disk, "one") && any_file_holds(bench->disk, "two"));
    assert_int_equal(rows_in(bench->store, TABLE_REPLAYS), LEVELS);
    SAVE_EACH (ReplayEntry, entry, store_view(bench->store), TABLE_REPLAYS)
        assert_true(entry->pinned && has_replay(bench->store, entry->id));
}

static void a_newer_save_is_left_untouched(void **state)
{
    StoreRig *bench = *state;
    for (int in_backup = 0; in_backup < 2; in_backup++) {
        disk_put(bench->disk, "score.json", in_backup ? "damaged" : NEWER_SAVE);
        if (in_backup) disk_put(bench->disk, "score.backup.json", NEWER_SAVE);
        int changes = bench->disk->changes;
        record_run(bench->store, "01", 90, 1, 5);
        Error error;
        assert_int_equal(store_commit(bench->store, &error), COMMIT_NEWER);
        store_confirm(bench->store);
        assert_non_null(strstr(error.message, "newer version"));
        assert_int_equal(bench->disk->changes, changes);
        assert_int_equal(store_waiting(bench->store), in_backup + 1);
    }
    assert_int_equal(earned(bench->store), 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(nothing_is_written_after_a_failed_load),
        STORE_TEST(the_save_can_be_seen_on_storage_that_is_full),
        STORE_TEST(a_write_whose_answer_was_lost_is_not_applied_again),
        STORE_TEST(a_retry_does_not_undo_what_another_tab_did_since),
        STORE_TEST(a_kill_between_any_two_file_operations_leaves_all_or_nothing),
        STORE_TEST(a_damaged_save_is_set_aside_and_the_last_good_copy_is_used),
        STORE_TEST(a_missing_save_or_a_damaged_backup_is_mended),
        STORE_TEST(an_open_game_restores_a_save_that_lost_both_copies),
        STORE_TEST(replays_outlive_the_loss_of_both_copies),
        STORE_TEST(a_newer_save_is_left_untouched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
