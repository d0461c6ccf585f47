#pragma once

// Calls from the server's JavaScript: JSON in, JSON out. Answer one in any file of this folder:
//
//     SERVER_CALL(greet)
//     {
//         json_put_string(reply, NULL, call_string(call, "name"));
//         return true;
//     }
//
// JavaScript then has `rules.call("greet", {name: "Ada"})` from web/server/rules.js. Many objects share one instance,
// and any of them may restart, so a call keeps nothing for the next. Only a verifier has an instance to itself.

#include "base/json_writer.h"
#include "server/admission.h"

#include <emscripten/emscripten.h>

typedef struct {
    Arena *arena; // It is freed when the next call begins.
    const Json *arguments;
    const char *file; // These are the contents passed beside the arguments, with a zero after them.
    size_t file_size;
    Refusal refusal; // JavaScript throws this if the call returns false.
} ServerCall;

typedef bool ServerAnswer(ServerCall *call, JsonWriter *reply);

#define SERVER_CALL(name) \
    static ServerAnswer answer_##name; \
    EMSCRIPTEN_KEEPALIVE const char *call_##name(const char *arguments, const char *file, size_t file_size) \
    { \
        return call_run(answer_##name, arguments, file, file_size); \
    } \
    static bool answer_##name(ServerCall *call __attribute__((unused)), JsonWriter *reply __attribute__((unused)))

const char *call_run(ServerAnswer *answer, const char *arguments, const char *file, size_t file_size);

/// An argument that is missing or of another type reads as "" or 0. A flag reads as the number 0 or 1.
const char *call_string(const ServerCall *call, const char *key);
double call_number(const ServerCall *call, const char *key);

/// Notes why a call fails, and returns false.
bool call_refuse(ServerCall *call, const char *code, const char *cause);
