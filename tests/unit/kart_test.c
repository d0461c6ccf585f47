#include "tests/support/driving.h"

static Input drifting(float steer)
{
    return input_make(1, 0, steer, BUTTON_ACTION);
}

static Rig *cruising(void)
{
    Rig *rig = driving_pad("kart", "asphalt", 25);
    rig_hold(rig, THROTTLE, 30);
    return rig;
}

/// Hops, and stops on the tick that the drift begins.
static void begin_drift(Rig *rig, float side)
{
    for (int tick = 0; rig->motion->drift_level == 0; tick++) {
        assert_between(tick, 0, 30);
        rig_step(rig, drifting(side));
    }
}

static void thrust_ramps_up_to_25_metres_a_second_and_ramps_down(void **state)
{
    (void)state;
    Rig *rig = driving_pad("kart", "asphalt", 0);
    rig_hold(rig, THROTTLE, 3);
    assert_between(rig_speed(rig), 0.01, 0.15);
    rig_hold(rig, THROTTLE, 30);
    float speed = rig_speed(rig);
    rig_hold(rig, HANDS_OFF, 4);
    assert_between(rig_speed(rig) - speed, 0.2, 0.8);
    rig_hold(rig, THROTTLE, 400);
    assert_between(rig_speed(rig), 24.8, 25.1);
    rig_close(rig);
}

static void it_turns_60_degrees_a_second_not_at_rest_and_the_other_way_in_reverse(void **state)
{
    (void)state;
    Rig *rig = driving_pad("kart", "asphalt", 0);
    assert_between(driving_turn_rate(rig, input_make(0, 0, 1, 0), 60), -0.01, 0.01);
    rig_hold(rig, input_make(1, 0, 1, 0), 40);
    for (int second = 0; second < 4; second++)
        assert_between(driving_turn_rate(rig, input_make(1, 0, 1, 0), 60), 59, 61);
    rig_hold(rig, input_make(0, 1, 1, 0), 200);
    assert_between(driving_turn_rate(rig, input_make(0, 1, 1, 0), 60), -61, -59);
    rig_close(rig);
}

static void action_hops_and_only_a_steered_landing_at_speed_starts_a_drift(void **state)
{
    (void)state;
    const struct {
        float speed, steer;
        int level;
    } cases[] = {{20, 0, 0}, {2.5f, 1, 0}, {4, 1, 1}, {20, -1, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = driving_pad("kart", "asphalt", cases[i].speed);
        Input input = input_make(0.1f, 0, cases[i].steer, BUTTON_ACTION);
        rig_hold(rig, input, 10);
        assert_false(rig->motion->grounded);
        assert_int_equal(rig->motion->drift_level, 0);
        rig_hold(rig, input, 20);
        assert_true(rig->motion->grounded);
        rig_hold(rig, input_make(0.1f, 0, 1, BUTTON_ACTION), 10);
        assert_int_equal(rig->motion->drift_level, cases[i].level);
        assert_int_equal(rig_count(rig, EVENT_JUMP, ANY_DETAIL), 1);
        rig_close(rig);
    }
}

static void a_drift_keeps_its_side_thrusts_30_degrees_out_and_yaws_40_give_or_take_30(void **state)
{
    (void)state;
    for (int way = -1; way <= 1; way += 2) {
        float side = (float)way;
        Rig *rig = cruising();
        begin_drift(rig, side);
        for (int steer = 1; steer >= -1; steer--) {
            rig_hold(rig, drifting(side * (float)steer), 12);
            assert_between(side * driving_turn_rate(rig, drifting(side * (float)steer), 40), 39 + 30 * steer,
                           41 + 30 * steer);
            assert_between(side * driving_slip(rig), 28, 32);
        }
        rig_close(rig);
    }
}

static void levels_arrive_at_once_and_after_42_and_84_ticks(void **state)
{
    (void)state;
    Rig *rig = cruising();
    begin_drift(rig, 1);
    int start = rig->world->tick;
    assert_true(rig->motion->grounded);
    rig_hold(rig, drifting(0), 200);
    for (int level = 1; level <= 3; level++) {
        assert_int_equal(rig_count(rig, EVENT_DRIFT, level), 1);
        assert_int_equal(rig_last(rig, EVENT_DRIFT, level)->tick, start + 42 * (level - 1));
    }
    rig_close(rig);
}

static void each_level_boosts_more_and_from_the_second_sends_a_shockwave(void **state)
{
    (void)state;
    float last_peak = 27, last_gain = 0;
    for (int level = 1; level <= 3; level++) {
        Rig *rig = cruising();
        begin_drift(rig, 1);
        rig_hold(rig, drifting(-1), 42 * level - 4);
        float peak = 0, gain = 0;
        for (int tick = 0; tick < 150; tick++) {
            rig_step(rig, THROTTLE);
            peak = greater(peak, rig_speed(rig));
            gain += (rig_speed(rig) - 25) * TICK_SECONDS;
        }
        assert_between(peak, last_peak + 0.5f, 34);
        assert_between(gain, last_gain + 0.5f, 12);
        assert_between(rig_speed(rig), 24.8, 25.1);
        assert_int_equal(rig_count(rig, EVENT_BOOST, ANY_DETAIL), 1);
        assert_int_equal(rig_count(rig, EVENT_SHOCKWAVE, ANY_DETAIL), level >= 2);
        assert_true(rig->world->score.points > 0 && rig->world->score.combo > 0);
        last_peak = peak, last_gain = gain;
        rig_close(rig);
    }
}

static void slowing_below_the_threshold_ends_a_drift_with_no_boost(void **state)
{
    (void)state;
    Rig *rig = cruising();
    begin_drift(rig, 1);
    rig_hold(rig, drifting(0), 90);
    while (rig->motion->drift_level > 0) rig_step(rig, input_make(0, 1, 0, BUTTON_ACTION));
    assert_between(rig_speed(rig), 2.7, 3.3);
    rig_hold(rig, THROTTLE, 30);
    assert_int_equal(rig_count(rig, EVENT_BOOST, ANY_DETAIL), 0);
    rig_close(rig);
}

/// The length of the path covered in 15 s, which flatters a weaving kart. With `hold` -1 it only drives.
static float tapped_distance(Rig *rig, float speed, int hold, int rest)
{
    rig_restart(rig);
    driving_place(rig, 400, 0, speed);
    float distance = 0, side = 1;
    int held = 0, resting = 0;
    for (int tick = 0; tick < 900; tick++) {
        bool drifts = rig->motion->drift_level > 0;
        if (drifts && held++ == hold) held = 0, resting = rest, side = -side;
        bool taps = hold >= 0 && tick > 45 && resting-- <= 0;
        rig_step(rig, taps ? drifting(drifts ? -side : 0.05f * side) : THROTTLE);
        assert_int_equal(rig->world->phase, PHASE_RIDING);
        distance += vec_length(vec_flatten(rig->motion->velocity, AXIS_Y)) * TICK_SECONDS;
    }
    assert_int_equal(rig_count(rig, EVENT_BOOST, ANY_DETAIL) > 0, hold >= 0);
    assert_int_equal(rig_count(rig, EVENT_DRIFT, 2), 0);
    return distance;
}

static void tapping_out_level_1_drifts_down_a_straight_gains_nothing(void **state)
{
    (void)state;
    const int holds[] = {0, 10, 25, 40}, rests[] = {1, 8, 20, 45, 120};
    for (int speed = 0; speed <= 25; speed += 25) {
        Rig *rig = driving_pad("kart", "asphalt", 0);
        float plain = tapped_distance(rig, (float)speed, -1, 0);
        for (int i = 0; i < COUNT_OF(holds); i++) {
            for (int j = 0; j < COUNT_OF(rests); j++)
                assert_between(tapped_distance(rig, (float)speed, holds[i], rests[j]) / plain, 0.1, 1);
        }
        rig_close(rig);
    }
}

static void on_a_twisty_lap_a_drifting_bot_beats_the_same_bot_without(void **state)
{
    (void)state;
    Rig *rig = rig_track(
        "kart", "{'piece': 'straight', 'length': 50, 'width': 12}, {'piece': 'curve', 'angle': 90, 'radius': 30},"
                "{'piece': 'curve', 'angle': -150, 'radius': 25}, {'piece': 'straight', 'length': 20}, {'piece': "
                "'curve', 'angle': 120, 'radius': 35},"
                "{'piece': 'curve', 'angle': -120, 'radius': 22}, {'piece': 'curve', 'angle': 100, 'radius': 40}, "
                "{'piece': 'straight', 'length': 40}");
    int ticks[2];
    for (int plain = 0; plain < 2; plain++) {
        rig_restart(rig);
        assert_true(rig_ride(rig, (BotOptions){.kind = BOT_EXPERT, .no_stunts = plain}));
        assert_int_equal(rig->world->faults, 0);
        assert_int_equal(rig_count(rig, EVENT_DRIFT, 2) == 0, plain);
        ticks[plain] = rig->world->finish_tick;
    }
    assert_between((float)ticks[0] / (float)ticks[1], 0.75, 0.96);
    rig_close(rig);
}

static void it_aligns_smoothly_to_a_slope(void **state)
{
    (void)state;
    Rig *rig = rig_track("kart", "{'piece': 'straight', 'length': 20}, {'piece': 'straight', 'length': 120, 'rise': "
                                 "25}, {'piece': 'straight', 'length': 50}");
    float steepest = 0;
    while (rig->world->phase == PHASE_RIDING) {
        float before = rig_pitch(rig);
        rig_step(rig, input_make(0.5f, 0, 0, 0));
        Station station = track_sample_spot(&rig->course->track, rig->world->player.spot);
        assert_between(vec_dot(motion_up(rig->motion), station.up), cosine(3 * DEGREES), 1.001);
        assert_between(rig_pitch(rig) - before, -0.5, 0.5);
        steepest = greater(steepest, before);
    }
    assert_between(steepest, 15, 20);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thrust_ramps_up_to_25_metres_a_second_and_ramps_down),
        cmocka_unit_test(it_turns_60_degrees_a_second_not_at_rest_and_the_other_way_in_reverse),
        cmocka_unit_test(action_hops_and_only_a_steered_landing_at_speed_starts_a_drift),
        cmocka_unit_test(a_drift_keeps_its_side_thrusts_30_degrees_out_and_yaws_40_give_or_take_30),
        cmocka_unit_test(levels_arrive_at_once_and_after_42_and_84_ticks),
        first_rules_test(each_level_boosts_more_and_from_the_second_sends_a_shockwave),
        cmocka_unit_test(slowing_below_the_threshold_ends_a_drift_with_no_boost),
        first_rules_test(tapping_out_level_1_drifts_down_a_straight_gains_nothing),
        cmocka_unit_test(on_a_twisty_lap_a_drifting_bot_beats_the_same_bot_without),
        cmocka_unit_test(it_aligns_smoothly_to_a_slope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
