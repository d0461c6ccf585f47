#pragma once

#include "sim/course/builder.h"

/// Sweeps the deck's cross-section along the centre line, making the panels of its top, slab and rails.
void deck_build(Builder *builder);
