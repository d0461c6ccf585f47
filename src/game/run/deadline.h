#pragma once

// Long jobs, such as verifying a run, are done in slices, so that the page never freezes. A deadline only decides
// when a job stops for now: it never changes what the job finds.

#include <stdbool.h>

typedef struct {
    double at; // seconds on a steady clock; 0 for never
} Deadline;

#define NO_DEADLINE ((Deadline){0})

double steady_seconds(void);

Deadline deadline_in(double seconds);
bool deadline_has_passed(Deadline deadline);
