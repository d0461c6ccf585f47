#pragma once

#include "content/fields.h"

/// Every bullet type and pattern.
typedef struct {
    int pattern_count;
} Arsenal;

/// Reads the bullet types and patterns among `assets`.
bool arsenal_load(Arsenal *arsenal, Arena *arena, AssetList assets, Error *error);
