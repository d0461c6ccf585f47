#pragma once

// How the versions of the simulation differ. A released version's results never change, so code that would change them
// asks a field here, and nothing else compares version numbers.

#include "base/util.h"

typedef struct {
    int version;
    const char *hash_salt; // sets its content hashes apart, or NULL

    // What later versions gave up.
    bool prizes_feed_combo;    // coins, hoops and pickups
    bool idle_stunts_pay;      // a wheelie, a stoppie, plain air or a drift on a straight gives speed
    bool kerbs_launch;         // an edge turns speed into height
    bool counts_under_deck;    // checkpoints and the finish do, from any ground
    bool loose_ground_bites;   // arcade brakes work on gravel as on asphalt
    bool respawn_cuts_crashes; // the key shortens one, and so saves time
    bool scenery_hurts;        // "distant" bullets do, if they are ever reached
    bool bots_see_little;      // no more than 512 bullets at once

    // What they added.
    bool has_flair;       // the combo is the speed and drains, and a rail that does the steering takes speed away
    bool levelling_waits; // and so there are perfect landings, rolls, spins and poses
    bool wheelies_topple;
    bool runner_flows; // bounds and slides
    bool things_give_cover;
    bool rivals_dodge;
} Rules;

/// `version` is from 1 to SIM_VERSION.
const Rules *rules_of(int version);
