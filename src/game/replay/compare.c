#include "game/replay/compare.h"

#include <stdlib.h>
#include <string.h>

/// A flip's count is how many turns it had, so a double is another trick. Any other's is only how long it lasted.
static bool is_same_kind(const ReplayTrick *a, const ReplayTrick *b)
{
    bool is_flip =
        strcmp(a->name, trick_names[TRICK_BACKFLIP]) == 0 || strcmp(a->name, trick_names[TRICK_FRONTFLIP]) == 0;
    return strcmp(a->name, b->name) == 0 && (!is_flip || a->count == b->count);
}

/// The nearest trick of `now` within reach that is of the same kind and not yet taken, or NULL.
static const ReplayTrick *take_partner(const ReplayTrick *trick, const Replay *now, bool *taken, int reach)
{
    int best = -1;
    for (int i = 0; i < now->trick_count; i++) {
        int shift = abs(now->tricks[i].tick - trick->tick);
        if (taken[i] || shift > reach || !is_same_kind(trick, &now->tricks[i])) continue;
        best = i;
        reach = shift - 1;
    }
    if (best < 0) return NULL;
    taken[best] = true;
    return &now->tricks[best];
}

Comparison compare_tricks(Arena *arena, const Replay *was, const Replay *now)
{
    Comparison found = {0};
    bool *taken = ARENA_NEW(arena, bool, now->trick_count);
    bool *stayed = ARENA_NEW(arena, bool, was->trick_count);
    // Those that stayed put pair up first, so that a lost trick cannot claim its neighbour's partner.
    for (int i = 0; i < was->trick_count; i++)
        stayed[i] = take_partner(&was->tricks[i], now, taken, COMPARE_SLACK_TICKS) != NULL;
    for (int i = 0; i < was->trick_count; i++) {
        if (stayed[i]) continue;
        const ReplayTrick *partner = take_partner(&was->tricks[i], now, taken, COMPARE_REACH_TICKS);
        if (partner)
            *ARENA_PUSH(arena, found.moved, found.moved_count) = (MovedTrick){was->tricks[i], *partner};
        else
            *ARENA_PUSH(arena, found.lost, found.lost_count) = was->tricks[i];
    }
    for (int i = 0; i < now->trick_count; i++) {
        if (!taken[i]) *ARENA_PUSH(arena, found.gained, found.gained_count) = now->tricks[i];
    }
    return found;
}
