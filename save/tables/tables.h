#pragma once

// Each table of a Save is described once, as columns. The description drives ordering, merging, reading and writing.

#include "save/tables/rows.h"

typedef enum {
    COLUMN_TEXT,   // const char *
    COLUMN_ID,     // Id, written as 16 hex digits
    COLUMN_NUMBER, // int64_t, from 0 to the column's limit
} ColumnType;

/// What becomes of a column when two rows with one key meet. Every rule picks the same winner in any order.
typedef enum {
    JOIN_KEY, // these columns come first
    JOIN_MOST,
    JOIN_LEAST,
    JOIN_ALONG,       // it goes with the column before it, and breaks that one's ties
    JOIN_ALONG_LEAST, // the same, but the lesser wins a tie
} Join;

/// What is optional is left out of a file while it is 0 or empty. All that is added to a released format must be.
typedef enum { REQUIRED, OPTIONAL } Presence;

typedef struct {
    const char *name;
    size_t offset;
    ColumnType type;
    int64_t limit; // the greatest number, or the most bytes of text
    Join join;
    Presence presence;
} Column;

typedef struct {
    const char *name;
    size_t row_size;
    const Column *columns;
    int column_count;
    Presence presence;
} TableType;

extern const TableType table_types[TABLE_COUNT];

/// Room for a row of any table.
typedef union {
    Finish finish;
    Record record;
    ReplayEntry replay;
    TrackEntry track;
    Setting setting;
    Purchase purchase;
    Purse purse;
    Earning earning;
    SectorBest sector;
    DistanceRecord distance;
    WorldRecord world_run;
    Skip skip;
    FinishedMission mission;
    DeletedReplay deleted_replay;
} AnyRow;

#define CELL(Type, row, column) (*(Type *)((char *)(row) + (column)->offset))
