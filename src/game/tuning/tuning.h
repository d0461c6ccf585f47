#pragma once

// Editing asset files while the game runs: the sliders of the tuning panel, and files saved under the dev server.
// Both end as a file's whole text, so both pass the same checks as the built-in files.

#include "game/run/ride.h"

/// The files that differ from the built-in ones. A zeroed one has none.
typedef struct {
    Arena arena;
    AssetList files;
} Edits;

/// `edits` with this file added or replaced, or taken out if it is the built-in one. Follow it with edits_settle.
Edits edits_with(const Edits *edits, const Asset *file);

/// Makes `next` the edits if it was accepted, and frees whichever lost. Returns `accepted`.
bool edits_settle(Edits *edits, Edits *next, bool accepted);

/// Hands the file to the ride, and keeps it. If it is refused, fills in `error` and changes nothing.
bool tuning_apply(Edits *edits, Ride *ride, const Asset *file, Error *error);

/// Writes a JSON file again with one key set to `value`, and a line for each key.
bool tuning_rewrite(Text *text, const Asset *file, const char *key, const Json *value, Error *error);

/// Writes a JSON list of the library's terrains and vehicles: each one's `name`, `group` (its folder) and `fields`.
void tuning_describe(JsonWriter *json, const char *key, const Library *library);

/// Adds the fields that can be edited, with their values, to a list.
void tuning_describe_fields(JsonWriter *json, const Field *fields, const void *source);
