#include "game/editor/level_text.h"

#include "sim/course/assembly.h"

#include <string.h>

bool level_parse(Arena *arena, const Library *library, const Asset *file, Level *level, Error *error)
{
    Arena scratch = {0};
    Reader reader = {file->path, arena, error, library->assets};
    const Json *root = json_parse(&scratch, file->path, file->text, file->size, error);
    bool read = root && level_read(&reader, root, course_schema(), level);
    arena_free(&scratch);
    return read;
}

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

static void write_fields(Text *text, const Field *fields, const void *source, const void *before)
{
    for (const Field *field = fields; field && field->name; field++) {
        if (goes_without_saying(field, source, before)) continue;
        text_print(text, ", \"%s\": ", field->name);
        field_write(text, field, source);
    }
}

static void write_piece(Text *text, const Piece *piece, const Piece *before)
{
    text_print(text, "    {\"piece\": \"%s\"", piece->type->name);
    write_fields(text, piece->type->fields, piece->values, NULL);
    write_fields(text, piece_fields, piece, before);
    for (int i = 0; i < piece->item_count; i++) {
        const Item *item = &piece->items[i];
        text_print(text, "%s\n      {\"item\": \"%s\"", i == 0 ? ", \"items\": [" : ",", item->type->name);
        write_fields(text, item_fields, item, NULL);
        write_fields(text, item->type->fields, item->values, NULL);
        text_print(text, "}");
    }
    text_print(text, piece->item_count > 0 ? "\n    ]}" : "}");
}

Text level_write(Arena *arena, const Level *level)
{
    Text text = {.arena = arena};
    text_print(&text, "{\n  \"format\": %d", LEVEL_FORMAT);
    write_fields(&text, level_fields, level, NULL);
    const Medals *medals = &level->medals;
    if (medals->bronze || medals->silver || medals->gold || medals->author)
        text_print(&text, ",\n  \"medals\": {\"bronze\": %d, \"silver\": %d, \"gold\": %d, \"author\": %d}",
                   medals->bronze, medals->silver, medals->gold, medals->author);
    text_print(&text, ",\n  \"track\": [\n");
    for (int i = 0; i < level->piece_count; i++) {
        write_piece(&text, &level->pieces[i], i > 0 ? &level->pieces[i - 1] : NULL);
        text_print(&text, i + 1 < level->piece_count ? ",\n" : "\n");
    }
    text_print(&text, "  ]\n}\n");
    return text;
}
