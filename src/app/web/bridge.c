#include "app/web/bridge.h"

#include <limits.h>
#include <string.h>

const char *bridge_run(bool (*answer)(Request *), const char *arguments, const char *file, size_t file_size)
{
    static Arena last; // holds the last reply until JavaScript has read it
    Arena arena = {0};
    Request call = {.arena = &arena, .file = file, .file_size = file_size, .reply = json_writer(&arena)};
    call.arguments = json_parse(&arena, "arguments", arguments, strlen(arguments), &call.error);
    bool answered = call.arguments != NULL && answer(&call);

    JsonWriter envelope = json_writer(&arena);
    json_begin_object(&envelope, NULL);
    if (call.bad_argument)
        json_put_string(&envelope, "badArgument", call.bad_argument);
    else if (!answered)
        error_write(&envelope, "error", &call.error);
    else if (call.reply.text.size > 0)
        json_put_written(&envelope, "value", &call.reply);
    else
        json_put_null(&envelope, "value");
    json_end_object(&envelope);
    arena_free(&last);
    last = arena;
    return envelope.text.data;
}

const Json *request_json(Request *call, const char *key, bool optional, const Json *fallback)
{
    const Json *value = json_member(call->arguments, key);
    if (value == NULL && !optional) call->bad_argument = key;
    return value != NULL ? value : fallback;
}

/// JSON.stringify writes NaN as null, which counts as a number that is left out.
static const Json *typed(Request *call, const char *key, bool optional, JsonType type)
{
    const Json *value = request_json(call, key, optional, NULL);
    if (value == NULL || value->type == type) return value;
    if (value->type != JSON_NULL || type != JSON_NUMBER) call->bad_argument = key;
    return NULL;
}

const char *request_string(Request *call, const char *key, bool optional, const char *fallback)
{
    const Json *value = typed(call, key, optional, JSON_STRING);
    return value != NULL ? value->string : fallback;
}

float request_float(Request *call, const char *key, bool optional, float fallback)
{
    const Json *value = typed(call, key, optional, JSON_NUMBER);
    return value != NULL ? (float)value->number : fallback;
}

int request_int(Request *call, const char *key, bool optional, int fallback)
{
    const Json *value = typed(call, key, optional, JSON_NUMBER);
    return value != NULL ? (int)fmin(fmax(value->number, INT_MIN), INT_MAX) : fallback;
}

bool request_flag(Request *call, const char *key, bool optional, bool fallback)
{
    const Json *value = typed(call, key, optional, JSON_BOOL);
    return value != NULL ? value->number != 0 : fallback;
}

Id request_id(Request *call, const char *key, bool optional, Id fallback)
{
    const char *text = request_string(call, key, optional, NULL);
    if (text != NULL && !id_parse(text, &fallback)) call->bad_argument = key;
    return fallback;
}

int request_choice(Request *call, const char *name, const char *const *names, int count)
{
    int index = name_index(name, names, count);
    if (index == count) call->bad_argument = name;
    return index;
}

void id_write(JsonWriter *json, const char *key, Id id)
{
    char text[ID_TEXT_SIZE];
    json_put_string(json, key, id != 0 ? id_format(id, text) : NULL);
}

const Replay *request_replay(Request *call, bool own)
{
    if (own) return seat_replay(app_seat());
    return replay_or_link_read(call->arena, "replay", call->file, call->file_size, &call->error);
}
