#include "game/career/finishes.h"

#include "game/career/medals.h"

static const Finish *find_finish(const Save *save, const char *level)
{
    return save_find(save, TABLE_FINISHES, &(Finish){.level = level});
}

bool finishes_has(const Save *save, const char *level)
{
    return find_finish(save, level) != NULL;
}

Medal finishes_medal(const Save *save, const char *level)
{
    const Finish *finish = find_finish(save, level);
    return finish != NULL ? (Medal)finish->medal : MEDAL_NONE;
}

unsigned finishes_goals(const Save *save, const char *level)
{
    const Finish *finish = find_finish(save, level);
    if (finish == NULL) return 0;
    return (finish->score_goal ? GOAL_SCORE : 0) | (finish->coin_goal ? GOAL_COINS : 0) |
           (finish->carrot_goal ? GOAL_CARROT : 0);
}
