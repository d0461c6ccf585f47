#include "game/career/ad_pacing.h"

void ad_pacing_note_finish(AdPacing *pacing)
{
    pacing->has_finished = true;
}

void ad_pacing_note_ad(AdPacing *pacing, double now)
{
    pacing->has_had_ad = true;
    pacing->last_ad = now;
}

bool ad_pacing_allows(const AdPacing *pacing, bool riding, double now)
{
    if (riding || !pacing->has_finished) return false;
    return !pacing->has_had_ad || now - pacing->last_ad >= AD_PACING_GAP;
}
