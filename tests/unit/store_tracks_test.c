#include "save/store/tracks.h"
#include "tests/support/disk.h"

static Id put(Store *store, Id id, const char *text)
{
    return store_put_track(store, (TrackEntry){.id = id, .name = "Mine", .content = 1, .own = true}, text);
}

static void many_edits_leave_one_operation_and_one_file(void **state)
{
    StoreRig *bench = *state;
    Id track = put(bench->store, 0, "first");
    must_sync(bench->store);
    put(bench->store, track, "second");
    put(bench->store, track, "third");
    assert_int_equal(store_waiting(bench->store), 1);
    must_sync(bench->store);
    reopen(bench);
    assert_string_equal(store_track_text(bench->store, &bench->arena, track), "third");
    assert_int_equal(disk_count(bench->disk, "levels/"), 1);
}

static void a_kill_at_any_write_leaves_the_old_text_or_the_new(void **state)
{
    StoreRig *bench = *state;
    Id track = put(bench->store, 0, "old");
    must_sync(bench->store);
    for (int writes = 0; writes <= 4; writes++) {
        Disk *disk = disk_copy(bench->disk);
        Store *store = disk_open(disk);
        Error error;
        put(store, track, "new");
        disk->writes_left = writes;
        store_commit(store, &error);
        store_free(store);
        disk->writes_left = DISK_SOUND;
        store = disk_open(disk);
        assert_string_equal(store_track_text(store, &bench->arena, track), writes < 2 ? "old" : "new");
        assert_int_equal(disk_count(disk, "levels/"), 1);
        store_free(store);
        disk_free(disk);
    }
}

static void two_tabs_keep_each_others_tracks(void **state)
{
    StoreRig *bench = *state;
    Store *other = disk_open(bench->disk);
    Id mine = put(bench->store, 0, "mine"), theirs = put(other, 0, "theirs");
    must_sync(bench->store);
    must_sync(other);
    store_free(other);
    reopen(bench);
    assert_string_equal(store_track_text(bench->store, &bench->arena, mine), "mine");
    assert_string_equal(store_track_text(bench->store, &bench->arena, theirs), "theirs");
}

static void an_export_carries_tracks_but_does_not_undo_a_deletion(void **state)
{
    StoreRig *bench = *state;
    Id track = put(bench->store, 0, "same"), twin = put(bench->store, 0, "same");
    const char *exported = store_export(bench->store, &bench->arena);
    Disk *disk = disk_new();
    Store *other = disk_open(disk);
    assert_true(must_import(other, exported));
    store_delete_track(other, twin);
    must_sync(other);
    assert_false(must_import(other, exported));
    assert_string_equal(store_track_text(other, &bench->arena, track), "same");
    assert_null(store_track_text(other, &bench->arena, twin));
    store_free(other);
    disk_free(disk);
}

static void tracks_outlive_the_loss_of_both_score_files(void **state)
{
    StoreRig *bench = *state;
    put(bench->store, 0, "precious");
    must_sync(bench->store);
    disk_put(bench->disk, "score.json", "{");
    disk_put(bench->disk, "score.backup.json", "{");
    reopen(bench);
    assert_int_equal(rows_in(bench->store, TABLE_TRACKS), 1);
    SAVE_EACH (TrackEntry, track, store_view(bench->store), TABLE_TRACKS)
        assert_string_equal(store_track_text(bench->store, &bench->arena, track->id), "precious");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(many_edits_leave_one_operation_and_one_file),
        STORE_TEST(a_kill_at_any_write_leaves_the_old_text_or_the_new),
        STORE_TEST(two_tabs_keep_each_others_tracks),
        STORE_TEST(an_export_carries_tracks_but_does_not_undo_a_deletion),
        STORE_TEST(tracks_outlive_the_loss_of_both_score_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
