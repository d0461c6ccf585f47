#pragma once

// One change to a save. It carries all that it needs, so it can be applied to whatever storage holds by the time that
// storage answers.

#include "save/tables/score_file.h"

typedef struct {
    Id id; // the hash of its text
    const char *text;
} AttachedFile;

typedef struct Operation {
    Arena arena; // holds all that it points to
    Id id;
    Save gains;          // rows to merge
    Earning earning;     // if it has coins. It has a purse and a serial while it may be stored there.
    bool just_placed;    // the last commit gave the earning its place
    Purchase purchase;   // if it has an item
    Id deleted;          // a replay to remove
    bool is_edit;        // it changes one setting or track, and nothing else
    AttachedFile *files; // the texts of the replays and tracks in `gains`
    int file_count;
    struct Operation *next;
} Operation;

Operation *operation_new(Id id);
void operation_free(Operation *operation);

/// Adds a copy of a file's text.
void operation_attach(Operation *operation, Id file, const char *text);

/// The text of a file that it carries, or NULL.
const char *operation_file(const Operation *operation, Id file);

/// Applies it and leaves a receipt. In a file with no purse, its earning is listed as it stands.
/// Returns false, and changes nothing, if it is a purchase that the coins do not cover.
bool operation_apply(Operation *operation, ScoreFile *score);

/// Applies the operations of a queue that the file has not had yet. Returns false if a purchase was declined.
bool operations_apply(Operation *first, ScoreFile *score);
