#pragma once

// All that the page's calls keep between them, beside the app itself.

#include "app/showroom.h"
#include "app/workbench.h"
#include "game/career/ad_pacing.h"
#include "game/career/progress.h"
#include "game/career/world_run.h"
#include "game/party/party.h"
#include "game/replay/verify.h"
#include "game/run/autoplay.h"
#include "game/tuning/tuning.h"

typedef struct {
    Workbench workbench;
    Showroom showroom;
    RunOutcome outcome; // of the last run that was recorded
    RunOutcome staked;  // of the one whose coins a rewarded ad would double
    Hash medal_seal;    // of the run that was recorded or shared last
    Medal medal;        // that run's
    WorldRun world_run;
    Party party;               // It has no players unless one is under way.
    Arena former;              // holds `former_best`
    const Replay *former_best; // the best run before the last one, or NULL
    AdPacing ads;
    Edits tuning, shaders;
    // The page does one of each at a time, in slices.
    Verification *verification;
    Autoplay *bot_run; // kept when it is done, since every medal's ghost comes from the same run
    Arena clip;        // holds its tape
    Arena bench;       // holds the scene of `bench=bullets`
} Page;

/// main.c owns it.
extern Page page;

/// Sizes the canvas, in its own pixels.
void page_size_canvas(int width, int height, float ratio);

/// Whether `bot_run` is on the open level.
bool page_bot_is_on_this_level(void);

/// Writes a result's members as the page shows them: with a distance only if that is the run's measure.
void page_write_result(JsonWriter *json, const RunResult *result);

/// A replay of the library, or NULL if it is gone or damaged.
const Replay *page_stored_replay(Arena *arena, Id id);
/// The player's best run on a session's level, or 0.
Id page_best_replay(const Session *session);
