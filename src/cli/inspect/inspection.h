#pragma once

// Sends the bots round a level, to find out whether it is finishable, fair and well paced.

#include "game/run/loaded_level.h"

enum { CASUAL_SEEDS = 10 };

typedef struct {
    bool finished, boss_escaped;
    int ticks, score, faults, hits, peak_bullets;
    float trouble; // m along the track: the first fault, or else where the run ended
} Outing;

typedef struct {
    Outing expert, throttle;
    Outing casual[CASUAL_SEEDS];
    int bullet_hits, fair_hits; // over all the casual runs
    Medals medals;
    int near_bullets;             // the most within 40 m of the expert at once
    int longest_section;          // ticks between checkpoints, in the expert's run
    int longest_lull;             // ticks with nothing to do
    float lull_end;               // m
    Text problems, unfair_places; // a line each; a word each
    int problem_count;
    float first_setback; // s
} Inspection;

/// Returns false, and fills in `error`, if the level can't be opened. With `whole_garage`, every vehicle is tried fully
/// upgraded, and not only the starters.
bool inspect_level(Arena *arena, const Setup *setup, bool whole_garage, Inspection *inspection, Error *error);
