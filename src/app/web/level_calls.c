// What the menus show of the built-in levels and the player's progress in them.

#include "app/app.h"
#include "app/web/bridge.h"
#include "app/web/goals.h"
#include "game/career/daily.h"
#include "game/career/loadout.h"
#include "game/career/progress.h"

#include <time.h>

enum { PROFILE_POINTS = 48 };

static const char *const world_names[THEME_COUNT] = {"harbour", "canyon", "forest", "peak", "city"};

static void write_level(Text *text, const Save *save, const char *name)
{
    text_print(text, "{\"id\":");
    text_quote(text, name);
    text_print(text, ",\"campaign\":%s,\"unlocked\":%s,\"finished\":%s", json_truth(level_is_campaign(name)),
               json_truth(progress_is_unlocked(save, name)), json_truth(progress_is_finished(save, name)));
    text_print(text, ",\"skipped\":%s,\"canSkip\":%s", json_truth(progress_is_skipped(save, name)),
               json_truth(progress_can_skip(save, name)));
    goals_write(text, "goals", progress_goals(save, name));
    text_print(text, ",\"medal\":\"%s\"}", medal_name(progress_medal(save, name)));
}

/// Today's daily course, and then every built-in level in order. This builds none of them, so it is quick.
BRIDGE_CALL(levels)
{
    const Save *save = store_view(store_home());
    char name[NAME_SIZE];
    daily_name(time(NULL), name);
    text_print(&call->reply, "[");
    write_level(&call->reply, save, name);
    for (int i = 0; i < built_in_asset_count; i++) {
        if (!asset_name_in(&built_in_assets[i], "levels", name)) continue;
        text_print(&call->reply, ",");
        write_level(&call->reply, save, name);
    }
    text_print(&call->reply, "]");
    return true;
}

BRIDGE_CALL(daily_level)
{
    char name[NAME_SIZE];
    daily_name(time(NULL), name);
    text_quote(&call->reply, name);
    return true;
}

BRIDGE_CALL(skip_level)
{
    progress_skip(store_home(), call_string(call, "level", ""));
    return true;
}

/// The track's height at even steps from start to finish, in metres; null over a gap.
static void write_profile(Text *text, const Track *track)
{
    text_print(text, "[");
    for (int i = 0; i < PROFILE_POINTS; i++) {
        Station station = track_sample(track, track->length * (float)i / (PROFILE_POINTS - 1));
        const char *separator = i > 0 ? "," : "";
        if (station.flags & STRETCH_FLOOR)
            text_print(text, "%s%.1f", separator, (double)station.position.y);
        else
            text_print(text, "%snull", separator);
    }
    text_print(text, "]");
}

static void write_details(Text *text, const Course *course)
{
    text_print(text, "{\"name\":");
    text_quote(text, course->level.name);
    text_print(text, ",\"world\":\"%s\",\"vehicles\":[", world_names[course->level.theme]);
    const char *separator = "";
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        if ((course->vehicles_used >> kind & 1) == 0) continue;
        text_print(text, "%s\"%s\"", separator, vehicle_kind_names[kind]);
        separator = ",";
    }
    text_print(text, "],\"profile\":");
    write_profile(text, &course->track);
    goals_write_targets(text, course);
    char content[ID_TEXT_SIZE];
    text_print(text, ",\"content\":\"%s\"}", id_format(course->content_hash, content));
}

/// Builds the level as it ships, unless that is the one open.
BRIDGE_CALL(level_details)
{
    Setup setup = setup_for_level(call_string(call, "level", ""));
    const LoadedLevel *open = app_session()->loaded;
    if (open != NULL && open->identity == setup_identity(&setup)) {
        write_details(&call->reply, open->course);
        return true;
    }
    LoadedLevel *loaded = level_load(&setup, &call->error);
    if (loaded == NULL) return false;
    write_details(&call->reply, loaded->course);
    level_unload(loaded);
    return true;
}

/// Takes the `content` that level_details gave, so that the level need not be built again.
BRIDGE_CALL(level_best)
{
    const char *name = call_string(call, "level", "");
    Course *course = ARENA_NEW(call->arena, Course, 1);
    if (!id_parse(call_string(call, "content", ""), &course->content_hash))
        return call_refuse(call, "Bad content hash.");
    const Save *save = store_view(store_home());
    const Record *current = progress_record(save, name, course);
    const Record *record = current != NULL ? current : progress_old_record(save, name, course);
    if (record == NULL) return true;
    const Record *starter = progress_starter_record(save, name, course);
    text_print(&call->reply,
               "{\"ticks\":%d,\"score\":%d,\"outdated\":%s,\"starterTicks\":%d,\"loadout\":", (int)record->ticks,
               current != NULL ? progress_best_score(save, name, course) : (int)record->score,
               json_truth(current == NULL), starter != NULL ? (int)starter->ticks : 0);
    WRITE_TO(&call->reply, loadout_describe(&json, NULL, record->ticks_loadout, app_library()));
    text_print(&call->reply, "}");
    return true;
}
