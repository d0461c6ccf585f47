#pragma once

// Everything that score.json holds. A Save is a few tables of rows, and two saves merge row by row: in any order, and
// any number of times, with the same result. So a change is just a small Save to merge, and so is an import.

#include "save/tables/rows.h"

/// Raise it for any change to the tables, and move what older files hold in save/tables/migration.c.
enum { SAVE_FORMAT = 3 };

/// Rows in the order of their keys.
typedef struct {
    void *rows;
    int count, capacity;
} SaveTable;

/// Start with `Save save = {.arena = arena};`.
typedef struct {
    Arena *arena;
    SaveTable tables[TABLE_COUNT];
    bool overflowed; // a row was left out, as its table was full
} Save;

/// `SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) { ... }`. The table must not change meanwhile.
#define SAVE_EACH(Row, row, save, name) \
    for (const Row *(row) = (save)->tables[name].rows, *row##_first = (row); \
         (row) != NULL && (row) < row##_first + (save)->tables[name].count; (row)++)

/// The row with the same key as `key`, which is a row of that table, or NULL. It is valid until the save changes.
const void *save_find(const Save *save, TableName name, const void *key);

/// Adds a copy of a row if there is room, or joins it with the one that has its key. A NULL string is an empty one.
void save_put(Save *save, TableName name, const void *row);

/// Removes the row with this key, if there is one.
void save_remove(Save *save, TableName name, const void *key);

/// Whether the purse's total reaches past this earning's place.
bool save_has_folded(const Save *save, const Earning *earning);
/// Removes the earnings that a total already holds.
void save_drop_folded(Save *save);

void save_merge(Save *save, const Save *other);
/// The same for one table.
void save_merge_table(Save *save, TableName name, const Save *other);

/// Removes, in one pass, the rows for which `goes` is true.
void save_remove_where(Save *save, TableName name, bool (*goes)(const void *row, const void *context),
                       const void *context);

/// How many rows of a table of `other` have a key that `save` lacks.
int save_count_missing(const Save *save, TableName name, const Save *other);

/// Equal for equal tables.
Hash save_table_hash(Hash hash, const Save *save, TableName name);
/// How many rows of a table are new or different since `before`.
int save_count_changes(const Save *save, TableName name, const Save *before);
/// The same for all the tables that hold records, whether of a time, a distance or a whole world.
int save_count_records(const Save *save, const Save *before);

/// A setting's value, or `fallback` if it was never set.
const char *save_setting(const Save *save, const char *key, const char *fallback);

/// Writes the tables as members of a JSON object, with no braces around them. Equal saves give equal text.
void save_write_tables(JsonWriter *json, const Save *save);

/// Merges in the tables of a JSON object. It fails on any other key but those in `other_keys`,
/// which ends with NULL.
bool save_read_tables(Reader *reader, const Json *object, const char *const *other_keys, Save *save);

enum { ID_TEXT_SIZE = 17 };

/// Writes an id as 16 hex digits, and returns `out`.
const char *id_format(Id id, char out[ID_TEXT_SIZE]);
/// False unless the text is exactly 16 hex digits.
bool id_parse(const char *text, Id *id);
