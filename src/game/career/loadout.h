#pragma once

// A loadout in a few words, for a record to keep.

#include "base/text.h"
#include "sim/course/course.h"

/// Each vehicle of these kinds (bits 1 << VehicleKind) that is not a plain starter, with its levels of engine, grip and
/// suspension: "bike:100 kart:032". It is empty if they all are. Paint is left out.
const char *loadout_write(Arena *arena, const Loadout *loadout, unsigned kinds);

/// Adds such a text as a JSON list of `{"title", "upgrades": [engine, grip, suspension]}`. A vehicle that has left the
/// game goes by its name, as they all do without a library. The list ends at anything malformed.
void loadout_describe(JsonWriter *json, const char *key, const char *loadout, const Library *library);
