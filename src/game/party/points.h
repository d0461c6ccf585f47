#pragma once

// Who won a round that several people rode, and what each of them scores for it.

#include <stdbool.h>

/// How a run ended, from the worst way to the best.
typedef enum {
    ROUND_UNFINISHED,
    ROUND_CAUGHT, // by a storm
    ROUND_LASTED, // It was still ahead of the storm that had caught the other rider.
    ROUND_CROSSED,
} RoundEnding;

typedef struct {
    RoundEnding ending;
    int ticks;    // from the round's start
    int distance; // m
    int score, coins, faults;
    bool jumped; // to the leader's checkpoint
} RoundRun;

typedef struct {
    int place;  // from 1. Runs that are level share the better place.
    int points; // with the bonus
    bool bonus;
} Placing;

enum { POINTS_A_PLACE = 2, BONUS_POINTS = 1 };

/// A run that came to its end scores POINTS_A_PLACE for last place, and as much again for each place above that.
/// Whoever rode the whole way themselves gets the bonus, finished or not.
void round_judge(const RoundRun *runs, int count, Placing *placings);
