// Practice: taking over a watched run, rewinding, and the mark.

#include "tests/support/riding.h"

#include "game/replay/sectors.h"
#include "sim/snapshot.h"

static void a_run_taken_over_verifies_but_is_unranked(void **state)
{
    (void)state;
    Ride *ride = riding_open("01", NULL);
    riding_steer(ride, 1, MAX_RUN_TICKS);
    Viewer *viewer = riding_watch(ride_replay(ride), NULL);
    riding_go_to(viewer, MAX_RUN_TICKS, 0);
    assert_false(ride_take_over(ride, viewer, MARK_TAKEN_OVER));
    riding_go_to(viewer, 617, 0);
    Hash there = world_hash(viewer->session.world);
    ride_set_input(ride, HANDS_OFF);
    assert_true(ride_take_over(ride, viewer, MARK_TAKEN_OVER));
    viewer_free(viewer);
    ride_advance(ride, FRAME);
    assert_int_equal(world_hash(ride->session.world), there);
    riding_rewind(ride, 100, FRAME);
    assert_int_equal(session_tick(&ride->session), 417);
    riding_steer(ride, 2, MAX_RUN_TICKS);
    assert_string_equal(riding_verdict(ride_replay(ride)), "taken over from a replay");
    ride_free(ride);
}

static void a_released_race_shows_its_rivals_and_is_taken_over_on_its_own_rules(void **state)
{
    (void)state;
    Arena arena = {0};
    Error error;
    Asset file = read_fixture(&arena, "tests/fixtures/release-1/replays/28.json");
    Ride *ride = riding_open("01", NULL);
    Viewer *viewer = riding_watch(replay_read(&arena, "28.json", file.text, file.size, &error), NULL);
    riding_go_to(viewer, 900, 0);
    assert_true(viewer->session.world->race.rival_count > 0 && viewer->session.world->storm.peak > 0);
    assert_true(ride_take_over(ride, viewer, MARK_TAKEN_OVER));
    viewer_free(viewer);
    riding_steer(ride, 2, 300);
    assert_int_equal(ride_replay(ride)->sim, 1);
    assert_string_equal(riding_verdict(ride_replay(ride)), "taken over from a replay");
    ride_free(ride);
    arena_free(&arena);
}

static void check_practice(const char *level)
{
    Random random = {(uint32_t)hash_string(HASH_START, level)};
    Ride *ride = riding_open(level, NULL);
    const World *world = ride->session.world;
    ride_practise(ride);
    riding_steer(ride, 1, 120);
    Hash marked = 0;
    for (int step = 0; step < 24; step++) {
        int choice = random_below(&random, 5), before = world->tick;
        if (choice == 0) {
            ride_set_mark(ride);
            if (ride->practice.mark_tick == before) marked = world_hash(world);
        } else if (choice == 1) {
            ride_restart(ride);
            assert_true(ride->practice.mark_tick == 0 || world_hash(world) == marked);
        } else if (choice == 2) {
            riding_rewind(ride, 1 + random_below(&random, 20), FRAME);
            assert_true(world->tick <= before);
        } else {
            riding_mash(ride, &random, 1 + random_below(&random, 40));
        }
    }
    assert_string_equal(riding_verdict(ride_replay(ride)), "practice");
    ride_free(ride);
}

static void any_mix_of_rewinds_marks_and_retries_leaves_a_run_that_verifies(void **state)
{
    (void)state;
    static const char *const levels[] = {"01", "dash", "kart-cup", "rain-rally", "relay"};
    for (int i = 0; i < COUNT_OF(levels); i++) check_practice(levels[i]);
}

static void rewinding_takes_back_two_seconds_a_second_at_any_frame_rate(void **state)
{
    (void)state;
    static const int rates[] = {24, 50, 60, 75, 90, 144, 165, 240};
    Ride *ride = riding_open("01", NULL);
    ride_practise(ride);
    riding_hold(ride, THROTTLE, 300);
    for (int i = 0; i < COUNT_OF(rates); i++) {
        riding_rewind(ride, rates[i], 1.0 / rates[i]);
        assert_int_equal(session_tick(&ride->session), 180);
        riding_hold(ride, THROTTLE, 120);
    }
    ride_free(ride);
}

static void rewinding_by_snapshots_keeps_that_rate_too(void **state)
{
    (void)state;
    static const int rates[] = {24, 60, 144};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Ride *ride = riding_open("01", NULL);
        ride_practise(ride);
        ride->practice.history.interval = 60; // as a heavy storm makes it
        riding_hold(ride, THROTTLE, 1210);
        riding_rewind(ride, 8 * rates[i], 1.0 / rates[i]);
        assert_int_equal(session_tick(&ride->session), 300); // the last snapshot on the way to 250
        ride_free(ride);
    }
}

static void a_retry_after_rewinding_past_the_mark_can_be_rewound_to_the_start(void **state)
{
    (void)state;
    Ride *ride = riding_open("01", NULL);
    const World *world = ride->session.world;
    ride_practise(ride);
    riding_hold(ride, THROTTLE, 160);
    Hash on_the_way = world_hash(world);
    riding_hold(ride, THROTTLE, 40);
    ride_set_mark(ride);
    riding_rewind(ride, 50, FRAME);
    riding_hold(ride, (Input){.brake = PEDAL_FULL}, 150);
    ride_restart(ride);
    assert_int_equal(world->tick, 200);
    riding_rewind(ride, 20, FRAME);
    assert_int_equal(world_hash(world), on_the_way);
    riding_rewind(ride, 100, FRAME);
    assert_int_equal(world->tick, 0);
    ride_free(ride);
}

static void only_a_ranked_run_has_the_fastest_sector(void **state)
{
    (void)state;
    Ride *ride = riding_open("01", NULL);
    riding_finish(ride);
    int ticks = sector_ticks(ride_replay(ride), 0);
    assert_true(sector_standing(ride_replay(ride), 0, NO_SECTOR).is_least);
    assert_int_equal(sector_standing(ride_replay(ride), 0, ticks + 1).least, ticks);
    assert_false(sector_standing(ride_replay(ride), 0, ticks - 1).is_least);
    ride_practise(ride);
    riding_finish(ride);
    const int records[] = {NO_SECTOR, ticks, ticks + 1};
    for (int i = 0; i < COUNT_OF(records); i++) {
        SectorStanding standing = sector_standing(ride_replay(ride), 0, records[i]);
        assert_false(standing.is_least);
        assert_int_equal(standing.least, records[i]);
    }
    ride_free(ride);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_taken_over_verifies_but_is_unranked),
        cmocka_unit_test(a_released_race_shows_its_rivals_and_is_taken_over_on_its_own_rules),
        cmocka_unit_test(any_mix_of_rewinds_marks_and_retries_leaves_a_run_that_verifies),
        cmocka_unit_test(rewinding_takes_back_two_seconds_a_second_at_any_frame_rate),
        cmocka_unit_test(rewinding_by_snapshots_keeps_that_rate_too),
        cmocka_unit_test(a_retry_after_rewinding_past_the_mark_can_be_rewound_to_the_start),
        cmocka_unit_test(only_a_ranked_run_has_the_fastest_sector),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
