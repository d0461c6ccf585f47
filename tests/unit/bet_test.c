// The bet on every jump, the help that undoes it, and leaning on the ground.

#include "app/coach.h"
#include "sim/score.h"
#include "tests/support/riding.h"

#include <stdio.h>
#include <string.h>

#define JUMP \
    "{'piece':'straight','length':150,'width':20},{'piece':'ramp','length':16,'rise':3.5}," \
    "{'piece':'gap','length':5,'rise':-3.5},{'piece':'straight','length':300}"

static const Input LEAN = {.throttle = PEDAL_FULL, .buttons = BUTTON_ACTION};

static void take_off(Rig *rig)
{
    rig_restart(rig);
    while (rig->motion->stance != STANCE_AIR) rig_step(rig, THROTTLE);
}

/// What comes of every length of hold, from the take-off to the landing.
typedef struct {
    int holds, crashes;
    int landed[3][2]; // by flips, and whether it was perfect
    int least[3][2];  // ticks saved against the jump with no keys
    int most[3][2];
} Odds;

static Odds try_every_hold(int sim, Button key)
{
    rig_sim = sim;
    Rig *rig = rig_track("bike", JUMP);
    rig_sim = SIM_VERSION;
    take_off(rig);
    int start = rig->world->tick;
    while (rig->world->phase == PHASE_RIDING) rig_step(rig, THROTTLE);
    const Event *plain = rig_last(rig, EVENT_LAND, ANY_DETAIL);
    assert_true(rig->world->faults == 0 && plain->detail && !plain->count);
    int plain_ticks = rig->world->tick;
    Odds odds = {.holds = plain->tick - start};
    for (int hold = 1; hold <= odds.holds; hold++) {
        take_off(rig);
        rig_hold(rig, (Input){.throttle = PEDAL_FULL, .buttons = (uint8_t)key}, hold);
        while (rig->world->phase == PHASE_RIDING) rig_step(rig, THROTTLE);
        odds.crashes += rig->world->faults;
        const Event *flip = rig_last(rig, EVENT_TRICK, key == BUTTON_ACTION ? TRICK_BACKFLIP : TRICK_FRONTFLIP);
        if (rig->world->faults > 0 || !flip) continue;
        int flips = flip->count, perfect = rig_last(rig, EVENT_LAND, ANY_DETAIL)->count;
        int saved = plain_ticks - rig->world->tick;
        odds.least[flips][perfect] = odds.landed[flips][perfect]++ ? min_int(odds.least[flips][perfect], saved) : saved;
        odds.most[flips][perfect] = max_int(odds.most[flips][perfect], saved);
    }
    rig_close(rig);
    return odds;
}

static void a_jump_lands_itself_and_a_flip_is_a_bet_that_pays_no_less_than_it_did(void **state)
{
    (void)state;
    Odds before = try_every_hold(2, BUTTON_ACTION);
    for (Button key = BUTTON_ACTION; key <= BUTTON_SECOND; key++) {
        Odds odds = try_every_hold(3, key);
        assert_between(100.0 * odds.crashes / odds.holds, 25, 45);
        assert_true(odds.landed[1][0] + odds.landed[1][1] >= 20);
        assert_between(odds.landed[1][1], 5, 12);
        for (int i = 0; i < 4; i++) assert_true(odds.least[1 + i / 2][i % 2] >= before.most[1 + i / 2][i % 2]);
        assert_true(odds.least[1][1] - odds.most[1][0] >= before.most[1][1] - before.least[1][0]);
    }
}

static void a_spin_in_a_car_or_a_kart_is_a_bet_too(void **state)
{
    (void)state;
    for (int kind = VEHICLE_CAR; kind <= VEHICLE_KART; kind++) {
        Rig *rig = rig_track(vehicle_kind_names[kind], JUMP);
        for (int hold = 26; hold <= 52; hold += 26) {
            take_off(rig);
            rig_step(rig, THROTTLE);
            rig_hold(rig, LEAN, hold);
            while (rig->motion->stance == STANCE_AIR) rig_step(rig, THROTTLE);
            assert_int_equal(rig_count(rig, EVENT_CRASH, CRASH_LANDING), hold == 26);
            assert_int_equal(rig_count(rig, EVENT_TRICK, TRICK_SPIN), hold == 52);
        }
        rig_close(rig);
    }
}

static void a_roll_buys_no_help_for_a_flip_that_was_left_half_done(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", JUMP);
    take_off(rig);
    rig_hold(rig, LEAN, 23);
    rig_step(rig, THROTTLE);
    rig_hold(rig, (Input){.steer = STEER_FULL, .buttons = BUTTON_ACTION}, 51);
    while (rig->motion->stance == STANCE_AIR) rig_step(rig, THROTTLE);
    assert_non_null(rig_last(rig, EVENT_CRASH, CRASH_LANDING));
    rig_close(rig);
}

/// Rides the jump to its finish, and lets go of a flip when it is upside down.
static Ride *let_go_upside_down(int sim, bool with_help)
{
    char text[512];
    snprintf(text, sizeof text, "{'format':1,'sim':%d,'vehicle':'bike','track':[" JUMP "]}", sim);
    for (char *quote = text; (quote = strchr(quote, '\'')) != NULL;) *quote = '"';
    Ride *ride = ride_new(riding_listener(NULL));
    Setup setup = {.custom = {"jump", text, strlen(text)}, .loadout.landing_help = with_help};
    assert_true(ride_open(ride, &setup, &(Error){0}));
    while (ride->session.world->player.motion.stance != STANCE_AIR) riding_hold(ride, THROTTLE, 1);
    riding_hold(ride, LEAN, 25);
    riding_finish(ride);
    return ride;
}

static void landing_help_finishes_a_flip_and_marks_a_run_that_still_verifies(void **state)
{
    (void)state;
    static const struct {
        int sim;
        bool with_help;
        int faults;
        const char *verdict;
    } cases[] = {{3, false, 1, "ranked"}, {3, true, 0, "assisted"}, {2, true, 0, "ranked"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Ride *ride = let_go_upside_down(cases[i].sim, cases[i].with_help);
        Replay replay = *ride_replay(ride);
        assert_int_equal(replay.result.faults, cases[i].faults);
        assert_string_equal(riding_verdict(&replay), cases[i].verdict);
        if (ride_is_assisted(ride)) {
            replay.marks = 0;
            replay.seal = replay_seal(&replay);
            assert_string_equal(riding_verdict(&replay), "mismatch");
        }
        ride_free(ride);
    }
}

static void help_is_offered_after_three_failed_landings_however_often_the_run_restarts(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", JUMP);
    Coach coach = {0};
    for (int crashes = 0; crashes < 3; crashes++) {
        assert_false(coach_offers_landing_help(&coach, rig->course));
        coach_restart(&coach, rig->course, false);
        take_off(rig);
        rig_hold(rig, LEAN, 25);
        while (rig->world->phase == PHASE_RIDING) rig_step(rig, THROTTLE);
        coach_observe(&coach, rig->world, rig->course);
    }
    assert_true(coach_offers_landing_help(&coach, rig->course));
    rig_close(rig);
}

static void the_casual_bot_lands_most_of_its_flips_and_few_of_them_perfectly(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", JUMP);
    int flips = 0, perfects = 0, crashes = 0;
    for (uint32_t seed = 1; seed <= 30; seed++) {
        rig_restart(rig);
        assert_true(rig_ride(rig, (BotOptions){.kind = BOT_CASUAL, .seed = seed}));
        flips += rig_count(rig, EVENT_TRICK, TRICK_BACKFLIP);
        perfects += rig_last(rig, EVENT_LAND, ANY_DETAIL)->count;
        crashes += rig_count(rig, EVENT_CRASH, CRASH_LANDING);
    }
    assert_between(flips, 10, 25);
    assert_true(3 * crashes < flips && 3 * perfects < flips);
    rig_close(rig);
}

static void a_lost_wheelie_drops_the_wheel_and_the_combo_and_is_no_crash(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':900}");
    rig_hold(rig, THROTTLE, 200);
    score_award(rig->world, 0, 3);
    rig_hold(rig, LEAN, 90);
    assert_true(rig->motion->stance == STANCE_WHEELIE && rig->world->score.combo == 3);
    rig_hold(rig, LEAN, 90);
    for (int tick = 0; tick < 600; tick++) {
        assert_int_equal(rig->motion->stance, STANCE_RIDING);
        rig_step(rig, LEAN);
    }
    assert_true(rig->world->faults == 0 && rig->world->score.combo == 0 && rig->world->score.points == 0);
    rig_step(rig, THROTTLE);
    rig_hold(rig, LEAN, 30);
    assert_int_equal(rig->motion->stance, STANCE_WHEELIE);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_lands_itself_and_a_flip_is_a_bet_that_pays_no_less_than_it_did),
        cmocka_unit_test(a_spin_in_a_car_or_a_kart_is_a_bet_too),
        cmocka_unit_test(a_roll_buys_no_help_for_a_flip_that_was_left_half_done),
        cmocka_unit_test(landing_help_finishes_a_flip_and_marks_a_run_that_still_verifies),
        cmocka_unit_test(help_is_offered_after_three_failed_landings_however_often_the_run_restarts),
        cmocka_unit_test(the_casual_bot_lands_most_of_its_flips_and_few_of_them_perfectly),
        cmocka_unit_test(a_lost_wheelie_drops_the_wheel_and_the_combo_and_is_no_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
