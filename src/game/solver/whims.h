#pragma once

// What the solver tries: a plan for the vehicle's pilot, and now and then raw keys over the top of it. The raw keys are
// what find holes in the rules.

#include "base/random.h"
#include "game/solver/routes.h"
#include "sim/bots/pilot.h"

typedef struct {
    Plan plan;
    int from, until; // the ticks between which `forced` replaces the pilot's controls
    Input forced;
    unsigned forces; // which of them: 1 steering, 2 pedals, 4 buttons
} Whim;

/// The whim of a run's start.
#define FIRST_WHIM ((Whim){.plan = {.pace = 1, .stunts = BOLDEST}})

/// A whim that differs a little from `whim`, to take effect within `ticks`. A `caution` of 1 makes it a slow or plain
/// one.
Whim whim_vary(Whim whim, const World *world, int ticks, float caution, Random *random);

Input whim_input(const Whim *whim, Routes routes, const World *world, const Course *course);
