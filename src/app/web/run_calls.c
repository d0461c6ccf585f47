// The open run: web/bridge/calls/run.js.

#include "app/web/bridge.h"
#include "app/web/heap.h"
#include "game/career/challenge.h"
#include "game/career/finishes.h"

#include <stdlib.h>

enum { SHOW_LEAD_IN_TICKS = 90 };

static void write_teaching(JsonWriter *json, const Session *session)
{
    const Coach *coach = app_coach();
    GuideHands hands = session->watched ? (GuideHands){0} : guide_hands(coach->guide);
    json_put_string(json, "hint", session->watched ? "" : coach_hint_name(coach));
    json_put_flag(json, "hintDone", coach->done && !hands.is_shown);
    json_put_flag(json, "hadSlowJump", coach->had_slow_jump);
    json_put_int(json, "failedLandings", coach->failed_landings);
    json_put_flag(json, "struggles", coach->level.struggles);
    if (!hands.is_shown) {
        json_put_null(json, "guide");
        return;
    }
    json_begin_object(json, "guide");
    json_put_bits(json, "holds", action_names, hands.actions);
    json_put_flag(json, "letsGo", hands.lets_go);
    json_end_object(json);
}

BRIDGE_CALL(status)
{
    static const char *const states[] = {[SESSION_READY] = "ready",
                                         [SESSION_RIDING] = "riding",
                                         [SESSION_FINISHED] = "finished",
                                         [SESSION_WATCHING] = "watching"};
    const Session *session = app_session();
    if (session->state == SESSION_EMPTY) return error_set(&call->error, ERROR_NO_LEVEL_OPEN);
    const World *world = app_world();
    const Motion *motion = &world->player.motion;
    RenderStats stats = render_stats(app_renderer());
    json_begin_object(reply, NULL);
    json_put_string(reply, "state", states[session->state]);
    mode_write_level(reply, "level", session->loaded->setup.level);
    json_put_string(reply, "title", session->course->level.name);
    json_put_string(reply, "vehicle", vehicle_kind_names[motion->kind]);
    json_put_string(reply, "model", session->course->vehicles[motion->kind].name);
    json_put_int(reply, "tick", world == session->world ? session_tick(session) : world->tick);
    json_put_rounded(reply, "speed", vec_length(motion->velocity), 3);
    json_put_flag(reply, "grounded", motion->grounded);
    json_put_int(reply, "score", world->score.points);
    json_put_int(reply, "faults", world->faults);
    json_put_flag(reply, "caught", world->front.has_caught);
    json_put_int(reply, "allocations", heap_counts.in_all);
    json_put_int(reply, "frameAllocations", heap_counts.in_frames);
    json_put_rounded(reply, "flip", motion->flip / DEGREES, 0);
    json_put_int(reply, "ghosts", session->ghosts.count);
    write_teaching(reply, session);
    json_put_flag(reply, "focusReady", app_focus_is_ready());
    json_put_flag(reply, "practising", app_ride()->practising);
    json_put_int(reply, "mark", app_ride()->practice.mark_tick);
    json_put_int(reply, "pauses", app_ride()->pauses);
    json_put_flag(reply, "assisted", ride_is_assisted(app_ride()));
    json_put_flag(reply, "landingHelp", session->loaded->setup.loadout.landing_help);
    json_put_flag(reply, "offersLandingHelp",
                  !session->watched && !app_seat()->is_even && coach_offers_landing_help(app_coach(), session->course));
    json_put_int(reply, "bullets", world->storm.count);
    json_put_int(reply, "bulletDrawCalls", stats.bullet_draw_calls);
    json_put_int(reply, "drawCalls", stats.draw_calls);
    json_put_int(reply, "frames", app_frames());
    json_put_string(reply, "quality", quality_names[auto_quality_tier(app_auto_quality())]);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(open_level)
{
    Setup setup = setup_for_level(args->level);
    return seat_open(app_seat(), store_view(store_home()), &setup, &call->error);
}

BRIDGE_CALL(restart)
{
    return seat_restart(app_seat(), store_view(store_home()), &call->error);
}

BRIDGE_CALL(keep_to_starters)
{
    return seat_keep_to_starters(app_seat(), store_view(store_home()), &call->error);
}

BRIDGE_CALL(brief_coach)
{
    Coach *coach = app_coach();
    coach->slows_a_jump = args->slow_jump;
    coach->sends_guide = args->guide;
    if (args->guide && !coach->guide) coach->guide = guide_new();
    return true;
}

BRIDGE_CALL(note_pause)
{
    json_put_flag(reply, NULL, ride_note_pause(app_ride()));
    return true;
}

static int count_flips(const Replay *replay)
{
    int flips = 0;
    for (const ReplayTrick *trick = replay->tricks; trick < replay->tricks + replay->trick_count; trick++)
        if (name_equals(trick->name, trick_names[TRICK_BACKFLIP]) ||
            name_equals(trick->name, trick_names[TRICK_FRONTFLIP]))
            flips += trick->count;
    return flips;
}

BRIDGE_CALL(ride_so_far)
{
    const Ride *ride = app_ride();
    json_begin_object(reply, NULL);
    json_put_rounded(reply, "distance", ride->session.world->player.spot.distance, 0);
    json_put_int(reply, "flips", count_flips(&ride->recorder.replay));
    json_begin_object(reply, "fault");
    json_put_string(reply, "cause", ride->last_fault.cause ? ride->last_fault.cause : "");
    json_put_rounded(reply, "distance", ride->last_fault.distance, 0);
    json_end_object(reply);
    json_end_object(reply);
    return true;
}

static const Ghost *challenger_in(const Ghosts *ghosts)
{
    for (const Ghost *ghost = ghosts->list; ghost < ghosts->list + ghosts->count; ghost++)
        if (ghost->role == GHOST_CHALLENGER) return ghost;
    return NULL;
}

BRIDGE_CALL(record_run)
{
    Ride *ride = app_ride();
    const Session *session = &ride->session;
    const Course *course = session->course;
    const Replay *replay = ride_replay(ride);
    const char *unranked = ride_unranked_reason(ride);
    RunOutcome *outcome = &page.outcome;
    arena_free(&page.former);
    page.former_best = page_stored_replay(&page.former, page_best_replay(session));
    RunOutcome unfinished = {.unpaid = replay->result.coins > 0 ? REASON_UNFINISHED : NULL};
    *outcome = replay->result.finished ? progress_record_run(store_home(), course, replay) : unfinished;
    page.medal_seal = replay->seal;
    page.medal = outcome->medal;
    const Ghost *challenger = challenger_in(&session->ghosts);
    if (challenger) challenge_note_run(store_home(), replay, &challenger->replay->result, challenger->source);
    bool ends_world_run = world_run_note(&page.world_run, store_home(), replay, ride->ticks_ridden);

    json_begin_object(reply, NULL);
    page_write_result(reply, &replay->result);
    json_put_flag(reply, "endsWorldRun", ends_world_run);
    json_put_int(reply, "flips", count_flips(replay));
    json_put_int(reply, "coinCount", course->coin_count);
    json_put_int(reply, "earned", outcome->coins);
    reason_write(reply, "unpaid", outcome->unpaid);
    json_put_int(reply, "owed", outcome->owed);
    json_put_flag(reply, "canDouble", outcome->can_double);
    json_put_hash(reply, "replay", outcome->replay);
    json_put_string(reply, "medal", medal_name(outcome->medal));
    bool crossed_line = result_crossed_line(&replay->result);
    Medal next_medal =
        unranked || !crossed_line ? MEDAL_NONE : medal_to_aim_for(&course->level.medals, replay->result.ticks);
    json_put_string(reply, "nextMedal", medal_name(next_medal));
    json_put_flag(reply, "bossEscaped", replay->boss_escaped);
    bool beat_a_boss = course_has_boss(course) && !replay->boss_escaped && outcome->medal != MEDAL_NONE;
    json_put_flag(reply, "triumph",
                  !mode_is_custom(replay->setup.level) && (beat_a_boss || outcome->medal == MEDAL_AUTHOR));
    json_put_flag(reply, "locked", outcome->is_locked);
    json_put_flag(reply, "newMedal", outcome->new_medal);
    json_put_flag(reply, "bestTime", outcome->records.best_time);
    json_put_flag(reply, "bestScore", outcome->records.best_score);
    goals_write_targets(reply, course);
    json_put_bits(reply, "goals", goal_names, finishes_goals(store_view(store_home()), replay->setup.level));
    json_put_bits(reply, "newGoals", goal_names, outcome->new_goals);
    json_put_int(reply, "place", session->world->race.position);
    json_put_int(reply, "rivals", session->world->race.rival_count);
    json_put_int(reply, "previousDistance", outcome->records.previous_distance);
    json_put_ints(reply, "missions", outcome->missions, outcome->mission_count);
    json_put_int(reply, "newRider", outcome->new_rider);
    json_put_int(reply, "previousTicks", outcome->records.previous_ticks);
    json_put_int(reply, "previousScore", outcome->records.previous_score);
    medals_write(reply, "medals", &course->level.medals);
    reason_write(reply, "unranked", unranked);
    char next[NAME_SIZE] = "";
    if (crossed_line && !outcome->is_locked && !ride->practising)
        campaign_next_level(store_view(store_home()), replay->setup.level, next);
    json_put_string(reply, "next", next);
    json_put_flag(reply, "endsCampaign", crossed_line && campaign_is_last_level(replay->setup.level));
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(challenge_outcome)
{
    const Ghost *challenger = challenger_in(&app_ride()->session.ghosts);
    const Replay *run = ride_replay(app_ride());
    if (!challenger || !run || ride_unranked_reason(app_ride())) return true;
    ChallengeOutcome outcome =
        challenge_judge(&run->result, &challenger->replay->result, app_ride()->session.course->track.length);
    if (!outcome.has_verdict) return true;
    json_begin_object(reply, NULL);
    json_put_string(reply, "result", outcome.lead > 0 ? "won" : outcome.lead < 0 ? "lost" : "tied");
    json_put_int(reply, "margin", abs(outcome.lead));
    json_put_string(reply, "unit", outcome.ranking == RANK_BY_DISTANCE ? "metres" : "ticks");
    json_put_string(reply, "name", challenger->label);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(stake_coins)
{
    page.staked = page.outcome;
    return true;
}

BRIDGE_CALL(double_coins)
{
    json_put_flag(reply, NULL, progress_double_coins(store_home(), &page.staked));
    return true;
}

BRIDGE_CALL(show)
{
    Seat *seat = app_seat();
    int tick = max_int(args->tick, 0);
    if (args->level) {
        if (!seat_watch_expert(seat, args->level, tick, &call->error)) return false;
    } else {
        const Replay *replay = request_replay(call, false);
        if (replay == NULL || !seat_watch(seat, replay, replay->result.ticks, &call->error)) return false;
    }
    ghosts_clear(&seat->viewer->session.ghosts);
    viewer_set_playing(seat->viewer, false);
    viewer_seek(seat->viewer, tick, SHOW_LEAD_IN_TICKS);
    viewer_settle(seat->viewer);
    return true;
}
