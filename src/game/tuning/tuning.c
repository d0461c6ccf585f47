#include "game/tuning/tuning.h"

#include <string.h>

Edits edits_with(const Edits *edits, const Asset *file)
{
    Edits result = {0};
    Asset *files = ARENA_NEW(&result.arena, Asset, edits->files.count + 1);
    int count = 0;
    for (int i = 0; i < edits->files.count; i++) {
        if (!name_equals(edits->files.files[i].path, file->path)) files[count++] = edits->files.files[i];
    }
    if (!assets_hold(BUILT_IN_ASSETS, file)) files[count++] = *file;
    result.files = assets_copy(&result.arena, (AssetList){files, count});
    return result;
}

bool edits_settle(Edits *edits, Edits *next, bool accepted)
{
    arena_free(accepted ? &edits->arena : &next->arena);
    if (accepted) *edits = *next;
    return accepted;
}

/// The ride reads only the level that is open, but a mistake in any level should show when it is saved.
static bool check_level(AssetList files, const Asset *file, Error *error)
{
    Setup setup = {.tuning = files};
    if (!asset_name_in(file, "levels", setup.level)) return true;
    LoadedLevel *loaded = level_load(&setup, error);
    bool sound = loaded != NULL;
    level_unload(loaded);
    return sound;
}

bool tuning_apply(Edits *edits, Ride *ride, const Asset *file, Error *error)
{
    Edits next = edits_with(edits, file);
    return edits_settle(edits, &next, check_level(next.files, file, error) && ride_retune(ride, next.files, error));
}

static void write_member(JsonWriter *json, const char *key, const Json *value)
{
    json_next_line(json, 2);
    json_put_written(json, key, &(JsonWriter){.text = json_text(json->text.arena, value)});
}

bool tuning_rewrite(Text *text, const Asset *file, const char *key, const Json *value, Error *error)
{
    const Json *root = json_parse(text->arena, file->path, file->text, file->size, error);
    Reader reader = {.file = file->path, .error = error};
    if (!root || !reader_expect(&reader, root, JSON_OBJECT, TERM_THE_FILE)) return false;
    const Json *replaced = json_member(root, key);
    JsonWriter json = {.text = *text, .spaced = true};
    json_begin_object(&json, NULL);
    JSON_EACH (member, root) write_member(&json, member->key, member == replaced ? value : member);
    if (!replaced) write_member(&json, key, value);
    json_last_line(&json, 0);
    json_end_object(&json);
    json_last_line(&json, 0);
    *text = json.text;
    return true;
}

void tuning_describe_fields(JsonWriter *json, const Field *fields, const void *source)
{
    static const char *const type_names[FIELD_NESTED + 1] = {
        [FIELD_FLOAT] = "number", [FIELD_INT] = "whole", [FIELD_CHOICE] = "choice", [FIELD_COLOUR] = "colour"};
    for (const Field *field = fields; field && field->name; field++) {
        // These two say what the file is, and not how it behaves.
        if (!type_names[field->type] || strcmp(field->name, "id") == 0 || strcmp(field->name, "kind") == 0) continue;
        json_begin_object(json, NULL);
        field_describe(json, field, type_names[field->type], source, (AssetList){0});
        json_end_object(json);
    }
}

static void describe_file(JsonWriter *json, const char *group, const char *name, Binding shared, Binding own)
{
    json_begin_object(json, NULL);
    json_put_string(json, "group", group);
    json_put_string(json, "name", name);
    json_begin_list(json, "fields");
    tuning_describe_fields(json, shared.fields, shared.target);
    tuning_describe_fields(json, own.fields, own.target);
    json_end_list(json);
    json_end_object(json);
}

void tuning_describe(JsonWriter *json, const char *key, const Library *library)
{
    json_begin_list(json, key);
    for (int i = 0; i < library->vehicle_count; i++) {
        VehicleSpec *spec = &library->vehicles[i];
        describe_file(json, "vehicles", spec->name, (Binding){vehicle_fields, spec},
                      (Binding){vehicle_kind_fields[spec->kind], &spec->bike});
    }
    for (int id = 0; id < TERRAIN_ID_LIMIT; id++) {
        const Terrain *terrain = library->terrains[id];
        if (terrain)
            describe_file(json, "terrains", terrain->name, (Binding){terrain_fields, (void *)terrain}, (Binding){0});
    }
    json_end_list(json);
}
