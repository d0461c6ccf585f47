#pragma once

// A challenge: someone else's run that the player has taken up. It stands until it is beaten or its ghost is removed.

#include "content/mode.h"
#include "save/store/store.h"

typedef struct {
    bool has_verdict; // Both runs finished, so they can be compared.
    Ranking ranking;
    int lead; // Ticks or metres by which the player won. It is negative if they lost.
} ChallengeOutcome;

ChallengeOutcome challenge_judge(const RunResult *player, const RunResult *challenger);

/// Ends the standing challenge if the player's run is ranked, and either won or finished where the challenger did not.
void challenge_note_run(Store *store, const Replay *run, const RunResult *challenger);
