#pragma once

// What a course holds for bullets: the kinds that it uses, its emitters, and the room round its track.

#include "base/error.h"
#include "content/pattern.h"
#include "sim/bullets/collision/clearance.h"

/// Every course with bullets has these two harmless kinds first: what a shockwave and a flip turn a bullet into.
enum { KIND_COIN, KIND_DEFLECTED, FIRST_HARMFUL_KIND, NO_KIND = -1 };

/// A bullet type, in metres and ticks. Kinds are numbered in the order in which the level first uses them.
typedef struct {
    const BulletType *type;
    float gain;                            // m/tick² along its travel
    float slowest, fastest;                // m/tick
    float fall;                            // m/tick²
    float homing;                          // radians/tick
    float curve, curve_sine, curve_cosine; // of the radians that it turns in a tick
    float radius;                          // m
    int lifetime, arming;                  // ticks
    uint32_t mask;                         // Strikes
} BulletKind;

/// A pattern, with the kind of each volley's bullets.
typedef struct {
    const Pattern *pattern;
    uint8_t kinds[MAX_VOLLEYS];
} Weapon;

enum { BOSS_PHASES = 3 };

typedef enum { FOE_FORTRESS, FOE_MASTER, FOE_VULTURE, FOE_QUEEN, FOE_YETI, FOE_EYE, FOE_COUNT } Foe;

/// A turret or a boss.
typedef struct {
    int item;                    // among the course's
    float trigger;               // m along the track at which it starts
    float end;                   // m along the track at which its pattern, or a boss's flight, ends
    int boss_health;             // 0 for a turret
    int foe;                     // Foe: which boss
    Weapon weapons[BOSS_PHASES]; // a turret has only the first
    bool has_phases;             // The boss has to be beaten, as phases.h says.
    int body;                    // the number of the path that a boss's solid body follows, or 0
} Emitter;

typedef struct {
    int item;         // among the course's
    float start, end; // m along the track
    int hits;         // that it needs; 0 if it has no boss or no bullseye
    int bullseye_count;
    int emitter;    // its boss, or -1
    int number;     // among that boss's phases, from 0
    int checkpoint; // the last at or before its start
} BossPhase;

typedef struct {
    int item;               // among the course's
    float radius;           // m
    const BossPhase *phase; // NULL if it is in none
} Bullseye;

typedef struct {
    BulletKind *kinds;
    int kind_count;
    Emitter *emitters; // by trigger; an emitter's item has its index for a `slot`
    int emitter_count;
    BossPhase *phases;
    int phase_count;
    Bullseye *bullseyes;
    int bullseye_count;
    ClearanceGrid clearance; // only if there are kinds
} BulletSetup;
