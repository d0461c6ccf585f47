#pragma once

// Reads JSON as people save it: UTF-8, or UTF-16 with its byte order mark, with comments and trailing
// commas. Every value keeps its place, so that later checks can point at it.

#include "base/error.h"
#include "base/text.h"

enum { JSON_MAX_BYTES = 32 * 1024 * 1024, JSON_MAX_DEPTH = 32, JSON_MAX_VALUES = 2000000 };

typedef enum { JSON_NULL, JSON_BOOL, JSON_NUMBER, JSON_STRING, JSON_ARRAY, JSON_OBJECT } JsonType;

typedef struct Json {
    JsonType type;
    int count; // of an array's elements, an object's members or a string's bytes
    Place place, key_place;
    const char *key; // set on an object's members
    const char *string;
    double number; // 0 or 1 for a JSON_BOOL
    const struct Json *first, *next;
} Json;

#define JSON_EACH(child, parent) for (const Json *(child) = (parent)->first; (child) != NULL; (child) = (child)->next)

/// Returns NULL and fills in `error` if the text is malformed. A cut-off file's message says "cut off".
const Json *json_parse(Arena *arena, const char *file, const char *bytes, size_t size, Error *error);

/// The member with this key in any letter case, or NULL, which it also is when `object` is no object.
const Json *json_member(const Json *object, const char *key);

/// "a number", "a list" and so on, for messages.
const char *json_type_name(JsonType type);

/// Whether a text begins as a JSON object does, and is not some message that merely has a brace in it.
bool json_is_meant(const char *text);
