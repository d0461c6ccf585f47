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
