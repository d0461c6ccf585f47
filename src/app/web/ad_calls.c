// The ad pacing rule, for web/services/ads/portal.js.

#include "app/web/bridge.h"

BRIDGE_CALL(ads_start)
{
    page.ads = (AdPacing){.rule = ad_rule_of(args->portal)};
    json_put_flag(reply, NULL, page.ads.rule->preroll);
    return true;
}

BRIDGE_CALL(ads_note)
{
    if (args->ride) ad_pacing_note_ride(&page.ads);
    if (args->finish) ad_pacing_note_finish(&page.ads);
    if (args->has_ad) ad_pacing_note_ad(&page.ads, args->ad);
    return true;
}

BRIDGE_CALL(ads_take_break)
{
    json_put_flag(reply, NULL, ad_pacing_take_break(&page.ads, args->chosen ? BREAK_CHOSEN : BREAK_RETURN, args->now));
    return true;
}

BRIDGE_CALL(ads_offer_reward)
{
    json_put_flag(reply, NULL, ad_pacing_offers_reward(&page.ads));
    return true;
}
