#pragma once

// One change to a save. It carries all that it needs, so it can be applied to whatever storage holds by the time that
// storage answers.

#include "save/tables/score_file.h"
#include "save/tables/track_list.h"

/// Bits for what the player should be told.
typedef enum {
    NOTICE_RECOVERED = 1,  // score.json was damaged or gone, and the last good copy took its place
    NOTICE_RESTARTED = 2,  // both copies were damaged
    NOTICE_DECLINED = 4,   // a purchase was undone, as its coins had been spent elsewhere
    NOTICE_FORKED = 8,     // a track was edited in two places, and both versions are kept
    NOTICE_TIDIED = 16,    // a table is full, so old rows gave way
    NOTICE_CROWDED = 32,   // a table is full, so a row was left out
    NOTICE_OVERSPENT = 64, // a merge showed that two devices had spent the same coins
} Notice;

typedef struct {
    Id id; // the hash of its text
    const char *text;
} AttachedFile;

/// Where an operation's rows come from.
typedef enum {
    ORIGIN_HERE,
    ORIGIN_IMPORT, // The player chose the file, so it brings back what they deleted.
    ORIGIN_MIRROR, // The merge is automatic, so it does not.
} Origin;

typedef struct Operation {
    Arena arena; // holds all that it points to
    Id id;
    Origin origin;
    Save gains;          // rows to merge
    Earning earning;     // if it has coins. It has a purse and a serial while it may be stored there.
    bool just_placed;    // the last commit gave the earning its place
    Purchase purchase;   // if it has an item
    bool rolls_over;     // it records a run, which may take the place of an old one
    IdSet empties_bin;   // of these replays and tracks, which are those that the player saw there
    Lineage lineage;     // if it edits a track
    bool is_edit;        // it changes one setting or track, and nothing else
    AttachedFile *files; // the texts of the replays and tracks in `gains`, in order of id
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
/// Returns Notice bits. A purchase that the coins do not cover changes nothing.
unsigned operation_apply(Operation *operation, ScoreFile *score);

/// Applies the operations of a queue that the file has not had yet. Returns Notice bits.
unsigned operations_apply(Operation *first, ScoreFile *score);
