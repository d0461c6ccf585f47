// Outrun, the calendar, missions and riders: web/bridge/calls/career.js.

#include "app/web/bridge.h"
#include "game/career/daily.h"
#include "game/career/outrun.h"
#include "game/career/riders.h"
#include "game/replay/feats.h"
#include "render/models/heroes.h"

#include <string.h>
#include <time.h>

_Static_assert((int)RIDER_PRIZE_COUNT == (int)HERO_COUNT, "each rider is drawn as the hero in its place");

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
        json_put_int(reply, "world", mission->world);
        json_put_flag(reply, "open", i == places[0] || i == places[1] || i == places[2]);
        json_put_flag(reply, "done", mission_is_done(save, mission));
        json_put_flag(reply, "worn", missions_worn(save, (RewardKind)mission->look) == mission);
        json_end_object(reply);
    }
    json_end_list(reply);
    return true;
}

BRIDGE_CALL(riders)
{
    const Save *save = store_view(store_home());
    json_begin_object(reply, NULL);
    json_put_int(reply, "carrots", riders_carrots(save));
    json_put_int(reply, "worn", riders_worn(save));
    json_begin_list(reply, "riders");
    for (int i = 0; i < RIDER_PRIZE_COUNT; i++) {
        json_begin_object(reply, NULL);
        json_put_string(reply, "id", rider_prizes[i].id);
        json_put_int(reply, "needs", rider_prizes[i].carrots);
        json_put_flag(reply, "open", i <= riders_last_open(save));
        json_end_object(reply);
    }
    json_end_list(reply);
    json_end_object(reply);
    return true;
}

static void put_on(Looks *looks, const Mission *mission)
{
    if (mission == NULL) return;
    if (mission->look == REWARD_TRAIL) looks->trail = colour_from(mission->colour);
    if (mission->look == REWARD_POSE) looks->pose = mission->pose;
    if (mission->look != REWARD_OUTFIT) return;
    looks->suit = colour_from(mission->colour);
    looks->scarf = colour_from(mission->second_colour);
}

BRIDGE_CALL(portrait)
{
    Looks looks = {.rider = args->rider};
    int count = 0;
    const Mission *missions = missions_all(&count);
    for (int i = 0; args->mission && i < count; i++)
        if (strcmp(missions[i].id, args->mission) == 0) put_on(&looks, &missions[i]);
    json_begin_object(reply, NULL);
    json_put_int(reply, "address", (int64_t)(uintptr_t)render_portrait(app_renderer(), looks, call->arena));
    json_put_int(reply, "size", PORTRAIT_SIZE);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(dress)
{
    const Save *save = store_view(store_home());
    View *view = app_view();
    // The turntable brings each rider who is tried on round to face the player.
    if (args->has_rider && args->rider != view->looks.rider) view->showcase_turn = 70 * DEGREES;
    view->looks = (Looks){.rider = args->has_rider ? args->rider : riders_worn(save)};
    for (int kind = 0; kind < REWARD_KIND_COUNT; kind++) put_on(&view->looks, missions_worn(save, (RewardKind)kind));
    view->shows_pose = args->posing;
    const Session *session = app_session();
    if (session->state != SESSION_EMPTY)
        view->best_distance =
            (float)records_distance_to_beat(save, session->loaded->setup.level, session->course->content_hash);
    return true;
}
