#pragma once

// Judges whether each bullet that hit the player could have been seen coming.

#include "sim/world.h"

/// A hit is fair if its bullet was in the play camera's view, at least 3 px across at 640x360, for this long.
enum { FAIR_WARNING_TICKS = 42 };

typedef struct Fairness Fairness;

typedef enum { HIT_NONE, HIT_FAIR, HIT_UNFAIR } HitVerdict;

Fairness *fairness_new(Arena *arena);

/// Call it at the start of a run, and after each step. Returns the verdict on that step's hit by a bullet.
HitVerdict fairness_observe(Fairness *fairness, const World *world, const Course *course);
