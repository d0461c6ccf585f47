#include "game/editor/describe.h"

#include "game/editor/kits.h"
#include "sim/course/assembly.h"

#include <stdio.h>
#include <string.h>

static const float LEVEL_ENOUGH = 0.2f; // m

static const char *const type_names[] = {
    [FIELD_FLOAT] = "float", [FIELD_INT] = "int",      [FIELD_FLAG] = "flag",     [FIELD_CHOICE] = "choice",
    [FIELD_TEXT] = "text",   [FIELD_ASSET] = "choice", [FIELD_COLOUR] = "colour", [FIELD_VECTOR] = "vector",
};

/// Whether a kit is a better way to add this kind than a bare one.
static bool is_in_a_kit(const Kit *kits, const char *key, const char *kind)
{
    char part[2 * NAME_SIZE];
    snprintf(part, sizeof part, "{\"%s\": \"%s\"", key, kind);
    while (kits->name && !strstr(kits->parts, part)) kits++;
    return kits->name != NULL;
}

static void list_offers(JsonWriter *json, const char *key, const Kit *kits, const PartType *const *types, int count)
{
    for (const Kit *kit = kits; kit->name; kit++) json_put_string(json, NULL, kit->name);
    for (int i = 0; i < count; i++) {
        if (!is_in_a_kit(kits, key, types[i]->name)) json_put_string(json, NULL, types[i]->name);
    }
}

/// Whether a blueprint's file marks it as useful on its own.
static bool blueprint_is_offered(const Asset *file)
{
    // The editor asks this of hundreds of files at an edit, and most need not be parsed.
    if (!strstr(file->text, "\"offered\"")) return false;
    Arena scratch = {0};
    const Json *root = json_parse(&scratch, file->path, file->text, file->size, &(Error){0});
    const Json *offered = root ? json_member(root, "offered") : NULL;
    bool is_offered = offered && offered->number != 0;
    arena_free(&scratch);
    return is_offered;
}

void palette_describe(JsonWriter *json, const char *key)
{
    const LevelSchema *schema = course_schema();
    json_begin_object(json, key);
    json_begin_list(json, "pieces");
    list_offers(json, "piece", piece_kits, schema->pieces, schema->piece_count);
    json_end_list(json);
    json_begin_list(json, "items");
    list_offers(json, "item", item_kits, schema->items, schema->item_count);
    json_end_list(json);
    json_begin_list(json, "landmarks");
    for (int i = 0; i < schema->item_count; i++) {
        if (strcmp(schema->items[i]->name, "landmark") != 0) continue;
        for (const char *const *kind = field_named(schema->items[i]->fields, "kind")->choices; *kind; kind++)
            json_put_string(json, NULL, *kind);
    }
    json_end_list(json);
    json_begin_list(json, "structures");
    char name[NAME_SIZE];
    for (const Kit *kit = structure_kits; kit->name; kit++) json_put_string(json, NULL, kit->name);
    for (int i = 0; i < built_in_asset_count; i++) {
        const Asset *file = &built_in_assets[i];
        if (asset_name_in(file, "structures", name) && blueprint_is_offered(file) &&
            !kit_find(structure_kits, name, VEHICLE_BIKE))
            json_put_string(json, NULL, name);
    }
    json_end_list(json);
    json_end_object(json);
}

/// The files that a field may be set to. Of the blueprints, those are the offered ones and the one that it names now.
static AssetList files_to_choose(Arena *arena, const Field *field, const char *values, AssetList assets)
{
    if (!field->folder || !name_equals(field->folder, "structures")) return assets;
    Asset *files = NULL;
    int count = 0;
    char name[NAME_SIZE];
    for (const Asset *file = assets.files; file < assets.files + assets.count; file++) {
        if (!asset_name_in(file, field->folder, name)) continue;
        if (name_equals(name, values + field->offset) || blueprint_is_offered(file))
            *ARENA_PUSH(arena, files, count) = *file;
    }
    return (AssetList){files, count};
}

static void list_fields(JsonWriter *json, Binding binding, AssetList assets)
{
    Arena scratch = {0};
    for (const Field *field = binding.fields; field && field->name; field++) {
        if (field->type == FIELD_NESTED) continue;
        json_begin_object(json, NULL);
        field_describe(json, field, type_names[field->type], binding.target,
                       files_to_choose(&scratch, field, binding.target, assets));
        json_put_flag(json, "spreads", binding.fields == piece_fields);
        json_end_object(json);
    }
    arena_free(&scratch);
}

static void describe_selection(JsonWriter *json, const Course *course, Selection selection)
{
    const Piece *piece = &course->level.pieces[selection.piece];
    json_put_int(json, "piece", selection.piece);
    json_put_int(json, "item", selection.item);
    json_put_rounded(json, "pieceLength", piece_length(piece), 1);
    json_put_float(json, "pieceWidth", piece->width);
    json_begin_list(json, "items");
    for (int i = 0; i < piece->item_count; i++) json_put_string(json, NULL, piece->items[i].type->name);
    json_end_list(json);
    Binding bindings[2];
    selection_bindings(&course->level, selection, bindings);
    json_begin_list(json, "fields");
    for (int i = 0; i < COUNT_OF(bindings); i++) list_fields(json, bindings[i], course->library->assets);
    json_end_list(json);
}

/// Each piece's kind, whether it turns right, and whether it climbs: 1, 0 or -1.
static void list_pieces(JsonWriter *json, const Course *course)
{
    const Station *first = NULL, *end = course->track.stations + course->track.station_count;
    for (const Station *station = course->track.stations; station + 1 < end; station++) {
        if (station->flags & STRETCH_APRON) continue;
        if (!first) first = station;
        if (station[1].piece == first->piece && !(station[1].flags & STRETCH_APRON)) continue;
        float turn = first[(station - first) / 2].curvature, climb = station->position.y - first->position.y;
        json_begin_list(json, NULL);
        json_put_string(json, NULL, course->level.pieces[first->piece].type->name);
        json_put_int(json, NULL, (turn > 0) - (turn < 0));
        json_put_int(json, NULL, (climb > LEVEL_ENOUGH) - (climb < -LEVEL_ENOUGH));
        json_end_list(json);
        first = NULL;
    }
}

static void describe_check(JsonWriter *json, const Check *check)
{
    json_begin_object(json, "check");
    json_put_int(json, "ticks", check->ticks);
    json_begin_list(json, "failures");
    for (int i = 0; i < check->failure_count; i++) {
        const Failure *failure = &check->failures[i];
        json_begin_object(json, NULL);
        json_put_int(json, "checkpoint", failure->checkpoint);
        json_put_int(json, "piece", failure->piece);
        json_put_string(json, "cause", failure->cause);
        json_end_object(json);
    }
    json_end_list(json);
    json_end_object(json);
}

void editor_describe(JsonWriter *json, const char *key, const Editor *editor)
{
    const Course *course = editor->course;
    const Level *level = &course->level;
    json_begin_object(json, key);
    json_put_string(json, "name", level->name);
    json_put_rounded(json, "length", course->track.length, 0);
    json_put_flag(json, "canUndo", editor_can_undo(editor));
    json_put_flag(json, "canRedo", editor_can_redo(editor));
    describe_selection(json, course, editor->selection);
    medals_write(json, "medals", &level->medals);
    json_begin_list(json, "levelFields");
    list_fields(json, (Binding){level_fields, (void *)level}, course->library->assets);
    json_end_list(json);
    json_begin_list(json, "pieces");
    list_pieces(json, course);
    json_end_list(json);
    json_begin_list(json, "overlaps");
    for (int i = 0; i < level->piece_count; i++) {
        if (editor->overlaps[i]) json_put_int(json, NULL, i);
    }
    json_end_list(json);
    if (editor->check.done)
        describe_check(json, &editor->check);
    else
        json_put_null(json, "check");
    json_end_object(json);
}
