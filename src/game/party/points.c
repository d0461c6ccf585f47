#include "game/party/points.h"

static bool beats(const RoundRun *run, const RoundRun *other)
{
    if (run->ending != other->ending) return run->ending > other->ending;
    if (run->ending == ROUND_CROSSED) return run->ticks < other->ticks;
    if (run->ending == ROUND_CAUGHT && run->ticks != other->ticks) return run->ticks > other->ticks;
    return run->distance > other->distance;
}

void round_judge(const RoundRun *runs, int count, Placing *placings)
{
    for (int i = 0; i < count; i++) {
        int place = 1;
        for (int other = 0; other < count; other++) place += beats(&runs[other], &runs[i]);
        int points = runs[i].ending == ROUND_UNFINISHED ? 0 : POINTS_A_PLACE * (count + 1 - place);
        bool bonus = !runs[i].jumped;
        placings[i] = (Placing){place, points + (bonus ? BONUS_POINTS : 0), bonus};
    }
}
