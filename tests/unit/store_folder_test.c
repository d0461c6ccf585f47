// The store on a real folder, with real processes.

#include "base/random.h"
#include "save/desktop/home.h"
#include "tests/support/disk.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LONG_PATIENCE = 120000 }; // ms

static char root[64];

static int make_folder(void **state)
{
    (void)state;
    snprintf(root, sizeof root, "/tmp/hailrider-store-XXXXXX");
    return mkdtemp(root) == NULL;
}

static int remove_folder(void **state)
{
    (void)state;
    const char *const folders[] = {"replays", "levels", "."};
    Arena arena = {0};
    Files files = folder_files(root);
    for (int i = 0; i < COUNT_OF(folders); i++) {
        Listing listing;
        Error error;
        files.list(root, folders[i], &arena, &listing, &error);
        for (int k = 0; k < listing.count; k++) {
            Text path = {.arena = &arena};
            text_print(&path, "%s/%s/%s", root, folders[i], listing.names[k]);
            if (listing.names[k][0] != '.') remove(path.data);
        }
    }
    arena_free(&arena);
    return rmdir(root);
}

static bool synced(Store *store)
{
    unsigned notices = 0;
    Error error;
    return home_sync(store, root, LONG_PATIENCE, &notices, &error) && notices == 0;
}

static Store *open_folder(void)
{
    Store *store = store_new(store_host_for_folder(root, NULL));
    assert_true(synced(store));
    return store;
}

/// Starts a process that earns 10 coins and spends 3, over and over, and writes a byte to `report` after each sync.
static pid_t start_player(const char *level, int runs, int report)
{
    pid_t child = fork();
    assert_true(child >= 0);
    if (child > 0) return child;
    Store *store = store_new(store_host_for_folder(root, NULL));
    for (int run = 0; run < runs; run++) {
        char item[32];
        snprintf(item, sizeof item, "%s-%d", level, run);
        record_run(store, level, 30, run, 10);
        if (!store_spend(store, item, 3) || !synced(store) || (report >= 0 && write(report, "", 1) != 1)) _exit(1);
    }
    _exit(0);
}

static void assert_exits_well(pid_t child)
{
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void two_processes_on_one_folder_both_keep_everything(void **state)
{
    (void)state;
    enum { RUNS = 20 };
    pid_t first = start_player("01", RUNS, -1), second = start_player("02", RUNS, -1);
    assert_exits_well(first);
    assert_exits_well(second);
    Store *store = open_folder();
    assert_int_equal(ledger_balance(store_view(store)), 2 * RUNS * 7);
    assert_int_equal(rows_in(store, TABLE_REPLAYS), 2 * RUNS);
    store_free(store);
}

static void a_killed_process_loses_nothing_that_it_had_stored(void **state)
{
    (void)state;
    Random random = {1};
    int64_t before = 0;
    for (int round = 0; round < 15; round++) {
        char level[] = {(char)('a' + round), '\0'}, byte = 0;
        int ends[2], acknowledged = 1;
        assert_int_equal(pipe(ends), 0);
        pid_t child = start_player(level, 10000, ends[1]);
        close(ends[1]);
        assert_int_equal(read(ends[0], &byte, 1), 1);
        usleep((useconds_t)random_below(&random, 20000));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        while (read(ends[0], &byte, 1) == 1) acknowledged++;
        close(ends[0]);

        Store *store = open_folder();
        assert_in_range(earned(store) - before, 10 * acknowledged, 10 * (acknowledged + 1));
        assert_int_equal(rows_in(store, TABLE_PURCHASES) * 10, earned(store));
        SAVE_EACH (ReplayEntry, entry, store_view(store), TABLE_REPLAYS) assert_true(has_replay(store, entry->id));
        before = earned(store);
        store_free(store);
    }
}

static void a_held_lock_makes_the_write_wait_its_turn(void **state)
{
    (void)state;
    Store *store = open_folder();
    char path[FOLDER_PATH_SIZE];
    assert_true(folder_join(path, root, "lock"));
    int lock = open(path, O_RDWR);
    assert_int_equal(flock(lock, LOCK_EX), 0);

    record_run(store, "01", 30, 1, 5);
    unsigned notices = 0;
    Error error;
    assert_false(home_sync(store, root, 10, &notices, &error));
    assert_non_null(strstr(error.message, "another copy of the game"));
    assert_int_equal(store_waiting(store), 1);
    close(lock);
    assert_true(synced(store));
    assert_int_equal(store_waiting(store), 0);
    store_free(store);
}

static void a_write_that_is_cut_short_leaves_the_old_file(void **state)
{
    (void)state;
    Store *store = open_folder();
    record_run(store, "01", 30, 1, 5);
    assert_true(synced(store));
    pid_t child = fork();
    if (child == 0) {
        // As on a full disk, the write stops part of the way in.
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, 100});
        store_set_setting(store, "volume", "1");
        _exit(synced(store) || store_waiting(store) != 1);
    }
    assert_exits_well(child);
    store_free(store);
    store = open_folder();
    assert_int_equal(earned(store), 5);
    store_free(store);
}

static void the_folder_comes_from_the_environment(void **state)
{
    (void)state;
    setenv("HAILRIDER_HOME", root, true);
    setenv("XDG_DATA_HOME", "/data", true);
    assert_string_equal(home_folder(), root);
    record_run(store_home(), "01", 30, 1, 5);
    assert_int_equal(store_waiting(store_home()), 0);
    setenv("HAILRIDER_HOME", "", true);
    assert_string_equal(home_folder(), "/data/hailrider");
}

#define FOLDER_TEST(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(two_processes_on_one_folder_both_keep_everything),
        FOLDER_TEST(a_killed_process_loses_nothing_that_it_had_stored),
        FOLDER_TEST(a_held_lock_makes_the_write_wait_its_turn),
        FOLDER_TEST(a_write_that_is_cut_short_leaves_the_old_file),
        FOLDER_TEST(the_folder_comes_from_the_environment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
