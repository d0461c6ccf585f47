#pragma once

#include "content/fields.h"

typedef struct {
    float mass; // kg
} CarSpec;

extern const Field car_fields[];
