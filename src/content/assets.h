#pragma once

#include "base/arena.h"
#include "base/error.h"

enum { NAME_SIZE = 32, TEXT_SIZE = 128 };

/// One of the game's files. Paths match in any letter case.
typedef struct {
    const char *path; // under assets/, such as "terrains/sand.json"
    const char *text; // zero-terminated
    size_t size;
} Asset;

typedef struct {
    const Asset *files;
    int count;
} AssetList;

/// Everything under assets/, compiled in and sorted by path. On the page, some are fetched later.
extern Asset built_in_assets[];
extern const int built_in_asset_count;
/// The version of the simulation that each of them names, or else 1. It is known before the file is fetched.
extern const int built_in_asset_sims[];

#define BUILT_IN_ASSETS ((AssetList){built_in_assets, built_in_asset_count})

/// The text of a built-in file that the page has not fetched yet. That is no fault of the file's, so whoever meets one
/// must pass ERROR_NOT_FETCHED on, and neither remember the failure nor fall back on something else.
extern const char asset_not_fetched[];

static inline bool asset_is_fetched(const Asset *file)
{
    return file->text != asset_not_fetched;
}

/// The same, but it also fills in ERROR_NOT_FETCHED.
bool asset_expect_fetched(const Asset *file, Error *error);
bool error_is_not_fetched(const Error *error);

/// NULL if there is no file at `path`.
const Asset *asset_find(AssetList assets, const char *path);

bool asset_path_is_json(const char *path);

/// Whether the file is FOLDER/NAME.json. If it is, writes NAME in lower case.
bool asset_name_in(const Asset *asset, const char *folder, char name[NAME_SIZE]);

/// The files of `under`, each replaced by its namesake in `over`, and then the rest of `over`. No text is copied.
AssetList assets_overlay(Arena *arena, AssetList under, AssetList over);

/// Whether `assets` has a file with the same path and the same bytes.
bool assets_hold(AssetList assets, const Asset *file);

/// Copies that share no memory with the originals.
Asset asset_copy(Arena *arena, Asset file);
AssetList assets_copy(Arena *arena, AssetList assets);
