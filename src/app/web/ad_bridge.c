/// The ad pacing rule, for web/ads/ads.js.
#include "game/career/ad_pacing.h"

#include <emscripten.h>

static AdPacing pacing;

EMSCRIPTEN_KEEPALIVE void ads_note_finish(void)
{
    ad_pacing_note_finish(&pacing);
}

EMSCRIPTEN_KEEPALIVE void ads_note_ad(double now)
{
    ad_pacing_note_ad(&pacing, now);
}

EMSCRIPTEN_KEEPALIVE bool ads_allowed(bool riding, double now)
{
    return ad_pacing_allows(&pacing, riding, now);
}
