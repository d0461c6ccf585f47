#pragma once

// Coins, counted so that no retry or import pays twice, in a list that does not grow.
//
// Every earning has a unique id, and is counted once however many rows carry it. Each browser or folder has a purse,
// which only it adds to. Its latest earnings are listed one by one; older ones are folded into the purse's total, and
// of two copies of a purse the one that reaches further wins. An earning that left in an export while it was certainly
// not stored is loose: it has a row in no purse, which is never folded, so that the export is recognised whenever it
// comes back.

#include "save/tables/save.h"

/// How many of a purse's earnings stay listed.
enum { LEDGER_LISTED = 100 };

int64_t ledger_earned(const Save *save);

/// Earned less spent. It is negative only after importing a save that spent the same coins on something else.
int64_t ledger_balance(const Save *save);

/// The coins that the player can spend.
int64_t ledger_wallet(const Save *save);

/// What the next earnings must make up before any of them can be spent. It is 0 unless the balance is negative.
int64_t ledger_owed(const Save *save);

/// Whether any row carries this earning.
bool ledger_lists(const Save *save, Id earning);

/// The serial that a purse's next earning takes.
int64_t ledger_next_serial(const Save *save, Id purse);

/// Folds all but the latest of a purse's earnings into its total. Only the purse's owner may.
void ledger_fold(Save *save, Id purse);
