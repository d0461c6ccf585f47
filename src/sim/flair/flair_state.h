#pragma once

#include "sim/event.h"
#include "sim/motion.h"

// Released hashes cover arrays of these sizes, so they stay as they are when a trick is added.
enum {
    POSES = 3,         // TRICK_SUPERMAN and the two after it
    FIRST_TRICKS = 14, // those of version 2
    MAX_TRICKS = 32,   // as many as a set of bits holds
};
_Static_assert((int)TRICK_COUNT <= MAX_TRICKS, "every trick has a count of repeats");

/// The angle at which a wheelie goes over backward.
#define WHEELIE_LOST (58 * DEGREES)

PLAIN_DATA_BEGIN
/// One way of turning in the air.
typedef struct {
    Flag turned;    // by the rider, in this flight
    Flag levelling; // the aid has taken over
    Flag helped;    // and had work to do, so the landing can't be perfect
    float error;    // radians from level at which it would come to rest
} AirAxis;

/// The player's present flight.
typedef struct {
    Landing landing;
    AirAxis pitch, twist;
    int32_t twist_trick; // TRICK_ROLL or TRICK_SPIN, once one has begun
    float twist_way;     // 1 to the right or -1 while it is held, or else 0
    float twist_angle, twist_rate;
    int32_t pose;     // the Trick last struck
    Flag posing;      // it is being held
    float pose_share; // 0 in the saddle, to 1 in the pose
    int32_t pose_ticks[POSES];
} Aerial;

/// See sim/respawn.h.
typedef struct {
    int32_t passed_tick; // on which the last checkpoint was passed
    float passed_speed;  // m/s along the track
    int32_t held_ticks;  // until the player rolls away from it
    float speed;         // m/s with which they last did, or will
} Rolling;

/// The state of the player's stunts.
typedef struct {
    Flag is_hashed; // Rules.hashes_flair, for world_hash, which has no course to ask
    Aerial aerial;
    int32_t first_repeats[FIRST_TRICKS]; // see flair_repeats
    float balance;                       // radians: the angle at which a wheelie is held
    float rail_turn;                     // radians by which walls have lately done the steering
    float rail_impact;                   // m/s into walls in this tick
    int32_t rail_ticks;                  // above 0 for a moment after touching one
    float slide_bend;                    // radians of the track's turning that the present drift has followed
    int32_t slide_bullets;               // that the present drift or slide has grazed or gone through
    // Hashes leave out the zeros at the end of what follows. So a field that is added last, and that stays 0 under
    // released rules, changes no released hash.
    int32_t later_repeats[MAX_TRICKS - FIRST_TRICKS];
    Flag wheelie_lost; // until the wheel is down and the lean is let go
    Rolling rolling;
} Flair;
PLAIN_DATA_END

/// How many jumps in a row have had this trick.
static inline int flair_repeats(const Flair *flair, int trick)
{
    return trick < FIRST_TRICKS ? flair->first_repeats[trick] : flair->later_repeats[trick - FIRST_TRICKS];
}

/// Counts a jump. `tricks` has a bit for each trick that it had.
static inline void flair_count_repeats(Flair *flair, uint32_t tricks)
{
    for (int trick = 0; trick < MAX_TRICKS; trick++) {
        int32_t *repeats =
            trick < FIRST_TRICKS ? &flair->first_repeats[trick] : &flair->later_repeats[trick - FIRST_TRICKS];
        *repeats = tricks >> trick & 1 ? *repeats + 1 : 0;
    }
}
