#pragma once

// The one call-out by the rider, which names a trick or tells the news. It lies under the rider or to their left, so
// that it covers neither them nor the road ahead.

#include "render/stage.h"
#include "render/traces.h"

/// Sizes in HUD units. A larger call-out is not pushed aside by a smaller one.
#define CALLOUT_SMALL 13.0f
#define CALLOUT_NEWS 17.0f
#define CALLOUT_HEADLINE 22.0f
#define CALLOUT_HUGE 28.0f // From here up it bursts out of a star.

/// Call these in `observe`. Points that come while the same or a larger call-out is fresh count up on that one.
void callout_show(Stage *stage, Callout callout, const char *text);
void callout_announce(Stage *stage, const char *text, int points, Colour colour, float size);
/// Keeps the present one from fading on this tick.
void callout_hold(Stage *stage);

void callout_draw(Stage *stage);
/// Whether one is showing that lies across the gauges in the bottom corners.
bool callout_covers_gauges(const Stage *stage);
