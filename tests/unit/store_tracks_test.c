#include "save/store/tracks.h"
#include "tests/support/disk.h"

#include <string.h>

static Id edit(Store *store, Draft *draft, const char *text)
{
    Error error;
    assert_true(store_put_track(store, draft, (TrackEntry){.name = "Mine", .content = 1, .own = true}, text, &error));
    return draft->id;
}

static Id put(Store *store, Id id, const char *text)
{
    Draft draft = store_draft_of(store, id);
    return edit(store, &draft, text);
}

static int live_tracks_with(Store *store, Arena *arena, const char *text)
{
    int count = 0;
    SAVE_EACH (TrackEntry, track, store_view(store), TABLE_TRACKS)
        count += track_is_live(track) && strcmp(store_track_text(store, arena, track->id), text) == 0;
    return count;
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

static void an_export_carries_tracks_and_undoes_a_deletion_only_when_it_is_chosen(void **state)
{
    StoreRig *bench = *state;
    Id track = put(bench->store, 0, "same"), twin = put(bench->store, 0, "same");
    const char *exported = export_of(bench->store, &bench->arena);
    Disk *disk = disk_new();
    Store *other = disk_open(disk);
    assert_true(must_import(other, exported));
    for (int empties = 0; empties <= 1; empties++) {
        store_bin_track(other, twin, true);
        if (empties) store_empty_bin(other);
        must_sync(other);
        assert_false(merge_mirror(other, exported));
        assert_true(must_import(other, exported));
        must_sync(other);
        assert_false(must_import(other, exported));
        assert_true(track_is_live(track_list_find(store_view(other), twin)));
        assert_string_equal(store_track_text(other, &bench->arena, track), "same");
        assert_int_equal(live_tracks_with(other, &bench->arena, "same"), 2);
    }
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

static void two_tabs_that_edit_one_track_keep_both_versions(void **state)
{
    StoreRig *bench = *state;
    Draft first = {0};
    Id track = edit(bench->store, &first, "start");
    must_sync(bench->store);
    Store *other = disk_open(bench->disk);
    Draft second = store_draft_of(other, track);
    edit(other, &second, "theirs");
    must_sync(other);
    edit(bench->store, &first, "start");
    assert_int_equal(store_waiting(bench->store), 0);

    edit(bench->store, &first, "mine");
    assert_int_equal(must_sync(bench->store), NOTICE_FORKED);
    edit(bench->store, &first, "mine, later");
    edit(other, &second, "theirs, later");
    assert_int_equal(must_sync(other) | must_sync(bench->store), 0);
    assert_int_equal(rows_in(bench->store, TABLE_TRACKS), 2);
    assert_string_equal(store_track_text(bench->store, &bench->arena, track), "theirs, later");
    assert_string_equal(store_track_text(bench->store, &bench->arena, first.id), "mine, later");
    store_free(other);
}

static void an_import_keeps_both_versions_of_a_track_once(void **state)
{
    StoreRig *bench = *state;
    Id track = put(bench->store, 0, "start");
    must_sync(bench->store);
    Disk *disk = disk_copy(bench->disk);
    Store *other = disk_open(disk);
    put(bench->store, track, "mine");
    test_clock += 1000;
    put(other, track, "theirs");
    Store *stores[] = {bench->store, other};
    const char *exports[] = {export_of(other, &bench->arena), export_of(bench->store, &bench->arena)};
    for (int i = 0; i < 2; i++) {
        assert_true(must_import(stores[i], exports[i]));
        must_sync(stores[i]);
        assert_false(must_import(stores[i], exports[0]) || must_import(stores[i], exports[1]));
        assert_int_equal(live_tracks_with(stores[i], &bench->arena, "mine"), 1);
        assert_int_equal(live_tracks_with(stores[i], &bench->arena, "theirs"), 1);
    }
    store_free(other);
    disk_free(disk);
}

static void a_track_comes_back_from_the_bin_even_if_it_was_never_stored(void **state)
{
    StoreRig *bench = *state;
    Id track = put(bench->store, 0, "precious");
    store_bin_track(bench->store, track, true);
    must_sync(bench->store);
    reopen(bench);
    assert_int_equal(live_tracks_with(bench->store, &bench->arena, "precious"), 0);
    store_bin_track(bench->store, track, false);
    assert_int_equal(must_sync(bench->store), 0);
    assert_int_equal(live_tracks_with(bench->store, &bench->arena, "precious"), 1);
}

/// Puts every track with this text in the bin.
static void delete_tracks_with(StoreRig *bench, const char *text)
{
    ScoreFile before = score_file_copy(&bench->arena, &(ScoreFile){.save = *store_view(bench->store)});
    SAVE_EACH (TrackEntry, track, &before.save, TABLE_TRACKS)
        if (track->file == replay_list_id(text)) store_bin_track(bench->store, track->id, true);
}

static void another_version_of_a_deleted_track_is_imported_and_leaves_the_bin_as_it_was(void **state)
{
    StoreRig *bench = *state;
    Id track = put(bench->store, 0, "mine");
    must_sync(bench->store);
    Disk *disk = disk_copy(bench->disk);
    Store *other = disk_open(disk);
    put(other, track, "theirs");
    test_clock += 1000;
    store_bin_track(bench->store, track, true);
    const char *text = export_of(other, &bench->arena);
    assert_true(must_import(bench->store, text));
    must_sync(bench->store);
    assert_false(must_import(bench->store, text));
    assert_int_equal(live_tracks_with(bench->store, &bench->arena, "theirs"), 1);
    int binned = 0;
    SAVE_EACH (TrackEntry, row, store_view(bench->store), TABLE_TRACKS)
        binned += row->binned && strcmp(store_track_text(bench->store, &bench->arena, row->id), "mine") == 0;
    assert_int_equal(binned, 1);
    store_free(other);
    disk_free(disk);
}

static void an_earlier_version_comes_back_from_a_backup_however_often_its_copy_is_deleted(void **state)
{
    StoreRig *bench = *state;
    Id track = put(bench->store, 0, "early");
    const char *backup = export_of(bench->store, &bench->arena);
    put(bench->store, track, "late");
    for (int round = 0; round < 3; round++) {
        assert_true(must_import(bench->store, backup));
        must_sync(bench->store);
        assert_int_equal(live_tracks_with(bench->store, &bench->arena, "early"), 1);
        delete_tracks_with(bench, "early");
        if (round > 0) store_empty_bin(bench->store);
        assert_false(merge_mirror(bench->store, backup));
    }
    assert_string_equal(store_track_text(bench->store, &bench->arena, track), "late");
}

static void emptying_the_bin_spares_what_another_tab_has_just_deleted_whatever_the_clock_said(void **state)
{
    StoreRig *bench = *state;
    Id seen = put(bench->store, 0, "seen"), unseen = put(bench->store, 0, "unseen");
    test_clock += TEST_YEAR;
    store_bin_track(bench->store, seen, true);
    must_sync(bench->store);
    test_clock -= TEST_YEAR;
    Store *other = disk_open(bench->disk);
    store_bin_track(other, unseen, true);
    must_sync(other);
    store_empty_bin(bench->store);
    must_sync(bench->store);
    test_clock += TEST_YEAR;
    reopen(bench);
    assert_null(store_track_text(bench->store, &bench->arena, seen));
    assert_string_equal(store_track_text(bench->store, &bench->arena, unseen), "unseen");
    store_free(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(many_edits_leave_one_operation_and_one_file),
        STORE_TEST(a_kill_at_any_write_leaves_the_old_text_or_the_new),
        STORE_TEST(two_tabs_keep_each_others_tracks),
        STORE_TEST(an_export_carries_tracks_and_undoes_a_deletion_only_when_it_is_chosen),
        STORE_TEST(tracks_outlive_the_loss_of_both_score_files),
        STORE_TEST(two_tabs_that_edit_one_track_keep_both_versions),
        STORE_TEST(an_import_keeps_both_versions_of_a_track_once),
        STORE_TEST(a_track_comes_back_from_the_bin_even_if_it_was_never_stored),
        STORE_TEST(another_version_of_a_deleted_track_is_imported_and_leaves_the_bin_as_it_was),
        STORE_TEST(an_earlier_version_comes_back_from_a_backup_however_often_its_copy_is_deleted),
        STORE_TEST(emptying_the_bin_spares_what_another_tab_has_just_deleted_whatever_the_clock_said),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
