#include "game/editor/edit.h"

#include "game/editor/kits.h"
#include "sim/course/assembly.h"
#include "sim/course/piece.h"

#include <string.h>

const char *const edit_names[EDIT_KIND_COUNT] = {"add-pieces", "add-item", "set",       "set-level", "spread",
                                                 "move",       "place",    "duplicate", "delete",    "set-medals"};

static const float ITEM_SPACING = 7; // m from one new item to the next
static const float USUAL_SIZE = 30;  // for a number that must be given, and that no kit gives

#define REFUSE(reader, ...) error_at((reader)->error, (reader)->file, (Place){1, 1}, __VA_ARGS__)

Selection selection_of_piece(const Level *level, int piece)
{
    piece = clamp_int(piece, 0, level->piece_count - 1);
    return (Selection){piece, NO_ITEM, .at = floorf(piece_length(&level->pieces[piece]) / 2)};
}

static void bind_piece(Piece *piece, Binding bindings[2])
{
    bindings[0] = (Binding){piece->type->fields, (void *)piece->values};
    bindings[1] = (Binding){piece_fields, piece};
}

static void bind_item(Item *item, Binding bindings[2])
{
    bindings[0] = (Binding){item->type->fields, (void *)item->values};
    bindings[1] = (Binding){item_fields, item};
}

void selection_bindings(const Level *level, Selection selection, Binding bindings[2])
{
    Piece *piece = &level->pieces[selection.piece];
    if (selection.item == NO_ITEM)
        bind_piece(piece, bindings);
    else
        bind_item(&piece->items[selection.item], bindings);
}

/// Returns a new array that has the element at `index`.
static void *with_element(Arena *arena, const void *array, int *count, int index, const void *element, size_t size)
{
    char *longer = arena_alloc(arena, size * (size_t)(*count + 1));
    size_t before = size * (size_t)index, after = size * (size_t)(*count - index);
    if (before > 0) memcpy(longer, array, before);
    memcpy(longer + before, element, size);
    if (after > 0) memcpy(longer + before + size, (const char *)array + before, after);
    ++*count;
    return longer;
}

static void insert_piece(Arena *arena, Level *level, int index, Piece piece)
{
    level->pieces = with_element(arena, level->pieces, &level->piece_count, index, &piece, sizeof piece);
}

static void append_item(Arena *arena, Piece *piece, Item item)
{
    piece->items = with_element(arena, piece->items, &piece->item_count, piece->item_count, &item, sizeof item);
}

static Item take_item(Piece *piece, int index)
{
    Item item = piece->items[index];
    memmove(&piece->items[index], &piece->items[index + 1], sizeof item * (size_t)(--piece->item_count - index));
    return item;
}

/// Reads those of an object's keys that the tables have, and leaves their other fields as they are.
static bool read_given(Reader *reader, const Json *object, const Binding *bindings, int count)
{
    for (int i = 0; i < count; i++) {
        for (const Field *field = bindings[i].fields; field && field->name; field++) {
            if (json_member(object, field->name) && !field_read(reader, object, "it", field, bindings[i].target))
                return false;
        }
    }
    return true;
}

static void *suggested_values(Reader *reader, const PartType *type)
{
    char *values = arena_alloc(reader->arena, type->size);
    fields_set_defaults(type->fields, values);
    for (const Field *field = type->fields; field && field->name; field++) {
        if (!field->required || field->fallback != 0 || field->fallback_name) continue;
        void *slot = values + field->offset;
        float size = clamp(USUAL_SIZE, (float)field->min, (float)field->max);
        if (field->type == FIELD_FLOAT) *(float *)slot = size;
        if (field->type == FIELD_INT) *(int32_t *)slot = (int32_t)size;
        for (int i = 0; field->type == FIELD_ASSET && i < reader->assets.count; i++) {
            if (asset_name_in(&reader->assets.files[i], field->folder, slot)) break;
        }
    }
    return values;
}

static const PartType *type_named(Reader *reader, const Json *object, bool is_piece)
{
    const LevelSchema *schema = course_schema();
    const char *key = is_piece ? "piece" : "item", *name = json_member(object, key)->string;
    const PartType *const *types = is_piece ? schema->pieces : schema->items;
    for (int i = 0; i < (is_piece ? schema->piece_count : schema->item_count); i++) {
        if (name_equals(types[i]->name, name)) return types[i];
    }
    REFUSE(reader, "there is no %s called \"%.40s\"", key, name);
    return NULL;
}

/// The kit's list, or for any other name a list of one bare piece or item.
static const Json *kit_parts(Reader *reader, const Kit *kits, const char *key, const char *name, VehicleKind vehicle)
{
    const Kit *kit = kit_find(kits, name, vehicle);
    if (kit) return json_parse(reader->arena, reader->file, kit->parts, strlen(kit->parts), reader->error);
    Json *bare = ARENA_NEW(reader->arena, Json, 3);
    bare[0] = (Json){.type = JSON_ARRAY, .count = 1, .first = &bare[1]};
    bare[1] = (Json){.type = JSON_OBJECT, .count = 1, .first = &bare[2]};
    bare[2] = (Json){.type = JSON_STRING, .key = key, .string = name};
    return bare;
}

static bool add_items(Reader *reader, const Json *list, Piece *piece, Selection spot)
{
    JSON_EACH (object, list) {
        Item item = {.type = type_named(reader, object, false), .at = spot.at, .side = spot.side};
        if (!item.type) return false;
        item.values = suggested_values(reader, item.type);
        Binding bindings[2];
        bind_item(&item, bindings);
        if (!read_given(reader, object, bindings, 2)) return false;
        append_item(reader->arena, piece, item);
    }
    return true;
}

static bool add_pieces(Reader *reader, const Edit *edit, Level *level, Selection *selection)
{
    const Json *list = kit_parts(reader, piece_kits, "piece", edit->name, vehicle_after(level, selection->piece));
    if (!list) return false;
    const Piece neighbour = level->pieces[selection->piece];
    int index = selection->piece + (edit->step < 0 ? 0 : 1);
    JSON_EACH (object, list) {
        Piece piece = neighbour;
        piece.type = type_named(reader, object, true);
        if (!piece.type) return false;
        piece.values = suggested_values(reader, piece.type);
        piece.item_count = 0;
        // As in a file, the shared fields that do not carry on go back to their defaults.
        for (const Field *field = piece_fields; field->name; field++) {
            if (!field->inherited) fields_set_defaults((Field[2]){*field}, &piece);
        }
        Binding bindings[2];
        bind_piece(&piece, bindings);
        const Json *items = json_member(object, "items");
        if (!read_given(reader, object, bindings, 2) || (items && !add_items(reader, items, &piece, (Selection){0})))
            return false;
        insert_piece(reader->arena, level, index++, piece);
    }
    *selection = selection_of_piece(level, index - 1);
    return true;
}

static bool set_field(Reader *reader, const char *name, const Json *value, const Binding *bindings, int count)
{
    if (!value) return REFUSE(reader, "\"%.40s\" needs a value", name);
    Json member = *value;
    member.key = name;
    member.next = NULL;
    for (int i = 0; i < count; i++) {
        if (field_named(bindings[i].fields, name))
            return read_given(reader, &(Json){.type = JSON_OBJECT, .count = 1, .first = &member}, &bindings[i], 1);
    }
    return REFUSE(reader, "there is no \"%.40s\" to set here", name);
}

/// A value is the new item's "kind".
static bool add_item(Reader *reader, const Edit *edit, Level *level, Selection *selection)
{
    if (!find_room(level, selection)) return REFUSE(reader, ERROR_NO_ROOM);
    Piece *piece = &level->pieces[selection->piece];
    VehicleKind vehicle = vehicle_after(level, selection->piece);
    const char *kind = edit->value && edit->value->type == JSON_STRING ? edit->value->string : NULL;
    bool is_preset = kind && name_equals(edit->name, "structure") && kit_find(structure_kits, kind, vehicle);
    const Json *list = is_preset ? kit_parts(reader, structure_kits, "item", kind, vehicle)
                                 : kit_parts(reader, item_kits, "item", edit->name, vehicle);
    if (!list || !add_items(reader, list, piece, *selection)) return false;
    selection->item = piece->item_count - 1;
    selection->at += ITEM_SPACING;
    Binding bindings[2];
    selection_bindings(level, *selection, bindings);
    return !kind || set_field(reader, "kind", edit->value, bindings, 1);
}

static bool spread(Reader *reader, const char *name, Level *level, int from)
{
    const Field *field = field_named(piece_fields, name);
    if (!field) return REFUSE(reader, "not every piece has \"%.40s\"", name);
    JsonWriter json = json_writer(reader->arena);
    field_write(&json, NULL, field, &level->pieces[from]);
    const Json *value = json_parse(reader->arena, reader->file, json.text.data, json.text.size, reader->error);
    for (int i = from + 1; i < level->piece_count; i++) {
        if (!set_field(reader, name, value, &(Binding){piece_fields, &level->pieces[i]}, 1)) return false;
    }
    return true;
}

static bool move(Reader *reader, int step, Level *level, Selection *selection)
{
    int to = selection->piece + clamp_int(step, -level->piece_count, level->piece_count);
    if (to < 0 || to >= level->piece_count) return REFUSE(reader, ERROR_AT_THE_END);
    Piece *here = &level->pieces[selection->piece], *there = &level->pieces[to];
    if (selection->item == NO_ITEM) {
        Piece moved = *here;
        for (int way = step < 0 ? -1 : 1; here != there; here += way) *here = here[way];
        *there = moved;
    } else if (here != there) {
        append_item(reader->arena, there, take_item(here, selection->item));
        selection->item = there->item_count - 1;
    }
    selection->piece = to;
    return true;
}

static bool place(Reader *reader, Selection spot, Level *level, Selection *selection)
{
    if (selection->item == NO_ITEM) return REFUSE(reader, "only an item can be put on a spot");
    if (!move(reader, spot.piece - selection->piece, level, selection)) return false;
    Item *item = &level->pieces[selection->piece].items[selection->item];
    item->at = spot.at;
    item->side = selection->side = spot.side;
    selection->at = spot.at + ITEM_SPACING;
    return true;
}

static bool duplicate(Reader *reader, Level *level, Selection *selection)
{
    Piece *piece = &level->pieces[selection->piece];
    if (selection->item == NO_ITEM) {
        insert_piece(reader->arena, level, ++selection->piece, *piece);
        return true;
    }
    Item copy = piece->items[selection->item];
    selection->at = copy.at + ITEM_SPACING;
    selection->side = copy.side;
    if (!find_room(level, selection)) return REFUSE(reader, ERROR_NO_ROOM);
    piece = &level->pieces[selection->piece];
    copy.at = selection->at;
    copy.side = selection->side;
    append_item(reader->arena, piece, copy);
    selection->item = piece->item_count - 1;
    return true;
}

static bool delete_selected(Reader *reader, Level *level, Selection *selection)
{
    Piece *piece = &level->pieces[selection->piece];
    if (selection->item != NO_ITEM) {
        take_item(piece, selection->item);
        selection->item = NO_ITEM;
        return true;
    }
    if (level->piece_count == 1) return REFUSE(reader, ERROR_LAST_PIECE);
    memmove(piece, piece + 1, sizeof *piece * (size_t)(--level->piece_count - selection->piece));
    *selection = selection_of_piece(level, selection->piece - 1);
    return true;
}

static bool change(Reader *reader, const Edit *edit, Level *level, Selection *selection)
{
    Binding bindings[2];
    selection_bindings(level, *selection, bindings);
    switch (edit->kind) {
    case EDIT_ADD_PIECES: return add_pieces(reader, edit, level, selection);
    case EDIT_ADD_ITEM: return add_item(reader, edit, level, selection);
    case EDIT_SET: return set_field(reader, edit->name, edit->value, bindings, 2);
    case EDIT_SET_LEVEL: return set_field(reader, edit->name, edit->value, &(Binding){level_fields, level}, 1);
    case EDIT_SPREAD: return spread(reader, edit->name, level, selection->piece);
    case EDIT_MOVE: return move(reader, edit->step, level, selection);
    case EDIT_PLACE: return place(reader, edit->spot, level, selection);
    case EDIT_DUPLICATE: return duplicate(reader, level, selection);
    case EDIT_DELETE: return delete_selected(reader, level, selection);
    case EDIT_SET_MEDALS: level->medals = medals_for_author(edit->step, 0); return true;
    default: return REFUSE(reader, "there is no such edit");
    }
}

bool edit_apply(Reader *reader, const Edit *edit, Level *level, Selection *selection)
{
    Hash before = level_hash(HASH_START, level);
    int sim = level->sim;
    if (!change(reader, edit, level, selection)) return false;

    // A piece that shrinks keeps its items.
    Piece *piece = &level->pieces[selection->piece];
    float length = piece_length(piece), end = floorf(length * 10) / 10;
    for (int i = 0; i < piece->item_count; i++) {
        if (piece->items[i].at > length + 0.05f) piece->items[i].at = end;
    }
    selection->at = lesser(selection->at, end);

    // Times that were set on another track say nothing of this one.
    if (level_hash(HASH_START, level) != before || level->sim != sim) {
        level->medals = (Medals){0};
        level->author_seed = 0;
    }
    return true;
}
