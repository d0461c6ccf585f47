/// When an ad may show. The page asks at each break that the player chooses, for plain and rewarded ads alike.
/// Times are seconds on any clock that never goes back.
#pragma once

#include <stdbool.h>

#define AD_PACING_GAP 180.0 // s, from the end of one ad to the start of the next

/// Starts zeroed.
typedef struct {
    bool has_finished; // the player has finished a run
    bool has_had_ad;
    double last_ad; // s
} AdPacing;

void ad_pacing_note_finish(AdPacing *pacing);

/// Call when an ad ends, asked for or not. One that failed counts too, so a broken SDK delays few breaks.
void ad_pacing_note_ad(AdPacing *pacing, double now);

bool ad_pacing_allows(const AdPacing *pacing, bool riding, double now);
