#pragma once

// A leaderboard, made from a folder of replays and links.

#include "cli/cli.h"

typedef struct {
    const char *file;    // its name in the folder
    Hash text;           // of the file's bytes; 0 if it is unread, or repeats another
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

/// Verifies each file that `memory_path` does not already vouch for, and brings that up to date.
bool board_gather(Call *call, const char *folder, const char *memory_path, Board *board);

bool board_is_same_table(const BoardEntry *a, const BoardEntry *b);

/// The page. Its links lead to the game at `game_url`.
Text board_page(Arena *arena, const Board *board, const char *title, const char *game_url);
