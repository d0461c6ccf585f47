#include "sim/course/rules.h"

#include "content/library.h"

#include <string.h>

static const Rules versions[SIM_VERSION] = {
    {
        .version = 1,
        .first_day = "0000-01-01",
        .prizes_feed_combo = true,
        .idle_stunts_pay = true,
        .kerbs_launch = true,
        .counts_under_deck = true,
        .loose_ground_bites = true,
        .respawn_cuts_crashes = true,
        .scenery_hurts = true,
    },
    {
        .version = 2,
        .hash_salt = "sim2",
        .first_day = "2026-12-28",
        .combo_is_speed = true,
        .combo_drains = true,
        .rails_slow = true,
        .daring_grazes_pay = true,
        .has_air_tricks = true,
        .wheelies_topple = true,
        .runner_flows = true,
        .things_give_cover = true,
        .rivals_dodge = true,
        .hashes_flair = true,
        .designs_courses = true,
    },
    {
        .version = 3,
        .hash_salt = "sim3",
        .first_day = "2027-01-04",
        .combo_is_speed = true,
        .combo_drains = true,
        .rails_slow = true,
        .daring_grazes_pay = true,
        .has_air_tricks = true,
        .wheelies_topple = true,
        .runner_flows = true,
        .things_give_cover = true,
        .rivals_dodge = true,
        .hashes_flair = true,
        .designs_courses = true,
        .landing_is_a_bet = true,
        .wheelies_drop = true,
        .points_need_risk = true,
        .decks_keep_lanes = true,
        .momentum_carries = true,
        .respawns_roll = true,
        .lands_in_step = true,
        .runner_sprints = true,
    },
};

const Rules *rules_of(int version)
{
    assert(version >= 1 && version <= SIM_VERSION);
    return &versions[version - 1];
}

const Rules *rules_newest(void)
{
    return rules_of(SIM_VERSION);
}

const Rules *rules_before(const Rules *rules)
{
    return rules->version > 1 ? rules_of(rules->version - 1) : NULL;
}

bool rules_predate(const Rules *rules, int version)
{
    return rules->version < version;
}

const Rules *rules_on_day(const Rules *rules, const char *day)
{
    while (rules_before(rules) && strcmp(day, rules->first_day) < 0) rules = rules_before(rules);
    return rules;
}
