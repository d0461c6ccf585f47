// The page's calls for the tuning panel, and for files that the dev server sends.

#include "app/app.h"
#include "app/web/bridge.h"
#include "game/tuning/telemetry.h"
#include "game/tuning/tuning.h"

#include <string.h>

#define SHADER_FOLDER "shaders/"

static Edits edits;   // for the session
static Edits shaders; // for the renderer

static bool apply(Request *call, const Asset *file)
{
    if (strncmp(file->path, SHADER_FOLDER, strlen(SHADER_FOLDER)) != 0)
        return tuning_apply(&edits, app_session(), file, &call->error);
    Edits next = edits_with(&shaders, file);
    return edits_settle(&shaders, &next, render_reload_shaders(app_renderer(), next.files, &call->error));
}

/// The file at the call's "path", as edited or as built in. NULL, with the call's error, if there is none.
static const Asset *named_file(Request *call, bool built_in)
{
    const char *path = call_string(call, "path", "");
    const Asset *file = built_in ? NULL : asset_find(edits.files, path);
    if (!file) file = asset_find(BUILT_IN_ASSETS, path);
    if (!file) call_refuse(call, "There is no file assets/%s.", path);
    return file;
}

BRIDGE_CALL(tuning_files)
{
    if (!app_library()) return call_refuse(call, "No level is open.");
    WRITE_TO(&call->reply, tuning_describe(&json, NULL, app_library()));
    return true;
}

/// Replies with a file's text.
BRIDGE_CALL(tuning_text)
{
    const Asset *file = named_file(call, call_flag(call, "builtIn", false));
    if (file) text_quote(&call->reply, file->text);
    return file != NULL;
}

/// Replaces a whole file.
BRIDGE_CALL(tuning_put)
{
    return apply(call, &(Asset){call_string(call, "path", ""), call->file, call->file_size});
}

/// Sets one "key" of a file to "value".
BRIDGE_CALL(tuning_set)
{
    const Asset *file = named_file(call, false);
    const Json *value = json_member(call->arguments, "value");
    if (!file) return false;
    if (!value) return call_refuse(call, "There is no value to set.");
    Text text = {.arena = call->arena};
    return tuning_rewrite(&text, file, call_string(call, "key", ""), value, &call->error) &&
           apply(call, &(Asset){file->path, text.data, text.size});
}

BRIDGE_CALL(telemetry_fields)
{
    WRITE_TO(&call->reply, telemetry_describe(&json, NULL));
    return true;
}

/// For every frame, so it allocates nothing: the tick, and then the telemetry's fields, as floats.
EMSCRIPTEN_KEEPALIVE const float *telemetry_sample(void)
{
    static struct {
        float tick;
        Telemetry values;
    } sample;
    sample.tick = (float)app_session()->world->tick;
    sample.values = telemetry_read(app_session());
    return &sample.tick;
}
