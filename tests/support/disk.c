#include "tests/support/disk.h"

#include "game/run/loaded_level.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Stamp test_clock = 1700000000000;
Id last_run;

Disk *disk_new(void)
{
    Disk *disk = calloc(1, sizeof *disk);
    disk->writes_left = DISK_SOUND;
    return disk;
}

void disk_free(Disk *disk)
{
    for (int i = 0; i < disk->count; i++) free(disk->files[i].bytes);
    free(disk);
}

static int find_file(const Disk *disk, const char *path)
{
    for (int i = 0; i < disk->count; i++)
        if (strcmp(disk->files[i].path, path) == 0) return i;
    return -1;
}

const char *disk_text(const Disk *disk, const char *path)
{
    int index = find_file(disk, path);
    return index >= 0 ? disk->files[index].bytes : NULL;
}

static void put_bytes(Disk *disk, const char *path, const char *bytes, size_t size)
{
    char *copy = bytes != NULL ? memcpy(calloc(size + 1, 1), bytes, size) : NULL;
    int index = find_file(disk, path);
    if (index >= 0) {
        free(disk->files[index].bytes);
        disk->files[index] = disk->files[--disk->count];
    }
    if (copy == NULL) return;
    assert_true(disk->count < DISK_MAX_FILES);
    index = disk->count++;
    snprintf(disk->files[index].path, sizeof disk->files[index].path, "%s", path);
    disk->files[index].bytes = copy;
    disk->files[index].size = size;
}

void disk_put(Disk *disk, const char *path, const char *text)
{
    put_bytes(disk, path, text, text != NULL ? strlen(text) : 0);
}

Disk *disk_copy(const Disk *disk)
{
    Disk *copy = disk_new();
    for (int i = 0; i < disk->count; i++)
        put_bytes(copy, disk->files[i].path, disk->files[i].bytes, disk->files[i].size);
    return copy;
}

int disk_count(const Disk *disk, const char *prefix)
{
    int count = 0;
    for (int i = 0; i < disk->count; i++) count += strncmp(disk->files[i].path, prefix, strlen(prefix)) == 0;
    return count;
}

static bool out_of_order(const char *path, Error *error)
{
    return error_at(error, path, (Place){1, 1}, "the disk is out of order");
}

static bool disk_read(void *context, const char *path, Text *text, Error *error)
{
    const Disk *disk = context;
    if (disk->unreadable) return out_of_order(path, error);
    int index = find_file(disk, path);
    if (index >= 0) text_append(text, disk->files[index].bytes, disk->files[index].size);
    return true;
}

static bool disk_write(void *context, const char *path, const char *bytes, size_t size, Error *error)
{
    Disk *disk = context;
    if (disk->writes_left == 0) return out_of_order(path, error);
    if (disk->writes_left > 0) disk->writes_left--;
    disk->changes++;
    put_bytes(disk, path, bytes, size);
    return true;
}

static bool disk_remove(void *context, const char *path, Error *error)
{
    return disk_write(context, path, NULL, 0, error);
}

static bool disk_list(void *context, const char *folder, Arena *arena, Listing *listing, Error *error)
{
    const Disk *disk = context;
    size_t length = strlen(folder);
    *listing = (Listing){0};
    for (int i = 0; i < disk->count; i++) {
        const char *path = disk->files[i].path, *name = path + length + 1;
        if (strncmp(path, folder, length) == 0 && path[length] == '/')
            *ARENA_PUSH(arena, listing->names, listing->count) = arena_copy(arena, name, strlen(name));
    }
    return !disk->unreadable || out_of_order(folder, error);
}

static Stamp read_clock(void)
{
    return test_clock;
}

Store *disk_store(Disk *disk)
{
    static Id stores_made;
    Files files = {disk, disk_read, disk_write, disk_remove, disk_list};
    return store_new((StoreHost){.files = files, .seed = ++stores_made, .now = read_clock});
}

Store *disk_open(Disk *disk)
{
    Store *store = disk_store(disk);
    must_sync(store);
    return store;
}

unsigned must_sync(Store *store)
{
    Error error;
    CommitResult result = store_commit(store, &error);
    if (result == COMMIT_FAILED || result == COMMIT_NEWER) fail_msg("%s", error.message);
    return store_confirm(store);
}

Replay *made_up_run(Arena *arena, const char *level, int ticks, int score, int coins)
{
    Replay *replay = ARENA_NEW(arena, Replay, 1);
    int poses = path_count(ticks, false), hashes = ticks / REPLAY_HASH_TICKS;
    *replay = (Replay){
        .sim = level_usual_rules(level)->version,
        .content = hash_string(HASH_START, level),
        .title = "Made up",
        .result = {.finished = true, .ticks = ticks, .score = score, .coins = coins},
        .inputs = ARENA_NEW(arena, Input, ticks),
        .path = {ARENA_NEW(arena, PackedPose, poses), poses, false},
        .hashes = ARENA_NEW(arena, uint32_t, hashes),
        .hash_count = hashes,
    };
    snprintf(replay->setup.level, sizeof replay->setup.level, "%s", level);
    replay->seal = replay_seal(replay);
    return replay;
}

Id record_run(Store *store, const char *level, int ticks, int score, int coins)
{
    Arena arena = {0};
    const Replay *replay = made_up_run(&arena, level, ticks, score, coins);
    const char *text = replay_write(&arena, replay).data;
    Id id = replay_list_id(text);
    Save gains = {.arena = &arena};
    save_put(&gains, TABLE_FINISHES, &(Finish){.level = level});
    Record record = {level, replay->sim, replay->content, false, ticks, id, score, id, "", ""};
    save_put(&gains, TABLE_RECORDS, &record);
    last_run = store_record_run(store, &gains, coins, replay, text);
    arena_free(&arena);
    return id;
}

bool must_import(Store *store, const char *text)
{
    Imported imported;
    Error error;
    if (!store_import(store, "import.json", text, strlen(text), &imported, &error)) fail_msg("%s", error.message);
    return imported.changed;
}

bool merge_mirror(Store *store, const char *text)
{
    bool changed = false;
    Error error;
    assert_true(store_merge_mirror(store, text, strlen(text), &changed, &error));
    return changed;
}

const char *tables_of(Arena *arena, const Save *save)
{
    JsonWriter json = json_writer(arena);
    save_write_tables(&json, save);
    return json.text.data;
}

bool has_replay(const Store *store, Id replay)
{
    Arena arena = {0};
    bool present = store_replay_text(store, &arena, replay) != NULL;
    arena_free(&arena);
    return present;
}

int bench_up(void **state)
{
    StoreRig *bench = calloc(1, sizeof *bench);
    bench->disk = disk_new();
    bench->store = disk_open(bench->disk);
    *state = bench;
    return 0;
}

int bench_down(void **state)
{
    StoreRig *bench = *state;
    store_free(bench->store);
    disk_free(bench->disk);
    arena_free(&bench->arena);
    free(bench);
    return 0;
}

unsigned reopen(StoreRig *bench)
{
    store_free(bench->store);
    bench->store = disk_store(bench->disk);
    return must_sync(bench->store);
}

const char *export_of(Store *store, Arena *arena)
{
    int next = 0;
    const char *text = store_export(store, arena, &next);
    assert_int_equal(next, 0);
    return text;
}

const char *saved_fixture(Arena *arena, const char *name)
{
    Files files = folder_files("tests/fixtures/saves");
    Text text = {.arena = arena};
    Error error;
    assert_true(files.read(files.context, name, &text, &error) && text.data != NULL);
    return text.data;
}
