#pragma once

#include "base/maths.h"

struct Builder;

/// A course's emitters.
typedef struct {
    int emitter_count;
} Battery;

/// Called once every item is built and the collision mesh is made.
bool battery_finish(struct Builder *builder);
