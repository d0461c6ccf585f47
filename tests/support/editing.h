#pragma once

// Editors for tests.

#include "game/editor/editor.h"
#include "tests/support/rig.h"

/// Opens a bike level from the inside of its track's list, with ' for every ". Fails the test if it is refused.
Editor *editing_open(const char *pieces);
Editor *editing_open_file(const Asset *file);

/// Fails the test if the edit is refused.
void editing_apply(Editor *editor, Edit edit);

/// Sets a field of the selection to a value in JSON, with ' for every ". Returns the refusal, or NULL.
const char *editing_set(Editor *editor, const char *name, const char *value, int gesture);
