#include "save/tables/score_file.h"

#include "save/tables/ledger.h"
#include "save/tables/migration.h"

#include <string.h>

#define KIND "progress"

JsonWriter score_file_begin(Arena *arena, const Save *save)
{
    JsonWriter json = json_writer(arena);
    json_begin_object(&json, NULL);
    json_put_int(&json, "format", SAVE_FORMAT);
    json_put_string(&json, "kind", KIND);
    json_next_line(&json, 0);
    save_write_tables(&json, save);
    json_next_line(&json, 0);
    return json;
}

Text score_file_write(Arena *arena, const ScoreFile *score)
{
    JsonWriter json = score_file_begin(arena, &score->save);
    json_put_hash(&json, "purse", score->purse);
    json_next_line(&json, 0);
    json_begin_list(&json, "receipts");
    for (int i = 0; i < SCORE_RECEIPTS && score->receipts[i] != 0; i++) json_put_hash(&json, NULL, score->receipts[i]);
    json_end_list(&json);
    json_end_object(&json);
    json_last_line(&json, 0);
    return json.text;
}

bool is_progress_file(const Json *root)
{
    const Json *kind = json_member(root, "kind");
    if (kind != NULL && kind->type == JSON_STRING && name_equals(kind->string, KIND)) return true;
    // With its kind misspelt, its tables still give it away, so that the reader can say what is wrong.
    return json_member(root, "finishes") != NULL && json_member(root, "records") != NULL;
}

bool score_file_is_newer(const Json *root)
{
    const Json *format = json_member(root, "format");
    return format != NULL && format->type == JSON_NUMBER && format->number > SAVE_FORMAT;
}

static bool read_id(Reader *reader, const Json *value, Id *id)
{
    return (value->type == JSON_STRING && id_parse(value->string, id)) ||
           READER_FAIL(reader, value, ERROR_NOT_AN_ID, TERM_AN_ID);
}

static bool read_receipts(Reader *reader, const Json *list, ScoreFile *score)
{
    if (!reader_expect(reader, list, JSON_ARRAY, "\"receipts\"")) return false;
    int count = 0;
    JSON_EACH (receipt, list)
        if (count < SCORE_RECEIPTS && !read_id(reader, receipt, &score->receipts[count++])) return false;
    return true;
}

bool score_file_read(Reader *reader, const Json *root, ScoreFile *score)
{
    static const char *const other_keys[] = {"format", "kind", "purse", "receipts", "files", NULL};
    static const char *const kinds[] = {KIND, NULL};
    static const Field kind_field = {.name = "kind", .type = FIELD_CHOICE, .choices = kinds};
    *score = (ScoreFile){.save.arena = reader->arena};
    if (!reader_expect(reader, root, JSON_OBJECT, TERM_A_SAVE) || !reader_expect_format(reader, root, SAVE_FORMAT) ||
        !field_read(reader, root, TERM_A_SAVE, &kind_field, &(int32_t){0}))
        return false;
    int format = (int)json_member(root, "format")->number;
    if (!save_read_tables(reader, root, other_keys, &score->save)) return false;
    save_migrate(&score->save, format);
    save_drop_folded(&score->save);

    const Json *purse = json_member(root, "purse"), *receipts = json_member(root, "receipts");
    if (purse != NULL && !read_id(reader, purse, &score->purse)) return false;
    return receipts == NULL || read_receipts(reader, receipts, score);
}

ScoreFile score_file_copy(Arena *arena, const ScoreFile *score)
{
    ScoreFile copy = *score;
    copy.save = (Save){.arena = arena};
    save_merge(&copy.save, &score->save);
    return copy;
}

bool score_file_has_receipt(const ScoreFile *score, Id operation)
{
    for (int i = 0; i < SCORE_RECEIPTS; i++)
        if (score->receipts[i] == operation) return true;
    return false;
}

void score_file_add_receipt(ScoreFile *score, Id operation)
{
    memmove(score->receipts + 1, score->receipts, sizeof score->receipts - sizeof(Id));
    score->receipts[0] = operation;
}
