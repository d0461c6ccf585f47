#pragma once

// All that the page's calls keep between them, beside the app itself.

#include "app/showroom.h"
#include "app/workbench.h"
#include "game/career/ad_pacing.h"
#include "game/career/progress.h"
#include "game/replay/verify.h"
#include "game/run/autoplay.h"
#include "game/tuning/tuning.h"

typedef struct {
    Workbench workbench;
    Showroom showroom;
    RunOutcome outcome; // of the last run that was recorded
    RunOutcome staked;  // of the one whose coins a rewarded ad would double
    AdPacing ads;
    Edits tuning, shaders;
    // The page does one of each at a time, in slices.
    Verification *verification;
    Autoplay *bot_run; // kept when it is done, since every medal's ghost comes from the same run
    Arena bench;       // holds the scene of `bench=bullets`
} Page;

/// main.c owns it.
extern Page page;
