// A Save's tables as JSON: a list for each, with one row on a line.

#include "save/tables/save.h"
#include "save/tables/tables.h"

#include <math.h>

static bool is_blank(const void *row, const Column *column)
{
    return column->type == COLUMN_TEXT ? CELL(const char *, row, column)[0] == '\0' : CELL(Id, row, column) == 0;
}

static void write_row(JsonWriter *json, const TableType *type, const void *row)
{
    json_next_line(json, 2);
    json_begin_object(json, NULL);
    for (const Column *column = type->columns; column < type->columns + type->column_count; column++) {
        if (column->presence == OPTIONAL && is_blank(row, column)) continue;
        switch (column->type) {
        case COLUMN_TEXT: json_put_string(json, column->name, CELL(const char *, row, column)); break;
        case COLUMN_ID: json_put_hash(json, column->name, CELL(Id, row, column)); break;
        case COLUMN_NUMBER: json_put_int(json, column->name, CELL(int64_t, row, column)); break;
        }
    }
    json_end_object(json);
}

void save_write_tables(JsonWriter *json, const Save *save)
{
    enum { USUAL_CELL = 22 }; // bytes
    size_t cells = 0;
    for (TableName name = 0; name < TABLE_COUNT; name++)
        cells += (size_t)save->tables[name].count * (size_t)table_types[name].column_count;
    text_expect(&json->text, USUAL_CELL * cells);
    for (TableName name = 0; name < TABLE_COUNT; name++) {
        const TableType *type = &table_types[name];
        if (type->presence == OPTIONAL && save->tables[name].count == 0) continue;
        if (name > 0) json_next_line(json, 0);
        json_begin_list(json, type->name);
        for (int i = 0; i < save->tables[name].count; i++)
            write_row(json, type, (const char *)save->tables[name].rows + (size_t)i * type->row_size);
        json_end_list(json);
    }
}

static bool read_cell(Reader *reader, const Json *value, const Column *column, void *row)
{
    if (column->type == COLUMN_ID)
        return (value->type == JSON_STRING && id_parse(value->string, &CELL(Id, row, column))) ||
               READER_FAIL(reader, value, ERROR_NOT_AN_ID, key_quoted(column->name).text);
    if (column->type == COLUMN_TEXT) {
        CELL(const char *, row, column) = value->string;
        return (value->type == JSON_STRING && value->count <= column->limit) ||
               READER_FAIL(reader, value, ERROR_TEXT_CELL, column->name, (double)column->limit);
    }
    double number = value->number;
    if (value->type != JSON_NUMBER || number != floor(number) || number < 0 || number > (double)column->limit)
        return READER_FAIL(reader, value, ERROR_NUMBER_CELL, column->name, (double)column->limit);
    CELL(int64_t, row, column) = (int64_t)number;
    return true;
}

enum { MAX_KEYS = 32 }; // of a row, or of the save itself

/// An unknown or repeated key would be lost when the save is next written, so it is an error.
static bool check_keys(Reader *reader, const Json *object, const char *what, const Field *keys)
{
    return fields_read(reader, object, what, keys, &(char){0});
}

static void allow_key(Field *keys, int *count, const char *name)
{
    keys[(*count)++] = (Field){.name = name, .type = FIELD_NESTED};
}

static bool read_row(Reader *reader, const Json *object, const TableType *type, void *row)
{
    if (!reader_expect(reader, object, JSON_OBJECT, TERM_A_ROW)) return false;
    Field keys[MAX_KEYS + 1];
    int count = 0;
    while (count < type->column_count) allow_key(keys, &count, type->columns[count].name);
    allow_key(keys, &count, NULL);
    if (!check_keys(reader, object, TERM_A_ROW, keys)) return false;
    for (const Column *column = type->columns; column < type->columns + type->column_count; column++) {
        const Json *value = json_member(object, column->name);
        if (value == NULL && column->presence == OPTIONAL) continue;
        if (value == NULL) return READER_FAIL(reader, object, ERROR_ROW_NEEDS_KEY, type->name, column->name);
        if (!read_cell(reader, value, column, row)) return false;
    }
    return true;
}

static bool read_table(Reader *reader, const Json *object, TableName name, Save *save)
{
    const TableType *type = &table_types[name];
    const Json *list = json_member(object, type->name);
    if (list == NULL)
        return type->presence == OPTIONAL || READER_FAIL(reader, object, ERROR_NEEDS_KEY, TERM_A_SAVE, type->name);
    if (!reader_expect(reader, list, JSON_ARRAY, type->name)) return false;
    if (list->count > SAVE_MAX_ROWS)
        return READER_FAIL(reader, list, ERROR_MANY_ROWS, type->name, list->count, SAVE_MAX_ROWS);
    // Rows are merged in batches, since one at a time would be quadratic in a file that is out of order.
    enum { BATCH = 200 };
    Save batch = {.arena = reader->arena};
    JSON_EACH (element, list) {
        AnyRow row = {0};
        if (!read_row(reader, element, type, &row)) return false;
        save_put(&batch, name, &row);
        if (batch.tables[name].count < BATCH && element->next != NULL) continue;
        save_merge_table(save, name, &batch);
        batch.tables[name].count = 0;
    }
    return true;
}

bool save_read_tables(Reader *reader, const Json *object, const char *const *other_keys, Save *save)
{
    Field keys[MAX_KEYS + 1];
    int count = 0;
    for (TableName name = 0; name < TABLE_COUNT; name++) allow_key(keys, &count, table_types[name].name);
    while (*other_keys) allow_key(keys, &count, *other_keys++);
    allow_key(keys, &count, NULL);
    if (!check_keys(reader, object, TERM_A_SAVE, keys)) return false;
    for (TableName name = 0; name < TABLE_COUNT; name++)
        if (!read_table(reader, object, name, save)) return false;
    return true;
}
