#include "game/career/medals.h"

#include "game/career/loadout.h"

const char *const goal_names[] = {"score", "coins", "carrot", NULL};

void goals_write_targets(JsonWriter *json, const Course *course)
{
    json_begin_object(json, "targets");
    json_put_int(json, "score", course->level.target_score);
    json_put_int(json, "coins", course->coin_count);
    json_put_int(json, "carrot", course->carrot_count);
    json_end_object(json);
}

unsigned goals_met(const Course *course, const Replay *run)
{
    const RunResult *result = &run->result;
    int target = course->level.target_score;
    return (target > 0 && result->score >= target ? GOAL_SCORE : 0) |
           (course->coin_count > 0 && result->coins >= course->coin_count ? GOAL_COINS : 0) |
           (run->feats[FEAT_CARROTS] > 0 ? GOAL_CARROT : 0);
}

/// 0 if the level has no such medal.
static int medal_time(const Medals *medals, Medal medal)
{
    return (int32_t[]){0, medals->bronze, medals->silver, medals->gold, medals->author}[medal];
}

Medal medal_for_time(const Medals *medals, int ticks)
{
    for (Medal medal = MEDAL_AUTHOR; medal > MEDAL_NONE; medal--)
        if (medal_time(medals, medal) > 0 && ticks <= medal_time(medals, medal)) return medal;
    return MEDAL_NONE;
}

Medal medal_to_aim_for(const Medals *medals, int ticks)
{
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_AUTHOR; medal++)
        if (medal_time(medals, medal) > 0 && ticks > medal_time(medals, medal)) return medal;
    return MEDAL_NONE;
}

const char *medal_name(Medal medal)
{
    static const char *const names[] = {"", "bronze", "silver", "gold", "author"};
    return names[medal];
}

Medal medal_for_run(const Course *course, const Replay *replay, bool is_garage)
{
    if (replay->result.caught) return MEDAL_NONE;
    Medal most = replay->boss_escaped ? MEDAL_BRONZE : is_garage ? MEDAL_GOLD : MEDAL_AUTHOR;
    Medal medal = medal_for_time(&course->level.medals, replay->result.ticks);
    return medal < most ? medal : most;
}

Medal medal_of_result(const Course *course, const Replay *replay)
{
    if (!replay->result.finished || replay->marks != 0) return MEDAL_NONE;
    Arena scratch = {0};
    bool is_garage = loadout_write(&scratch, &replay->setup.loadout, course->vehicles_used)[0] != '\0';
    arena_free(&scratch);
    return medal_for_run(course, replay, is_garage);
}
