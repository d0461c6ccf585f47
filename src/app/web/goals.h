#pragma once

// Goals as web/screens/goals.js reads them. Each function adds a member to a JSON object, after a comma.

#include "game/career/progress.h"

static inline void goals_write(Text *text, const char *key, unsigned goals)
{
    static const char *const lists[] = {[0] = "",
                                        [GOAL_SCORE] = "\"score\"",
                                        [GOAL_COINS] = "\"coins\"",
                                        [GOAL_SCORE | GOAL_COINS] = "\"score\",\"coins\""};
    text_print(text, ",\"%s\":[%s]", key, lists[goals]);
}

static inline void goals_write_targets(Text *text, const Course *course)
{
    text_print(text, ",\"targets\":{\"score\":%d,\"coins\":%d}", course->level.target_score, course->coin_count);
}
