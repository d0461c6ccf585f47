#include "game/career/ad_pacing.h"

#include <string.h>

static const AdRule rules[] = {
    {"gamedistribution", .gap = 180, .preroll = true},
    {"poki", .every_return = true},
    {"crazygames", .gap = 0},
    {"yandex", .gap = 0},
    {NULL, .gap = 180},
};

const AdRule *ad_rule_of(const char *portal)
{
    const AdRule *rule = rules;
    while (rule->portal != NULL && strcmp(rule->portal, portal) != 0) rule++;
    return rule;
}

void ad_pacing_note_ride(AdPacing *pacing)
{
    pacing->has_ridden = true;
    pacing->has_offered = false;
}

void ad_pacing_note_finish(AdPacing *pacing)
{
    ad_pacing_note_ride(pacing);
    pacing->finishes++;
}

void ad_pacing_note_ad(AdPacing *pacing, double now)
{
    pacing->has_had_ad = true;
    pacing->last_ad = now;
}

static bool is_due(const AdPacing *pacing, BreakKind kind, double now)
{
    const AdRule *rule = pacing->rule;
    if (pacing->has_offered || (pacing->has_had_ad && now - pacing->last_ad < rule->gap)) return false;
    if (rule->every_return) return pacing->has_ridden || kind == BREAK_CHOSEN;
    return kind == BREAK_CHOSEN && (pacing->finishes > 0 || (rule->preroll && !pacing->has_asked));
}

bool ad_pacing_take_break(AdPacing *pacing, BreakKind kind, double now)
{
    if (!is_due(pacing, kind, now)) return false;
    pacing->has_offered = pacing->has_asked = true;
    return true;
}

bool ad_pacing_offers_reward(const AdPacing *pacing)
{
    return pacing->finishes % 3 == 2;
}
