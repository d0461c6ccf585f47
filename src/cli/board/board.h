#pragma once

// A leaderboard, made from a folder of replays and links.

#include "cli/cli.h"

typedef struct {
    const char *file;    // its path in the folder
    int link;            // its place from 1 in a file that holds several links, or else 0
    Hash text;           // of its bytes; 0 if it is unread, or repeats another
    int arrival;         // the order in which files came, so that a copy never displaces its original
    const char *refusal; // or NULL; the rest is for those that stand
    const char *level, *title, *name, *vehicles, *code;
    Hash course, inputs;
    int sim;
    RunResult result;
} BoardEntry;

typedef struct {
    BoardEntry *entries; // those that stand, table by table and best first; then the refused
    int count, standing;
    int verified; // this time
} Board;

enum { BOARD_MOST_RUNS = 10000 };

/// Lists the files in a folder and all below it, but for hidden ones and the `site`. An entry has only its `file`, the
/// file's age as its `arrival`, and a `refusal` if it is nothing that can be read.
bool board_list_files(Call *call, const char *folder, const char *site, Board *files);

/// The parts of a file that are each one run: its links if it holds several, and otherwise all of it.
AssetList board_split_file(Arena *arena, Asset file);

/// Verifies each run that the site's memory does not already vouch for, and brings that up to date.
bool board_gather(Call *call, const char *folder, const char *site, Board *board);

/// Its file, and which link of it if there are several.
const char *board_entry_source(Arena *arena, const BoardEntry *entry);

bool board_is_same_table(const BoardEntry *a, const BoardEntry *b);

/// The page. Its links lead to the game at `game_url`.
Text board_page(Arena *arena, const Board *board, const char *title, const char *game_url);
