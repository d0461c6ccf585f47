#pragma once

// The editor as JSON, from which a page makes its controls. web/bridge/calls/editor.js has the types.

#include "game/editor/editor.h"

/// What can be added: `{"pieces": [names], "items": [names]}`.
void palette_describe(JsonWriter *json, const char *key);

/// The selection and the level with their fields, the warnings, and the check's findings.
void editor_describe(JsonWriter *json, const char *key, const Editor *editor);
