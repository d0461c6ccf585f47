// Outrun, the calendar and missions: web/bridge/calls/career.js.

#include "app/web/bridge.h"
#include "game/career/daily.h"
#include "game/career/outrun.h"
#include "game/replay/feats.h"

#include <time.h>

BRIDGE_CALL(outrun)
{
    const Save *save = store_view(store_home());
    char daily[NAME_SIZE], today[NAME_SIZE];
    daily_name(time(NULL), daily);
    outrun_of_day(mode_day(daily), today);
    json_begin_object(reply, NULL);
    json_put_string(reply, "today", today);
    json_put_string(reply, "opener", modes[MODE_OUTRUN].opener);
    json_put_flag(reply, "unlocked", campaign_is_unlocked(save, today));
    json_put_int(reply, "best", records_distance_in_mode(save, &modes[MODE_OUTRUN]));
    json_put_int(reply, "bestToday", records_distance(save, today));
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(outrun_level)
{
    char level[NAME_SIZE];
    outrun_of_chance((uint32_t)args->seed, level);
    json_put_string(reply, NULL, level);
    return true;
}

BRIDGE_CALL(daily_level)
{
    char level[NAME_SIZE];
    if (mode_make_id(MODE_DAILY, args->day, level)) json_put_string(reply, NULL, level);
    return true;
}

BRIDGE_CALL(calendar)
{
    const Save *save = store_view(store_home());
    char today[NAME_SIZE];
    daily_name(time(NULL), today);
    json_begin_object(reply, NULL);
    json_put_string(reply, "today", mode_day(today));
    json_put_int(reply, "streak", daily_streak(save, time(NULL)));
    json_begin_object(reply, "medals");
    SAVE_EACH (Finish, finish, save, TABLE_FINISHES)
        if (mode_of(finish->level)->kind == MODE_DAILY)
            json_put_string(reply, mode_day(finish->level), medal_name((Medal)finish->medal));
    json_end_object(reply);
    json_end_object(reply);
    return true;
}

static void put_colour(JsonWriter *json, Vec3 colour)
{
    json_put_printed(json, NULL, "#%06x", (unsigned)colour_from(colour));
}

BRIDGE_CALL(missions)
{
    const Save *save = store_view(store_home());
    int count = 0, places[ACTIVE_MISSIONS] = {-1, -1, -1};
    const Mission *missions = missions_all(&count);
    missions_open(save, places);
    json_begin_list(reply, NULL);
    for (int i = 0; i < count; i++) {
        const Mission *mission = &missions[i];
        json_begin_object(reply, NULL);
        json_put_string(reply, "id", mission->id);
        json_put_string(reply, "feat", feat_names[mission->feat]);
        json_put_int(reply, "count", mission->count);
        json_put_string(reply, "look", reward_names[mission->look]);
        json_put_int(reply, "pose", mission->pose);
        json_begin_list(reply, "colours");
        put_colour(reply, mission->colour);
        put_colour(reply, mission->look == REWARD_OUTFIT ? mission->second_colour : mission->colour);
        json_end_list(reply);
        json_put_flag(reply, "open", i == places[0] || i == places[1] || i == places[2]);
        json_put_flag(reply, "done", mission_is_done(save, mission));
        json_put_flag(reply, "worn", missions_worn(save, (RewardKind)mission->look) == mission);
        json_end_object(reply);
    }
    json_end_list(reply);
    return true;
}

BRIDGE_CALL(dress)
{
    const Save *save = store_view(store_home());
    const Mission *trail = missions_worn(save, REWARD_TRAIL), *outfit = missions_worn(save, REWARD_OUTFIT),
                  *pose = missions_worn(save, REWARD_POSE);
    View *view = app_view();
    view->looks.trail = trail ? colour_from(trail->colour) : 0;
    view->looks.suit = outfit ? colour_from(outfit->colour) : 0;
    view->looks.scarf = outfit ? colour_from(outfit->second_colour) : 0;
    view->looks.pose = pose ? pose->pose : 0;
    view->shows_pose = args->posing;
    const Session *session = app_session();
    if (session->state != SESSION_EMPTY)
        view->best_distance =
            (float)records_distance_to_beat(save, session->loaded->setup.level, session->course->content_hash);
    return true;
}
