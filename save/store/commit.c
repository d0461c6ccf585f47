// One round of reading, applying and writing. The order of the writes is what makes a kill harmless: files before
// the score.json that lists them, a damaged file's copy before its replacement, and removals last.

#include "save/store/commit.h"

#include "save/store/store_parts.h"
#include "save/store/tracks.h"
#include "save/tables/ledger.h"

#include <stdio.h>
#include <string.h>

typedef enum { COPY_MISSING, COPY_GOOD, COPY_DAMAGED, COPY_NEWER } CopyState;

/// score.json, or its twin.
typedef struct {
    const char *path;
    Text text;
    CopyState state;
    ScoreFile score;
} Copy;

typedef struct {
    Store *store;
    const Files *files;
    Arena *arena;
    Error *error;
    Copy main, backup;
    bool is_own;        // score.json is the one that this store wrote last, so the folder holds just what it lists
    IdSet replay_files; // that are replays of this save, before the operations
    IdSet track_files;  // all that are in levels/, before the operations
} Commit;

/// Each copy that is known already is spared being parsed.
static bool is_known(Commit *commit, Copy *copy)
{
    const Store *store = commit->store;
    const Text *text = &copy->text, *first = &commit->main.text;
    if (copy == &commit->backup)
        return commit->main.state == COPY_GOOD && text->size == first->size &&
               memcmp(text->data, first->data, text->size) == 0;
    commit->is_own = hash_bytes(HASH_START, text->data, text->size) == store->stored_text;
    if (commit->is_own) copy->score = score_file_copy(commit->arena, &store->stored.score);
    return commit->is_own;
}

static bool read_copy(Commit *commit, const char *path, Copy *copy)
{
    *copy = (Copy){.path = path, .text.arena = commit->arena};
    if (!commit->files->read(commit->files->context, path, &copy->text, commit->error)) return false;
    if (copy->text.data == NULL) return true;
    copy->state = COPY_GOOD;
    if (is_known(commit, copy)) return true;
    Reader reader = {.file = path, .arena = commit->arena, .error = commit->error};
    const Json *root = json_parse(commit->arena, path, copy->text.data, copy->text.size, commit->error);
    if (root == NULL || !score_file_read(&reader, root, &copy->score))
        copy->state = score_file_is_newer(root) ? COPY_NEWER : COPY_DAMAGED;
    return true;
}

/// The best that is left: score.json, its twin, or what this Store last saw.
static ScoreFile choose_copy(Commit *commit, bool *lost)
{
    Store *store = commit->store;
    *lost = false;
    if (commit->main.state == COPY_GOOD) return commit->main.score;
    if (commit->backup.state == COPY_GOOD) {
        store->notices |= NOTICE_RECOVERED;
        return commit->backup.score;
    }
    *lost = true;
    if (commit->main.state == COPY_DAMAGED || commit->backup.state == COPY_DAMAGED)
        store->notices |= store->stored.score.purse != 0 ? NOTICE_RECOVERED : NOTICE_RESTARTED;
    ScoreFile remembered = score_file_copy(commit->arena, &store->stored.score);
    // The lost file may have reached further in its purse, and live on in an export.
    remembered.purse = 0;
    return remembered;
}

/// Lists a file that the save does not: one left by a kill, or by a lost score.json. Nobody knows any more which of
/// the latter were bests or pinned, so they are all pinned.
static void adopt(Commit *commit, Save *save, Id id, bool pinned)
{
    if (store_waiting_file(commit->store, id) != NULL) return;
    Arena scratch = {0};
    Error ignored;
    const char *text = store_read_replay(commit->store, &scratch, id);
    const Replay *replay = text != NULL ? replay_read(&scratch, "", text, strlen(text), &ignored) : NULL;
    if (replay != NULL) {
        ReplayEntry entry = replay_list_describe(replay, id);
        entry.own = true;
        entry.pinned = pinned;
        save_put(save, TABLE_REPLAYS, &entry);
    }
    arena_free(&scratch);
}

static bool has_no_file(const void *entry, const void *files)
{
    return !id_set_has(files, ((const ReplayEntry *)entry)->id);
}

/// Makes the save's list of replays agree with the folder.
static bool take_stock(Commit *commit, Save *save, bool lost)
{
    Listing listing;
    if (!commit->files->list(commit->files->context, "replays", commit->arena, &listing, commit->error)) return false;
    for (int i = 0; i < listing.count; i++) {
        Id id = 0;
        if (!replay_list_id_of_name(listing.names[i], &id)) continue;
        if (replay_list_find(save, id) == NULL) adopt(commit, save, id, lost);
        if (replay_list_find(save, id) != NULL) id_set_add(&commit->replay_files, commit->arena, id);
    }
    id_set_sort(&commit->replay_files);
    save_remove_where(save, TABLE_REPLAYS, has_no_file, &commit->replay_files);
    return true;
}

/// Once score.json is lost, nobody knows which files were earlier versions, so each becomes a track of its own.
static bool take_stock_of_tracks(Commit *commit, Save *save, bool lost)
{
    Listing listing;
    if (!commit->files->list(commit->files->context, "levels", commit->arena, &listing, commit->error)) return false;
    IdSet used = track_list_files(commit->arena, save);
    for (int i = 0; i < listing.count; i++) {
        Id file = 0;
        if (!replay_list_id_of_name(listing.names[i], &file)) continue;
        id_set_add(&commit->track_files, commit->arena, file);
        if (!lost || id_set_has(&used, file) || store_waiting_file(commit->store, file) != NULL) continue;
        save_put(save, TABLE_TRACKS, &(TrackEntry){.id = file, .content = file, .own = true, .file = file});
    }
    return true;
}

static bool survey(Commit *commit, Save *save, bool lost)
{
    if (commit->is_own) {
        SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) id_set_add(&commit->replay_files, commit->arena, entry->id);
        commit->track_files = track_list_files(commit->arena, save);
        return true;
    }
    return take_stock(commit, save, lost) && take_stock_of_tracks(commit, save, lost);
}

static void touch(Store *store, const char *path)
{
    const char *copy = arena_copy(&store->touched_arena, path, strlen(path));
    *ARENA_PUSH(&store->touched_arena, store->touched.names, store->touched.count) = copy;
}

static bool remove_file(Commit *commit, const char *path)
{
    touch(commit->store, path);
    return commit->files->remove(commit->files->context, path, commit->error);
}

static bool write_file(Commit *commit, const char *path, const char *bytes, size_t size)
{
    touch(commit->store, path);
    return commit->files->write(commit->files->context, path, bytes, size, commit->error);
}

static bool write_replays(Commit *commit, const Save *save)
{
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) {
        const char *text = store_waiting_file(commit->store, entry->id);
        if (text == NULL || store_read_replay(commit->store, commit->arena, entry->id) != NULL) continue;
        char path[REPLAY_PATH_SIZE];
        if (!write_file(commit, replay_list_path(entry->id, path), text, strlen(text))) return false;
    }
    return true;
}

static bool write_tracks(Commit *commit, const Save *save)
{
    SAVE_EACH (TrackEntry, track, save, TABLE_TRACKS) {
        const char *text = store_waiting_file(commit->store, track->file);
        if (text == NULL || store_read_track(commit->store, commit->arena, track->file) != NULL) continue;
        char path[TRACK_PATH_SIZE];
        if (!write_file(commit, track_path(track->file, path), text, strlen(text))) return false;
    }
    return true;
}

/// The name comes from the contents, so no damaged file can replace a different one.
static bool set_aside(Commit *commit, const Copy *copy)
{
    char id[ID_TEXT_SIZE], path[sizeof "score.damaged-.json" + ID_TEXT_SIZE];
    id_format(hash_bytes(HASH_START, copy->text.data, copy->text.size), id);
    snprintf(path, sizeof path, "score.damaged-%s.json", id);
    return write_file(commit, path, copy->text.data, copy->text.size);
}

static bool write_copy(Commit *commit, const Copy *copy, Text text)
{
    if (copy->state == COPY_GOOD && strcmp(copy->text.data, text.data) == 0) return true;
    if (copy->state == COPY_DAMAGED && !set_aside(commit, copy)) return false;
    return write_file(commit, copy->path, text.data, text.size);
}

static bool remove_replays(Commit *commit, const Save *save)
{
    for (int i = 0; i < commit->replay_files.count; i++) {
        Id id = commit->replay_files.ids[i];
        char path[REPLAY_PATH_SIZE];
        if (replay_list_find(save, id) == NULL && !remove_file(commit, replay_list_path(id, path))) return false;
    }
    return true;
}

/// A file that is not the text that it is named for was edited by hand, and stays.
static bool remove_tracks(Commit *commit, const Save *save)
{
    IdSet used = track_list_files(commit->arena, save);
    for (int i = 0; i < commit->track_files.count; i++) {
        Id file = commit->track_files.ids[i];
        if (id_set_has(&used, file) || store_read_track(commit->store, commit->arena, file) == NULL) continue;
        char path[TRACK_PATH_SIZE];
        if (!remove_file(commit, track_path(file, path))) return false;
    }
    return true;
}

/// A write can fail after its file is in place, while it is being flushed.
static bool is_certainly_unwritten(const Commit *commit, Text text)
{
    Text now = {.arena = commit->arena};
    Error ignored;
    return commit->files->read(commit->files->context, commit->main.path, &now, &ignored) &&
           (now.data == NULL || strcmp(now.data, text.data) != 0);
}

static void apply_waiting(Store *store, ScoreFile *score)
{
    assert(score->purse != 0); // or earnings would get no place
    store->written_operations = store_waiting(store);
    store->notices |= operations_apply(store->waiting, score);
    ledger_fold(&score->save, score->purse);
}

static CommitResult run(Commit *commit)
{
    Store *store = commit->store;
    if (!read_copy(commit, "score.json", &commit->main)) return COMMIT_FAILED;
    if (commit->main.state == COPY_NEWER) return COMMIT_NEWER;
    if (!read_copy(commit, "score.backup.json", &commit->backup)) return COMMIT_FAILED;
    if (commit->backup.state == COPY_NEWER) return COMMIT_NEWER;

    bool lost = false;
    ScoreFile score = choose_copy(commit, &lost);
    if (!survey(commit, &score.save, lost)) return COMMIT_FAILED;
    if (!commit->is_own) score_copy_set(&store->stored, &score);

    if (score.purse == 0) score.purse = store_make_id(store);
    apply_waiting(store, &score);
    store_refresh_view(store);
    Text text = score_file_write(commit->arena, &score);
    bool is_readable =
        text.size <= JSON_MAX_BYTES || error_set(commit->error, ERROR_LARGE_SAVE, SAVE_MAX_ROWS, JSON_MAX_BYTES >> 20);
    if (!is_readable || !write_replays(commit, &score.save) || !write_tracks(commit, &score.save) ||
        !write_copy(commit, &commit->main, text)) {
        if (is_certainly_unwritten(commit, text)) store_abandon(store);
        return COMMIT_FAILED;
    }
    if (!write_copy(commit, &commit->backup, text) || !remove_replays(commit, &score.save) ||
        !remove_tracks(commit, &score.save))
        return COMMIT_FAILED;
    score_copy_set(&store->written, &score);
    store->written_text = hash_bytes(HASH_START, text.data, text.size);
    store->committed = true;
    return store->touched.count > 0 ? COMMIT_WRITTEN : COMMIT_UNCHANGED;
}

CommitResult store_commit(Store *store, Error *error)
{
    Arena arena = {0};
    Commit commit = {.store = store, .files = &store->host.files, .arena = &arena, .error = error};
    arena_free(&store->touched_arena);
    store->touched = (Listing){0};
    store->committed = false;
    store->notices = 0;
    for (Operation *operation = store->waiting; operation != NULL; operation = operation->next)
        operation->just_placed = false;
    CommitResult result = run(&commit);
    store->stored_text = 0;
    arena_free(&arena);
    return result;
}

Listing store_touched(const Store *store)
{
    return store->touched;
}

void store_abandon(Store *store)
{
    store->committed = false;
    for (Operation *operation = store->waiting; operation != NULL; operation = operation->next) {
        if (operation->just_placed)
            operation->earning = (Earning){.id = operation->earning.id, .coins = operation->earning.coins};
        operation->just_placed = false;
    }
    store_refresh_view(store);
}

unsigned store_confirm(Store *store)
{
    if (!store->committed) return 0;
    store->committed = false;
    assert(store->written_operations <= store_waiting(store)); // none was dropped in flight
    for (int i = 0; i < store->written_operations; i++) store_drop_oldest(store);
    ScoreCopy old = store->stored;
    store->stored = store->written;
    store->stored.score.save.arena = &store->stored.arena;
    store->written = (ScoreCopy){0};
    arena_free(&old.arena);
    store->stored_text = store->written_text;
    store_refresh_view(store);
    return store->notices;
}
