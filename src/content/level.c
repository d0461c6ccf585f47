#include "content/level.h"

#include <stdio.h>
#include <string.h>

static const char *const weathers[] = {"dry", "rain", "snow", NULL};
const char *const theme_names[] = {"harbour", "canyon", "forest", "peak", "city", NULL};
static const char *const hours[] = {"usual", "dawn", "dusk", NULL};
static const char *const looks[] = {"usual", "planks", "ice", "steel", NULL};
static const char *const rails[] = {"none", "left", "right", "both", NULL};

const Field level_fields[] = {
    {.name = "format", .type = FIELD_NESTED},
    FIELD(Level, sim, FIELD_INT, .min = 1, .max = SIM_VERSION, .fallback = 1, .cosmetic = true), // hashed by its Rules
    FIELD(Level, name, FIELD_TEXT, .cosmetic = true),
    FIELD(Level, vehicle, FIELD_CHOICE, .choices = vehicle_kind_names, .required = true),
    FIELD(Level, weather, FIELD_CHOICE, .choices = weathers),
    FIELD_NAMED("world", Level, theme, FIELD_CHOICE, .choices = theme_names, .cosmetic = true),
    FIELD(Level, hour, FIELD_CHOICE, .choices = hours, .cosmetic = true),
    FIELD(Level, scenery, FIELD_INT, .max = 999, .cosmetic = true),
    FIELD(Level, rivals, FIELD_INT, .max = LEVEL_MAX_RIVALS),
    FIELD(Level, sea, FIELD_FLOAT, .max = 500, .unit = "m", .added = true),
    FIELD(Level, ground, FIELD_FLOAT, .max = 500, .unit = "m", .added = true),
    {.name = "medals", .type = FIELD_NESTED},
    {.name = "author_run", .type = FIELD_NESTED},
    {.name = "secret_run", .type = FIELD_NESTED},
    {.name = "uncut_run", .type = FIELD_NESTED},
    FIELD(Level, author_seed, FIELD_INT, .max = INT32_MAX, .cosmetic = true),
    FIELD(Level, target_score, FIELD_INT, .max = INT32_MAX, .cosmetic = true),
    {.name = "track", .type = FIELD_NESTED, .required = true},
    {0},
};

#define MEDAL_FIELD(medal) FIELD(Medals, medal, FIELD_INT, .max = 1000000, .unit = "ticks")
static const Field medal_fields[] = {
    MEDAL_FIELD(bronze), MEDAL_FIELD(silver), MEDAL_FIELD(gold), MEDAL_FIELD(author), {0},
};

const Field piece_fields[] = {
    {.name = "piece", .type = FIELD_NESTED},
    FIELD(Piece, width, FIELD_FLOAT, .min = 1, .max = 1000, .fallback = 10, .unit = "m", .inherited = true),
    FIELD(Piece, terrain, FIELD_ASSET, .folder = "terrains", .fallback_name = "asphalt", .inherited = true),
    FIELD(Piece, rails, FIELD_CHOICE, .choices = rails),
    FIELD(Piece, look, FIELD_CHOICE, .choices = looks, .cosmetic = true),
    FIELD(Piece, deck, FIELD_FLAG, .fallback = 1, .added = true),
    {.name = "items", .type = FIELD_NESTED},
    {0},
};

const Field item_fields[] = {
    {.name = "item", .type = FIELD_NESTED},
    FLOAT_FIELD(Item, at, 0, 2000, 0, "m"),
    FLOAT_FIELD(Item, side, -600, 600, 0, "m"),
    FLOAT_FIELD(Item, height, -100, 200, 0, "m"),
    {0},
};

/// Finds the kind that the object's `key` names.
static const PartType *read_type(Reader *reader, const Json *object, const char *key, const PartType *const *types,
                                 int count)
{
    enum { MOST_KINDS = 127 };
    const char *names[MOST_KINDS + 1] = {0};
    for (int i = 0; i < count && i < MOST_KINDS; i++) names[i] = types[i]->name;
    const Field field = {.name = key, .type = FIELD_CHOICE, .choices = names, .required = true};
    const char *what = strcmp(key, "piece") == 0 ? TERM_EACH_PIECE : TERM_EACH_ITEM;
    int32_t index = 0;
    return field_read(reader, object, what, &field, &index) ? types[index] : NULL;
}

/// Reads the fields that all pieces or all items share, and returns the kind's own.
static const void *read_part(Reader *reader, const Json *object, const PartType *type, Binding shared)
{
    void *values = arena_alloc(reader->arena, type->size);
    const Binding bindings[] = {shared, {type->fields, values}};
    char what[sizeof TERM_THIS_PART + NAME_SIZE];
    snprintf(what, sizeof what, TERM_THIS_PART, type->name);
    return fields_read_all(reader, object, what, bindings, COUNT_OF(bindings)) ? values : NULL;
}

static bool read_items(Reader *reader, const Json *list, const LevelSchema *schema, Piece *piece, int *room)
{
    if (!reader_expect(reader, list, JSON_ARRAY, "\"items\"")) return false;
    *room -= list->count;
    if (*room < 0) return READER_FAIL(reader, list, ERROR_MANY_ITEMS, LEVEL_MAX_ITEMS);
    piece->items = ARENA_NEW(reader->arena, Item, list->count);
    JSON_EACH (object, list) {
        Item *item = &piece->items[piece->item_count++];
        item->place = object->place;
        item->type = read_type(reader, object, "item", schema->items, schema->item_count);
        if (item->type) item->values = read_part(reader, object, item->type, (Binding){item_fields, item});
        if (!item->values) return false;
    }
    return true;
}

bool level_read_track(Reader *reader, const Json *list, const LevelSchema *schema, Level *level)
{
    if (!reader_expect(reader, list, JSON_ARRAY, "\"track\"")) return false;
    if (list->count < 1 || list->count > LEVEL_MAX_PIECES)
        return READER_FAIL(reader, list, ERROR_PIECE_COUNT, list->count, LEVEL_MAX_PIECES);
    level->pieces = ARENA_NEW(reader->arena, Piece, list->count);
    Piece previous = {0};
    fields_set_defaults(piece_fields, &previous);
    int item_room = LEVEL_MAX_ITEMS;
    JSON_EACH (object, list) {
        Piece *piece = &level->pieces[level->piece_count++];
        piece->place = object->place;
        piece->width = previous.width;
        memcpy(piece->terrain, previous.terrain, NAME_SIZE);
        piece->type = read_type(reader, object, "piece", schema->pieces, schema->piece_count);
        if (piece->type) piece->values = read_part(reader, object, piece->type, (Binding){piece_fields, piece});
        if (!piece->values) return false;
        const Json *items = json_member(object, "items");
        if (items && !read_items(reader, items, schema, piece, &item_room)) return false;
        previous = *piece;
    }
    return true;
}

static bool read_run(Reader *reader, const Json *root, const char *key, AuthorRun *run)
{
    static const Field fields[] = {FIELD(AuthorRun, ticks, FIELD_INT, .min = 1, .max = 216000, .required = true),
                                   {.name = "inputs", .type = FIELD_NESTED, .required = true},
                                   {0}};
    const Json *object = json_member(root, key);
    if (!object) return true;
    if (!fields_read(reader, object, key_quoted(key).text, fields, run)) return false;
    const Json *inputs = json_member(object, "inputs");
    if (!reader_expect(reader, inputs, JSON_STRING, "\"inputs\"")) return false;
    run->inputs = arena_copy(reader->arena, inputs->string, (size_t)inputs->count);
    return true;
}

bool level_read(Reader *reader, const Json *root, const LevelSchema *schema, Level *level)
{
    *level = (Level){.file = arena_copy(reader->arena, reader->file, strlen(reader->file))};
    if (!reader_expect_format(reader, root, LEVEL_FORMAT)) return false;
    if (!fields_read(reader, root, TERM_A_LEVEL, level_fields, level)) return false;
    const Json *medals = json_member(root, "medals");
    if (medals && !fields_read(reader, medals, "\"medals\"", medal_fields, &level->medals)) return false;
    if (!read_run(reader, root, "author_run", &level->author_run)) return false;
    if (!read_run(reader, root, "secret_run", &level->secret_run)) return false;
    if (!read_run(reader, root, "uncut_run", &level->uncut_run)) return false;
    return level_read_track(reader, json_member(root, "track"), schema, level);
}

static int32_t medal_time(int64_t author, int percent)
{
    const int64_t step = 30; // ticks: rounded up to half a second, it reads better on the HUD
    return (int32_t)((author * percent + 100 * step - 1) / (100 * step) * step);
}

Medals medals_for_author(int ticks, int clean)
{
    int gold = medal_time(ticks, 110);
    if (clean > 0) gold = clamp_int(medal_time(clean, 97), medal_time(ticks, 106), gold);
    return (Medals){max_int(medal_time(ticks, 165), medal_time(clean, 150)),
                    max_int(medal_time(ticks, clean > 0 ? 118 : 130), medal_time(clean, 105)), gold, ticks};
}

void medals_write(JsonWriter *json, const char *key, const Medals *medals)
{
    json_begin_object(json, key);
    fields_write(json, medal_fields, medals);
    json_end_object(json);
}

static Hash part_hash(Hash hash, const PartType *type, const void *values)
{
    return fields_hash(hash_string(hash, type->name), type->fields, values);
}

Hash level_hash(Hash hash, const Level *level)
{
    hash = fields_hash(hash, level_fields, level);
    for (int i = 0; i < level->piece_count; i++) {
        const Piece *piece = &level->pieces[i];
        hash = fields_hash(part_hash(hash, piece->type, piece->values), piece_fields, piece);
        for (int j = 0; j < piece->item_count; j++) {
            const Item *item = &piece->items[j];
            hash = fields_hash(part_hash(hash, item->type, item->values), item_fields, item);
        }
    }
    return hash;
}
