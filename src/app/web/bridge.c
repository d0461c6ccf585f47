#include "app/web/bridge.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *bridge_run(bool (*answer)(Request *), const char *arguments, const char *file, size_t file_size)
{
    static Arena last; // holds the last reply until JavaScript has read it
    Arena arena = {0};
    Request call = {.arena = &arena, .file = file, .file_size = file_size, .reply = {.arena = &arena}};
    call.arguments = json_parse(&arena, "arguments", arguments, strlen(arguments), &call.error);

    Text envelope = {.arena = &arena};
    if (call.arguments != NULL && answer(&call)) {
        text_print(&envelope, "{\"value\":%s}", call.reply.size > 0 ? call.reply.data : "null");
    } else {
        text_print(&envelope, "{\"error\":");
        text_quote(&envelope, call.error.message);
        text_print(&envelope, "}");
    }
    arena_free(&last);
    last = arena;
    return envelope.data;
}

static const Json *argument(const Request *call, const char *key, JsonType type)
{
    const Json *value = json_member(call->arguments, key);
    return value != NULL && value->type == type ? value : NULL;
}

const char *call_string(const Request *call, const char *key, const char *fallback)
{
    const Json *value = argument(call, key, JSON_STRING);
    return value != NULL ? value->string : fallback;
}

double call_number(const Request *call, const char *key, double fallback)
{
    const Json *value = argument(call, key, JSON_NUMBER);
    return value != NULL ? value->number : fallback;
}

bool call_flag(const Request *call, const char *key, bool fallback)
{
    const Json *value = argument(call, key, JSON_BOOL);
    return value != NULL ? value->number != 0 : fallback;
}

int call_int(const Request *call, const char *key, int fallback)
{
    double number = call_number(call, key, fallback);
    if (number <= INT_MIN) return INT_MIN;
    return number >= INT_MAX ? INT_MAX : (int)number;
}

bool call_refuse(Request *call, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(call->error.message, sizeof call->error.message, format, values);
    va_end(values);
    return false;
}
