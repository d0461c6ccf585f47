// Export and import. An export is a save's tables with the text of each replay and track under "files".

#include "save/replay/link.h"
#include "save/store/store_parts.h"
#include "save/store/tracks.h"
#include "save/tables/ledger.h"
#include "save/tables/room.h"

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

/// What imports may bring the tables to. It leaves play ample room below the reader's limit.
enum { MOST_TABLE_MEGABYTES = 24 };

/// One file of an export.
typedef struct {
    Save save;
    JsonWriter files;
    Save written; // a row for each file in it, as two tracks with one text share one
    size_t table_bytes, most_bytes;
} Part;

static size_t tables_size(const Save *save)
{
    Arena scratch = {0};
    JsonWriter json = json_writer(&scratch);
    save_write_tables(&json, save);
    arena_free(&scratch);
    return json.text.size;
}

/// Adds a row with its file, unless that would make a part that holds something too large to import.
static bool add_to_part(Part *part, TableName table, const void *row, const char *path, const char *text)
{
    enum { FRAME_BYTES = 1024 };
    if (text == NULL) return true;
    Arena scratch = {0};
    Save alone = {.arena = &scratch};
    save_put(&alone, table, row);
    JsonWriter file = json_writer(&scratch);
    TrackEntry mark = {.id = replay_list_id(text)};
    if (track_list_find(&part->written, mark.id) == NULL) json_put_string(&file, path, text);
    size_t row_bytes = tables_size(&alone), used = part->table_bytes + part->files.text.size;
    bool fits = used == 0 || used + row_bytes + file.text.size + FRAME_BYTES <= part->most_bytes;
    if (fits) {
        save_put(&part->save, table, row);
        part->table_bytes += row_bytes;
        if (table == TABLE_TRACKS) save_put(&part->written, TABLE_TRACKS, &mark);
        if (file.text.size > 0) json_next_line(&part->files, 2);
        json_put_written(&part->files, NULL, &file);
    }
    arena_free(&scratch);
    return fits;
}

/// Rows are counted through the replays and then the tracks. What is in the bin stays behind.
static bool add_row(Part *part, const Store *store, int index)
{
    const SaveTable *replays = &store_view(store)->tables[TABLE_REPLAYS];
    Arena scratch = {0};
    char path[REPLAY_PATH_SIZE];
    bool fits = true;
    if (index < replays->count) {
        const ReplayEntry *entry = (const ReplayEntry *)replays->rows + index;
        fits = entry->binned || add_to_part(part, TABLE_REPLAYS, entry, replay_list_path(entry->id, path),
                                            store_replay_text(store, &scratch, entry->id));
    } else {
        const TrackEntry *track =
            (const TrackEntry *)store_view(store)->tables[TABLE_TRACKS].rows + (index - replays->count);
        fits = track->binned || add_to_part(part, TABLE_TRACKS, track, track_path(track->file, path),
                                            store_track_text(store, &scratch, track->id));
    }
    arena_free(&scratch);
    return fits;
}

static Part part_begin(Arena *arena, size_t most_bytes)
{
    return (Part){.save.arena = arena, .files = json_writer(arena), .written.arena = arena, .most_bytes = most_bytes};
}

static void add_progress(Part *part, Store *store)
{
    keep_waiting_earnings(store);
    for (TableName name = 0; name < TABLE_COUNT; name++)
        if (name != TABLE_REPLAYS && name != TABLE_TRACKS && name != TABLE_DELETED_REPLAYS)
            save_merge_table(&part->save, name, store_view(store));
    part->table_bytes = tables_size(&part->save);
}

static const char *part_text(const Part *part, Arena *arena)
{
    JsonWriter json = score_file_begin(arena, &part->save);
    json_begin_object(&json, "files");
    json_put_written(&json, NULL, &part->files);
    json_end_object(&json);
    json_end_object(&json);
    json_last_line(&json, 0);
    return json.text.data;
}

const char *store_mirror(Store *store, Arena *arena, size_t bytes)
{
    Part part = part_begin(arena, bytes);
    add_progress(&part, store);
    // Years of daily courses must leave room for the tracks.
    while (part.table_bytes > bytes / 4 * 3 && room_thin_out(&part.save)) part.table_bytes = tables_size(&part.save);
    const Save *save = store_view(store);
    const ReplayEntry *entries = save->tables[TABLE_REPLAYS].rows;
    int replays = save->tables[TABLE_REPLAYS].count;
    for (int i = 0; i < save->tables[TABLE_TRACKS].count; i++) add_row(&part, store, replays + i);
    RecordHolders holders = replay_list_holders(arena, save);
    for (int rank = 0; rank < 3; rank++) {
        for (int i = 0; i < replays; i++) {
            const bool ranks[] = {id_set_has(&holders.runs, entries[i].id), id_set_has(&holders.scores, entries[i].id),
                                  entries[i].pinned || entries[i].name[0] != '\0' || entries[i].kept};
            if (ranks[rank] && replay_list_find(&part.save, entries[i].id) == NULL && !add_row(&part, store, i)) break;
        }
    }
    return part_text(&part, arena);
}

const char *store_export(Store *store, Arena *arena, int *next)
{
    Arena scratch = {0};
    Part part = part_begin(&scratch, JSON_MAX_BYTES);
    if (*next == 0) add_progress(&part, store);
    const SaveTable *tables = store_view(store)->tables;
    int index = max_int(*next - 1, 0), count = tables[TABLE_REPLAYS].count + tables[TABLE_TRACKS].count;
    while (index < count && add_row(&part, store, index)) index++;
    *next = index < count ? index + 1 : 0;
    const char *text = part_text(&part, arena);
    arena_free(&scratch);
    return text;
}

static bool read_files(Reader *reader, const Json *files, Operation *operation)
{
    if (!reader_expect(reader, files, JSON_OBJECT, "\"files\"")) return false;
    if (files->count > 2 * SAVE_MAX_ROWS)
        return READER_FAIL(reader, files, ERROR_LONG_LIST, "\"files\"", files->count, 2 * SAVE_MAX_ROWS);
    IdSet track_files = track_list_files(reader->arena, &operation->gains);
    JSON_EACH (file, files) {
        if (!reader_expect(reader, file, JSON_STRING, TERM_A_FILE)) return false;
        Id id = replay_list_id(file->string);
        char as_replay[REPLAY_PATH_SIZE], as_track[TRACK_PATH_SIZE];
        if (!name_equals(file->key, replay_list_path(id, as_replay)) &&
            !name_equals(file->key, track_path(id, as_track)))
            return READER_FAIL(reader, file, ERROR_CHANGED_FILE, file->key);
        if (replay_list_find(&operation->gains, id) != NULL || id_set_has(&track_files, id))
            operation_attach(operation, id, file->string);
    }
    return true;
}

static bool read_progress(Reader *reader, const Json *root, Operation *operation)
{
    ScoreFile score;
    if (!score_file_read(reader, root, &score)) return false;
    score.save.tables[TABLE_DELETED_REPLAYS] = (SaveTable){0};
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

/// What an import brings is kept for good, and comes out of the bin. A mirror moves nothing into the bin or out of it.
static void welcome_replays(const Store *store, Operation *operation)
{
    ReplayEntry *entries = operation->gains.tables[TABLE_REPLAYS].rows;
    for (int i = 0; i < operation->gains.tables[TABLE_REPLAYS].count; i++) {
        entries[i].binned = entries[i].bin_changed = 0;
        if (operation->origin != ORIGIN_IMPORT) continue;
        const ReplayEntry *old = replay_list_find(store_view(store), entries[i].id);
        bool restores = old != NULL && old->binned && operation_file(operation, old->id) != NULL;
        entries[i].kept = old == NULL || restores;
        if (restores) entries[i].bin_changed = store_stamp_after(store, old->bin_changed);
    }
}

/// A setting that is dated in the future was changed under a wrong clock, and would win every import until that day.
/// So it loses to one whose date can be true. A mirror needs no such rule: it goes both ways, and a change always
/// outranks the one that it replaces.
static void distrust_future_settings(const Store *store, Operation *operation)
{
    enum { DAY = 24 * 60 * 60 * 1000 };
    Stamp horizon = store->host.now() + DAY;
    Setting *settings = operation->gains.tables[TABLE_SETTINGS].rows;
    for (int i = 0; i < operation->gains.tables[TABLE_SETTINGS].count; i++) {
        Setting *theirs = &settings[i];
        const Setting *ours = save_find(store_view(store), TABLE_SETTINGS, theirs);
        if (ours == NULL || (ours->changed > horizon) == (theirs->changed > horizon)) continue;
        bool wins = ours->changed > horizon && strcmp(ours->value, theirs->value) != 0;
        theirs->changed = wins ? ours->changed + 1 : 0;
    }
}

/// Counts what it takes to go from the view to `merged`, with the replays and tracks whose damaged file is mended.
static Imported count_gains(const Store *store, const Operation *operation, const Save *merged)
{
    const Save *view = store_view(store);
    Imported gains = {.records = save_count_records(merged, view),
                      .settings = save_count_changes(merged, TABLE_SETTINGS, view),
                      .coins = ledger_wallet(merged) > ledger_wallet(view) ? ledger_wallet(merged) - ledger_wallet(view)
                                                                           : 0};
    Arena scratch = {0};
    SAVE_EACH (ReplayEntry, entry, merged, TABLE_REPLAYS) {
        if (operation_file(operation, entry->id) == NULL) continue;
        gains.replays += store_replay_text(store, &scratch, entry->id) == NULL ||
                         replay_list_find(view, entry->id)->binned > entry->binned;
        arena_free(&scratch);
    }
    IdSet had = track_list_files(&scratch, view);
    SAVE_EACH (TrackEntry, track, merged, TABLE_TRACKS) {
        if (!track_is_live(track) || operation_file(operation, track->file) == NULL) continue;
        const TrackEntry *old = track_list_find(view, track->id);
        gains.tracks +=
            !track_is_live(old) || !id_set_has(&had, track->file) || !store_track_text(store, &scratch, track->id);
    }
    arena_free(&scratch);
    gains.changed = gains.replays > 0 || gains.tracks > 0;
    for (TableName name = 0; name < TABLE_COUNT; name++) gains.changed |= save_count_changes(merged, name, view) > 0;
    return gains;
}

static bool refuse_for_room(Reader *reader, const Json *root)
{
    return READER_FAIL(reader, root, ERROR_LARGE_SAVE, SAVE_MAX_ROWS, MOST_TABLE_MEGABYTES);
}

static bool import_progress(Store *store, Reader *reader, const Json *root, Origin origin, Imported *imported)
{
    Operation *operation = operation_new(store_make_id(store));
    operation->origin = origin;
    bool sound = read_progress(reader, root, operation);
    if (sound) {
        welcome_replays(store, operation);
        if (origin == ORIGIN_IMPORT) distrust_future_settings(store, operation);
        ScoreFile trial = score_file_copy(reader->arena, &store->view.score);
        unsigned notices = operation_apply(operation, &trial);
        bool fits = !(notices & NOTICE_CROWDED) && tables_size(&trial.save) <= MOST_TABLE_MEGABYTES << 20;
        sound = fits || refuse_for_room(reader, root);
        if (sound) *imported = count_gains(store, operation, &trial.save);
        // The player must hear of rows that found no room, even if nothing else is new.
        imported->changed |= sound && origin == ORIGIN_IMPORT && (notices & NOTICE_TIDIED);
    }
    if (imported->changed)
        store_queue(store, operation);
    else
        operation_free(operation);
    return sound;
}

/// An imported replay is something to watch and race. It earns nothing and sets no record.
static bool import_replay(Store *store, Reader *reader, const Json *root, const Replay *replay, Imported *imported)
{
    if (sim_is_known(replay->sim) && replay->seal != replay_seal(replay))
        return READER_FAIL(reader, root, ERROR_EDITED_REPLAY);
    // Written afresh, one run has one text and one id, however its file was laid out.
    const char *text = replay_write(reader->arena, replay).data;
    *imported = (Imported){.is_replay = true, .replay = replay_list_id(text)};
    const ReplayEntry *old = replay_list_find(store_view(store), imported->replay);
    if (old == NULL && store_view(store)->tables[TABLE_REPLAYS].count == SAVE_MAX_ROWS)
        return refuse_for_room(reader, root);
    imported->changed = old == NULL || old->binned || store_replay_text(store, reader->arena, old->id) == NULL;
    imported->replays = imported->changed;
    if (imported->changed) store_queue(store, store_filing(store, replay, text, false));
    return true;
}

static bool import_json(Store *store, Reader *reader, const Json *root, Imported *imported)
{
    Replay replay;
    if (is_progress_file(root)) return import_progress(store, reader, root, ORIGIN_IMPORT, imported);
    if (replay_is_meant(root))
        return (replay_read_json(reader, root, &replay) && import_replay(store, reader, root, &replay, imported));
    return READER_FAIL(reader, root, ERROR_NOT_AN_IMPORT);
}

bool store_import(Store *store, const char *file, const char *bytes, size_t size, Imported *imported, Error *error)
{
    Arena arena = {0};
    Reader reader = {.file = file, .arena = &arena, .error = error, .assets = BUILT_IN_ASSETS};
    *imported = (Imported){0};
    const char *link = link_in_file(&arena, bytes, size);
    const Replay *linked = link != NULL ? link_read(&arena, file, link, error) : NULL;
    const Json *root = link != NULL ? NULL : json_parse(&arena, file, bytes, size, error);
    bool sound = linked != NULL ? import_replay(store, &reader, &(Json){.place = {1, 1}}, linked, imported)
                                : root != NULL && import_json(store, &reader, root, imported);
    arena_free(&arena);
    return sound;
}

bool store_merge_mirror(Store *store, const char *text, size_t size, bool *changed, Error *error)
{
    Arena arena = {0};
    Reader reader = {.file = "mirror", .arena = &arena, .error = error};
    Imported imported = {0};
    const Json *root = json_parse(&arena, reader.file, text, size, error);
    bool sound = root != NULL && import_progress(store, &reader, root, ORIGIN_MIRROR, &imported);
    *changed = imported.changed;
    arena_free(&arena);
    return sound;
}
