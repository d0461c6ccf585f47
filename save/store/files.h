#pragma once

// The few file operations that the store needs. Paths are relative to the store's folder.

#include "base/error.h"
#include "base/text.h"

typedef struct {
    const char **names;
    int count;
} Listing;

/// Each returns false and fills in `error` if storage fails.
typedef struct {
    void *context;
    /// Reads into `text`, whose `data` stays NULL if there is no such file. That is no failure.
    bool (*read)(void *context, const char *path, Text *text, Error *error);
    /// Replaces a file all at once: whenever the program dies, the file is either the old one or the new.
    bool (*write)(void *context, const char *path, const char *bytes, size_t size, Error *error);
    bool (*remove)(void *context, const char *path, Error *error);
    /// The names in a folder; none if it does not exist.
    bool (*list)(void *context, const char *folder, Arena *arena, Listing *listing, Error *error);
} Files;

/// The files under a real folder, or under the mount of IDBFS. `root` must outlive them. Only one writer may be at
/// work at a time.
Files folder_files(const char *root);

/// Writes a file by way of `unfinished`, in the same file system, so that a failure leaves the old one. It sets errno.
bool file_replace(const char *path, const char *unfinished, const char *bytes, size_t size);

/// Makes the store's folder, with its parents, replays/ and levels/.
bool folder_prepare(const char *root, Error *error);

/// Fills in `error` with "ROOT/PATH: cannot VERB: " and the meaning of errno, and returns false.
bool folder_fail(Error *error, const char *verb, const char *root, const char *path);

enum { FOLDER_PATH_SIZE = 1024 };

/// Writes ROOT/PATH. False, with errno set, if it is too long.
bool folder_join(char out[FOLDER_PATH_SIZE], const char *root, const char *path);
