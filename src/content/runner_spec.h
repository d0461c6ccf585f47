#pragma once

#include "content/fields.h"

typedef struct {
    float mass; // kg
} RunnerSpec;

extern const Field runner_fields[];
