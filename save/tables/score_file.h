#pragma once

// score.json: a Save, and the little that belongs to the one browser or folder that holds it.

#include "save/tables/save.h"

/// How many of the latest operations a file remembers.
enum { SCORE_RECEIPTS = 32 };

typedef struct {
    Save save;
    Id purse;                    // the one that coins earned here go to
    Id receipts[SCORE_RECEIPTS]; // of the operations applied last, newest first
} ScoreFile;

/// The text of score.json.
Text score_file_write(Arena *arena, const ScoreFile *score);

/// What a score.json and an export both start with. The next member goes on a new line.
JsonWriter score_file_begin(Arena *arena, const Save *save);

/// Whether a JSON file is an export or a score.json, going by its "kind" or its tables.
bool is_progress_file(const Json *root);

/// Whether the file says that a later version of the game wrote it.
bool score_file_is_newer(const Json *root);

/// Reads a score.json or an export, of this format or an older one, into the reader's arena. An export has no purse.
bool score_file_read(Reader *reader, const Json *root, ScoreFile *score);

/// A copy that shares no memory with the original.
ScoreFile score_file_copy(Arena *arena, const ScoreFile *score);

bool score_file_has_receipt(const ScoreFile *score, Id operation);
void score_file_add_receipt(ScoreFile *score, Id operation);
