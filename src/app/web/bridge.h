#pragma once

// Calls from the page: JSON in, JSON out. Describe one in web/bridge/calls/, and answer it in any file of this folder:
//
//     BRIDGE_CALL(greet)
//     {
//         json_put_string(reply, NULL, args->name);
//         return true;
//     }
//
// JavaScript then has `call("greet", {name: "Ada"})` from web/bridge.js. Calls allocate, so they are made between
// frames and never on every frame.

#include "app/app.h"
#include "app/web/page.h"
#include "base/json_writer.h"

#include <emscripten/emscripten.h>

typedef struct {
    Arena *arena; // freed when the next call begins
    const Json *arguments;
    const char *bad_argument; // the key of one that is missing or mistyped
    const char *file;         // the contents passed beside the arguments, with a zero after them
    size_t file_size;
    JsonWriter reply; // one value, or nothing for null
    Error error;      // what JavaScript throws if the call returns false
} Request;

#define MAYBE_UNUSED __attribute__((unused))

#define BRIDGE_CALL(name) \
    static bool answer_##name(Request *call, const Arguments_##name *args, JsonWriter *reply); \
    static bool begin_##name(Request *call) \
    { \
        Arguments_##name args = arguments_##name(call); \
        return !call->bad_argument && answer_##name(call, &args, &call->reply); \
    } \
    EMSCRIPTEN_KEEPALIVE const char *call_##name(const char *arguments, const char *file, size_t file_size) \
    { \
        return bridge_run(begin_##name, arguments, file, file_size); \
    } \
    static bool answer_##name(Request *call MAYBE_UNUSED, const Arguments_##name *args MAYBE_UNUSED, \
                              JsonWriter *reply MAYBE_UNUSED)

const char *bridge_run(bool (*answer)(Request *), const char *arguments, const char *file, size_t file_size);

/// The generated readers of arguments use these. A whole number is held to the range of an int.
const Json *request_json(Request *call, const char *key, bool optional, const Json *fallback);
const char *request_string(Request *call, const char *key, bool optional, const char *fallback);
float request_float(Request *call, const char *key, bool optional, float fallback);
int request_int(Request *call, const char *key, bool optional, int fallback);
bool request_flag(Request *call, const char *key, bool optional, bool fallback);
Id request_id(Request *call, const char *key, bool optional, Id fallback);

/// The place of an argument among `names`. If it is not there, that is `count`, and the argument is a bad one.
int request_choice(Request *call, const char *name, const char *const *names, int count);

/// An id of 0 is written as null.
void id_write(JsonWriter *json, const char *key, Id id);

/// The replay or challenge code that is passed as the file, or with `own` the run on show.
const Replay *request_replay(Request *call, bool own);

#include "calls.h"
