#include "sim/score.h"
#include "tests/support/rig.h"

static const Input LEAN_BACK = {.throttle = PEDAL_FULL, .buttons = BUTTON_ACTION};
static const Input LEAN_FORWARD = {.throttle = PEDAL_FULL, .buttons = BUTTON_SECOND};

/// Rides at top speed off a ramp of this angle, and stops at the take-off. The ground beyond is as low as before it.
static Rig *take_off(float degrees)
{
    double rise = 6 * sine(degrees * DEGREES) / cosine(degrees * DEGREES);
    Rig *rig = rig_track("bike",
                         "{'piece': 'straight', 'length': 200}, {'piece': 'ramp', 'length': 12, 'rise': %g},"
                         "{'piece': 'gap', 'length': 5, 'rise': %g}, {'piece': 'straight', 'length': 600}",
                         rise, -rise);
    while (rig->motion->stance != STANCE_AIR) rig_step(rig, THROTTLE);
    return rig;
}

static void come_down(Rig *rig, Input input)
{
    while (rig->motion->stance == STANCE_AIR) rig_step(rig, input);
}

static int flips(const Rig *rig)
{
    return rig_count(rig, EVENT_TRICK, TRICK_BACKFLIP) + rig_count(rig, EVENT_TRICK, TRICK_FRONTFLIP);
}

static void a_plain_jump_lands_by_itself(void **state)
{
    (void)state;
    for (int degrees = 10; degrees <= 60; degrees += 10) {
        Rig *rig = take_off((float)degrees);
        come_down(rig, THROTTLE);
        assert_between(rig_pitch(rig), -15, 15);
        rig_hold(rig, THROTTLE, 60);
        assert_int_equal(rig_count(rig, EVENT_LAND, 1), 1);
        assert_int_equal(rig_count(rig, EVENT_JUMP, ANY_DETAIL), 1);
        assert_int_equal(flips(rig) + rig->world->faults, 0);
        rig_close(rig);
    }
}

static void a_flip_that_is_let_go_in_time_scores_from_any_ramp(void **state)
{
    (void)state;
    for (int degrees = 15; degrees <= 45; degrees += 15) {
        for (int way = -1; way <= 1; way += 2) {
            Rig *rig = take_off((float)degrees);
            rig_hold(rig, way > 0 ? LEAN_FORWARD : LEAN_BACK, (360 + way * degrees) * TICKS_PER_SECOND / 400);
            come_down(rig, THROTTLE);
            assert_int_equal(rig_last(rig, EVENT_TRICK, way > 0 ? TRICK_FRONTFLIP : TRICK_BACKFLIP)->value, 500);
            rig_hold(rig, THROTTLE, 60);
            assert_int_equal(rig->world->faults, 0);
            rig_close(rig);
        }
    }
}

/// Any press from half a second to a whole second makes one flip, either way round.
static void flips_score_from_ramps_of_15_30_and_45_degrees(void **state)
{
    (void)state;
    for (int degrees = 15; degrees <= 45; degrees += 15) {
        for (int held = 30; held <= 60; held += 5) {
            for (int forward = 0; forward < 2; forward++) {
                Rig *rig = take_off((float)degrees);
                rig_hold(rig, forward ? LEAN_FORWARD : LEAN_BACK, held + 5 * forward);
                come_down(rig, THROTTLE);
                const Event *trick = rig_last(rig, EVENT_TRICK, forward ? TRICK_FRONTFLIP : TRICK_BACKFLIP);
                assert_true(trick && trick->value == 500 && trick->count == 1);
                rig_hold(rig, THROTTLE, 60);
                assert_int_equal(rig->world->faults, 0);
                rig_close(rig);
            }
        }
    }
}

static void later_flips_in_one_jump_are_worth_more(void **state)
{
    (void)state;
    int points[4] = {0};
    float boost[4] = {0};
    for (int count = 1; count <= 3; count++) {
        Rig *rig = take_off(45);
        while (rig->motion->flip < (float)count * TAU - PI / 2) rig_step(rig, LEAN_BACK);
        come_down(rig, THROTTLE);
        assert_int_equal(rig_last(rig, EVENT_TRICK, TRICK_BACKFLIP)->count, count);
        points[count] = rig->world->score.points;
        boost[count] = rig->motion->boost;
        assert_true(boost[count] > boost[count - 1]);
        rig_close(rig);
    }
    assert_int_equal(points[1], 500);
    assert_int_equal(points[2] - points[1], 1200);
    assert_true(points[3] - points[2] > 1200);
}

static void a_landed_flip_boosts_and_sends_a_shockwave(void **state)
{
    (void)state;
    Rig *rig = take_off(20);
    rig_hold(rig, LEAN_BACK, 45);
    assert_true(rig->motion->flipping);
    come_down(rig, THROTTLE);
    rig_hold(rig, THROTTLE, 80);
    assert_int_equal(rig_count(rig, EVENT_BOOST, ANY_DETAIL), 1);
    assert_int_equal(rig_count(rig, EVENT_SHOCKWAVE, ANY_DETAIL), 1);
    assert_between(rig_speed(rig), 34, 38);
    assert_int_equal(score_multiplier(&rig->world->score), 2);
    rig_close(rig);
}

/// Starts the lean later and later and holds it to the ground, which lands the bike at every angle.
static void flip_needs_a_clean_landing_and_the_outlook_says_so(void **state)
{
    (void)state;
    int outcomes[3] = {0};
    for (int wait = 0; wait < 54; wait++) {
        Rig *rig = take_off(30);
        rig_hold(rig, THROTTLE, wait);
        float pitch = 0;
        Outlook shown = OUTLOOK_NO_GROUND;
        while (rig->motion->stance == STANCE_AIR) {
            pitch = fabsf(rig_pitch(rig));
            shown = rig->world->player.bike.landing.outlook;
            rig_step(rig, LEAN_BACK);
        }
        Outlook outcome = rig->world->faults ? OUTLOOK_CRASH : flips(rig) ? OUTLOOK_CLEAN : OUTLOOK_ROUGH;
        outcomes[outcome]++;
        if (pitch < 40) assert_int_equal(outcome, OUTLOOK_CLEAN);
        if (pitch > 52) assert_int_equal(flips(rig), 0);
        if (pitch > 90) assert_int_equal(outcome, OUTLOOK_CRASH);
        if (outcome == OUTLOOK_CRASH) assert_int_not_equal(shown, OUTLOOK_CLEAN);
        if (outcome != OUTLOOK_CRASH) {
            rig_hold(rig, THROTTLE, 90);
            assert_int_equal(rig->world->faults, 0);
        }
        rig_close(rig);
    }
    assert_true(outcomes[OUTLOOK_CLEAN] >= 18 && outcomes[OUTLOOK_CRASH] >= 10);
}

static void the_landing_is_predicted_from_take_off(void **state)
{
    (void)state;
    Rig *rig = take_off(30);
    Landing landing = rig->world->player.bike.landing;
    int tick = rig->world->tick;
    come_down(rig, THROTTLE);
    assert_between(rig->motion->position.x - landing.point.x, -1.5, 1.5);
    assert_between((float)(rig->world->tick - tick) * TICK_SECONDS - landing.seconds, -0.06, 0.06);
    rig_close(rig);
}

static void rocking_in_the_air_never_scores_a_flip(void **state)
{
    (void)state;
    for (int degrees = 15; degrees <= 45; degrees += 15) {
        for (int period = 3; period <= 36; period += 3) {
            for (int first = 0; first < 2; first++) {
                Rig *rig = take_off((float)degrees);
                for (int tick = 0; rig->motion->stance == STANCE_AIR; tick++)
                    rig_step(rig, (tick / period + first) % 2 ? LEAN_FORWARD : LEAN_BACK);
                assert_int_equal(flips(rig), 0);
                rig_close(rig);
            }
        }
    }
}

static void a_short_tap_is_undone(void **state)
{
    (void)state;
    Rig *rig = take_off(30);
    rig_hold(rig, LEAN_BACK, 12);
    rig_hold(rig, THROTTLE, 70);
    assert_between(vec_length(rig->motion->spin), 0, 0.05);
    assert_between(rig_pitch(rig), -2, 2);
    come_down(rig, THROTTLE);
    assert_int_equal(flips(rig) + rig->world->faults, 0);
    rig_close(rig);
}

static void a_wheelie_balances_by_itself_and_scores_when_it_ends(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 900}");
    rig_hold(rig, (Input){.buttons = BUTTON_ACTION}, 60);
    assert_int_equal(rig->motion->stance, STANCE_RIDING);
    while (rig->motion->stance == STANCE_RIDING) rig_step(rig, LEAN_BACK);
    assert_between(rig_speed(rig), 4, 8);
    rig_hold(rig, LEAN_BACK, 40);
    for (int tick = 0; tick < 300; tick++) {
        rig_step(rig, LEAN_BACK);
        assert_int_equal(rig->motion->stance, STANCE_WHEELIE);
        assert_between(rig_pitch(rig), 28, 36);
    }
    rig_hold(rig, THROTTLE, 40);
    assert_int_equal(rig->motion->stance, STANCE_RIDING);
    assert_true(rig_last(rig, EVENT_TRICK, TRICK_WHEELIE)->value > 0);
    rig_close(rig);
}

static void a_stoppie_needs_the_brake_as_well_as_the_lean(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 900}");
    rig_hold(rig, LEAN_FORWARD, 200);
    assert_int_equal(rig->motion->stance, STANCE_RIDING);
    const Input stoppie = {.brake = PEDAL_FULL, .buttons = BUTTON_SECOND};
    rig_hold(rig, stoppie, 60);
    assert_int_equal(rig->motion->stance, STANCE_STOPPIE);
    assert_between(rig_pitch(rig), -32, -24);
    rig_hold(rig, stoppie, 180);
    assert_true(rig_last(rig, EVENT_TRICK, TRICK_STOPPIE)->value > 0);
    assert_int_equal(rig->world->faults, 0);
    rig_close(rig);
}

static void the_throttle_leans_it_back_a_little(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 900}");
    rig_hold(rig, THROTTLE, 60);
    assert_between(rig_pitch(rig), 0.2, 3);
    assert_true(rig->motion->wheels[0].grounded);
    rig_close(rig);
}

static void a_crooked_take_off_still_comes_down_on_the_track(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 150}, {'piece': 'ramp', 'length': 12, 'rise': 3}, "
                                 "{'piece': 'straight', 'length': 200}");
    while (rig->world->player.spot.distance < 157) rig_step(rig, THROTTLE);
    while (rig->motion->stance != STANCE_AIR) rig_step(rig, input_make(1, 0, 1, 0));
    come_down(rig, THROTTLE);
    assert_int_equal(rig_count(rig, EVENT_LAND, 1), 1);
    assert_between(rig->world->player.spot.side, 0.5, 4);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_jump_lands_by_itself),
        cmocka_unit_test(a_flip_that_is_let_go_in_time_scores_from_any_ramp),
        second_rules_test(flips_score_from_ramps_of_15_30_and_45_degrees),
        first_rules_test(later_flips_in_one_jump_are_worth_more),
        cmocka_unit_test(a_landed_flip_boosts_and_sends_a_shockwave),
        cmocka_unit_test(flip_needs_a_clean_landing_and_the_outlook_says_so),
        cmocka_unit_test(the_landing_is_predicted_from_take_off),
        cmocka_unit_test(rocking_in_the_air_never_scores_a_flip),
        first_rules_test(a_short_tap_is_undone),
        first_rules_test(a_wheelie_balances_by_itself_and_scores_when_it_ends),
        second_rules_test(a_stoppie_needs_the_brake_as_well_as_the_lean),
        cmocka_unit_test(the_throttle_leans_it_back_a_little),
        cmocka_unit_test(a_crooked_take_off_still_comes_down_on_the_track),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
