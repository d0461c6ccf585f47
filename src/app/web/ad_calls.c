// The ad pacing rule, for web/ads/ads.js.

#include "app/web/bridge.h"

void ads_note_finish(void)
{
    ad_pacing_note_finish(&page.ads);
}

void ads_note_ad(double now)
{
    ad_pacing_note_ad(&page.ads, now);
}

bool ads_allowed(bool riding, double now)
{
    return ad_pacing_allows(&page.ads, riding, now);
}
