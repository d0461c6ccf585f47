// Riding: the clock, the latch, the finish, retuning and ghosts.

#include "tests/support/riding.h"

#include "sim/snapshot.h"

#include "sim/player.h"
#include <stdio.h>
#include <string.h>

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
    Ride *ride = riding_open("01", NULL);
    ride_advance(ride, 0.2);
    assert_int_equal(ride->session.state, SESSION_READY);
    assert_int_equal(session_tick(&ride->session), 0);
    ride_set_input(ride, THROTTLE);
    ride_advance(ride, FRAME);
    assert_int_equal(ride->session.state, SESSION_RIDING);
    assert_int_equal(session_tick(&ride->session), 1);
    ride_free(ride);
}

static void a_run_is_the_same_at_any_frame_rate(void **state)
{
    (void)state;
    static const int rates[] = {60, 30, 144, 165};
    Ride *ride = riding_open("01", NULL);
    Hash first = 0;
    for (int i = 0; i < COUNT_OF(rates); i++) {
        ride_restart(ride);
        ride_set_input(ride, THROTTLE);
        for (int frame = 1; frame <= 5 * rates[i]; frame++) {
            ride_advance(ride, 1.0 / rates[i]);
            double drawn = session_tick(&ride->session) - 1 + (double)ride->session.alpha;
            assert_between(drawn - frame * 60.0 / rates[i], -0.001, 0.001);
        }
        if (i == 0) first = world_hash(ride->session.world);
        assert_int_equal(world_hash(ride->session.world), first);
    }
    ride_free(ride);
}

static void a_stall_costs_a_quarter_of_a_second(void **state)
{
    (void)state;
    Ride *ride = riding_open("01", NULL);
    ride_set_input(ride, THROTTLE);
    ride_advance(ride, 100);
    ride_advance(ride, -1);
    ride_advance(ride, NAN);
    assert_int_equal(session_tick(&ride->session), TICKS_PER_SECOND / 4);
    ride_free(ride);
}

static void focus_slows_the_ticks(void **state)
{
    (void)state;
    Ride *ride = riding_open("01", NULL);
    riding_hold(ride, THROTTLE, 60);
    ride->session.world->score.focus = 1;
    riding_hold(ride, (Input){.throttle = PEDAL_FULL, .buttons = BUTTON_FOCUS}, 1);
    for (int frame = 0; frame < 50; frame++) ride_advance(ride, FRAME);
    assert_between(session_tick(&ride->session) - 61, 9, 11);
    ride_free(ride);
}

static void any_key_skips_a_crash_and_gains_no_time(void **state)
{
    (void)state;
    int frames[2] = {0}, ticks[2];
    for (int skips = 0; skips <= 1; skips++) {
        Ride *ride = riding_open("01", NULL);
        riding_hold(ride, THROTTLE, 60);
        player_crash(ride->session.world, CRASH_WALL);
        for (; ride->session.world->phase == PHASE_CRASHED; frames[skips]++) {
            ride_set_input(ride, input_make(1, 0, (float)(skips && frames[skips] >= 120), 0));
            ride_advance(ride, FRAME / 8);
        }
        ticks[skips] = session_tick(&ride->session);
        ride_free(ride);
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
    Ride *ride = riding_open("01", &heard);
    riding_steer(ride, 1, MAX_RUN_TICKS);
    RunResult result = ride_replay(ride)->result;
    riding_hold(ride, THROTTLE, 100);
    assert_true(result.finished);
    assert_int_equal(ride->session.world->tick, result.ticks + 100);
    assert_int_equal(session_tick(&ride->session), result.ticks);
    assert_int_equal(heard.ticks, result.ticks + 100);
    assert_int_equal(heard.finishes, 1);
    assert_string_equal(riding_verdict(ride_replay(ride)), "ranked");
    ride_free(ride);
}

static void asking_for_the_replay_in_mid_run_changes_nothing(void **state)
{
    (void)state;
    Ride *ride = riding_open("01", NULL);
    for (int i = 0; i < 8; i++) {
        riding_hold(ride, THROTTLE, 17);
        assert_string_equal(riding_verdict(ride_replay(ride)), "not finished");
    }
    ride_free(ride);
}

static void a_mark_cannot_be_taken_off_a_replay(void **state)
{
    (void)state;
    Ride *ride = riding_open("01", NULL);
    ride->speed = 0.8f;
    riding_steer(ride, 1, MAX_RUN_TICKS);
    Replay replay = *ride_replay(ride);
    assert_string_equal(riding_verdict(&replay), "assisted");
    replay.marks = 0;
    assert_non_null(replay_unranked_reason(&replay));
    assert_string_equal(riding_verdict(&replay), "mismatch");
    ride_restart(ride);
    assert_null(ride_unranked_reason(ride));
    ride_free(ride);
}

static void a_level_that_is_refused_leaves_the_ride_alone(void **state)
{
    (void)state;
    Heard heard = {0};
    Ride *ride = riding_open("01", &heard);
    riding_hold(ride, THROTTLE, 30);
    Error error;
    Setup setup = setup_for_level("nowhere");
    assert_false(ride_open(ride, &setup, &error));
    assert_false(ride_retune(ride, with_top_speed("vehicles/bike.json", 999), &error));
    riding_hold(ride, THROTTLE, 30);
    assert_int_equal(session_tick(&ride->session), 60);
    assert_null(ride_unranked_reason(ride));

    setup = setup_for_level("01");
    assert_true(ride_open(ride, &setup, &error));
    assert_int_equal(heard.courses, 1);
    ride_free(ride);
}

static void retuning_in_mid_run_carries_on_unranked(void **state)
{
    (void)state;
    Ride *ride = riding_open("01", NULL);
    Error error;
    riding_hold(ride, THROTTLE, 60);
    assert_true(ride_retune(ride, with_top_speed("vehicles/car.json", 20), &error));
    assert_null(ride_unranked_reason(ride));
    assert_true(ride_retune(ride, with_top_speed("vehicles/bike.json", 20), &error));
    riding_hold(ride, THROTTLE, 60);
    assert_int_equal(session_tick(&ride->session), 120);
    assert_true(ride->session.course->vehicles[VEHICLE_BIKE].top_speed == 20);
    assert_string_equal(riding_verdict(ride_replay(ride)), "other-version");

    ride_restart(ride);
    riding_hold(ride, THROTTLE, 60);
    assert_string_equal(riding_verdict(ride_replay(ride)), "ridden with tuned values");
    assert_true(ride_retune(ride, (AssetList){0}, &error));
    assert_string_equal(ride_unranked_reason(ride), REASON_RETUNED);
    ride_free(ride);
}

static void a_ghost_shows_the_gap_at_each_checkpoint_and_the_finish(void **state)
{
    (void)state;
    enum { DAWDLE = 40 };
    Ride *ride = riding_open("01", NULL);
    riding_finish(ride);
    ghosts_cast(&ride->session.ghosts, GHOST_LAST, ride_replay(ride), "Last run");
    ride_restart(ride);
    const Ghost *ghost = &ride->session.ghosts.list[0];
    assert_false(ghost->other_physics || ghost->has_gap);

    riding_hold(ride, (Input){.buttons = BUTTON_FOCUS}, DAWDLE);
    for (int passed = 0; ride->session.state != SESSION_FINISHED; riding_hold(ride, THROTTLE, 1)) {
        if (ride->session.world->checkpoint == passed) continue;
        assert_int_equal(ghost->gap_ticks, session_tick(&ride->session) - ghost->replay->checkpoints[passed++]);
        assert_true(ghost->has_gap && ghost->gap_ticks > DAWDLE / 2);
    }
    assert_true(ghost->replay->checkpoint_count > 0);
    assert_int_equal(ghost->gap_ticks, session_tick(&ride->session) - ghost->replay->result.ticks);
    ride_free(ride);
}

static void a_medals_ghost_finishes_on_the_medals_time(void **state)
{
    (void)state;
    Ride *ride = riding_open("01", NULL);
    riding_finish(ride);
    int ticks = session_tick(&ride->session);
    assert_true(ghosts_add(&ride->session.ghosts, ride_replay(ride), "Author"));
    assert_true(ghosts_add_paced(&ride->session.ghosts, ride_replay(ride), "Bronze", 2 * ticks));
    ride_restart(ride);
    riding_hold(ride, THROTTLE, 200);
    Vec3 early = ride->session.ghosts.list[0].motion.position;
    riding_hold(ride, THROTTLE, 200);
    assert_between(vec_distance(ride->session.ghosts.list[1].motion.position, early), 0, 0.01);
    riding_finish(ride);
    assert_int_equal(ride->session.ghosts.list[1].gap_ticks, -ticks);
    ride_free(ride);
}

static void retuning_after_the_finish_leaves_that_run_ranked(void **state)
{
    (void)state;
    Ride *ride = riding_open("01", NULL);
    Error error;
    riding_finish(ride);
    assert_true(ride_retune(ride, with_top_speed("vehicles/bike.json", 20), &error));
    assert_string_equal(riding_verdict(ride_replay(ride)), "ranked");
    ride_free(ride);
}

static void ghosts_are_told_apart_by_their_roles_and_never_by_their_labels(void **state)
{
    (void)state;
    Ride *ride = riding_open("01", NULL);
    Ghosts *ghosts = &ride->session.ghosts;
    const GhostRole roles[] = {GHOST_PICKED, GHOST_PICKED, GHOST_LAST, GHOST_BEST, GHOST_LAST};
    for (int i = 0; i < COUNT_OF(roles); i++) {
        riding_hold(ride, THROTTLE, 5);
        assert_int_equal(ghosts_cast(ghosts, roles[i], ride_replay(ride), "Same")->role, roles[i]);
    }
    assert_int_equal(ghosts->count, 4);
    // The last run turns out to be the best.
    assert_string_equal(ghosts_cast(ghosts, GHOST_BEST, ride_replay(ride), "Best")->label, "Best");
    assert_int_equal(ghosts_cast(ghosts, GHOST_LAST, ride_replay(ride), "Last")->role, GHOST_BEST);
    assert_int_equal(ghosts->count, 3);
    assert_null(ghosts_cast(ghosts, GHOST_BEST, NULL, ""));
    assert_int_equal(ghosts->count, 2);
    ride_free(ride);
}

static void eight_ghosts_race_until_the_level_changes(void **state)
{
    (void)state;
    Ride *ride = riding_open("01", NULL);
    Error error;
    unsigned colours = 0;
    for (int i = 0; i <= MAX_GHOSTS; i++) {
        riding_hold(ride, THROTTLE, 5);
        assert_int_equal(ghosts_add(&ride->session.ghosts, ride_replay(ride), "a") != NULL, i < MAX_GHOSTS);
        ghosts_add(&ride->session.ghosts, ride_replay(ride), "the same again");
    }
    ride_restart(ride);
    assert_int_equal(ride->session.ghosts.count, MAX_GHOSTS);
    for (int i = 0; i < MAX_GHOSTS; i++) colours |= 1u << ride->session.ghosts.list[i].colour;
    assert_int_equal(colours, (1u << MAX_GHOSTS) - 1);
    Setup other = setup_for_level("02");
    assert_true(ride_open(ride, &other, &error));
    assert_int_equal(ride->session.ghosts.count, 0);
    ride_free(ride);
}

/// Rides to the finish with this many pauses, each of which is noted twice. Returns how many were said to be too many.
static int finish_with_pauses(Ride *ride, int pauses)
{
    int told = 0;
    ride_restart(ride);
    told += ride_note_pause(ride);
    for (int i = 1; i <= pauses; i++) {
        riding_hold(ride, THROTTLE, 3);
        told += ride_note_pause(ride);
        told += ride_note_pause(ride);
        assert_int_equal(ride_is_assisted(ride), !ride->practising && i > 10);
    }
    riding_finish(ride);
    return told + ride_note_pause(ride);
}

static void the_eleventh_pause_of_a_run_makes_it_assisted(void **state)
{
    (void)state;
    Ride *ride = riding_open("01", NULL);
    assert_int_equal(finish_with_pauses(ride, 343), 1);
    assert_string_equal(riding_verdict(ride_replay(ride)), "assisted");
    assert_int_equal(finish_with_pauses(ride, 10), 0);
    assert_string_equal(riding_verdict(ride_replay(ride)), "ranked");
    ride_practise(ride);
    assert_int_equal(finish_with_pauses(ride, 20), 0);
    ride_free(ride);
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
        cmocka_unit_test(the_eleventh_pause_of_a_run_makes_it_assisted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
