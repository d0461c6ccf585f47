#pragma once

// The moments that the game makes a show of: a great landing, and the cause of a crash. They are read from a world's
// last tick, for the picture, the sound and the clock, and change nothing in it.

#include "sim/world.h"

typedef enum {
    FANFARE_NONE,
    FANFARE_FINE,  // one trick landed perfectly, or two landed anyhow
    FANFARE_GREAT, // two tricks landed perfectly, three landed anyhow, or a boss beaten
} Fanfare;

/// What the last tick has earned. Each whole turn counts as a trick, and so does each pose.
Fanfare fanfare_of(const World *world);

/// After a great moment, so many ticks are played slowly.
enum { FANFARE_TICKS = 22 };

/// The rate at which to play a tick that is this many after a great moment. The moment's own is all but held.
float fanfare_rate(int ticks_since);

typedef enum {
    MISHAP_TUMBLE,    // a loss of balance, and anything that has no joke of its own
    MISHAP_DIVE,      // a landing upside down
    MISHAP_FALL,      // off the track, or into deep water
    MISHAP_BATTED,    // by a hammer
    MISHAP_BANISHED,  // by a boss
    MISHAP_PRICKED,   // by spikes, or on foot by a saw
    MISHAP_FLATTENED, // by a crusher, or between two moving things
    MISHAP_SPLAT,     // against a wall
    MISHAP_SPLIT,     // by a saw
    MISHAP_SCORCHED,  // by a fence of beams
    MISHAP_PUNCTURED, // by a bullet or a drone
    MISHAP_FROZEN,    // by the wall of hail
    MISHAP_COUNT,
} MishapKind;

typedef struct {
    MishapKind kind;
    Box culprit; // the part of a machine that struck, or else a point where the rider is
    Vec3 way;    // level and of length 1: where a hammer was swinging to, or else along the track
} Mishap;

/// What befell the player on the last tick, in which they crashed or were hurt.
Mishap mishap_of(const World *world, const Course *course);

/// Whether it knocks a wheel and some panels off a vehicle.
bool mishap_sheds_parts(MishapKind kind);

#define SPIKES_UP_TO 1.3f // m of a hazard's height: a taller one is a fence of beams

/// The sounds that a crash's joke makes as it plays out.
typedef enum {
    GAG_SILENT,
    GAG_BONK,
    GAG_WHISTLE,
    GAG_SPLASH,
    GAG_QUACK,
    GAG_BOING,
    GAG_TWINKLE,
    GAG_YELP,
    GAG_SQUELCH,
    GAG_FLOP,
    GAG_SQUEAK,
    GAG_BUZZ,
    GAG_INFLATE,
    GAG_RASPBERRY,
    GAG_TWEET,
    GAG_TROMBONE,
    GAG_SOUND_COUNT,
} GagSound;
