#include "content/assets.h"

#include <string.h>

const Asset *asset_find(AssetList assets, const char *path)
{
    for (int i = 0; i < assets.count; i++) {
        if (strcmp(assets.files[i].path, path) == 0) return &assets.files[i];
    }
    return NULL;
}

bool asset_name_in(const Asset *asset, const char *folder, char name[NAME_SIZE])
{
    size_t folder_size = strlen(folder);
    if (strncmp(asset->path, folder, folder_size) != 0 || asset->path[folder_size] != '/') return false;
    const char *stem = asset->path + folder_size + 1;
    const char *ending = strrchr(stem, '.');
    if (!ending || strcmp(ending, ".json") != 0 || ending == stem || ending - stem >= NAME_SIZE) return false;
    memset(name, 0, NAME_SIZE);
    memcpy(name, stem, (size_t)(ending - stem));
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
