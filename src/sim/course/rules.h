#pragma once

// How the versions of the simulation differ. A released version's results never change, so code that would change them
// asks a field here. Only rules.c knows which version has what, and which is the newest; the linters check that.

#include "base/util.h"

typedef struct {
    int version;
    /// This is mixed into content hashes, so that no two versions share one. Version 1 has none.
    const char *hash_salt;
    /// The date of the first daily course that is ridden under this version, as "YYYY-MM-DD".
    const char *first_day;

    // What later versions gave up.
    bool prizes_feed_combo;  // Coins, hoops and pickups raise the combo.
    bool idle_stunts_pay;    // A wheelie, a stoppie, plain air or a drift on a straight gives speed.
    bool kerbs_launch;       // Hitting an edge turns speed into height.
    bool counts_under_deck;  // A checkpoint or the finish counts when it is passed on any ground, even below the deck.
    bool loose_ground_bites; // Arcade brakes stop a vehicle as fast on gravel as on asphalt.
    bool respawn_cuts_crashes; // The respawn key ends a crash early, which saves time.
    bool scenery_hurts;        // Bullets of a "distant" type hurt a rider who reaches them.

    // What later versions added.
    bool combo_is_speed;    // Each step of the combo raises the top speed.
    bool combo_drains;      // The combo falls gradually, and with a hit or a rough landing. Otherwise it times out.
    bool rails_slow;        // A rail that does the steering through a bend takes speed away.
    bool daring_grazes_pay; // A graze feeds the combo twice over in a wheelie, in a drift or on foot.
    bool has_air_tricks;    // There are rolls, spins, poses and perfect landings, and levelling waits for the rider.
    bool wheelies_topple;   // A wheelie has to be balanced, and can be lost.
    bool runner_flows;      // The runner can bound and slide.
    bool things_give_cover; // Platforms, props and other things that move stop bullets.
    bool rivals_dodge;      // Rivals steer around bullets.
    bool hashes_flair;      // A world's hash covers its Flair and its Front, and its Machines even if there are none.
    bool designs_courses;   // Daily courses are made of stretches, and there is Outrun.
    bool landing_is_a_bet;  // Once the rider has turned in the air, levelling covers only the last degrees.
    bool wheelies_drop;     // A wheelie that is lost costs the combo, and is no crash.
    bool points_need_risk;  // A wheelie, a stoppie or a drift with nothing at stake scores nothing.
    bool decks_keep_lanes;  // A shaped deck holds a vehicle that is not steered in its lane.
    bool momentum_carries;  // Speed above the top speed fades slowly.
    bool respawns_roll;     // A rider leaves a checkpoint at speed, after a pause that keeps it from saving time.
    bool lands_in_step;     // A runner who lands on a structure that goes their way does not gain its speed.
    bool runner_sprints;    // Running is faster than hopping, and only a leap over a gap leads to a bound.
} Rules;

/// `version` is from 1 to SIM_VERSION.
const Rules *rules_of(int version);

const Rules *rules_newest(void);
/// The rules of the version before, or NULL for the first.
const Rules *rules_before(const Rules *rules);
/// Whether these rules came before `version`, and so lack what a level that was written for it may use.
bool rules_predate(const Rules *rules, int version);

/// The rules of a day's daily course: `rules`, or earlier ones if the day ("YYYY-MM-DD") is before their first.
const Rules *rules_on_day(const Rules *rules, const char *day);
