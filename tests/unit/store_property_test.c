// Seeded properties of merging, and of the ledger under retries, exports and imports.

#include "base/random.h"
#include "save/store/tracks.h"
#include "save/tables/tables.h"
#include "tests/support/disk.h"

#include <stdio.h>
#include <string.h>

/// Values come from tiny ranges, so that keys meet and columns tie.
static Save random_save(Arena *arena, Random *random)
{
    static const char *const texts[] = {"", "a", "é\"\n"};
    Save rows = {.arena = arena}, save = {.arena = arena};
    for (int i = random_below(random, 40); i > 0; i--) {
        TableName name = (TableName)random_below(random, TABLE_COUNT);
        const TableType *type = &table_types[name];
        AnyRow row = {0};
        for (const Column *column = type->columns; column < type->columns + type->column_count; column++) {
            int value = random_below(random, column->join == JOIN_KEY ? 2 : 3);
            if (column->type == COLUMN_TEXT)
                CELL(const char *, &row, column) = texts[value];
            else
                CELL(int64_t, &row, column) = value;
        }
        save_put(&rows, name, &row);
    }
    save_merge(&save, &rows);
    return save;
}

static const Save *merged(Arena *arena, const Save *a, const Save *b)
{
    Save *save = ARENA_NEW(arena, Save, 1);
    save->arena = arena;
    save_merge(save, a);
    save_merge(save, b);
    return save;
}

static void merging_is_idempotent_and_order_independent(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 400; seed++) {
        Arena memory = {0}, *arena = &memory;
        Random random = {seed};
        Save a = random_save(arena, &random);
        Save b = random_save(arena, &random);
        Save c = random_save(arena, &random);
        const Save *ab = merged(arena, &a, &b);
        assert_string_equal(tables_of(arena, merged(arena, &a, &a)), tables_of(arena, &a));
        assert_string_equal(tables_of(arena, merged(arena, ab, &b)), tables_of(arena, ab));
        assert_string_equal(tables_of(arena, merged(arena, &b, &a)), tables_of(arena, ab));
        assert_string_equal(tables_of(arena, merged(arena, ab, &c)),
                            tables_of(arena, merged(arena, &a, merged(arena, &b, &c))));
        arena_free(arena);
    }
}

static void whatever_is_written_reads_back_the_same(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 200; seed++) {
        Arena arena = {0};
        Random random = {seed};
        Save save = random_save(&arena, &random), read = {.arena = &arena};
        save_put(&save, TABLE_PURSES, &(Purse){UINT64_MAX, INT64_MAX, -1});
        Text text = {.arena = &arena};
        text_print(&text, "{%s}", tables_of(&arena, &save));
        Error error;
        Reader reader = {.file = "save", .arena = &arena, .error = &error};
        const Json *root = json_parse(&arena, "save", text.data, text.size, &error);
        if (!root || !save_read_tables(&reader, root, (const char *const[]){NULL}, &read))
            fail_msg("%s", error.message);
        assert_string_equal(tables_of(&arena, &read), tables_of(&arena, &save));
        arena_free(&arena);
    }
}

enum { DEVICES = 2, TABS = 2 * DEVICES, MAX_EXPORTS = 64 };

/// Two devices, each with two tabs.
typedef struct {
    Random random;
    Arena arena;
    Disk *disks[DEVICES];
    Store *tabs[TABS];
    const char *exports[MAX_EXPORTS];
    int export_count;
    int64_t paid; // all the coins that any run or reward gave
} Household;

static void earn(Household *home, Store *tab)
{
    for (int runs = 1 + random_below(&home->random, 8); runs > 0; runs--) {
        int coins = 1 + random_below(&home->random, 50);
        record_run(tab, "01", 12, random_below(&home->random, 4), coins);
        home->paid += coins;
        for (int calls = random_below(&home->random, 3); calls > 0; calls--)
            home->paid += store_grant_reward(tab, last_run, coins) ? coins : 0;
    }
}

/// The sync may fail at any file, or succeed unheard.
static void sync_unreliably(Household *home, Store *tab, Disk *disk)
{
    Error error;
    disk->writes_left = random_below(&home->random, 3) == 0 ? random_below(&home->random, 3) : DISK_SOUND;
    store_commit(tab, &error);
    if (random_below(&home->random, 4) > 0) store_confirm(tab);
    disk->writes_left = DISK_SOUND;
}

static void act(Household *home)
{
    int index = random_below(&home->random, TABS), action = random_below(&home->random, 20);
    Store *tab = home->tabs[index];
    if (action < 6) {
        earn(home, tab);
    } else if (action < 16) {
        sync_unreliably(home, tab, home->disks[index % DEVICES]);
    } else if (action < 17 && home->export_count < MAX_EXPORTS) {
        home->exports[home->export_count++] = export_of(tab, &home->arena);
    } else if (home->export_count > 0) {
        const char *text = home->exports[random_below(&home->random, home->export_count)];
        must_import(tab, text);
        assert_false(must_import(tab, text));
    }
    assert_true(earned(tab) <= home->paid);
}

static void every_coin_is_counted_exactly_once(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 12; seed++) {
        Household home = {.random = {seed}};
        for (int i = 0; i < DEVICES; i++) home.disks[i] = disk_new();
        for (int i = 0; i < TABS; i++) home.tabs[i] = disk_store(home.disks[i % DEVICES]);
        for (int step = 0; step < 250; step++) act(&home);

        for (int round = 0; round < 2; round++)
            for (int i = 0; i < TABS; i++) must_sync(home.tabs[i]);
        must_import(home.tabs[0], export_of(home.tabs[1], &home.arena));
        for (int i = 0; i < home.export_count; i++) must_import(home.tabs[0], home.exports[i]);
        must_sync(home.tabs[0]);
        assert_int_equal(earned(home.tabs[0]), home.paid);
        assert_true(rows_in(home.tabs[0], TABLE_PURSES) > 0);

        for (int i = 0; i < TABS; i++) store_free(home.tabs[i]);
        for (int i = 0; i < DEVICES; i++) disk_free(home.disks[i]);
        arena_free(&home.arena);
    }
}

static void a_mangled_export_is_refused_or_leaves_a_sound_save(void **state)
{
    StoreRig *bench = *state;
    store_rename(bench->store, record_run(bench->store, "01", 12, 1, 5), "Name");
    store_spend(bench->store, "kart", 2);
    store_set_setting(bench->store, "volume", "1");
    const char *good = export_of(bench->store, &bench->arena);
    int size = (int)strlen(good), accepted = 0;
    for (uint32_t seed = 0; seed < 1500; seed++) {
        static const char bytes[] = "09af-e\"{}[],:\\\xc3 ";
        Random random = {seed};
        char *text = arena_copy(&bench->arena, good, (size_t)size);
        char byte = bytes[random_below(&random, (int)sizeof bytes)];
        text[random_below(&random, size)] = byte;
        Disk *disk = disk_new();
        Store *store = disk_store(disk);
        Imported imported;
        Error error;
        if (store_import(store, "in.json", text, (size_t)size, &imported, &error)) {
            accepted++;
            must_sync(store);
            assert_int_equal(must_sync(store), 0);
        } else {
            assert_memory_equal(error.message, "in.json:", strlen("in.json:"));
            assert_int_equal(store_waiting(store), 0);
        }
        store_free(store);
        disk_free(disk);
    }
    assert_true(accepted > 0);
}

/// A save in which one table is full, or all but. Its tracks may all be deleted ones.
static Save crowded_save(Arena *arena, Random *random, TableName name)
{
    Save save = {.arena = arena};
    const TableType *type = &table_types[name];
    bool is_deleted = random_below(random, 2);
    for (int i = 1, count = SAVE_MAX_ROWS - random_below(random, 2); i <= count; i++) {
        AnyRow row = {0};
        char key[16];
        snprintf(key, sizeof key, "%05d", i);
        if (type->columns->type == COLUMN_TEXT)
            CELL(const char *, &row, type->columns) = key;
        else
            CELL(Id, &row, type->columns) = (Id)i;
        if (name == TABLE_TRACKS && !is_deleted) row.track.file = (Id)i;
        save_put(&save, name, &row);
    }
    return save;
}

static void nothing_that_a_player_does_at_a_limit_makes_the_save_unreadable(void **state)
{
    StoreRig *bench = *state;
    static const TableName tables[] = {TABLE_FINISHES, TABLE_RECORDS,  TABLE_TRACKS,    TABLE_TRACKS,
                                       TABLE_TRACKS,   TABLE_SETTINGS, TABLE_PURCHASES, TABLE_EARNINGS};
    for (int seed = 0; seed < COUNT_OF(tables); seed++) {
        Arena arena = {0};
        Random random = {(uint32_t)seed};
        ScoreFile score = {.save = crowded_save(&arena, &random, tables[seed])};
        disk_put(bench->disk, "score.json", score_file_write(&arena, &score).data);
        store_free(bench->store);
        bench->store = disk_store(bench->disk);
        assert_int_equal(must_sync(bench->store), 0);
        Draft drafts[2] = {0};
        for (int i = 0; i < COUNT_OF(drafts); i++) {
            const char *name = i ? "\x01\"\xff" : "a";
            Error error;
            record_run(bench->store, i ? "01" : "02", 90, i, 1);
            store_set_setting(bench->store, name, name);
            store_spend(bench->store, name, 0);
            if (!store_put_track(bench->store, &drafts[i], (TrackEntry){.name = name}, "track", &error))
                assert_non_null(strstr(error.message, "no room"));
        }
        must_sync(bench->store);
        Hash digest = store_digest(bench->store);
        assert_int_equal(reopen(bench), 0);
        assert_true(store_digest(bench->store) == digest);
        for (int i = 0; i < COUNT_OF(drafts); i++)
            assert_true(drafts[i].id == 0 || store_track_text(bench->store, &arena, drafts[i].id) != NULL);
        Disk *disk = disk_new();
        Store *other = disk_store(disk);
        assert_true(must_import(other, export_of(bench->store, &arena)));
        store_free(other);
        disk_free(disk);
        arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(merging_is_idempotent_and_order_independent),
        cmocka_unit_test(whatever_is_written_reads_back_the_same),
        cmocka_unit_test(every_coin_is_counted_exactly_once),
        STORE_TEST(a_mangled_export_is_refused_or_leaves_a_sound_save),
        STORE_TEST(nothing_that_a_player_does_at_a_limit_makes_the_save_unreadable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
