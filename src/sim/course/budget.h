#pragma once

// What a course may cost where somebody is waiting for each frame. It is far above what a person builds, and changes
// no result: the tool still rides and verifies a level that is past it.

#include "sim/course/builder.h"

enum {
    BUDGET_PANELS = 120000,
    BUDGET_CROWD = 1500,       // faces, zones and slabs near any one place
    BUDGET_CROWDING = 4000000, // the same, added up over the track and its items
    BUDGET_JOSTLING = 250000,  // the greatest crowd, times the props and drones that can run into it
    BUDGET_PATCHES = 400000,   // that the borders of regions may cut the deck into
};

/// For a course that is built but for its bullets. Returns false after BUILD_FAIL.
bool budget_allows(Builder *builder);
