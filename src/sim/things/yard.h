#pragma once

#include "base/maths.h"

struct Builder;

/// A course's moving things, as they start.
typedef struct {
    int thing_count;
} Yard;

/// Called once every item is built and the collision mesh is made.
bool yard_finish(struct Builder *builder);
