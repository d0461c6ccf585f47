// What the menus show of the built-in levels and the player's progress in them: web/bridge/calls/levels.js.

#include "app/web/bridge.h"
#include "game/career/best_runs.h"
#include "game/career/daily.h"
#include "game/career/finishes.h"
#include "game/career/loadout.h"

#include <string.h>
#include <time.h>

static void put_level(JsonWriter *json, const Save *save, const char *name)
{
    char next[NAME_SIZE];
    json_begin_object(json, NULL);
    mode_write_level(json, "id", name);
    json_put_int(json, "world", campaign_world(name));
    json_put_string(json, "next", campaign_next_level(save, name, next));
    json_put_flag(json, "unlocked", campaign_is_unlocked(save, name));
    json_put_flag(json, "finished", finishes_has(save, name));
    json_put_flag(json, "skipped", campaign_is_skipped(save, name) && !finishes_has(save, name));
    json_put_flag(json, "canSkip", campaign_can_skip(save, name));
    json_put_bits(json, "goals", goal_names, finishes_goals(save, name));
    json_put_string(json, "medal", medal_name(finishes_medal(save, name)));
    json_end_object(json);
}

BRIDGE_CALL(levels)
{
    const Save *save = store_view(store_home());
    char name[NAME_SIZE];
    daily_name(time(NULL), name);
    json_begin_list(reply, NULL);
    put_level(reply, save, name);
    for (int i = 0; i < built_in_asset_count; i++)
        if (asset_name_in(&built_in_assets[i], "levels", name)) put_level(reply, save, name);
    json_end_list(reply);
    return true;
}

BRIDGE_CALL(level_access)
{
    const Save *save = store_view(store_home());
    char id[NAME_SIZE];
    if (!level_known_id(args->level, id)) return true;
    // A day that was finished under a wrong clock stays open.
    bool is_early = daily_is_ahead(id, time(NULL)) && !finishes_has(save, id);
    json_begin_object(reply, NULL);
    json_put_string(reply, "id", id);
    json_put_string(reply, "mode", mode_of(id)->name);
    json_put_flag(reply, "unlocked", campaign_is_unlocked(save, id) && !is_early);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(level_names)
{
    json_begin_object(reply, NULL);
    for (const Asset *file = built_in_assets; file < built_in_assets + built_in_asset_count; file++) {
        char id[NAME_SIZE];
        if (!asset_name_in(file, "levels", id)) continue;
        if (!asset_expect_fetched(file, &call->error)) return false;
        const Json *root = json_parse(call->arena, file->path, file->text, file->size, &call->error);
        const Json *name = root ? json_member(root, "name") : NULL;
        json_put_string(reply, id, name && name->type == JSON_STRING ? name->string : "");
    }
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(bring_asset)
{
    static Arena arena;
    // Until it comes, a blueprint or a pattern has a row that bears only the name of its folder.
    const char *folder = arena_copy(call->arena, args->path, strcspn(args->path, "/"));
    const Asset *row = asset_find(BUILT_IN_ASSETS, args->path);
    if (!row) row = asset_find(BUILT_IN_ASSETS, folder);
    if (row)
        built_in_assets[row - built_in_assets] = asset_copy(&arena, (Asset){args->path, call->file, call->file_size});
    return true;
}

BRIDGE_CALL(career)
{
    const Save *save = store_view(store_home());
    char name[NAME_SIZE];
    json_begin_object(reply, NULL);
    json_put_string(reply, "suggested", campaign_suggested_level(save, name));
    daily_name(time(NULL), name);
    json_put_string(reply, "latest", best_runs_latest_level(save, name));
    json_put_flag(reply, "isNewcomer", progress_is_newcomer(save));
    json_put_string(reply, "daily", name);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(skip_level)
{
    campaign_skip(store_home(), args->level);
    return true;
}

static void put_details(JsonWriter *json, const Course *course)
{
    json_begin_object(json, NULL);
    json_put_string(json, "name", course->level.name);
    json_put_string(json, "world", theme_names[course->level.theme]);
    json_put_bits(json, "vehicles", vehicle_kind_names, course->vehicles_used);
    goals_write_targets(json, course);
    json_put_hash(json, "content", course->content_hash);
    json_end_object(json);
}

BRIDGE_CALL(level_details)
{
    Setup setup = setup_for_level(args->level);
    LoadedLevel *open = app_session()->loaded;
    bool is_open = open != NULL && open->identity == setup_identity(&setup);
    LoadedLevel *loaded = is_open ? open : level_load(&setup, &call->error);
    if (loaded == NULL) return false;
    put_details(reply, loaded->course);
    if (!is_open) level_unload(loaded);
    return true;
}

BRIDGE_CALL(level_best)
{
    const Save *save = store_view(store_home());
    const Record *current = records_best(save, args->level, args->content);
    const Record *record = current != NULL ? current : records_outdated(save, args->level, args->content);
    if (record == NULL) return true;
    const Record *starter = records_on_starters(save, args->level, args->content);
    json_begin_object(reply, NULL);
    json_put_int(reply, "ticks", record->ticks);
    json_put_int(reply, "score", current ? records_best_score(save, args->level, args->content) : record->score);
    json_put_flag(reply, "outdated", current == NULL);
    json_put_int(reply, "starterTicks", starter != NULL ? starter->ticks : 0);
    loadout_describe(reply, "loadout", record->ticks_loadout, app_library());
    id_write(reply, "replay", best_runs_of_level(save, args->level, 0));
    json_end_object(reply);
    return true;
}
