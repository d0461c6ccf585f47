#include "content/library.h"

#include <stdio.h>
#include <string.h>

static bool add_terrain(Library *library, Reader *reader, const Json *root, const char name[NAME_SIZE])
{
    Terrain *terrain = ARENA_NEW(reader->arena, Terrain, 1);
    memcpy(terrain->name, name, NAME_SIZE);
    if (!terrain_read(reader, root, terrain)) return false;
    const Terrain *holder = library->terrains[terrain->id];
    if (holder) return READER_FAIL(reader, json_member(root, "id"), ERROR_TERRAIN_ID, terrain->id, holder->name);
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
            return READER_FAIL(reader, json_member(root, "kind"), ERROR_STARTER_KIND, name, name);
    }
    return true;
}

static bool add_bullet(Library *library, Reader *reader, const Json *root, const char name[NAME_SIZE])
{
    BulletType *type = ARENA_PUSH(reader->arena, library->arsenal.types, library->arsenal.type_count);
    memcpy(type->name, name, NAME_SIZE);
    return bullet_type_read(reader, root, type);
}

static bool add_pattern(Library *library, Reader *reader, const Json *root, const char name[NAME_SIZE])
{
    Pattern *pattern = ARENA_PUSH(reader->arena, library->arsenal.patterns, library->arsenal.pattern_count);
    memcpy(pattern->name, name, NAME_SIZE);
    return pattern_read(reader, root, &library->arsenal, pattern);
}

typedef struct {
    const char *name;
    bool (*add)(Library *library, Reader *reader, const Json *root, const char name[NAME_SIZE]);
} Folder;

/// Patterns point at bullet types, so they come after them.
static const Folder folders[] = {
    {"terrains", add_terrain},
    {"vehicles", add_vehicle},
    {"bullets", add_bullet},
    {"patterns", add_pattern},
};

static bool load_folder(Library *library, Arena *arena, const Folder *folder, Error *error)
{
    for (int i = 0; i < library->assets.count; i++) {
        const Asset *asset = &library->assets.files[i];
        char name[NAME_SIZE];
        if (!asset_name_in(asset, folder->name, name)) continue;
        if (!asset_expect_fetched(asset, error)) return false;
        Arena scratch = {0};
        const Json *root = json_parse(&scratch, asset->path, asset->text, asset->size, error);
        bool added = root && folder->add(library, &(Reader){asset->path, arena, error, library->assets}, root, name);
        arena_free(&scratch);
        if (!added) return false;
    }
    return true;
}

AssetList built_in_assets_of(Arena *arena, int sim)
{
    AssetList assets = BUILT_IN_ASSETS;
    for (int version = SIM_VERSION - 1; version >= sim; version--) {
        char folder[NAME_SIZE];
        size_t size = (size_t)snprintf(folder, sizeof folder, "sim%d/", version);
        Asset *kept = NULL;
        int count = 0;
        for (const Asset *file = built_in_assets; file < built_in_assets + built_in_asset_count; file++) {
            if (strncmp(file->path, folder, size) == 0)
                *ARENA_PUSH(arena, kept, count) = (Asset){file->path + size, file->text, file->size};
        }
        assets = assets_overlay(arena, assets, (AssetList){kept, count});
    }
    return assets;
}

const Library *library_load(Arena *arena, AssetList overrides, Error *error)
{
    return library_load_for(arena, SIM_VERSION, overrides, error);
}

const Library *library_load_for(Arena *arena, int sim, AssetList overrides, Error *error)
{
    Library *library = ARENA_NEW(arena, Library, 1);
    library->sim = sim;
    library->overrides = assets_copy(arena, overrides);
    library->assets = assets_overlay(arena, built_in_assets_of(arena, sim), library->overrides);
    for (int i = 0; i < COUNT_OF(folders); i++) {
        if (!load_folder(library, arena, &folders[i], error)) return NULL;
    }
    return library;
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
