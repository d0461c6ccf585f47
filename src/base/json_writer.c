#include "base/json_writer.h"

#include "base/encoding.h"
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void append(JsonWriter *json, const char *bytes)
{
    text_append(&json->text, bytes, strlen(bytes));
}

/// No value ends in an opening bracket or a blank, so the last character tells.
static bool follows_a_value(const JsonWriter *json)
{
    int last = json->text.size > 0 ? json->text.data[json->text.size - 1] : ' ';
    return last != '{' && last != '[' && last != ' ' && last != '\n';
}

static void quote(JsonWriter *json, const char *string)
{
    append(json, "\"");
    for (;;) {
        const char *run = string;
        for (int size = 1; size > 0 && (unsigned char)*string >= ' ' && *string != '"' && *string != '\\';
             string += size)
            size = (unsigned char)*string < 0x80 ? 1 : encoding_character_size(string);
        text_append(&json->text, run, (size_t)(string - run));
        char c = *string++;
        if (c == '\0') break;
        if (c == '\n')
            append(json, "\\n");
        else if ((unsigned char)c >= 0x80)
            text_code_point(&json->text, REPLACEMENT_CHARACTER);
        else if (c < ' ')
            text_print(&json->text, "\\u%04x", c);
        else
            text_append(&json->text, (char[]){'\\', c}, 2);
    }
    append(json, "\"");
}

/// Writes all that comes before a value.
static Text *begin(JsonWriter *json, const char *key)
{
    if (follows_a_value(json)) append(json, json->spaced ? ", " : ",");
    if (key) {
        quote(json, key);
        append(json, json->spaced ? ": " : ":");
    }
    return &json->text;
}

void json_begin_object(JsonWriter *json, const char *key)
{
    text_append(begin(json, key), "{", 1);
}

void json_end_object(JsonWriter *json)
{
    append(json, "}");
}

void json_begin_list(JsonWriter *json, const char *key)
{
    text_append(begin(json, key), "[", 1);
}

void json_end_list(JsonWriter *json)
{
    append(json, "]");
}

void json_next_line(JsonWriter *json, int indent)
{
    if (follows_a_value(json)) append(json, ",");
    json_last_line(json, indent);
}

void json_last_line(JsonWriter *json, int indent)
{
    text_print(&json->text, "\n%*s", indent, "");
}

void json_put_null(JsonWriter *json, const char *key)
{
    text_print(begin(json, key), "null");
}

void json_put_flag(JsonWriter *json, const char *key, bool value)
{
    text_print(begin(json, key), value ? "true" : "false");
}

void json_put_int(JsonWriter *json, const char *key, int64_t value)
{
    // A save has tens of thousands of these, and printf would take most of the time that it takes to write one.
    char digits[24], *end = digits + sizeof digits, *at = end;
    for (uint64_t left = value < 0 ? -(uint64_t)value : (uint64_t)value; at == end || left > 0; left /= 10)
        *--at = (char)('0' + left % 10);
    if (value < 0) *--at = '-';
    text_append(begin(json, key), at, (size_t)(end - at));
}

void json_put_float(JsonWriter *json, const char *key, float value)
{
    text_float(begin(json, key), value);
}

void json_put_number(JsonWriter *json, const char *key, double value)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", value);
    text_print(begin(json, key), "%.*g", strtod(digits, NULL) == value ? 15 : 17, value);
}

void json_put_rounded(JsonWriter *json, const char *key, double value, int decimals)
{
    text_print(begin(json, key), "%.*f", decimals, value);
}

void json_put_string(JsonWriter *json, const char *key, const char *value)
{
    begin(json, key);
    if (value)
        quote(json, value);
    else
        append(json, "null");
}

void json_put_printed(JsonWriter *json, const char *key, const char *format, ...)
{
    Text string = {.arena = json->text.arena};
    va_list values;
    va_start(values, format);
    text_print_list(&string, format, values);
    va_end(values);
    json_put_string(json, key, string.data);
}

void json_put_hash(JsonWriter *json, const char *key, Hash value)
{
    char quoted[] = "\"0000000000000000\"";
    for (int i = 16; i > 0; i--, value >>= 4) quoted[i] = "0123456789abcdef"[value & 15];
    text_append(begin(json, key), quoted, sizeof quoted - 1);
}

void json_put_ints(JsonWriter *json, const char *key, const int32_t *values, int count)
{
    json_begin_list(json, key);
    for (int i = 0; i < count; i++) json_put_int(json, NULL, values[i]);
    json_end_list(json);
}

void json_put_bits(JsonWriter *json, const char *key, const char *const *names, uint32_t bits)
{
    json_begin_list(json, key);
    for (; bits != 0; bits >>= 1, names++) {
        if (bits & 1) json_put_string(json, NULL, *names);
    }
    json_end_list(json);
}

void json_put_value(JsonWriter *json, const char *key, const Json *value)
{
    switch (value->type) {
    case JSON_NULL: json_put_null(json, key); break;
    case JSON_BOOL: json_put_flag(json, key, value->number != 0); break;
    case JSON_NUMBER: json_put_number(json, key, value->number); break;
    case JSON_STRING: json_put_string(json, key, value->string); break;
    case JSON_ARRAY:
    case JSON_OBJECT:
        (value->type == JSON_ARRAY ? json_begin_list : json_begin_object)(json, key);
        JSON_EACH (child, value) json_put_value(json, child->key, child);
        (value->type == JSON_ARRAY ? json_end_list : json_end_object)(json);
        break;
    }
}

void json_put_written(JsonWriter *json, const char *key, const JsonWriter *other)
{
    if (other->text.size > 0) text_append(begin(json, key), other->text.data, other->text.size);
}

/// Returns the first part that is none of this one's values.
static const ErrorPart *write_part(JsonWriter *json, const char *key, const Error *error, const ErrorPart *part)
{
    Arena *arena = json->text.arena;
    const char *text = arena_copy(arena, error->message + part->start, (size_t)(part->end - part->start));
    const ErrorPart *next = part + 1;
    if (part->is_number && isfinite(strtod(text, NULL))) {
        json_put_number(json, key, strtod(text, NULL));
        return next;
    }
    if (part->depth > 0 && !part->code[0]) {
        json_put_string(json, key, text);
        return next;
    }
    json_begin_object(json, key);
    json_put_string(json, "code", part->code);
    json_begin_object(json, "values");
    while (next < error->parts + error->part_count && next->depth > part->depth)
        next = write_part(json, next->name, error, next);
    json_end_object(json);
    json_put_string(json, "file", arena_copy(arena, text, (size_t)max_int(part->file_end - part->start, 0)));
    json_put_int(json, "line", part->place.line);
    json_put_int(json, "column", part->place.column);
    json_put_string(json, "message", text);
    json_end_object(json);
    return next;
}

void error_write(JsonWriter *json, const char *key, const Error *error)
{
    Error plain; // one whose message was printed straight into it has no parts
    error_set(&plain, "%s", error->message);
    if (error->part_count == 0) error = &plain;
    write_part(json, key, error, error->parts);
}

void reason_write(JsonWriter *json, const char *key, const char *reason)
{
    Error error;
    if (reason) error_set(&error, reason, 0);
    reason ? error_write(json, key, &error) : json_put_null(json, key);
}

Text json_text(Arena *arena, const Json *value)
{
    JsonWriter json = json_writer(arena);
    json_put_value(&json, NULL, value);
    return json.text;
}
