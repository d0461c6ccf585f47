#include "content/library.h"

#include <string.h>

static AssetList merge_assets(Arena *arena, AssetList overrides)
{
    Asset *files = ARENA_NEW(arena, Asset, built_in_asset_count + overrides.count);
    memcpy(files, built_in_assets, sizeof(Asset) * (size_t)built_in_asset_count);
    AssetList merged = {files, built_in_asset_count};
    for (int i = 0; i < overrides.count; i++) {
        const Asset *source = &overrides.files[i];
        const Asset *replaced = asset_find(merged, source->path);
        files[replaced ? replaced - files : merged.count++] = (Asset){
            .path = arena_copy(arena, source->path, strlen(source->path)),
            .text = arena_copy(arena, source->text, source->size),
            .size = source->size,
        };
    }
    return merged;
}

static bool add_terrain(Library *library, Reader *reader, const Json *root, const char name[NAME_SIZE])
{
    Terrain *terrain = ARENA_NEW(reader->arena, Terrain, 1);
    memcpy(terrain->name, name, NAME_SIZE);
    if (!terrain_read(reader, root, terrain)) return false;
    const Terrain *holder = library->terrains[terrain->id];
    if (holder)
        return READER_FAIL(reader, json_member(root, "id"), "id %d belongs to %s; each terrain needs its own",
                           terrain->id, holder->name);
    library->terrains[terrain->id] = terrain;
    return true;
}

static bool add_vehicle(Library *library, Reader *reader, const Json *root, const char name[NAME_SIZE])
{
    VehicleSpec *spec = ARENA_PUSH(reader->arena, library->vehicles, library->vehicle_count);
    memcpy(spec->name, name, NAME_SIZE);
    if (!vehicle_spec_read(reader, root, spec)) return false;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        if (kind != spec->kind && name_equals(name, vehicle_kind_names[kind]))
            return READER_FAIL(reader, json_member(root, "kind"), "the starter %s's \"kind\" must be \"%s\"", name,
                               name);
    }
    return true;
}

const Library *library_load(Arena *arena, AssetList overrides, Error *error)
{
    Library *library = ARENA_NEW(arena, Library, 1);
    library->assets = merge_assets(arena, overrides);
    for (int i = 0; i < library->assets.count; i++) {
        const Asset *asset = &library->assets.files[i];
        char name[NAME_SIZE];
        bool is_terrain = asset_name_in(asset, "terrains", name);
        if (!is_terrain && !asset_name_in(asset, "vehicles", name)) continue;
        Reader reader = {asset->path, arena, error, library->assets};
        const Json *root = json_parse(arena, asset->path, asset->text, asset->size, error);
        if (!root || !(is_terrain ? add_terrain : add_vehicle)(library, &reader, root, name)) return NULL;
    }
    return arsenal_load(&library->arsenal, arena, library->assets, error) ? library : NULL;
}

const Terrain *library_terrain(const Library *library, const char *name)
{
    for (int id = 0; id < TERRAIN_ID_LIMIT; id++) {
        if (library->terrains[id] && name_equals(library->terrains[id]->name, name)) return library->terrains[id];
    }
    return NULL;
}

const VehicleSpec *library_vehicle(const Library *library, const char *name)
{
    for (int i = 0; i < library->vehicle_count; i++) {
        if (name_equals(library->vehicles[i].name, name)) return &library->vehicles[i];
    }
    return NULL;
}
