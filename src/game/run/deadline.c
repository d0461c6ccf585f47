#include "game/run/deadline.h"

#include <time.h>

double steady_seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

Deadline deadline_in(double seconds)
{
    return (Deadline){steady_seconds() + seconds};
}

bool deadline_has_passed(Deadline deadline)
{
    return deadline.at != 0 && steady_seconds() > deadline.at;
}
