#pragma once

// Calls from the page: JSON in, JSON out. Any file in this folder can add one, and needs no table row:
//
//     BRIDGE_CALL(greet)
//     {
//         text_quote(&call->reply, call_string(call, "name", "nobody"));
//         return true;
//     }
//
// JavaScript then has `call("greet", {name: "Ada"})` from web/bridge.js. Calls allocate, so they are made between
// frames and never on every frame.

#include "base/json_writer.h"

#include <emscripten/emscripten.h>

typedef struct {
    Arena *arena; // freed when the next call begins
    const Json *arguments;
    const char *file; // the contents passed beside the arguments, with a zero after them
    size_t file_size;
    Text reply;  // one JSON value, or nothing for null
    Error error; // what JavaScript throws if the call returns false
} Request;

#define BRIDGE_CALL(name) \
    static bool answer_##name(Request *call); \
    EMSCRIPTEN_KEEPALIVE const char *call_##name(const char *arguments, const char *file, size_t file_size) \
    { \
        return bridge_run(answer_##name, arguments, file, file_size); \
    } \
    static bool answer_##name(Request *call __attribute__((unused)))

const char *bridge_run(bool (*answer)(Request *), const char *arguments, const char *file, size_t file_size);

/// The argument with this key, or `fallback` if there is none of that type.
const char *call_string(const Request *call, const char *key, const char *fallback);
double call_number(const Request *call, const char *key, double fallback);
bool call_flag(const Request *call, const char *key, bool fallback);
/// The same for a whole number, which is held to the range of an int.
int call_int(const Request *call, const char *key, int fallback);

/// Fills in the call's error and returns false.
bool call_refuse(Request *call, const char *format, ...) PRINTF_LIKE(2, 3);

static inline const char *json_truth(bool value)
{
    return value ? "true" : "false";
}

/// Adds to a Text what `statement` writes to `json`.
#define WRITE_TO(out, statement) \
    do { \
        JsonWriter json = json_writer((out)->arena); \
        statement; \
        text_append(out, json.text.data, json.text.size); \
    } while (0)
