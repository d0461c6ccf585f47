// The page's calls about the open run, and how it is shown.

#include "app/app.h"
#include "app/web/bridge.h"
#include "app/web/goals.h"
#include "app/web/heap.h"
#include "game/career/progress.h"
#include "game/career/shop.h"
#include "game/replay/verify.h"

enum { SHOW_LEAD_IN_TICKS = 90 };

static const char *const state_names[] = {
    [SESSION_EMPTY] = "empty",       [SESSION_READY] = "ready",       [SESSION_RIDING] = "riding",
    [SESSION_FINISHED] = "finished", [SESSION_WATCHING] = "watching",
};
static const char *const quality_names[QUALITY_COUNT] = {"low", "medium", "high"};
static const char *const camera_names[] = {[CAMERA_CHASE] = "chase",
                                           [CAMERA_SIDE] = "side",
                                           [CAMERA_FREE] = "free",
                                           [CAMERA_SHOWCASE] = "showcase",
                                           [CAMERA_POSTER] = "poster"};

static RunOutcome outcome; // of the last run that was recorded

/// -1 if `name` is not among them.
static int index_of(const char *name, const char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        if (name_equals(name, names[i])) return i;
    }
    return -1;
}

BRIDGE_CALL(status)
{
    const Session *session = app_session();
    const World *world = app_world();
    if (session->state == SESSION_EMPTY) return call_refuse(call, "No level is open.");
    RenderStats stats = render_stats(app_renderer());
    const Motion *motion = &world->player.motion;
    Text *reply = &call->reply;

    text_print(reply, "{\"state\":\"%s\",\"level\":", state_names[session->state]);
    text_quote(reply, session->loaded->setup.level);
    text_print(reply, ",\"title\":");
    text_quote(reply, session->course->level.name);
    text_print(reply, ",\"vehicle\":\"%s\",\"tick\":%d,\"speed\":%.3f,\"grounded\":%s,\"score\":%d,\"faults\":%d",
               vehicle_kind_names[motion->kind], world == session->world ? session_tick(session) : world->tick,
               (double)vec_length(motion->velocity), json_truth(motion->grounded), world->score.points, world->faults);
    text_print(reply, ",\"allocations\":%u,\"frameAllocations\":%u", heap_counts.in_all, heap_counts.in_frames);
    text_print(reply, ",\"flip\":%.0f,\"ghosts\":%d", (double)(motion->flip / DEGREES), session->ghosts.count);
    text_print(reply, ",\"hint\":\"%s\",\"hintDone\":%s,\"focusReady\":%s", coach_hint_name(app_coach()),
               json_truth(app_coach()->done), json_truth(app_focus_is_ready()));
    text_print(reply, ",\"bullets\":%d,\"bulletDrawCalls\":%d,\"drawCalls\":%d,\"frames\":%d,\"quality\":\"%s\"}",
               world->storm.count, stats.bullet_draw_calls, stats.draw_calls, app_frames(),
               quality_names[auto_quality_tier(app_auto_quality())]);
    return true;
}

BRIDGE_CALL(open_level)
{
    Setup setup = shop_setup(store_view(store_home()), call_string(call, "level", ""));
    return session_open(app_session(), &setup, &call->error);
}

BRIDGE_CALL(restart)
{
    session_restart(app_session());
    return true;
}

BRIDGE_CALL(race_last_run)
{
    Session *session = app_session();
    return session_race(session, session_replay(session), call_string(call, "label", ""), &call->error);
}

/// Stores the run that has just ended, and describes it.
BRIDGE_CALL(record_run)
{
    Session *session = app_session();
    const Replay *replay = session_replay(session);
    const Medals *medals = &session->course->level.medals;
    const char *unranked = session_unranked_reason(session);
    outcome = replay->result.finished ? progress_record_run(store_home(), session->course, replay) : (RunOutcome){0};

    int flips = 0;
    for (int i = 0; i < replay->trick_count; i++) {
        const char *name = replay->tricks[i].name;
        bool is_flip =
            name_equals(name, trick_names[TRICK_BACKFLIP]) || name_equals(name, trick_names[TRICK_FRONTFLIP]);
        if (is_flip) flips += replay->tricks[i].count;
    }

    Text *reply = &call->reply;
    char id[ID_TEXT_SIZE];
    text_print(reply, "{");
    WRITE_TO(reply, result_write(&json, &replay->result));
    text_print(reply, ",\"flips\":%d,\"coinCount\":%d,\"earned\":%d,\"canDouble\":%s,\"replay\":\"%s\"", flips,
               session->course->coin_count, outcome.coins, json_truth(outcome.can_double),
               id_format(outcome.replay, id));
    text_print(reply, ",\"medal\":\"%s\",\"newMedal\":%s,\"bestTime\":%s,\"bestScore\":%s", medal_name(outcome.medal),
               json_truth(outcome.new_medal), json_truth(outcome.best_time), json_truth(outcome.best_score));
    goals_write_targets(reply, session->course);
    goals_write(reply, "goals", progress_goals(store_view(store_home()), replay->setup.level));
    goals_write(reply, "newGoals", outcome.new_goals);
    text_print(reply, ",\"place\":%d,\"rivals\":%d", session->world->race.position, session->world->race.rival_count);
    text_print(reply, ",\"previousTicks\":%d,\"previousScore\":%d", outcome.previous_ticks, outcome.previous_score);
    text_print(reply,
               ",\"medals\":{\"bronze\":%d,\"silver\":%d,\"gold\":%d,\"author\":%d},\"unranked\":", medals->bronze,
               medals->silver, medals->gold, medals->author);
    text_quote(reply, unranked != NULL ? wording_english(unranked) : "");
    text_print(reply, "}");
    return true;
}

BRIDGE_CALL(double_coins)
{
    text_print(&call->reply, "%s", json_truth(progress_double_coins(store_home(), &outcome)));
    return true;
}

/// Holds one tick of the replay that is passed as the file, or else of the expert's run on a level.
BRIDGE_CALL(show)
{
    Session *session = app_session();
    int tick = max_int(call_int(call, "tick", 0), 0);
    if (call_flag(call, "hasReplay", false)) {
        const Replay *replay = replay_or_link_read(call->arena, "replay", call->file, call->file_size, &call->error);
        if (replay == NULL || !session_watch(session, replay, &call->error)) return false;
    } else {
        if (!app_open_level(call_string(call, "level", ""), &call->error)) return false;
        session_watch_expert(session, tick);
    }
    ghosts_clear(&session->ghosts);
    session_set_playing(session, false);
    session_seek(session, tick, SHOW_LEAD_IN_TICKS);
    session_settle(session);
    return true;
}

/// Changes only what it is given.
BRIDGE_CALL(set_view)
{
    View *view = app_view();
    int camera = index_of(call_string(call, "camera", ""), camera_names, COUNT_OF(camera_names));
    if (camera >= 0) view->camera = (CameraMode)camera;
    view->hud = call_flag(call, "hud", view->hud);
    view->debug = call_flag(call, "debug", view->debug);
    view->reduced_motion = call_flag(call, "reducedMotion", view->reduced_motion);
    view->high_contrast = call_flag(call, "highContrast", view->high_contrast);
    view->inset.top = (float)call_number(call, "top", view->inset.top);
    view->inset.right = (float)call_number(call, "right", view->inset.right);
    view->inset.bottom = (float)call_number(call, "bottom", view->inset.bottom);
    view->inset.corner = (float)call_number(call, "corner", view->inset.corner);
    view->inset.left = (float)call_number(call, "left", view->inset.left);
    return true;
}

/// Any name but a tier's makes the choice automatic.
BRIDGE_CALL(set_quality)
{
    AutoQuality *auto_quality = app_auto_quality();
    int quality = index_of(call_string(call, "quality", ""), quality_names, QUALITY_COUNT);
    if (quality >= 0)
        auto_quality_start(auto_quality, (Quality)quality, false);
    else if (!auto_quality->automatic)
        auto_quality_start(auto_quality, auto_quality_tier(auto_quality), true);
    return true;
}

BRIDGE_CALL(set_assist)
{
    app_set_assist((float)call_number(call, "speed", 1));
    return true;
}
