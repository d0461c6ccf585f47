// Verifying, ghosts and challenge links: web/bridge/calls/replays.js.

#include "app/web/bridge.h"
#include "game/career/best_runs.h"
#include "game/career/challenge.h"
#include "game/career/loadout.h"
#include "game/replay/ending.h"
#include "save/replay/link.h"
#include "save/tables/replay_list.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char *const role_names[] = {[GHOST_PICKED] = "picked",
                                         [GHOST_WATCHED] = "watched",
                                         [GHOST_LAST] = "last",
                                         [GHOST_BEST] = "best",
                                         [GHOST_CHALLENGER] = "challenger"};

BRIDGE_CALL(verify_start)
{
    verify_free(page.verification);
    page.verification = verify_start("replay", call->file, call->file_size, (AssetList){0});
    if (!error_is_not_fetched(&page.verification->error)) return true;
    // There can be no verdict on the run yet, so the call itself is refused.
    call->error = page.verification->error;
    verify_free(page.verification);
    page.verification = NULL;
    return false;
}

BRIDGE_CALL(verify_work)
{
    Verification *verification = page.verification;
    if (!verification) return error_set(&call->error, "There is no run to verify.");
    if (verify_work(verification, deadline_in(args->seconds)))
        verify_write(reply, NULL, verification);
    else
        json_put_rounded(reply, NULL, (double)verification->audit.world->tick / verification->replay->result.ticks, 4);
    return true;
}

BRIDGE_CALL(verify_explain)
{
    const Verification *verification = page.verification;
    if (!verification || !verification->done) return error_set(&call->error, "There is no verdict to explain.");
    json_begin_object(reply, NULL);
    error_write(reply, "error", &verification->error);
    reason_write(reply, "unranked", verify_unranked_reason(verification));
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(verify_end)
{
    verify_free(page.verification);
    page.verification = NULL;
    return true;
}

BRIDGE_CALL(keep_verified)
{
    const Verification *verification = page.verification;
    if (!verification || !verification->done || !verification->replay)
        return error_set(&call->error, "There is no run to keep.");
    // The fresh recording has a finer path than a link's.
    bool reproduced = verification->verdict == VERDICT_VERIFIED;
    const Replay *replay = reproduced ? &verification->audit.recorder.replay : verification->replay;
    Text text = replay_write(call->arena, replay);
    bool is_beaten = challenge_is_old_news(store_view(store_home()), replay_list_id(text.data));
    Imported imported = {0};
    bool is_kept = args->keep && store_import(store_home(), "challenge", text.data, text.size, &imported, &(Error){0});
    json_begin_object(reply, NULL);
    id_write(reply, "id", is_kept ? imported.replay : 0);
    json_put_flag(reply, "isBeaten", is_beaten);
    json_put_string(reply, "name", replay->name);
    json_put_string(reply, "text", text.data);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(race_replay)
{
    int role = request_choice(call, args->role, role_names, COUNT_OF(role_names));
    const Replay *replay = role < COUNT_OF(role_names) ? request_replay(call, args->own) : NULL;
    if (!replay) return false;
    Hash seal = replay->seal; // Opening the level may free the replay.
    if (!seat_race(app_seat(), store_view(store_home()), replay, (GhostRole)role, args->label, &call->error))
        return false;
    Ghosts *ghosts = &app_ride()->session.ghosts;
    for (Ghost *ghost = ghosts->list; args->source && ghost < ghosts->list + ghosts->count; ghost++)
        if (ghost->replay->seal == seal) snprintf(ghost->source, sizeof ghost->source, "%s", args->source);
    return true;
}

void page_write_result(JsonWriter *json, const RunResult *result)
{
    RunResult shown = *result;
    shown.distance = result_metres(result);
    result_write(json, &shown);
}

/// Finds out what a run's file does not say: its medal, and perhaps whether it was caught.
static Medal judge_shared(Replay *run)
{
    if (run->seal == page.medal_seal && run->result.ending_source != ENDING_ASSUMED) return page.medal;
    LoadedLevel *loaded = level_load(&run->setup, &(Error){0});
    if (loaded == NULL) return MEDAL_NONE;
    run->result = ending_trace(run, loaded->course);
    page.medal_seal = run->seal;
    page.medal = progress_medal_of(store_view(store_home()), loaded->course, run);
    level_unload(loaded);
    return page.medal;
}

BRIDGE_CALL(challenge_code)
{
    const Replay *replay = request_replay(call, args->own);
    if (!replay) return false;
    Replay named = *replay;
    if (args->mine) memcpy(named.name, app_ride()->name, TEXT_SIZE);
    Text code = link_write(call->arena, &named);
    if (!code.data) return error_set(&call->error, ERROR_RUN_TOO_LARGE);
    json_begin_object(reply, NULL);
    json_put_string(reply, "code", code.data);
    mode_write_level(reply, "level", replay->setup.level);
    json_put_string(reply, "title", replay->title);
    json_put_string(reply, "medal", medal_name(judge_shared(&named)));
    reason_write(reply, "unranked", replay_unranked_reason(replay));
    page_write_result(reply, &named.result);
    json_end_object(reply);
    return true;
}

/// Says where a ghost that has just been added came from, or else that there was no room for it.
static bool settle_ghost(Request *call, Ghost *ghost, const char *source)
{
    if (!ghost) return error_set(&call->error, ERROR_MANY_GHOSTS, MAX_GHOSTS);
    snprintf(ghost->source, sizeof ghost->source, "%s", source);
    session_frame(app_session());
    return true;
}

BRIDGE_CALL(ghost_add)
{
    char id[ID_TEXT_SIZE];
    const char *text = store_replay_text(store_home(), call->arena, args->id);
    json_put_flag(reply, NULL, text != NULL);
    if (!text) return true;
    const Replay *replay = replay_read(call->arena, "replay", text, strlen(text), &call->error);
    return replay &&
           settle_ghost(call, ghosts_add(&app_session()->ghosts, replay, args->label), id_format(args->id, id));
}

BRIDGE_CALL(ghost_challenger)
{
    Session *session = app_session();
    Ghosts *ghosts = &session->ghosts;
    const ReplayEntry *entry = replay_list_find(store_view(store_home()), args->id);
    bool is_here = entry && !entry->binned && strcmp(entry->level, session->loaded->setup.level) == 0 &&
                   entry->sim == session->course->rules->version &&
                   (!mode_is_custom(entry->level) || entry->content == session->course->content_hash);
    for (int i = 0; i < ghosts->count; i++) is_here &= ghosts->list[i].role != GHOST_CHALLENGER;
    const Replay *replay = is_here ? page_stored_replay(call->arena, args->id) : NULL;
    char id[ID_TEXT_SIZE];
    Ghost *ghost =
        replay ? ghosts_cast(ghosts, GHOST_CHALLENGER, replay, replay->name[0] ? replay->name : args->label) : NULL;
    return !ghost || settle_ghost(call, ghost, id_format(args->id, id));
}

BRIDGE_CALL(ghost_of_board)
{
    const Replay *replay = request_replay(call, false);
    return replay &&
           settle_ghost(call, ghosts_cast(&app_session()->ghosts, GHOST_CHALLENGER, replay, args->label), args->source);
}

BRIDGE_CALL(ghost_choose)
{
    Ghosts *ghosts = &app_session()->ghosts;
    for (int i = 0; i < ghosts->count; i++) ghosts->list[i].is_chosen = i == args->index;
    return true;
}

BRIDGE_CALL(ghost_remove)
{
    Ghosts *ghosts = &app_session()->ghosts;
    if (args->index >= 0 && args->index < ghosts->count) ghosts_remove(ghosts, args->index);
    return true;
}

Id page_best_replay(const Session *session)
{
    return best_runs_of_level(store_view(store_home()), session->loaded->setup.level, session->course->content_hash);
}

const Replay *page_stored_replay(Arena *arena, Id id)
{
    const char *text = store_replay_text(store_home(), arena, id);
    return text ? replay_read(arena, "replay", text, strlen(text), &(Error){0}) : NULL;
}

static bool is_on_these_vehicles(Arena *arena, const Replay *run, const Session *session)
{
    unsigned kinds = session->course->vehicles_used;
    return strcmp(loadout_write(arena, &run->setup.loadout, kinds),
                  loadout_write(arena, &session->loaded->setup.loadout, kinds)) == 0;
}

BRIDGE_CALL(ghost_best)
{
    Session *session = app_session();
    Ghosts *ghosts = &session->ghosts;
    Id best = args->wanted ? page_best_replay(session) : 0;
    char id[ID_TEXT_SIZE];
    id_format(best, id);
    for (Ghost *ghost = ghosts->list; ghost < ghosts->list + ghosts->count; ghost++) {
        if (ghost->role != GHOST_BEST || strcmp(ghost->source, id) != 0) continue;
        bool is_alike = is_on_these_vehicles(call->arena, ghost->replay, session);
        if (strcmp(ghost->label, is_alike ? args->label : args->other_label) == 0) return true;
    }
    // A damaged replay, or a full race, must not keep the player from riding.
    const Replay *replay = page_stored_replay(call->arena, best);
    bool is_alike = replay == NULL || is_on_these_vehicles(call->arena, replay, session);
    Ghost *ghost = ghosts_cast(ghosts, GHOST_BEST, replay, is_alike ? args->label : args->other_label);
    return !ghost || ghost->role != GHOST_BEST || settle_ghost(call, ghost, id);
}

/// Bots ride starters, as they did to set the medals.
static Setup bot_setup(void)
{
    Setup setup = app_session()->loaded->setup;
    setup.loadout = (Loadout){0};
    return setup;
}

bool page_bot_is_on_this_level(void)
{
    Setup setup = bot_setup();
    return page.bot_run && page.bot_run->loaded->identity == setup_identity(&setup);
}

BRIDGE_CALL(ghost_bot_start)
{
    bool shuns_cut = args->uncut && app_session()->course->level.uncut_run.ticks > 0;
    Rider rider = args->casual ? RIDER_CASUAL : shuns_cut ? RIDER_UNCUT : RIDER_AUTHOR;
    if (page_bot_is_on_this_level() && page.bot_run->recorder.replay.rider == (int32_t)rider) return true;
    Setup setup = bot_setup();
    autoplay_free(page.bot_run);
    page.bot_run = autoplay_start(&setup, rider, &call->error);
    return page.bot_run != NULL;
}

BRIDGE_CALL(ghost_bot_work)
{
    Autoplay *run = page.bot_run;
    bool is_wanted = page_bot_is_on_this_level();
    if (is_wanted && !autoplay_work(run, MAX_RUN_TICKS, deadline_in(args->seconds))) {
        json_put_float(reply, NULL,
                       clamp(run->world->player.spot.distance / run->loaded->course->track.length, 0, 0.99f));
        return true;
    }
    json_put_int(reply, NULL, 1);
    if (!is_wanted || !args->label) return true;
    const Replay *replay = autoplay_replay(run);
    int ticks = args->has_ticks ? clamp_int(args->ticks, 0, MAX_RUN_TICKS) : replay->result.ticks;
    return settle_ghost(call, ghosts_add_paced(&app_session()->ghosts, replay, args->label, ticks), args->source);
}

BRIDGE_CALL(ghosts)
{
    Session *session = app_session();
    Ghost *rival = ghosts_rival(&session->ghosts);
    json_begin_object(reply, NULL);
    json_put_int(reply, "most", MAX_GHOSTS);
    json_put_hash(reply, "content", session->course->content_hash);
    json_put_int(reply, "sim", session->course->rules->version);
    id_write(reply, "best", page_best_replay(session));
    medals_write(reply, "medals", &session->course->level.medals);
    json_begin_list(reply, "list");
    for (const Ghost *ghost = session->ghosts.list; ghost < session->ghosts.list + session->ghosts.count; ghost++) {
        json_begin_object(reply, NULL);
        json_put_string(reply, "role", role_names[ghost->role]);
        json_put_string(reply, "source", ghost->source);
        json_put_string(reply, "label", ghost->label);
        json_put_printed(reply, "colour", "#%06" PRIx32, ghost_palette[ghost->colour]);
        json_put_int(reply, "ticks", ghost->ticks);
        json_put_int(reply, "distance", result_metres(&ghost->replay->result));
        json_put_flag(reply, "finished", ghost->replay->result.finished);
        json_put_flag(reply, "otherPhysics", ghost->other_physics);
        if (ghost == rival)
            json_put_int(reply, "liveGap", ghost_live_gap(rival, session->world, session->course, session->stretch));
        if (ghost->has_gap) json_put_int(reply, "gap", ghost->gap_ticks);
        json_end_object(reply);
    }
    json_end_list(reply);
    json_end_object(reply);
    return true;
}

/// The tick of the gaps that should be on show, or 0.
int ghosts_gap_tick(void)
{
    enum { SHOWN_TICKS = 3 * TICKS_PER_SECOND };
    const Session *session = app_session();
    bool is_recent = session->world->tick - session->ghosts.gap_tick < SHOWN_TICKS;
    return session->ghosts.count > 0 && is_recent ? session->ghosts.gap_tick : 0;
}
