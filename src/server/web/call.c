#include "server/web/call.h"

#include <string.h>

const char *call_run(ServerAnswer *answer, const char *arguments, const char *file, size_t file_size)
{
    static Arena arena; // It holds the last reply until JavaScript has read it.
    arena_free(&arena);
    Error error;
    ServerCall call = {.arena = &arena, .file = file, .file_size = file_size};
    call.arguments = json_parse(&arena, "arguments", arguments, strlen(arguments), &error);
    if (!call.arguments) call_refuse(&call, "unreadable", admission_cause(&arena, &error));
    JsonWriter reply = json_writer(&arena), envelope = json_writer(&arena);
    json_begin_object(&envelope, NULL);
    if (!call.arguments || !answer(&call, &reply)) {
        json_put_string(&envelope, "code", call.refusal.code);
        json_put_string(&envelope, "error", call.refusal.cause);
    } else if (reply.text.size > 0) {
        json_put_written(&envelope, "value", &reply);
    }
    json_end_object(&envelope);
    return envelope.text.data;
}

const char *call_string(const ServerCall *call, const char *key)
{
    const Json *value = json_member(call->arguments, key);
    return value && value->type == JSON_STRING ? value->string : "";
}

double call_number(const ServerCall *call, const char *key)
{
    const Json *value = json_member(call->arguments, key);
    return value && (value->type == JSON_NUMBER || value->type == JSON_BOOL) ? value->number : 0;
}

bool call_refuse(ServerCall *call, const char *code, const char *cause)
{
    call->refusal = (Refusal){code, cause};
    return false;
}
