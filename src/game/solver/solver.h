#pragma once

// Searches for the fastest run that hands could play. A pass is a beam search on snapshots, from the start to the
// finish. Each is wider than the last and keeps the best run so far in its beam, so none makes it worse.

#include "game/run/deadline.h"
#include "game/run/script.h"
#include "game/solver/routes.h"

typedef struct {
    uint32_t seed;
    Script guide;  // a run to start from, as far as hands can follow it; or none
    bool safe;     // only runs with no graze and no hit count
    Routes routes; // which to follow. With ROUTES_CARROT only runs that take it count.
} SolverOptions;

typedef struct Solver Solver;

/// The course must outlast it.
Solver *solver_new(const Course *course, SolverOptions options);
void solver_free(Solver *solver);

/// Returns whether a pass ended before the deadline. The same seed and number of passes always give the same run.
bool solver_work(Solver *solver, Deadline deadline);

/// How far the present pass has got, from 0 to 1.
float solver_progress(const Solver *solver);
/// The fastest finished run so far; its ticks are 0 if there is none. It lasts until the next solver_work.
Script solver_best(const Solver *solver);
