#pragma once

// Writes JSON, and minds its commas and quotes:
//
//     JsonWriter json = json_writer(arena);
//     json_begin_object(&json, NULL);
//     json_put_string(&json, "name", level->name);
//     json_end_object(&json);
//
// A key is NULL for an element of a list, and for the value at the top.

#include "base/hash.h"
#include "base/json.h"

typedef struct {
    Text text;
    bool spaced; // a space follows each colon and comma, for a file that people edit
} JsonWriter;

static inline JsonWriter json_writer(Arena *arena)
{
    return (JsonWriter){.text = {.arena = arena}};
}

void json_begin_object(JsonWriter *json, const char *key);
void json_end_object(JsonWriter *json);
void json_begin_list(JsonWriter *json, const char *key);
void json_end_list(JsonWriter *json);

/// Puts the next member or element on a line of its own, after this many spaces.
void json_next_line(JsonWriter *json, int indent);
/// The same for a closing bracket, or for the end of a file.
void json_last_line(JsonWriter *json, int indent);

void json_put_null(JsonWriter *json, const char *key);
void json_put_flag(JsonWriter *json, const char *key, bool value);
void json_put_int(JsonWriter *json, const char *key, int64_t value);
/// The shortest decimal that reads back as exactly this float.
void json_put_float(JsonWriter *json, const char *key, float value);
/// The same for a double.
void json_put_number(JsonWriter *json, const char *key, double value);
void json_put_rounded(JsonWriter *json, const char *key, double value, int decimals);
/// NULL is written as null.
void json_put_string(JsonWriter *json, const char *key, const char *value);
/// A string, made as printf makes one.
void json_put_printed(JsonWriter *json, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);
/// A string of 16 hex digits.
void json_put_hash(JsonWriter *json, const char *key, Hash value);
void json_put_ints(JsonWriter *json, const char *key, const int32_t *values, int count);
/// A list of the names whose bits are set. `names` is in the order of the bits.
void json_put_bits(JsonWriter *json, const char *key, const char *const *names, uint32_t bits);
/// A value that was read, without its comments.
void json_put_value(JsonWriter *json, const char *key, const Json *value);
/// What another writer holds: a value, or with no key, any number of members or elements.
void json_put_written(JsonWriter *json, const char *key, const JsonWriter *other);
/// `{code, values, file, line, column, message}`, as web/services/text.js reads it. A value may be such an object
/// itself.
void error_write(JsonWriter *json, const char *key, const Error *error);
/// The same for a wording that takes no values, such as the reason that a run is unranked. NULL is written as null.
void reason_write(JsonWriter *json, const char *key, const char *reason);

/// A value that was read, as compact, standard JSON.
Text json_text(Arena *arena, const Json *value);

/// JSON as a string constant, with no quotes to escape: `JSON_TEXT({"format": 1})`. Turn clang-format off round one
/// that is long, or whose spaces matter.
#define JSON_TEXT(...) #__VA_ARGS__
