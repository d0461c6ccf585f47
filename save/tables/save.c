#include "save/tables/save.h"

#include "base/encoding.h"
#include "save/tables/tables.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 4 };

static const char *text_cell(const void *row, const Column *column)
{
    const char *text = CELL(const char *, row, column);
    return text != NULL ? text : "";
}

static int compare_cells(const Column *column, const void *a, const void *b)
{
    if (column->type == COLUMN_TEXT) return strcmp(text_cell(a, column), text_cell(b, column));
    // Numbers are never negative, so they order as ids do.
    Id left = CELL(Id, a, column), right = CELL(Id, b, column);
    return (left > right) - (left < right);
}

static int compare_keys(const TableType *type, const void *a, const void *b)
{
    int order = 0;
    const Column *last = type->columns + type->column_count;
    for (const Column *column = type->columns; order == 0 && column < last && column->join == JOIN_KEY; column++)
        order = compare_cells(column, a, b);
    return order;
}

static char *row_at(const Save *save, TableName name, int index)
{
    return (char *)save->tables[name].rows + (size_t)index * table_types[name].row_size;
}

/// Sets `index` to where the row with this key is, or would go.
static bool locate_below(const Save *save, TableName name, const void *key, int high, int *index)
{
    int low = 0;
    while (low < high) {
        *index = low + (high - low) / 2;
        int order = compare_keys(&table_types[name], row_at(save, name, *index), key);
        if (order == 0) return true;
        if (order < 0)
            low = *index + 1;
        else
            high = *index;
    }
    *index = low;
    return false;
}

static bool locate(const Save *save, TableName name, const void *key, int *index)
{
    return locate_below(save, name, key, save->tables[name].count, index);
}

const void *save_find(const Save *save, TableName name, const void *key)
{
    int index = 0;
    return locate(save, name, key, &index) ? row_at(save, name, index) : NULL;
}

/// As many whole, well-formed characters as fit the limit.
static const char *copy_text(Arena *arena, const char *text, int64_t limit)
{
    if (text[0] == '\0') return "";
    int size = 0;
    while (text[size] != '\0') {
        int next = encoding_character_size(text + size);
        if (next == 0 || size + next > limit) break;
        size += next;
    }
    return arena_copy(arena, text, (size_t)size);
}

/// Holding every value to its column's limits means that whatever is written can be read back.
static void copy_row(Arena *arena, const TableType *type, void *copy, const void *row)
{
    memcpy(copy, row, type->row_size);
    for (const Column *column = type->columns; column < type->columns + type->column_count; column++) {
        if (column->type == COLUMN_TEXT) {
            CELL(const char *, copy, column) = copy_text(arena, text_cell(row, column), column->limit);
        } else if (column->type == COLUMN_NUMBER) {
            int64_t *number = &CELL(int64_t, copy, column);
            if (*number < 0) *number = 0;
            if (*number > column->limit) *number = column->limit;
        }
    }
}

static void join_rows(const TableType *type, void *kept, const void *other)
{
    const Column *last = type->columns + type->column_count;
    for (const Column *lead = type->columns, *end; lead < last; lead = end) {
        int order = compare_cells(lead, other, kept) * (lead->join == JOIN_LEAST ? -1 : 1);
        for (end = lead + 1; end < last && (end->join == JOIN_ALONG || end->join == JOIN_ALONG_LEAST); end++)
            if (order == 0) order = compare_cells(end, other, kept) * (end->join == JOIN_ALONG_LEAST ? -1 : 1);
        if (order <= 0) continue;
        for (const Column *column = lead; column < end; column++) {
            size_t size = column->type == COLUMN_TEXT ? sizeof(const char *) : sizeof(Id);
            memcpy(&CELL(char, kept, column), &CELL(char, other, column), size);
        }
    }
}

static void make_room(Save *save, TableName name, int count)
{
    SaveTable *table = &save->tables[name];
    if (count <= table->capacity) return;
    size_t row_size = table_types[name].row_size;
    table->capacity = max_int(table->capacity * 2, count + FIRST_CAPACITY);
    void *rows = arena_alloc(save->arena, (size_t)table->capacity * row_size);
    if (table->count > 0) memcpy(rows, table->rows, (size_t)table->count * row_size);
    table->rows = rows;
}

/// Merges rows that are in order. It works from the last to the first, so that no row is moved twice.
static void merge_rows(Save *save, TableName name, const char *rows, int count)
{
    const TableType *type = &table_types[name];
    SaveTable *table = &save->tables[name];
    int missing = 0, end = table->count, index = 0;
    for (int i = 0; i < count; i++) missing += !locate(save, name, rows + (size_t)i * type->row_size, &index);
    int room = min_int(missing, SAVE_MAX_ROWS - table->count);
    save->overflowed |= room < missing;
    make_room(save, name, table->count + room);
    table->count += room;
    for (int i = count - 1; i >= 0; i--) {
        AnyRow copy;
        copy_row(save->arena, type, &copy, rows + (size_t)i * type->row_size);
        if (locate_below(save, name, &copy, end, &index)) {
            join_rows(type, row_at(save, name, index), &copy);
        } else if (room > 0) {
            memmove(row_at(save, name, index + room), row_at(save, name, index),
                    (size_t)(end - index) * type->row_size);
            memcpy(row_at(save, name, index + --room), &copy, type->row_size);
            end = index;
        }
    }
}

void save_put(Save *save, TableName name, const void *row)
{
    // Its key may change on being held to the limits.
    AnyRow copy;
    copy_row(save->arena, &table_types[name], &copy, row);
    merge_rows(save, name, (const char *)&copy, 1);
}

void save_merge_table(Save *save, TableName name, const Save *other)
{
    merge_rows(save, name, other->tables[name].rows, other->tables[name].count);
}

void save_remove_where(Save *save, TableName name, bool (*goes)(const void *row, const void *context),
                       const void *context)
{
    int kept = 0;
    for (int i = 0; i < save->tables[name].count; i++) {
        if (goes(row_at(save, name, i), context)) continue;
        if (kept++ < i) memcpy(row_at(save, name, kept - 1), row_at(save, name, i), table_types[name].row_size);
    }
    save->tables[name].count = kept;
}

int save_count_missing(const Save *save, TableName name, const Save *other)
{
    int count = 0;
    for (int i = 0; i < other->tables[name].count; i++) count += save_find(save, name, row_at(other, name, i)) == NULL;
    return count;
}

static Hash row_hash(Hash hash, const TableType *type, const void *row)
{
    for (const Column *column = type->columns; column < type->columns + type->column_count; column++)
        hash = column->type == COLUMN_TEXT ? hash_string(hash, text_cell(row, column))
                                           : hash_word(hash, CELL(Id, row, column));
    return hash;
}

Hash save_table_hash(Hash hash, const Save *save, TableName name)
{
    for (int i = 0; i < save->tables[name].count; i++) hash = row_hash(hash, &table_types[name], row_at(save, name, i));
    return hash;
}

int save_count_changes(const Save *save, TableName name, const Save *before)
{
    const TableType *type = &table_types[name];
    int count = 0;
    for (int i = 0; i < save->tables[name].count; i++) {
        const void *row = row_at(save, name, i), *old = save_find(before, name, row);
        count += old == NULL || row_hash(HASH_START, type, old) != row_hash(HASH_START, type, row);
    }
    return count;
}

void save_remove(Save *save, TableName name, const void *key)
{
    int index = 0;
    if (!locate(save, name, key, &index)) return;
    size_t row_size = table_types[name].row_size;
    char *place = row_at(save, name, index);
    memmove(place, place + row_size, (size_t)(--save->tables[name].count - index) * row_size);
}

bool save_has_folded(const Save *save, const Earning *earning)
{
    const Purse *purse = earning->purse != 0 ? save_find(save, TABLE_PURSES, &(Purse){.id = earning->purse}) : NULL;
    return purse != NULL && earning->serial < purse->through;
}

static bool is_folded(const void *earning, const void *save)
{
    return save_has_folded(save, earning);
}

void save_drop_folded(Save *save)
{
    save_remove_where(save, TABLE_EARNINGS, is_folded, save);
}

void save_merge(Save *save, const Save *other)
{
    for (TableName name = 0; name < TABLE_COUNT; name++) save_merge_table(save, name, other);
    save_drop_folded(save);
}

int save_count_records(const Save *save, const Save *before)
{
    static const TableName tables[] = {TABLE_RECORDS, TABLE_DISTANCES, TABLE_WORLD_RUNS};
    int count = 0;
    for (int i = 0; i < COUNT_OF(tables); i++) count += save_count_changes(save, tables[i], before);
    return count;
}

const char *save_setting(const Save *save, const char *key, const char *fallback)
{
    const Setting *setting = save_find(save, TABLE_SETTINGS, &(Setting){.key = key});
    return setting != NULL ? setting->value : fallback;
}

const char *id_format(Id id, char out[ID_TEXT_SIZE])
{
    snprintf(out, ID_TEXT_SIZE, "%016" PRIx64, id);
    return out;
}

bool id_parse(const char *text, Id *id)
{
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (digits != ID_TEXT_SIZE - 1 || text[digits] != '\0') return false;
    *id = strtoull(text, NULL, 16);
    return true;
}
