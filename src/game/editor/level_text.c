#include "game/editor/level_text.h"

#include <string.h>

/// Whether a reader would come to the same value without the key. `before` holds what an inherited field takes.
static bool goes_without_saying(const Field *field, const void *source, const void *before)
{
    if (field->type == FIELD_NESTED) return true;
    if (field->required) return false;
    union {
        char text[TEXT_SIZE];
        Vec3 vector;
    } fallback = {0};
    Field alone[2] = {*field};
    alone[0].offset = 0;
    fields_set_defaults(alone, &fallback);
    const char *value = (const char *)source + field->offset;
    const char *usual = field->inherited && before ? (const char *)before + field->offset : fallback.text;
    if (field->type == FIELD_TEXT || field->type == FIELD_ASSET) return strcmp(value, usual) == 0;
    bool is_vector = field->type == FIELD_VECTOR || field->type == FIELD_COLOUR;
    return memcmp(value, usual, is_vector ? sizeof(Vec3) : sizeof(int32_t)) == 0;
}

static void write_fields(JsonWriter *json, const Field *fields, const void *source, const void *before)
{
    for (const Field *field = fields; field && field->name; field++) {
        if (!goes_without_saying(field, source, before)) field_write(json, field->name, field, source);
    }
}

static void write_items(JsonWriter *json, const Piece *piece)
{
    json_begin_list(json, "items");
    for (const Item *item = piece->items; item < piece->items + piece->item_count; item++) {
        json_next_line(json, 6);
        json_begin_object(json, NULL);
        json_put_string(json, "item", item->type->name);
        write_fields(json, item_fields, item, NULL);
        write_fields(json, item->type->fields, item->values, NULL);
        json_end_object(json);
    }
    json_last_line(json, 4);
    json_end_list(json);
}

static void write_piece(JsonWriter *json, const Piece *piece, const Piece *before)
{
    json_next_line(json, 4);
    json_begin_object(json, NULL);
    json_put_string(json, "piece", piece->type->name);
    write_fields(json, piece->type->fields, piece->values, NULL);
    write_fields(json, piece_fields, piece, before);
    if (piece->item_count > 0) write_items(json, piece);
    json_end_object(json);
}

Text level_write(Arena *arena, const Level *level)
{
    JsonWriter json = {.text = {.arena = arena}, .spaced = true};
    json_begin_object(&json, NULL);
    json_next_line(&json, 2);
    json_put_int(&json, "format", LEVEL_FORMAT);
    write_fields(&json, level_fields, level, NULL);
    const Medals *medals = &level->medals;
    if (medals->bronze || medals->silver || medals->gold || medals->author) {
        json_next_line(&json, 2);
        medals_write(&json, "medals", medals);
    }
    json_next_line(&json, 2);
    json_begin_list(&json, "track");
    for (int i = 0; i < level->piece_count; i++)
        write_piece(&json, &level->pieces[i], i > 0 ? &level->pieces[i - 1] : NULL);
    json_last_line(&json, 2);
    json_end_list(&json);
    json_last_line(&json, 0);
    json_end_object(&json);
    json_last_line(&json, 0);
    return json.text;
}
