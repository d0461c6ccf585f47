#include "save/store/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/// One name serves every write, so interrupted writes cannot pile up.
#define UNFINISHED "unfinished.tmp"

enum { FOLDER_MODE = 0777, FILE_MODE = 0666, CHUNK_SIZE = 16384 };

bool folder_fail(Error *error, const char *verb, const char *root, const char *path)
{
    return error_set(error, "%.500s/%s: cannot %s: %s", root, path, verb, strerror(errno));
}

bool folder_join(char out[FOLDER_PATH_SIZE], const char *root, const char *path)
{
    if (snprintf(out, FOLDER_PATH_SIZE, "%s/%s", root, path) < FOLDER_PATH_SIZE) return true;
    errno = ENAMETOOLONG;
    return false;
}

/// Closes a file after some work on it, keeping the errno of whichever failed first.
static bool close_after(int file, bool succeeded)
{
    int cause = errno;
    bool closed = close(file) == 0;
    if (!succeeded) errno = cause;
    return succeeded && closed;
}

static bool read_all(int file, Text *text)
{
    char chunk[CHUNK_SIZE];
    struct stat status;
    if (fstat(file, &status) == 0) text_expect(text, (size_t)status.st_size);
    for (;;) {
        ssize_t size = read(file, chunk, sizeof chunk);
        if (size < 0 && errno == EINTR) continue;
        if (size < 0) return false;
        text_append(text, chunk, (size_t)size);
        if (size == 0) return true;
    }
}

static bool folder_read(void *root, const char *path, Text *text, Error *error)
{
    char full[FOLDER_PATH_SIZE];
    int file = folder_join(full, root, path) ? open(full, O_RDONLY) : -1;
    if (file < 0) return errno == ENOENT || folder_fail(error, "read", root, path);
    return close_after(file, read_all(file, text)) || folder_fail(error, "read", root, path);
}

static bool write_flushed(const char *path, const char *bytes, size_t size)
{
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC, FILE_MODE);
    if (file < 0) return false;
    size_t done = 0;
    while (done < size) {
        ssize_t written = write(file, bytes + done, size - done);
        if (written < 0 && errno != EINTR) break;
        if (written > 0) done += (size_t)written;
    }
    return close_after(file, done == size && fsync(file) == 0);
}

/// A new name outlasts a power cut only once its folder is flushed. Some file systems cannot, and say EINVAL.
static bool flush_parent(char *path)
{
    *strrchr(path, '/') = '\0';
    int folder = open(path, O_RDONLY);
    return folder >= 0 && close_after(folder, fsync(folder) == 0 || errno == EINVAL);
}

bool file_replace(const char *path, const char *unfinished, const char *bytes, size_t size)
{
    struct stat old;
    if (write_flushed(unfinished, bytes, size) &&
        (stat(path, &old) != 0 || chmod(unfinished, old.st_mode) == 0 || errno == EPERM) &&
        rename(unfinished, path) == 0)
        return true;
    int cause = errno;
    unlink(unfinished);
    errno = cause;
    return false;
}

static bool folder_write(void *root, const char *path, const char *bytes, size_t size, Error *error)
{
    char full[FOLDER_PATH_SIZE], unfinished[FOLDER_PATH_SIZE];
    return (folder_join(full, root, path) && folder_join(unfinished, root, UNFINISHED) &&
            file_replace(full, unfinished, bytes, size) && flush_parent(full)) ||
           folder_fail(error, "write", root, path);
}

static bool folder_remove(void *root, const char *path, Error *error)
{
    char full[FOLDER_PATH_SIZE];
    return (folder_join(full, root, path) && unlink(full) == 0) || errno == ENOENT ||
           folder_fail(error, "remove", root, path);
}

static bool folder_list(void *root, const char *path, Arena *arena, Listing *listing, Error *error)
{
    char full[FOLDER_PATH_SIZE];
    *listing = (Listing){0};
    DIR *folder = folder_join(full, root, path) ? opendir(full) : NULL;
    if (folder == NULL) return errno == ENOENT || folder_fail(error, "list", root, path);
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (entry == NULL) break;
        *ARENA_PUSH(arena, listing->names, listing->count) = arena_copy(arena, entry->d_name, strlen(entry->d_name));
    }
    bool complete = errno == 0 || folder_fail(error, "list", root, path);
    closedir(folder);
    return complete;
}

Files folder_files(const char *root)
{
    return (Files){(void *)root, folder_read, folder_write, folder_remove, folder_list};
}

static bool make_folders(const char *root, const char *path, Error *error)
{
    char full[FOLDER_PATH_SIZE];
    if (!folder_join(full, root, path)) return folder_fail(error, "make", root, path);
    for (char *slash = strchr(full + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(full, FOLDER_MODE); // A parent that cannot be made shows in the last step.
        *slash = '/';
    }
    return mkdir(full, FOLDER_MODE) == 0 || errno == EEXIST || folder_fail(error, "make", root, path);
}

bool folder_prepare(const char *root, Error *error)
{
    return make_folders(root, "replays", error) && make_folders(root, "levels", error);
}
