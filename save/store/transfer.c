// Export and import. An export is a save's tables with the text of each replay and track under "files".

#include "save/store/store_parts.h"
#include "save/store/tracks.h"

#include <string.h>

/// Coins that are not stored yet leave in rows of their own. Storing the same rows here lets this save recognise
/// them when the export comes back, however much later.
static void keep_waiting_earnings(Store *store)
{
    Operation *operation = operation_new(store_make_id(store));
    for (Operation *waiting = store->waiting; waiting != NULL; waiting = waiting->next) {
        const Earning *row = save_find(store_view(store), TABLE_EARNINGS, &waiting->earning);
        if (waiting->earning.coins > 0 && row != NULL) save_put(&operation->gains, TABLE_EARNINGS, row);
    }
    if (operation->gains.tables[TABLE_EARNINGS].count > 0)
        store_queue(store, operation);
    else
        operation_free(operation);
}

static void write_file(JsonWriter *json, const char *path, const char *contents)
{
    if (contents == NULL) return;
    json_next_line(json, 2);
    json_put_string(json, path, contents);
}

static void write_files(JsonWriter *json, const Store *store)
{
    const Save *save = store_view(store);
    Arena scratch = {0};
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) {
        char path[REPLAY_PATH_SIZE];
        write_file(json, replay_list_path(entry->id, path), store_replay_text(store, &scratch, entry->id));
        arena_free(&scratch);
    }
    Save written = {.arena = &scratch}; // two tracks with one text share a file
    SAVE_EACH (TrackEntry, track, save, TABLE_TRACKS) {
        char path[TRACK_PATH_SIZE];
        if (tracks_use_file(&written, track->file)) continue;
        write_file(json, track_path(track->file, path), store_track_text(store, &scratch, track->id));
        save_put(&written, TABLE_TRACKS, track);
    }
    arena_free(&scratch);
}

const char *store_export(Store *store, Arena *arena)
{
    keep_waiting_earnings(store);
    JsonWriter json = score_file_begin(arena, store_view(store));
    json_begin_object(&json, "files");
    write_files(&json, store);
    json_end_object(&json);
    json_end_object(&json);
    json_last_line(&json, 0);
    return json.text.data;
}

static bool read_files(Reader *reader, const Json *files, Operation *operation)
{
    if (!reader_expect(reader, files, JSON_OBJECT, "\"files\"")) return false;
    if (files->count > SAVE_MAX_ROWS)
        return READER_FAIL(reader, files, ERROR_LONG_LIST, "\"files\"", files->count, SAVE_MAX_ROWS);
    JSON_EACH (file, files) {
        if (!reader_expect(reader, file, JSON_STRING, TERM_A_FILE)) return false;
        Id id = replay_list_id(file->string);
        char as_replay[REPLAY_PATH_SIZE], as_track[TRACK_PATH_SIZE];
        if (!name_equals(file->key, replay_list_path(id, as_replay)) &&
            !name_equals(file->key, track_path(id, as_track)))
            return READER_FAIL(reader, file, ERROR_CHANGED_FILE, file->key);
        if (replay_list_find(&operation->gains, id) != NULL || tracks_use_file(&operation->gains, id))
            operation_attach(operation, id, file->string);
    }
    return true;
}

static bool read_progress(Reader *reader, const Json *root, Operation *operation)
{
    ScoreFile score;
    root = score_file_read(reader, root, &score);
    if (root == NULL) return false;
    save_merge(&operation->gains, &score.save);
    const Json *files = json_member(root, "files");
    return files == NULL || read_files(reader, files, operation);
}

bool progress_file_check(Reader *reader, const Json *root)
{
    Operation *operation = operation_new(0);
    bool sound = read_progress(reader, root, operation);
    operation_free(operation);
    return sound;
}

static const char *tables_text(Arena *arena, const Save *save)
{
    JsonWriter json = json_writer(arena);
    save_write_tables(&json, save);
    return json.text.data;
}

/// Whether going from the view to `merged` changes a row, or mends a replay or track whose file is damaged.
static bool adds_anything(const Store *store, Arena *arena, const Operation *operation, const Save *merged)
{
    if (strcmp(tables_text(arena, merged), tables_text(arena, store_view(store))) != 0) return true;
    for (int i = 0; i < operation->file_count; i++) {
        Id id = operation->files[i].id;
        if (replay_list_find(merged, id) != NULL && store_replay_text(store, arena, id) == NULL) return true;
    }
    SAVE_EACH (TrackEntry, track, merged, TABLE_TRACKS)
        if (operation_file(operation, track->file) != NULL && store_track_text(store, arena, track->id) == NULL)
            return true;
    return false;
}

/// A save that passed the reader's limits would count as damaged, so an import must leave it ample room to grow.
static bool check_room(Reader *reader, const Json *root, const Save *merged)
{
    enum { MOST_ROWS = SAVE_MAX_ROWS / 2, MOST_MEGABYTES = 4 };
    bool fits = strlen(tables_text(reader->arena, merged)) <= MOST_MEGABYTES << 20;
    for (TableName name = 0; name < TABLE_COUNT; name++) fits &= merged->tables[name].count <= MOST_ROWS;
    return fits || READER_FAIL(reader, root, ERROR_LARGE_SAVE, MOST_ROWS, MOST_MEGABYTES);
}

static bool import_progress(Store *store, Reader *reader, const Json *root, Imported *imported)
{
    Operation *operation = operation_new(store_make_id(store));
    bool sound = read_progress(reader, root, operation);
    if (sound) {
        ScoreFile trial = score_file_copy(reader->arena, &store->view.score);
        operation_apply(operation, &trial);
        sound = check_room(reader, root, &trial.save);
        imported->changed = sound && adds_anything(store, reader->arena, operation, &trial.save);
    }
    if (imported->changed)
        store_queue(store, operation);
    else
        operation_free(operation);
    return sound;
}

/// An imported replay is something to watch and race. It earns nothing and sets no record.
static bool import_replay(Store *store, Reader *reader, const Json *root, Imported *imported)
{
    Replay replay = {0};
    if (!replay_read_json(reader, root, &replay)) return false;
    // Written afresh, one run has one text and one id, however its file was laid out.
    const char *text = replay_write(reader->arena, &replay).data;
    *imported = (Imported){.is_replay = true, .replay = replay_list_id(text)};
    imported->changed = store_replay_text(store, reader->arena, imported->replay) == NULL;
    if (imported->changed) store_queue(store, store_filing(store, &replay, text, false));
    return true;
}

static bool import_json(Store *store, Reader *reader, const Json *root, Imported *imported)
{
    if (is_progress_file(root)) return import_progress(store, reader, root, imported);
    if (replay_is_meant(root)) return import_replay(store, reader, root, imported);
    return READER_FAIL(reader, root, ERROR_NOT_AN_IMPORT);
}

bool store_import(Store *store, const char *file, const char *bytes, size_t size, Imported *imported, Error *error)
{
    Arena arena = {0};
    Reader reader = {.file = file, .arena = &arena, .error = error, .assets = BUILT_IN_ASSETS};
    *imported = (Imported){0};
    const Json *root = json_parse(&arena, file, bytes, size, error);
    bool sound = root != NULL && import_json(store, &reader, root, imported);
    arena_free(&arena);
    return sound;
}
