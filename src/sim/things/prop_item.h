#pragma once

// What the items crate, barrel, cone and ball share.

#include "sim/course/item.h"

typedef struct {
    float size;            // as a multiple of the usual
    int32_t stack, across; // how many high, and how many side by side
    Flag pyramid;          // each layer is one fewer across
} PropValues;

extern const Field prop_fields[];

bool prop_build(Builder *builder, const Placed *placed, PropKind kind);
