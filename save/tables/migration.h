#pragma once

// What earlier formats stored differently. The reader of every score.json, export and mirror calls this, so no other
// code meets an old row, and an old copy that is merged again changes nothing.

#include "save/tables/save.h"

/// Brings tables that were just read from a file of this format up to SAVE_FORMAT.
void save_migrate(Save *save, int format);
