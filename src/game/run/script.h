#pragma once

// An input script: a run's controls, written by hand or by another program.

#include "content/fields.h"
#include "sim/input.h"

typedef struct {
    int32_t ticks;
    const Input *inputs; // one for each tick
} Script;

bool script_read(Reader *reader, const Json *root, Script *script);
