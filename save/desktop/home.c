#include "save/desktop/home.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#ifdef __APPLE__
#define DATA_FOLDER "Library/Application Support"
#else
#define DATA_FOLDER ".local/share"
#endif

#define LOCK_FILE "lock"

enum { PATIENCE = 2000, LOCK_POLL = 2 }; // ms

static const char *environment(const char *name)
{
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0' ? value : NULL;
}

const char *home_folder(void)
{
    static char path[FOLDER_PATH_SIZE];
    const char *chosen = environment("HAILRIDER_HOME"), *data = environment("XDG_DATA_HOME");
    const char *user = environment("HOME");
    if (chosen != NULL) return chosen;
    if (data != NULL) return folder_join(path, data, "hailrider") ? path : NULL;
    return user != NULL && folder_join(path, user, DATA_FOLDER "/hailrider") ? path : NULL;
}

/// Returns the locked file, or -1. The system lets go of the lock when its holder dies, so it is never stale.
static int take_lock(const char *root, int patience, Error *error)
{
    char path[FOLDER_PATH_SIZE];
    int lock = folder_join(path, root, LOCK_FILE) ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666) : -1;
    if (lock < 0) {
        folder_fail(error, "open", root, LOCK_FILE);
        return -1;
    }
    for (int waited = 0; flock(lock, LOCK_EX | LOCK_NB) != 0; waited += LOCK_POLL) {
        if (errno != EWOULDBLOCK || waited >= patience) {
            folder_fail(error, errno == EWOULDBLOCK ? "take it from another copy of the game" : "lock", root,
                        LOCK_FILE);
            close(lock);
            return -1;
        }
        usleep(LOCK_POLL * 1000);
    }
    return lock;
}

bool home_sync(Store *store, const char *root, int patience, unsigned *notices, Error *error)
{
    *notices = 0;
#ifdef __EMSCRIPTEN__
    // There, flock and fsync report success and do nothing.
    return error_set(error, "node can neither lock nor flush the data folder; use the native tool");
#endif
    int lock = folder_prepare(root, error) ? take_lock(root, patience, error) : -1;
    if (lock < 0) return false;
    CommitResult result = store_commit(store, error);
    close(lock);
    *notices = store_confirm(store);
    return result == COMMIT_UNCHANGED || result == COMMIT_WRITTEN;
}

static void report(const char *root, unsigned notices)
{
    if (notices & NOTICE_RECOVERED)
        fprintf(stderr, "%s: score.json was damaged or missing, and its last good copy took its place\n", root);
    if (notices & NOTICE_RESTARTED)
        fprintf(stderr, "%s: score.json and its copy were damaged; they are kept as score.damaged-*.json\n", root);
    if (notices & NOTICE_DECLINED) fprintf(stderr, "%s: a purchase was undone: its coins were already spent\n", root);
    if (notices & NOTICE_TIDIED) fprintf(stderr, "%s: the save is full, so some old results gave way\n", root);
    if (notices & NOTICE_CROWDED) fprintf(stderr, "%s: the save is full; delete some replays\n", root);
    if (notices & NOTICE_OVERSPENT)
        fprintf(stderr, "%s: two devices spent the same coins, so the next ones earned pay for that\n", root);
}

StoreHost home_host(void (*on_change)(Store *store))
{
    const char *root = home_folder();
    return store_host_for_folder(root != NULL ? root : "", on_change);
}

bool home_sync_and_report(Store *store, Error *error)
{
    const char *root = home_folder();
    unsigned notices = 0;
    if (root == NULL) return error_set(error, "there is no data folder; set HAILRIDER_HOME");
    if (!home_sync(store, root, PATIENCE, &notices, error)) return false;
    report(root, notices);
    return true;
}

static bool flush(Store *store)
{
    static Error last; // so that one fault is reported once
    Error error;
    bool stored = home_sync_and_report(store, &error);
    if (!stored && strcmp(error.message, last.message) != 0)
        fprintf(stderr, "%s\nProgress is not being saved.\n", error.message);
    last = stored ? (Error){0} : error;
    return stored;
}

static void flush_after_change(Store *store)
{
    flush(store);
}

Store *store_home(void)
{
    static Store *home;
    if (home != NULL) return home;
    home = store_new(home_host(flush_after_change));
    flush(home);
    return home;
}

bool store_home_flush(void)
{
    return flush(store_home());
}
