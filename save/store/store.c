#include "save/store/store_parts.h"
#include "save/tables/ledger.h"

#include <string.h>

Store *store_new(StoreHost host)
{
    Arena arena = {0};
    Store *store = ARENA_NEW(&arena, Store, 1);
    *store = (Store){.arena = arena, .host = host};
    store_refresh_view(store);
    return store;
}

void store_drop_oldest(Store *store)
{
    assert(store->waiting != NULL);
    Operation *operation = store->waiting;
    store->waiting = operation->next;
    operation_free(operation);
}

void store_free(Store *store)
{
    while (store->waiting != NULL) store_drop_oldest(store);
    arena_free(&store->stored.arena);
    arena_free(&store->view.arena);
    arena_free(&store->written.arena);
    arena_free(&store->touched_arena);
    Arena arena = store->arena;
    arena_free(&arena);
}

void score_copy_set(ScoreCopy *copy, const ScoreFile *score)
{
    Arena old = copy->arena;
    copy->arena = (Arena){0};
    copy->score = score_file_copy(&copy->arena, score);
    arena_free(&old);
}

void store_refresh_view(Store *store)
{
    score_copy_set(&store->view, &store->stored.score);
    // Only a commit, under the lock, knows which place in the purse is free.
    store->view.score.purse = 0;
    store->digest = 0;
    operations_apply(store->waiting, &store->view.score);
}

const Save *store_view(const Store *store)
{
    return &store->view.score.save;
}

Hash store_digest(Store *store)
{
    if (store->digest != 0) return store->digest;
    store->digest = HASH_START;
    for (TableName name = 0; name < TABLE_COUNT; name++)
        store->digest = save_table_hash(store->digest, store_view(store), name);
    return store->digest;
}

bool store_has_unsaved_work(const Store *store)
{
    for (const Operation *operation = store->waiting; operation != NULL; operation = operation->next)
        if (!operation->is_edit || operation->gains.tables[TABLE_SETTINGS].count == 0) return true;
    return false;
}

int store_waiting(const Store *store)
{
    int count = 0;
    for (const Operation *operation = store->waiting; operation != NULL; operation = operation->next) count++;
    return count;
}

Id store_make_id(Store *store)
{
    return hash_word(hash_word(HASH_START, store->host.seed), ++store->ids_made);
}

void store_queue(Store *store, Operation *operation)
{
    assert(operation->next == NULL);
    Operation **end = &store->waiting;
    while (*end != NULL) end = &(*end)->next;
    *end = operation;
    operation_apply(operation, &store->view.score);
    store->digest = 0;
    if (store->host.on_change != NULL) store->host.on_change(store);
}

Stamp store_stamp_after(const Store *store, Stamp earlier)
{
    Stamp now = store->host.now();
    return now > earlier ? now : earlier + 1;
}

static Stamp stamp_after_every_replay(const Store *store)
{
    Stamp latest = 0;
    SAVE_EACH (ReplayEntry, entry, store_view(store), TABLE_REPLAYS)
        if (replay_list_last_use(entry) > latest) latest = replay_list_last_use(entry);
    return store_stamp_after(store, latest);
}

/// The track with this very text, or else any with this content.
static Id track_ridden(const Save *save, const Replay *replay)
{
    if (replay->setup.custom.text == NULL) return 0;
    Id file = hash_bytes(HASH_START, replay->setup.custom.text, replay->setup.custom.size), found = 0;
    SAVE_EACH (TrackEntry, track, save, TABLE_TRACKS) {
        if (!track_is_live(track)) continue;
        if (track->file == file) return track->id;
        if (track->content == replay->content) found = track->id;
    }
    return found;
}

Operation *store_filing(Store *store, const Replay *replay, const char *text, bool own)
{
    Operation *operation = operation_new(store_make_id(store));
    ReplayEntry entry = replay_list_describe(replay, replay_list_id(text));
    entry.own = own;
    entry.kept = !own;
    entry.track = track_ridden(store_view(store), replay);
    Stamp place = stamp_after_every_replay(store);
    entry.added = store->host.now();
    if (place > entry.added) entry.filed = place;
    const ReplayEntry *old = replay_list_find(store_view(store), entry.id);
    if (old != NULL && old->binned) entry.bin_changed = place;
    save_put(&operation->gains, TABLE_REPLAYS, &entry);
    operation_attach(operation, entry.id, text);
    return operation;
}

Id store_record_run(Store *store, const Save *gains, int coins, const Replay *replay, const char *text)
{
    Operation *operation = store_filing(store, replay, text, true);
    Id run = operation->id;
    operation->rolls_over = true;
    save_merge(&operation->gains, gains);
    operation->earning = (Earning){.id = run, .coins = coins};
    store_queue(store, operation);
    return run;
}

void store_put_row(Store *store, TableName table, const void *row)
{
    Operation *operation = operation_new(store_make_id(store));
    save_put(&operation->gains, table, row);
    store_queue(store, operation);
}

bool store_grant_reward(Store *store, Id run, int coins)
{
    Id reward = hash_string(run, "reward");
    // A reward is younger than its run, so it is listed for as long as the run is.
    if (coins <= 0 || !ledger_lists(store_view(store), run) || ledger_lists(store_view(store), reward)) return false;
    Operation *operation = operation_new(reward);
    operation->earning = (Earning){.id = reward, .coins = coins};
    store_queue(store, operation);
    return true;
}

bool store_spend(Store *store, const char *item, int price)
{
    if (price < 0 || strlen(item) > SAVE_NAME_MAX) return false;
    if (save_find(store_view(store), TABLE_PURCHASES, &(Purchase){.item = item}) != NULL) return true;
    if (price > 0 && ledger_balance(store_view(store)) < price) return false;
    Operation *operation = operation_new(store_make_id(store));
    operation->purchase = (Purchase){arena_copy(&operation->arena, item, strlen(item)), price};
    store_queue(store, operation);
    return true;
}

void store_queue_edit(Store *store, Operation *edit, TableName table)
{
    assert(edit->gains.tables[table].count == 1);
    int in_flight = store->committed ? store->written_operations : 0;
    Id stored_base = edit->lineage.base;
    for (Operation **link = &store->waiting; *link != NULL; link = &(*link)->next) {
        Operation *earlier = *link;
        if (in_flight-- > 0 || !earlier->is_edit || !save_find(&earlier->gains, table, edit->gains.tables[table].rows))
            continue;
        stored_base = earlier->lineage.base;
        *link = earlier->next;
        operation_free(earlier);
        break;
    }
    edit->is_edit = true;
    // The view has the earlier edit in it, and the disk has not.
    store_queue(store, edit);
    edit->lineage.base = stored_base;
}

bool store_set_setting(Store *store, const char *key, const char *value)
{
    if (strlen(key) > SAVE_NAME_MAX || strlen(value) > SAVE_VALUE_MAX) return false;
    Setting setting = {.key = key, .value = value};
    const Setting *old = save_find(store_view(store), TABLE_SETTINGS, &setting);
    if (old != NULL && strcmp(old->value, value) == 0) return true;
    setting.changed = store_stamp_after(store, old != NULL ? old->changed : 0);
    Operation *operation = operation_new(store_make_id(store));
    save_put(&operation->gains, TABLE_SETTINGS, &setting);
    store_queue_edit(store, operation, TABLE_SETTINGS);
    return true;
}

const char *store_waiting_file(const Store *store, Id file)
{
    const char *text = NULL;
    for (const Operation *operation = store->waiting; operation != NULL && text == NULL; operation = operation->next)
        text = operation_file(operation, file);
    return text;
}

const char *store_read_file(const Store *store, Arena *arena, const char *path, Id hash)
{
    const Files *files = &store->host.files;
    Text text = {.arena = arena};
    Error ignored;
    if (!files->read(files->context, path, &text, &ignored) || text.data == NULL) return NULL;
    return replay_list_id(text.data) == hash ? text.data : NULL;
}

const char *store_read_replay(const Store *store, Arena *arena, Id replay)
{
    char path[REPLAY_PATH_SIZE];
    return store_read_file(store, arena, replay_list_path(replay, path), replay);
}

const char *store_replay_text(const Store *store, Arena *arena, Id replay)
{
    if (replay_list_find(store_view(store), replay) == NULL) return NULL;
    const char *text = store_waiting_file(store, replay);
    return text != NULL ? arena_copy(arena, text, strlen(text)) : store_read_replay(store, arena, replay);
}

/// With its text, the change holds even if another tab lets the replay roll over first.
static void change_replay(Store *store, const ReplayEntry *entry)
{
    Operation *operation = operation_new(store_make_id(store));
    save_put(&operation->gains, TABLE_REPLAYS, entry);
    Arena scratch = {0};
    const char *text = store_replay_text(store, &scratch, entry->id);
    if (text != NULL) operation_attach(operation, entry->id, text);
    arena_free(&scratch);
    store_queue(store, operation);
}

void store_pin(Store *store, Id replay, bool pinned)
{
    const ReplayEntry *old = replay_list_find(store_view(store), replay);
    if (old == NULL || old->pinned == pinned) return;
    ReplayEntry entry = *old;
    entry.pinned = pinned;
    entry.pin_changed = stamp_after_every_replay(store);
    change_replay(store, &entry);
}

void store_rename(Store *store, Id replay, const char *name)
{
    const ReplayEntry *old = replay_list_find(store_view(store), replay);
    if (old == NULL || strcmp(old->name, name) == 0) return;
    ReplayEntry entry = *old;
    entry.name = name;
    entry.name_changed = stamp_after_every_replay(store);
    change_replay(store, &entry);
}

void store_bin(Store *store, Id replay, bool binned)
{
    const ReplayEntry *old = replay_list_find(store_view(store), replay);
    if (old == NULL || old->binned == binned) return;
    ReplayEntry entry = *old;
    entry.binned = binned;
    entry.bin_changed = store_stamp_after(store, old->bin_changed);
    change_replay(store, &entry);
}

void store_empty_bin(Store *store)
{
    Operation *operation = operation_new(store_make_id(store));
    SAVE_EACH (ReplayEntry, entry, store_view(store), TABLE_REPLAYS)
        if (entry->binned) id_set_add(&operation->empties_bin, &operation->arena, entry->id);
    SAVE_EACH (TrackEntry, track, store_view(store), TABLE_TRACKS)
        if (track->binned) id_set_add(&operation->empties_bin, &operation->arena, track->id);
    id_set_sort(&operation->empties_bin);
    store_queue(store, operation);
}
