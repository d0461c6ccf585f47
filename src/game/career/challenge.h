#pragma once

// A challenge: someone else's run that the player has taken up. It stands until it is beaten or its ghost is removed.

#include "content/mode.h"
#include "save/store/store.h"

typedef struct {
    bool has_verdict; // Both runs finished, so they can be compared.
    Ranking ranking;
    int lead; // Ticks or metres by which the player won. It is negative if they lost.
} ChallengeOutcome;

/// `line` is the length of the track in metres.
ChallengeOutcome challenge_judge(const RunResult *player, const RunResult *challenger, float line);

/// Ends the standing challenge if that is the challenger, whose replay has this `id`, and a ranked run has beaten it.
void challenge_note_run(Store *store, const Replay *run, const RunResult *challenger, const char *id);

/// Whether a run is already in the library, and the player's record beats it. Its link then sets no challenge again.
bool challenge_is_old_news(const Save *save, Id id);
