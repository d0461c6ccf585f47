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

/// The session reads only the level that is open, but a mistake in any level should show when it is saved.
static bool check_level(AssetList files, const Asset *file, Error *error)
{
    Setup setup = {.tuning = files};
    if (!asset_name_in(file, "levels", setup.level)) return true;
    LoadedLevel *loaded = level_load(&setup, error);
    bool sound = loaded != NULL;
    level_unload(loaded);
    return sound;
}

bool tuning_apply(Edits *edits, Session *session, const Asset *file, Error *error)
{
    Edits next = edits_with(edits, file);
    return edits_settle(edits, &next,
                        check_level(next.files, file, error) && session_retune(session, next.files, error));
}

static void write_member(Text *text, const char *key, const Json *value)
{
    text_print(text, text->size > 0 ? ",\n  " : "{\n  ");
    text_quote(text, key);
    text_print(text, ": ");
    json_write(text, value);
}

bool tuning_rewrite(Text *text, const Asset *file, const char *key, const Json *value, Error *error)
{
    const Json *root = json_parse(text->arena, file->path, file->text, file->size, error);
    Reader reader = {.file = file->path, .error = error};
    if (!root || !reader_expect(&reader, root, JSON_OBJECT, "the file")) return false;
    const Json *replaced = json_member(root, key);
    JSON_EACH (member, root) write_member(text, member->key, member == replaced ? value : member);
    if (!replaced) write_member(text, key, value);
    text_print(text, "\n}\n");
    return true;
}

static void describe_field(Text *text, const Field *field, const void *source)
{
    static const char *const type_names[] = {
        [FIELD_FLOAT] = "number", [FIELD_INT] = "whole", [FIELD_CHOICE] = "choice", [FIELD_COLOUR] = "colour"};
    bool editable = (int)field->type < COUNT_OF(type_names) && type_names[field->type];
    // These two say what the file is, and not how it behaves.
    if (!editable || strcmp(field->name, "id") == 0 || strcmp(field->name, "kind") == 0) return;
    text_print(text, "%s{\"name\":\"%s\",\"type\":\"%s\",\"min\":%g,\"max\":%g,\"unit\":\"%s\",\"choices\":[",
               text->data[text->size - 1] == '[' ? "" : ",", field->name, type_names[field->type], field->min,
               field->max, field->unit ? field->unit : "");
    for (int i = 0; field->choices && field->choices[i]; i++)
        text_print(text, "%s\"%s\"", i ? "," : "", field->choices[i]);
    text_print(text, "],\"value\":");
    field_write(text, field, source);
    text_print(text, "}");
}

void tuning_describe_fields(Text *text, const Field *fields, const void *source)
{
    for (const Field *field = fields; field->name; field++) describe_field(text, field, source);
}

static void begin_file(Text *text, const char *group, const char *name)
{
    text_print(text, "%s{\"group\":\"%s\",\"name\":", text->data[text->size - 1] == '[' ? "" : ",", group);
    text_quote(text, name);
    text_print(text, ",\"fields\":[");
}

void tuning_describe(Text *text, const Library *library)
{
    text_print(text, "[");
    for (int i = 0; i < library->vehicle_count; i++) {
        const VehicleSpec *spec = &library->vehicles[i];
        begin_file(text, "vehicles", spec->name);
        tuning_describe_fields(text, vehicle_fields, spec);
        tuning_describe_fields(text, vehicle_kind_fields[spec->kind], &spec->bike);
        text_print(text, "]}");
    }
    for (int id = 0; id < TERRAIN_ID_LIMIT; id++) {
        if (!library->terrains[id]) continue;
        begin_file(text, "terrains", library->terrains[id]->name);
        tuning_describe_fields(text, terrain_fields, library->terrains[id]);
        text_print(text, "]}");
    }
    text_print(text, "]");
}
