#pragma once

// An input script: a run's controls, written by hand or by another program.

#include "content/level.h"
#include "save/replay/replay.h"

typedef struct {
    int32_t ticks;
    const Input *inputs; // one for each tick
    const Setup *setup;  // what it was ridden on, if it came from a replay; or NULL
} Script;

bool script_read(Reader *reader, const Json *root, Script *script);

/// A script that rides as the replay does.
void script_write(JsonWriter *json, const Replay *replay);

/// Its inputs are NULL if the level stores no such run.
Script script_of_stored(Arena *arena, const AuthorRun *run);

/// The run behind a level's author time. Its inputs are NULL if the level stores none, and the expert bot then
/// stands in for the author.
Script script_of_author(Arena *arena, const Level *level);
