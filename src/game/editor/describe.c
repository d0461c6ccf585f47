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

/// Starts an element of the list that the text ends in.
static void next_element(Text *text)
{
    if (text->data[text->size - 1] != '[') text_print(text, ",");
}

static void list_name(Text *text, const char *name)
{
    next_element(text);
    text_quote(text, name);
}

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

/// Whether a kit is a better way to add this kind than a bare one.
static bool is_in_a_kit(const Kit *kits, const char *key, const char *kind)
{
    char part[2 * NAME_SIZE];
    snprintf(part, sizeof part, "{'%s':'%s'", key, kind);
    while (kits->name && !strstr(kits->parts, part)) kits++;
    return kits->name != NULL;
}

static void list_offers(Text *text, const char *key, const Kit *kits, const PartType *const *types, int count)
{
    for (const Kit *kit = kits; kit->name; kit++) list_name(text, kit->name);
    for (int i = 0; i < count; i++) {
        if (!is_in_a_kit(kits, key, types[i]->name)) list_name(text, types[i]->name);
    }
}

void palette_describe(Text *text)
{
    const LevelSchema *schema = course_schema();
    text_print(text, "{\"pieces\":[");
    list_offers(text, "piece", piece_kits, schema->pieces, schema->piece_count);
    text_print(text, "],\"items\":[");
    list_offers(text, "item", item_kits, schema->items, schema->item_count);
    text_print(text, "]}");
}

static void list_fields(Text *text, Binding binding, AssetList assets)
{
    for (const Field *field = binding.fields; field && field->name; field++) {
        if (field->type == FIELD_NESTED) continue;
        next_element(text);
        text_print(text, "{\"name\":\"%s\",\"type\":\"%s\",\"min\":%.10g,\"max\":%.10g,\"unit\":\"%s\"", field->name,
                   type_names[field->type], field->min, field->type == FIELD_TEXT ? TEXT_SIZE - 1 : field->max,
                   field->unit ? field->unit : "");
        text_print(text, ",\"spreads\":%s,\"choices\":[", truth(binding.fields == piece_fields));
        for (int i = 0; field->choices && field->choices[i]; i++) list_name(text, field->choices[i]);
        char name[NAME_SIZE];
        for (int i = 0; field->folder && i < assets.count; i++) {
            if (asset_name_in(&assets.files[i], field->folder, name)) list_name(text, name);
        }
        text_print(text, "],\"value\":");
        field_write(text, field, binding.target);
        text_print(text, "}");
    }
}

static void describe_selection(Text *text, const Course *course, Selection selection)
{
    const Piece *piece = &course->level.pieces[selection.piece];
    text_print(text, "\"piece\":%d,\"item\":%d,\"pieceLength\":%.1f,\"pieceWidth\":%g,\"items\":[", selection.piece,
               selection.item, (double)piece_length(piece), (double)piece->width);
    for (int i = 0; i < piece->item_count; i++) list_name(text, piece->items[i].type->name);
    text_print(text, "],\"fields\":[");
    Binding bindings[2];
    selection_bindings(&course->level, selection, bindings);
    for (int i = 0; i < COUNT_OF(bindings); i++) list_fields(text, bindings[i], course->library->assets);
    text_print(text, "]");
}

/// Each piece's kind, whether it turns right, and whether it climbs: 1, 0 or -1.
static void list_pieces(Text *text, const Course *course)
{
    const Station *first = NULL, *end = course->track.stations + course->track.station_count;
    for (const Station *station = course->track.stations; station + 1 < end; station++) {
        if (station->flags & STRETCH_APRON) continue;
        if (!first) first = station;
        if (station[1].piece == first->piece && !(station[1].flags & STRETCH_APRON)) continue;
        float turn = first[(station - first) / 2].curvature, climb = station->position.y - first->position.y;
        next_element(text);
        text_print(text, "[\"%s\",%d,%d]", course->level.pieces[first->piece].type->name, (turn > 0) - (turn < 0),
                   (climb > LEVEL_ENOUGH) - (climb < -LEVEL_ENOUGH));
        first = NULL;
    }
}

static void describe_check(Text *text, const Check *check)
{
    text_print(text, "{\"ticks\":%d,\"failures\":[", check->ticks);
    for (int i = 0; i < check->failure_count; i++) {
        const Failure *failure = &check->failures[i];
        next_element(text);
        text_print(text, "{\"checkpoint\":%d,\"piece\":%d,\"cause\":\"%s\"}", failure->checkpoint, failure->piece,
                   failure->cause);
    }
    text_print(text, "]}");
}

void editor_describe(Text *text, const Editor *editor)
{
    const Course *course = editor->course;
    const Level *level = &course->level;
    text_print(text, "{\"name\":");
    text_quote(text, level->name);
    text_print(text, ",\"length\":%.0f,\"canUndo\":%s,\"canRedo\":%s,", (double)course->track.length,
               truth(editor_can_undo(editor)), truth(editor_can_redo(editor)));
    describe_selection(text, course, editor->selection);
    text_print(text, ",\"medals\":{\"bronze\":%d,\"silver\":%d,\"gold\":%d,\"author\":%d},\"levelFields\":[",
               level->medals.bronze, level->medals.silver, level->medals.gold, level->medals.author);
    list_fields(text, (Binding){level_fields, (void *)level}, course->library->assets);
    text_print(text, "],\"pieces\":[");
    list_pieces(text, course);
    text_print(text, "],\"overlaps\":[");
    for (int i = 0; i < level->piece_count; i++) {
        if (!editor->overlaps[i]) continue;
        next_element(text);
        text_print(text, "%d", i);
    }
    text_print(text, "],\"check\":");
    if (editor->check.done)
        describe_check(text, &editor->check);
    else
        text_print(text, "null");
    text_print(text, "}");
}
