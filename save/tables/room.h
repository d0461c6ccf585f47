#pragma once

// What gives way when a table is full, so that years of daily courses or of editing never keep a new result out.
// The campaign's results, the records of the player's tracks, and any replay that they chose to keep never do.

#include "save/tables/save.h"

/// Sectors have a lower limit than other tables, since every version of a track adds some.
enum { MOST_SECTOR_ROWS = SAVE_MAX_ROWS / 4 };

/// Removes as many rows of `save` as a run's `gains` need. Returns whether the player could miss any of them.
bool room_make_for_run(Save *save, const Save *gains);

/// The same for an import, which first gives up its own spare rows, and never displaces a replay.
bool room_make_for_import(Save *save, Save *gains);

/// For a copy that has little room: removes some of the rows that it can best do without. False if none is left.
bool room_thin_out(Save *save);
