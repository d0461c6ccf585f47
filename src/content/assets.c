#include "content/assets.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

const char asset_not_fetched[] = "";

bool asset_expect_fetched(const Asset *file, Error *error)
{
    return asset_is_fetched(file) || error_set(error, ERROR_NOT_FETCHED, file->path);
}

bool error_is_not_fetched(const Error *error)
{
    Error sample;
    error_set(&sample, ERROR_NOT_FETCHED, "");
    return strcmp(error->parts[0].code, sample.parts[0].code) == 0;
}

const Asset *asset_find(AssetList assets, const char *path)
{
    for (int i = 0; i < assets.count; i++) {
        if (name_equals(assets.files[i].path, path)) return &assets.files[i];
    }
    return NULL;
}

bool asset_path_is_json(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending && name_equals(ending, ".json");
}

bool asset_name_in(const Asset *asset, const char *folder, char name[NAME_SIZE])
{
    size_t folder_size = strlen(folder);
    if (strncasecmp(asset->path, folder, folder_size) != 0 || asset->path[folder_size] != '/') return false;
    const char *stem = asset->path + folder_size + 1;
    size_t size = asset_path_is_json(stem) ? (size_t)(strrchr(stem, '.') - stem) : 0;
    if (size == 0 || size >= NAME_SIZE) return false;
    memset(name, 0, NAME_SIZE);
    memcpy(name, stem, size);
    name_make_lower(name);
    return true;
}

AssetList assets_overlay(Arena *arena, AssetList under, AssetList over)
{
    Asset *files = ARENA_NEW(arena, Asset, under.count + over.count);
    AssetList merged = {files, under.count};
    for (int i = 0; i < under.count; i++) files[i] = under.files[i];
    for (int i = 0; i < over.count; i++) {
        const Asset *replaced = asset_find(merged, over.files[i].path);
        files[replaced ? replaced - files : merged.count++] = over.files[i];
    }
    return merged;
}

bool assets_hold(AssetList assets, const Asset *file)
{
    const Asset *twin = asset_find(assets, file->path);
    return twin && twin->size == file->size && memcmp(twin->text, file->text, file->size) == 0;
}

Asset asset_copy(Arena *arena, Asset file)
{
    return (Asset){arena_copy(arena, file.path, strlen(file.path)), arena_copy(arena, file.text, file.size), file.size};
}

AssetList assets_copy(Arena *arena, AssetList assets)
{
    Asset *files = ARENA_NEW(arena, Asset, assets.count);
    for (int i = 0; i < assets.count; i++) files[i] = asset_copy(arena, assets.files[i]);
    return (AssetList){files, assets.count};
}
