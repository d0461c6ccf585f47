// The seat: watching leaves the ride alone, and every way to a ranked ride is on what the save says.

#include "tests/support/disk.h"
#include "tests/support/riding.h"

#include "game/career/shop.h"
#include "game/run/seat.h"
#include "sim/snapshot.h"

#include <stdio.h>
#include <string.h>

static Seat seat;
static Heard heard;
static Error error;

static const Save *save_of(void **state)
{
    return store_view(((StoreRig *)*state)->store);
}

static void open_level(void **state, const char *level)
{
    Setup setup = setup_for_level(level);
    assert_true(seat_open(&seat, save_of(state), &setup, &error));
}

static int sit_down(void **state)
{
    int status = bench_up(state);
    heard = (Heard){0};
    seat_start(&seat, (SeatListener){.shown = riding_listener(&heard)});
    open_level(state, "01");
    return status;
}

static int get_up(void **state)
{
    seat_stop(&seat);
    return bench_down(state);
}

#define SEAT_TEST(test) cmocka_unit_test_setup_teardown(test, sit_down, get_up)

/// Five seconds on a Swift with every upgrade, in a paint.
static const Replay *strangers_run(void **state, Setup level)
{
    snprintf(level.loadout.vehicles[VEHICLE_BIKE], NAME_SIZE, "swift");
    for (int i = 0; i < UPGRADE_COUNT; i++) level.loadout.upgrades[VEHICLE_BIKE][i] = 3;
    level.loadout.paints[VEHICLE_BIKE] = 2;
    Ride *ride = ride_new((SessionListener){0});
    assert_true(ride_open(ride, &level, &error));
    riding_hold(ride, THROTTLE, 300);
    const Replay *replay = replay_copy(&((StoreRig *)*state)->arena, ride_replay(ride));
    ride_free(ride);
    return replay;
}

static void watch(const Replay *replay)
{
    assert_true(seat_watch(&seat, replay, replay->result.ticks, &error));
    riding_go_to(seat.viewer, 100, 10);
    viewer_advance(seat.viewer, 0.2);
}

/// Looks at runs of this level and of another in every way, and changes the ghosts on show.
static void look_around(void **state)
{
    watch(seat_replay(&seat));
    ghosts_clear(&seat_shown(&seat)->ghosts);
    watch(strangers_run(state, setup_for_level("01")));
    ghosts_add(&seat_shown(&seat)->ghosts, seat_replay(&seat), "Stranger");
    watch(strangers_run(state, setup_for_level("02")));
    assert_true(seat_watch_expert(&seat, "03", 30, &error));
    assert_false(seat_watch_expert(&seat, "nowhere", 30, &error));
    seat_stop_watching(&seat);
    assert_ptr_equal(seat_shown(&seat), &seat.ride->session);
}

static void a_ride_goes_on_ranked_from_where_watching_interrupted_it(void **state)
{
    Session *session = &seat.ride->session;
    riding_hold(seat.ride, THROTTLE, 101);
    ghosts_add(&session->ghosts, ride_replay(seat.ride), "Mine");
    Hash before = world_hash(session->world);
    look_around(state);
    assert_int_equal(session->state, SESSION_RIDING);
    assert_int_equal(world_hash(session->world), before);
    assert_int_equal(session->ghosts.count, 1);
    assert_string_equal(session->ghosts.list[0].label, "Mine");
    riding_finish(seat.ride);
    assert_string_equal(riding_verdict(ride_replay(seat.ride)), "ranked");
}

static void watching_keeps_the_result_and_the_gaps_at_the_finish(void **state)
{
    riding_finish(seat.ride);
    int ticks = session_tick(&seat.ride->session);
    const Ghost *ghost = ghosts_add_paced(&seat.ride->session.ghosts, ride_replay(seat.ride), "Slow", ticks + 50);
    assert_true(seat_restart(&seat, save_of(state), &error));
    riding_finish(seat.ride);
    look_around(state);
    assert_int_equal(session_tick(seat_shown(&seat)), ticks);
    assert_true(ghost->has_gap);
    assert_int_equal(ghost->gap_ticks, -50);
    assert_string_equal(riding_verdict(seat_replay(&seat)), "ranked");
}

static void watching_keeps_the_mark_and_the_history_of_practice(void **state)
{
    const World *world = seat.ride->session.world;
    ride_practise(seat.ride);
    riding_hold(seat.ride, THROTTLE, 100);
    ride_set_mark(seat.ride);
    Hash marked = world_hash(world);
    riding_hold(seat.ride, THROTTLE, 100);
    look_around(state);
    riding_rewind(seat.ride, 20, FRAME);
    assert_int_equal(world->tick, 160);
    assert_true(seat_restart(&seat, save_of(state), &error));
    assert_int_equal(world_hash(world), marked);
    riding_rewind(seat.ride, 100, FRAME);
    assert_int_equal(world->tick, 0);
}

static void the_viewer_shares_the_rides_course_and_begins_with_its_ghosts(void **state)
{
    Arena *arena = &((StoreRig *)*state)->arena;
    riding_hold(seat.ride, THROTTLE, 200);
    ghosts_add(&seat.ride->session.ghosts, ride_replay(seat.ride), "Mine");
    Text stored = replay_write(arena, ride_replay(seat.ride));
    watch(replay_read(arena, "stored", stored.data, stored.size, &error));
    assert_ptr_equal(seat.viewer->session.course, seat.ride->session.course);
    assert_int_equal(seat.viewer->session.ghosts.count, 1);
    seat_stop_watching(&seat);
    assert_int_equal(heard.courses, 1);

    watch(strangers_run(state, setup_for_level("02")));
    assert_int_equal(seat.viewer->session.ghosts.count, 0);
    seat_stop_watching(&seat);
    assert_int_equal(heard.courses, 3);
}

static void a_ride_that_is_retuned_behind_the_viewer_stays_out_of_sight(void **state)
{
    static const char ice[] = "{\"format\": 1, \"id\": 0, \"friction\": 0.2}";
    watch(strangers_run(state, setup_for_level("01")));
    Heard before = heard;
    assert_true(ride_retune(seat.ride, (AssetList){&(Asset){"terrains/asphalt.json", ice, strlen(ice)}, 1}, &error));
    assert_memory_equal(&heard, &before, sizeof heard);
    watch(seat_replay(&seat));
    assert_false(seat.viewer->from_path);
    seat_stop_watching(&seat);
    assert_string_equal(ride_unranked_reason(seat.ride), REASON_TUNED);
}

static void a_refusal_leaves_on_show_what_was(void **state)
{
    assert_false(seat_watch_expert(&seat, "nowhere", 0, &error));
    assert_null(seat.viewer);
    Replay gone = *strangers_run(state, setup_for_level("01"));
    snprintf(gone.setup.level, NAME_SIZE, "gone");
    watch(&gone);
    assert_false(seat_restart(&seat, save_of(state), &error));
    assert_false(seat_race(&seat, save_of(state), seat_replay(&seat), GHOST_WATCHED, "Gone", &error));
    assert_false(seat_take_over(&seat, MARK_TAKEN_OVER));
    assert_non_null(seat.viewer);
    assert_string_equal(seat.ride->session.loaded->setup.level, "01");
}

static void assert_ranked_on(Loadout loadout, const char *level)
{
    const Session *session = seat_shown(&seat);
    assert_int_equal(session->state, SESSION_READY);
    assert_null(ride_unranked_reason(seat.ride));
    assert_string_equal(session->loaded->setup.level, level);
    assert_memory_equal(&session->loaded->setup.loadout, &loadout, sizeof loadout);
}

/// Buys the first upgrade for a bike that is still to be had, as another tab might.
static void buy_an_upgrade(void **state)
{
    Store *store = ((StoreRig *)*state)->store;
    const Ware *ware = shop_wares(&(int){0});
    while (ware->type != WARE_UPGRADE || ware->kind != VEHICLE_BIKE || shop_owns(store_view(store), ware)) ware++;
    record_run(store, "01", 100, 0, ware->price);
    assert_true(shop_buy(store, ware, VEHICLE_BIKE));
}

static void every_way_to_a_ranked_ride_is_on_what_the_save_holds_now(void **state)
{
    enum { OPEN, RESTART, RACE, RIDE_WATCHED, RACE_WATCHED, END_PRACTICE, WAY_COUNT };
    const Replay *theirs = strangers_run(state, setup_for_level("02"));
    for (int way = 0; way < WAY_COUNT; way++) {
        if (way >= RIDE_WATCHED) watch(theirs);
        if (way == END_PRACTICE) assert_true(seat_take_over(&seat, MARK_TAKEN_OVER));
        buy_an_upgrade(state);
        const Save *save = save_of(state);
        if (way == OPEN) assert_true(seat_open(&seat, save, &theirs->setup, &error));
        if (way == RESTART || way == RIDE_WATCHED) assert_true(seat_restart(&seat, save, &error));
        if (way == RACE) assert_true(seat_race(&seat, save, theirs, GHOST_PICKED, "Theirs", &error));
        if (way == RACE_WATCHED) assert_true(seat_race(&seat, save, seat_replay(&seat), GHOST_WATCHED, "It", &error));
        if (way == END_PRACTICE) assert_true(seat_reopen(&seat, save, &error));
        assert_ranked_on(shop_loadout(save), "02");
    }
}

static void a_ride_for_a_board_keeps_to_starters_until_a_level_is_opened(void **state)
{
    const Replay *theirs = strangers_run(state, setup_for_level("01"));
    buy_an_upgrade(state);
    assert_true(seat_race(&seat, save_of(state), theirs, GHOST_CHALLENGER, "Theirs", &error));
    assert_true(seat_keep_to_starters(&seat, save_of(state), &error));
    assert_true(seat_restart(&seat, save_of(state), &error));
    assert_ranked_on((Loadout){0}, "01");
    assert_int_equal(seat.ride->session.ghosts.count, 1);
    open_level(state, "01");
    assert_ranked_on(shop_loadout(save_of(state)), "01");
}

static void a_custom_level_is_ridden_on_starters_whatever_was_ridden_before(void **state)
{
    static const char level[] =
        "{\"format\":1,\"vehicle\":\"bike\",\"track\":[{\"piece\":\"straight\",\"length\":300}]}";
    const Replay *theirs = strangers_run(state, (Setup){.custom = {CUSTOM_LEVEL_PATH, level, strlen(level)}});
    buy_an_upgrade(state);
    open_level(state, "01");
    assert_true(seat_race(&seat, save_of(state), theirs, GHOST_PICKED, "Theirs", &error));
    assert_ranked_on((Loadout){0}, "");
    assert_true(seat_reopen(&seat, save_of(state), &error));
    assert_ranked_on((Loadout){0}, "");
}

static void a_run_that_is_taken_over_lends_its_vehicle_only_to_practice(void **state)
{
    watch(strangers_run(state, setup_for_level("01")));
    assert_true(seat_take_over(&seat, MARK_TAKEN_OVER));
    assert_true(seat_restart(&seat, save_of(state), &error));
    assert_string_equal(seat_shown(&seat)->course->vehicles[VEHICLE_BIKE].name, "swift");
    assert_string_equal(ride_unranked_reason(seat.ride), REASON_PRACTICE);
}

static void ghosts_that_are_chosen_in_the_viewer_come_along_to_its_ride(void **state)
{
    watch(strangers_run(state, setup_for_level("02")));
    ghosts_add(&seat_shown(&seat)->ghosts, seat_replay(&seat), "Chosen");
    assert_true(seat_restart(&seat, save_of(state), &error));
    assert_int_equal(seat.ride->session.ghosts.count, 1);
    assert_true(seat.ride->session.ghosts.list[0].visible);
}

static void the_game_speed_is_the_saves(void **state)
{
    static const struct {
        const char *setting;
        int ticks;
    } cases[] = {{"0.6", 60}, {"0.01", 50}, {"7", 100}, {"\"slow\"", 100}, {"1", 100}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(store_set_setting(((StoreRig *)*state)->store, "speed", cases[i].setting));
        assert_true(seat_restart(&seat, save_of(state), &error));
        riding_hold(seat.ride, THROTTLE, 1);
        for (int frame = 0; frame < 100; frame++) ride_advance(seat.ride, FRAME);
        assert_between(session_tick(&seat.ride->session) - 1, cases[i].ticks, cases[i].ticks + 1);
        assert_int_equal(ride_unranked_reason(seat.ride) != NULL, cases[i].ticks < 100);
    }
}

/// Watches a ghost that takes twice as long as the throttle alone. Returns the ticks of the throttle alone.
static int watch_a_slowed_ghost(void)
{
    riding_finish(seat.ride);
    int ticks = session_tick(&seat.ride->session);
    ghosts_add(&seat.ride->session.ghosts, ride_replay(seat.ride), "Author");
    const Ghost *ghost = ghosts_add_paced(&seat.ride->session.ghosts, ride_replay(seat.ride), "Bronze", 2 * ticks);
    assert_true(seat_watch(&seat, ghost->replay, ghost->ticks, &error));
    return ticks;
}

static void a_medals_ghost_that_is_watched_is_raced_at_the_medals_pace(void **state)
{
    const Ghosts *ghosts = &seat.ride->session.ghosts;
    for (int stays = 0; stays <= 1; stays++) {
        int ticks = watch_a_slowed_ghost();
        Ghosts *shown = &seat_shown(&seat)->ghosts;
        ghosts_remove(shown, 0);
        if (!stays) ghosts_clear(shown);
        assert_true(seat_race(&seat, save_of(state), seat_replay(&seat), GHOST_WATCHED, "Replay", &error));
        assert_int_equal(ghosts->count, 1);
        assert_int_equal(ghosts->list[0].ticks, 2 * ticks);
        assert_string_equal(ghosts->list[0].label, stays ? "Bronze" : "Replay");
        ghosts_clear(&seat.ride->session.ghosts);
    }
}

static void the_gaps_of_a_watched_medals_ghost_are_in_its_own_time(void **state)
{
    (void)state;
    int ticks = watch_a_slowed_ghost();
    Session *session = seat_shown(&seat);
    Ghost *author = &session->ghosts.list[0];
    riding_go_to(seat.viewer, 600, 0);
    assert_between(ghost_live_gap(author, session->world, session->course, session->stretch), 598, 602);
    riding_go_to(seat.viewer, ticks, 10);
    assert_int_equal(author->gap_ticks, ticks);
    assert_int_equal(session->ghosts.list[1].gap_ticks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SEAT_TEST(a_ride_goes_on_ranked_from_where_watching_interrupted_it),
        SEAT_TEST(watching_keeps_the_result_and_the_gaps_at_the_finish),
        SEAT_TEST(watching_keeps_the_mark_and_the_history_of_practice),
        SEAT_TEST(the_viewer_shares_the_rides_course_and_begins_with_its_ghosts),
        SEAT_TEST(a_ride_that_is_retuned_behind_the_viewer_stays_out_of_sight),
        SEAT_TEST(a_refusal_leaves_on_show_what_was),
        SEAT_TEST(every_way_to_a_ranked_ride_is_on_what_the_save_holds_now),
        SEAT_TEST(a_ride_for_a_board_keeps_to_starters_until_a_level_is_opened),
        SEAT_TEST(a_custom_level_is_ridden_on_starters_whatever_was_ridden_before),
        SEAT_TEST(a_run_that_is_taken_over_lends_its_vehicle_only_to_practice),
        SEAT_TEST(ghosts_that_are_chosen_in_the_viewer_come_along_to_its_ride),
        SEAT_TEST(the_game_speed_is_the_saves),
        SEAT_TEST(a_medals_ghost_that_is_watched_is_raced_at_the_medals_pace),
        SEAT_TEST(the_gaps_of_a_watched_medals_ghost_are_in_its_own_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
