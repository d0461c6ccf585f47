#include "sim/course/rules.h"

#include "content/library.h"

static const Rules versions[SIM_VERSION] = {
    {
        .version = 1,
        .prizes_feed_combo = true,
        .idle_stunts_pay = true,
        .kerbs_launch = true,
        .counts_under_deck = true,
        .loose_ground_bites = true,
        .respawn_cuts_crashes = true,
        .scenery_hurts = true,
        .bots_see_little = true,
    },
    {
        .version = 2,
        .hash_salt = "sim2",
        .has_flair = true,
        .levelling_waits = true,
        .wheelies_topple = true,
        .runner_flows = true,
        .things_give_cover = true,
        .rivals_dodge = true,
    },
};

const Rules *rules_of(int version)
{
    assert(version >= 1 && version <= SIM_VERSION);
    return &versions[version - 1];
}
