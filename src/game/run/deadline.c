#include "game/run/deadline.h"

#include <time.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

Deadline deadline_in(double seconds)
{
    return (Deadline){now() + seconds};
}

bool deadline_has_passed(Deadline deadline)
{
    return deadline.at != 0 && now() > deadline.at;
}
