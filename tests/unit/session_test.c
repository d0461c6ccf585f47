// Riding: the clock, the latch, the finish, retuning and ghosts.

#include "tests/support/riding.h"

#include "sim/snapshot.h"

#include "sim/player.h"
#include <stdio.h>
#include <string.h>

#define FRAME (1.0 / TICKS_PER_SECOND)

/// A built-in vehicle's file with another top speed. It lasts until the next call.
static AssetList with_top_speed(const char *path, int speed)
{
    static char text[8192];
    static Asset file;
    const char *original = asset_find(BUILT_IN_ASSETS, path)->text;
    const char *key = strstr(original, "\"top_speed\"");
    int size = snprintf(text, sizeof text, "%.*s\"top_speed\": %d%s", (int)(key - original), original, speed,
                        strchr(key, ','));
    file = (Asset){path, text, (size_t)size};
    return (AssetList){&file, 1};
}

static void the_first_input_starts_the_clock(void **state)
{
    (void)state;
    Session *session = riding_open("01", NULL);
    session_advance(session, 0.2);
    assert_int_equal(session->state, SESSION_READY);
    assert_int_equal(session_tick(session), 0);
    session_set_input(session, THROTTLE);
    session_advance(session, FRAME);
    assert_int_equal(session->state, SESSION_RIDING);
    assert_int_equal(session_tick(session), 1);
    session_free(session);
}

static void a_run_is_the_same_at_any_frame_rate(void **state)
{
    (void)state;
    static const int rates[] = {60, 30, 144, 165};
    Session *session = riding_open("01", NULL);
    Hash first = 0;
    for (int i = 0; i < COUNT_OF(rates); i++) {
        session_restart(session);
        session_set_input(session, THROTTLE);
        for (int frame = 1; frame <= 5 * rates[i]; frame++) {
            session_advance(session, 1.0 / rates[i]);
            double drawn = session_tick(session) - 1 + (double)session->alpha;
            assert_between(drawn - frame * 60.0 / rates[i], -0.001, 0.001);
        }
        if (i == 0) first = world_hash(session->world);
        assert_int_equal(world_hash(session->world), first);
    }
    session_free(session);
}

static void a_stall_costs_a_quarter_of_a_second(void **state)
{
    (void)state;
    Session *session = riding_open("01", NULL);
    session_set_input(session, THROTTLE);
    session_advance(session, 100);
    session_advance(session, -1);
    session_advance(session, NAN);
    assert_int_equal(session_tick(session), TICKS_PER_SECOND / 4);
    session_free(session);
}

static void focus_slows_the_ticks(void **state)
{
    (void)state;
    Session *session = riding_open("01", NULL);
    riding_hold(session, THROTTLE, 60);
    session->world->score.focus = 1;
    riding_hold(session, (Input){.throttle = PEDAL_FULL, .buttons = BUTTON_FOCUS}, 1);
    for (int frame = 0; frame < 50; frame++) session_advance(session, FRAME);
    assert_between(session_tick(session) - 61, 9, 11);
    session_free(session);
}

static void any_key_skips_a_crash_and_gains_no_time(void **state)
{
    (void)state;
    int frames[2] = {0}, ticks[2];
    for (int skips = 0; skips <= 1; skips++) {
        Session *session = riding_open("01", NULL);
        riding_hold(session, THROTTLE, 60);
        player_crash(session->world, CRASH_WALL);
        for (; session->world->phase == PHASE_CRASHED; frames[skips]++) {
            session_set_input(session, input_make(1, 0, (float)(skips && frames[skips] >= 120), 0));
            session_advance(session, FRAME / 8);
        }
        ticks[skips] = session_tick(session);
        session_free(session);
    }
    assert_true(frames[1] * 3 < frames[0]);
    assert_int_equal(ticks[0], ticks[1]);
}

static void a_press_shorter_than_a_tick_is_never_lost(void **state)
{
    (void)state;
    const Input tap = {PEDAL_FULL, PEDAL_FULL, -STEER_FULL, BUTTON_ACTION};
    Latch latch = {0};
    latch_set(&latch, tap);
    latch_set(&latch, HANDS_OFF);
    Input taken = latch_take(&latch);
    assert_memory_equal(&taken, &tap, sizeof tap);
    assert_false(latch_is_active(&latch));

    latch_set(&latch, tap);
    latch_take(&latch);
    latch_set(&latch, HANDS_OFF);
    latch_set(&latch, tap);
    assert_false(input_holds(latch_take(&latch), BUTTON_ACTION));
    latch_set(&latch, HANDS_OFF);
    assert_true(input_holds(latch_take(&latch), BUTTON_ACTION));
    assert_false(latch_is_active(&latch));
}

static void the_result_stands_while_the_world_rolls_on(void **state)
{
    (void)state;
    Heard heard = {0};
    Session *session = riding_open("01", &heard);
    riding_steer(session, 1, MAX_RUN_TICKS);
    RunResult result = session_replay(session)->result;
    riding_hold(session, THROTTLE, 100);
    assert_true(result.finished);
    assert_int_equal(session->world->tick, result.ticks + 100);
    assert_int_equal(session_tick(session), result.ticks);
    assert_int_equal(heard.ticks, result.ticks + 100);
    assert_int_equal(heard.finishes, 1);
    assert_string_equal(riding_verdict(session_replay(session)), "ranked");
    session_free(session);
}

static void asking_for_the_replay_in_mid_run_changes_nothing(void **state)
{
    (void)state;
    Session *session = riding_open("01", NULL);
    for (int i = 0; i < 8; i++) {
        riding_hold(session, THROTTLE, 17);
        assert_string_equal(riding_verdict(session_replay(session)), "not finished");
    }
    session_free(session);
}

static void a_mark_cannot_be_taken_off_a_replay(void **state)
{
    (void)state;
    Session *session = riding_open("01", NULL);
    session_mark(session, MARK_ASSISTED);
    riding_steer(session, 1, MAX_RUN_TICKS);
    Replay replay = *session_replay(session);
    assert_string_equal(riding_verdict(&replay), "assisted");
    replay.marks = 0;
    assert_non_null(replay_unranked_reason(&replay));
    assert_string_equal(riding_verdict(&replay), "mismatch");
    session_restart(session);
    assert_null(session_unranked_reason(session));
    session_free(session);
}

static void a_level_that_is_refused_leaves_the_ride_alone(void **state)
{
    (void)state;
    Heard heard = {0};
    Session *session = riding_open("01", &heard);
    riding_hold(session, THROTTLE, 30);
    Error error;
    Setup setup = setup_for_level("nowhere");
    assert_false(session_open(session, &setup, &error));
    assert_false(session_retune(session, with_top_speed("vehicles/bike.json", 999), &error));
    riding_hold(session, THROTTLE, 30);
    assert_int_equal(session_tick(session), 60);
    assert_null(session_unranked_reason(session));

    setup = setup_for_level("01");
    assert_true(session_open(session, &setup, &error));
    assert_int_equal(heard.courses, 1);
    session_free(session);
}

static void retuning_in_mid_run_carries_on_unranked(void **state)
{
    (void)state;
    Session *session = riding_open("01", NULL);
    Error error;
    riding_hold(session, THROTTLE, 60);
    assert_true(session_retune(session, with_top_speed("vehicles/car.json", 20), &error));
    assert_null(session_unranked_reason(session));
    assert_true(session_retune(session, with_top_speed("vehicles/bike.json", 20), &error));
    riding_hold(session, THROTTLE, 60);
    assert_int_equal(session_tick(session), 120);
    assert_true(session->course->vehicles[VEHICLE_BIKE].top_speed == 20);
    assert_string_equal(riding_verdict(session_replay(session)), "other-version");

    session_restart(session);
    riding_hold(session, THROTTLE, 60);
    assert_string_equal(riding_verdict(session_replay(session)), "ridden with tuned values");
    assert_true(session_retune(session, (AssetList){0}, &error));
    assert_string_equal(session_unranked_reason(session), REASON_RETUNED);
    session_free(session);
}

static void a_ghost_shows_the_gap_at_each_checkpoint_and_the_finish(void **state)
{
    (void)state;
    enum { DAWDLE = 40 };
    Session *session = riding_open("01", NULL);
    Error error;
    while (session->state != SESSION_FINISHED) riding_hold(session, THROTTLE, 1);
    assert_true(session_race(session, session_replay(session), GHOST_LAST, "Last run", &error));
    const Ghost *ghost = &session->ghosts.list[0];
    assert_false(ghost->other_physics || ghost->has_gap);

    riding_hold(session, (Input){.buttons = BUTTON_FOCUS}, DAWDLE);
    for (int passed = 0; session->state != SESSION_FINISHED; riding_hold(session, THROTTLE, 1)) {
        if (session->world->checkpoint == passed) continue;
        assert_int_equal(ghost->gap_ticks, session_tick(session) - ghost->replay->checkpoints[passed++]);
        assert_true(ghost->has_gap && ghost->gap_ticks > DAWDLE / 2);
    }
    assert_true(ghost->replay->checkpoint_count > 0);
    assert_int_equal(ghost->gap_ticks, session_tick(session) - ghost->replay->result.ticks);
    session_free(session);
}

static void a_medals_ghost_finishes_on_the_medals_time(void **state)
{
    (void)state;
    Session *session = riding_open("01", NULL);
    while (session->state != SESSION_FINISHED) riding_hold(session, THROTTLE, 1);
    int ticks = session_tick(session);
    assert_true(ghosts_add(&session->ghosts, session_replay(session), "Author"));
    assert_true(ghosts_add_paced(&session->ghosts, session_replay(session), "Bronze", 2 * ticks));
    session_restart(session);
    riding_hold(session, THROTTLE, 200);
    Vec3 early = session->ghosts.list[0].motion.position;
    riding_hold(session, THROTTLE, 200);
    assert_between(vec_distance(session->ghosts.list[1].motion.position, early), 0, 0.01);
    while (session->state != SESSION_FINISHED) riding_hold(session, THROTTLE, 1);
    assert_int_equal(session->ghosts.list[1].gap_ticks, -ticks);
    session_free(session);
}

static void retuning_after_the_finish_leaves_that_run_ranked(void **state)
{
    (void)state;
    Session *session = riding_open("01", NULL);
    Error error;
    while (session->state != SESSION_FINISHED) riding_hold(session, THROTTLE, 1);
    assert_true(session_retune(session, with_top_speed("vehicles/bike.json", 20), &error));
    assert_true(session_watch(session, session_replay(session), &error));
    session_stop_watching(session);
    assert_string_equal(riding_verdict(session_replay(session)), "ranked");
    session_free(session);
}

static void ghosts_are_told_apart_by_their_roles_and_never_by_their_labels(void **state)
{
    (void)state;
    Session *session = riding_open("01", NULL);
    Ghosts *ghosts = &session->ghosts;
    const GhostRole roles[] = {GHOST_PICKED, GHOST_PICKED, GHOST_LAST, GHOST_BEST, GHOST_LAST};
    for (int i = 0; i < COUNT_OF(roles); i++) {
        riding_hold(session, THROTTLE, 5);
        assert_int_equal(ghosts_cast(ghosts, roles[i], session_replay(session), "Same")->role, roles[i]);
    }
    assert_int_equal(ghosts->count, 4);
    // The last run turns out to be the best.
    assert_string_equal(ghosts_cast(ghosts, GHOST_BEST, session_replay(session), "Best")->label, "Best");
    assert_int_equal(ghosts_cast(ghosts, GHOST_LAST, session_replay(session), "Last")->role, GHOST_BEST);
    assert_int_equal(ghosts->count, 3);
    assert_null(ghosts_cast(ghosts, GHOST_BEST, NULL, ""));
    assert_int_equal(ghosts->count, 2);
    session_free(session);
}

static void eight_ghosts_race_until_the_level_changes(void **state)
{
    (void)state;
    Session *session = riding_open("01", NULL);
    Error error;
    unsigned colours = 0;
    for (int i = 0; i <= MAX_GHOSTS; i++) {
        riding_hold(session, THROTTLE, 5);
        assert_int_equal(ghosts_add(&session->ghosts, session_replay(session), "a") != NULL, i < MAX_GHOSTS);
        ghosts_add(&session->ghosts, session_replay(session), "the same again");
    }
    session_restart(session);
    assert_int_equal(session->ghosts.count, MAX_GHOSTS);
    for (int i = 0; i < MAX_GHOSTS; i++) colours |= 1u << session->ghosts.list[i].colour;
    assert_int_equal(colours, (1u << MAX_GHOSTS) - 1);
    Setup other = setup_for_level("02");
    assert_true(session_open(session, &other, &error));
    assert_int_equal(session->ghosts.count, 0);
    session_free(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_input_starts_the_clock),
        cmocka_unit_test(a_run_is_the_same_at_any_frame_rate),
        cmocka_unit_test(a_stall_costs_a_quarter_of_a_second),
        cmocka_unit_test(focus_slows_the_ticks),
        cmocka_unit_test(any_key_skips_a_crash_and_gains_no_time),
        cmocka_unit_test(a_press_shorter_than_a_tick_is_never_lost),
        cmocka_unit_test(the_result_stands_while_the_world_rolls_on),
        cmocka_unit_test(asking_for_the_replay_in_mid_run_changes_nothing),
        cmocka_unit_test(a_mark_cannot_be_taken_off_a_replay),
        cmocka_unit_test(a_level_that_is_refused_leaves_the_ride_alone),
        cmocka_unit_test(retuning_in_mid_run_carries_on_unranked),
        cmocka_unit_test(a_ghost_shows_the_gap_at_each_checkpoint_and_the_finish),
        cmocka_unit_test(a_medals_ghost_finishes_on_the_medals_time),
        cmocka_unit_test(retuning_after_the_finish_leaves_that_run_ranked),
        cmocka_unit_test(ghosts_are_told_apart_by_their_roles_and_never_by_their_labels),
        cmocka_unit_test(eight_ghosts_race_until_the_level_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
