#pragma once

#include "content/fields.h"

typedef struct {
    float mass; // kg
} KartSpec;

extern const Field kart_fields[];
