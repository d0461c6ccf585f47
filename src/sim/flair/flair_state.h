#pragma once

#include "sim/event.h"
#include "sim/motion.h"

enum { POSE_COUNT = TRICK_NO_HANDER - TRICK_SUPERMAN + 1 };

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
    int32_t pose_ticks[POSE_COUNT];
} Aerial;

/// What the player's stunts need beyond version 1's state, whose hashes leave it out.
typedef struct {
    Flag in_use;
    Aerial aerial;
    int32_t repeats[TRICK_COUNT]; // the jumps running that had each trick
    float balance;                // radians: the angle at which a wheelie is held
    float rail_turn;              // radians by which walls have lately done the steering
    float rail_impact;            // m/s into walls in this tick
    int32_t rail_ticks;           // above 0 for a moment after touching one
    float slide_bend;             // radians of the track's turning that the present drift has followed
    int32_t slide_bullets;        // that the present drift or slide has grazed or gone through
} Flair;
PLAIN_DATA_END
