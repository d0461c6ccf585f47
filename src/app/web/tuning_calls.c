// The tuning panel, and the files that the dev server sends: web/bridge/calls/tuning.js.

#include "app/web/bridge.h"
#include "game/tuning/telemetry.h"

#include <string.h>

#define SHADER_FOLDER "shaders/"

static bool apply(Request *call, const Asset *file)
{
    if (strncmp(file->path, SHADER_FOLDER, strlen(SHADER_FOLDER)) != 0)
        return tuning_apply(&page.tuning, app_ride(), file, &call->error);
    Edits next = edits_with(&page.shaders, file);
    return edits_settle(&page.shaders, &next, render_reload_shaders(app_renderer(), next.files, &call->error));
}

/// A file as edited or as built in. NULL, with the call's error, if there is none.
static const Asset *named_file(Request *call, const char *path, bool built_in)
{
    const Asset *file = built_in ? NULL : asset_find(page.tuning.files, path);
    if (!file) file = asset_find(BUILT_IN_ASSETS, path);
    if (!file) error_set(&call->error, ERROR_NO_ASSET, path);
    return file && asset_expect_fetched(file, &call->error) ? file : NULL;
}

BRIDGE_CALL(tuning_files)
{
    if (!app_library()) return error_set(&call->error, ERROR_NO_LEVEL_OPEN);
    tuning_describe(reply, NULL, app_library());
    return true;
}

BRIDGE_CALL(tuning_text)
{
    const Asset *file = named_file(call, args->path, args->built_in);
    if (file) json_put_string(reply, NULL, file->text);
    return file != NULL;
}

BRIDGE_CALL(tuning_put)
{
    return apply(call, &(Asset){args->path, call->file, call->file_size});
}

BRIDGE_CALL(tuning_set)
{
    const Asset *file = named_file(call, args->path, false);
    if (!file) return false;
    Text text = {.arena = call->arena};
    return tuning_rewrite(&text, file, args->key, args->value, &call->error) &&
           apply(call, &(Asset){file->path, text.data, text.size});
}

BRIDGE_CALL(telemetry_fields)
{
    telemetry_describe(reply, NULL);
    return true;
}

/// The tick, and then the telemetry's fields, as floats.
const float *telemetry_sample(void)
{
    static struct {
        float tick;
        Telemetry values;
    } sample;
    sample.tick = (float)app_session()->world->tick;
    sample.values = telemetry_read(app_session());
    return &sample.tick;
}
