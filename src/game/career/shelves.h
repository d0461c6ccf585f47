#pragma once

// The replay library's order. A shelf holds one level's replays; all the daily courses share one, and so do the
// versions of a track.

#include "save/store/store.h"

typedef struct {
    const char *key;   // a built-in level's id, the name of a mode that shares a shelf, or "~" and a track's name
    const char *level; // the id of its latest replay's level
    const char *title; // the level's name
    Stamp latest;      // when it last gained a replay
} Shelf;

/// The key of the shelf for a built-in level's replays.
const char *shelf_key(const char *level);

Shelf shelf_of(Arena *arena, const Save *save, const ReplayEntry *entry);

/// Those that hold anything, in order of key.
const Shelf *shelves_list(Arena *arena, const Save *save, int *count);

typedef struct {
    const char *shelf; // each of these narrows the list, unless it is NULL or 0
    const char *level;
    Hash content;
    bool binned; // the bin's replays, and not the library's
} ReplayFilter;

typedef struct {
    const ReplayEntry *entry;
    bool best_time, best_score;
    int rank;
} ListedReplay;

/// Bests first, then pinned ones, then the newest.
const ListedReplay *shelves_replays(Arena *arena, const Save *save, ReplayFilter filter, int *count);
