#pragma once

// A run's sectors. Each ends at a checkpoint or the finish line.

#include "save/replay/replay.h"

enum { NO_SECTOR = -1 };

int sector_count(const Replay *replay);

/// NO_SECTOR if the run did not get through it. `replay` may be NULL.
int sector_ticks(const Replay *replay, int index);

/// The lesser of two times, either of which may be NO_SECTOR.
int sector_better(int a, int b);

/// A run's sector beside the player's ranked runs.
typedef struct {
    int least;     // the fastest of them through it, or NO_SECTOR if there is none
    bool is_least; // this run is ranked, and none was faster
} SectorStanding;

/// `record` is the fastest known time through that sector, or NO_SECTOR. An unranked run has no part in the answer.
SectorStanding sector_standing(const Replay *run, int index, int record);

/// Writes null for NO_SECTOR.
void sector_write(JsonWriter *json, const char *key, int ticks);
