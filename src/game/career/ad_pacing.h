/// When to offer the portal a break for an ad. Times are seconds on any clock that never goes back.
#pragma once

#include <stdbool.h>

typedef enum {
    BREAK_CHOSEN, // the player chose a run from a menu
    BREAK_RETURN, // they are going back to play in any other way: from the pause, or by a restart
} BreakKind;

/// What one portal asks for.
typedef struct {
    const char *portal;
    double gap;        // s from the end of one ad to the start of the next; 0 where the SDK does the pacing
    bool preroll;      // one comes before the first play, from a click
    bool every_return; // and not only at chosen breaks after the first finish
} AdRule;

/// A portal with no rule of its own gets a cautious one.
const AdRule *ad_rule_of(const char *portal);

/// Starts zeroed, but for its rule.
typedef struct {
    const AdRule *rule;
    bool has_ridden;
    int finishes;
    bool has_offered; // since the player last rode
    bool has_asked;   // ever
    bool has_had_ad;
    double last_ad; // s
} AdPacing;

void ad_pacing_note_ride(AdPacing *pacing);
void ad_pacing_note_finish(AdPacing *pacing);

/// Call when an ad ends that was on screen, or that kept the player waiting in vain.
void ad_pacing_note_ad(AdPacing *pacing, double now);

/// Whether to offer a break now. If so, it counts as offered.
bool ad_pacing_take_break(AdPacing *pacing, BreakKind kind, double now);

/// Whether the latest finish is one after which a rewarded ad is offered: a visit's second, and every third from there.
bool ad_pacing_offers_reward(const AdPacing *pacing);
