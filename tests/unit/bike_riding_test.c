#include "tests/support/rig.h"

#include "base/random.h"
#include "sim/tick.h"

#define PAD "{'piece': 'straight', 'length': 2000, 'width': 1000}"

static Input steering(float steer)
{
    return input_make(1, 0, steer, 0);
}

static void stands_still_without_jitter(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", PAD);
    Vec3 start = rig->motion->position;
    assert_between(start.x, 0, 5);
    for (int tick = 0; tick < 600; tick++) {
        rig_step(rig, HANDS_OFF);
        assert_between(vec_distance(rig->motion->position, start), 0, 0.001);
        assert_between(rig_speed(rig), 0, 0.002);
        assert_between(rig_pitch(rig), -0.02, 0.02);
        assert_true(rig->motion->grounded);
    }
    rig_close(rig);
}

static void stays_put_at_a_checkpoint_on_a_hill(void **state)
{
    (void)state;
    Rig *rig = rig_track(
        "bike", "{'piece': 'straight', 'length': 60, 'rise': 10, 'items': [{'item': 'checkpoint', 'at': 30}]}");
    world_start_at(rig->world, rig->course, 1);
    rig_hold(rig, HANDS_OFF, 60);
    Vec3 settled = rig->motion->position;
    rig_hold(rig, HANDS_OFF, 600);
    assert_between(vec_distance(rig->motion->position, settled), 0, 0.02);
    rig_close(rig);
}

static void moves_from_the_first_tick_and_tops_out_at_30(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", PAD);
    rig_step(rig, THROTTLE);
    assert_true(rig->motion->velocity.x > 0.1f);
    rig_hold(rig, THROTTLE, 180);
    assert_between(rig_speed(rig), 24, 28);
    rig_hold(rig, THROTTLE, 900);
    assert_between(rig_speed(rig), 29.5, 30.5);
    rig_close(rig);
}

static void brakes_to_a_stop_and_stays_there(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", PAD);
    rig_launch(rig, 30);
    rig_hold(rig, (Input){.brake = PEDAL_FULL}, 180);
    assert_between(rig->motion->position.x, 20, 35);
    assert_between(rig_speed(rig), 0, 0.01);
    rig_close(rig);
}

static void crosses_seams_at_top_speed_with_no_hop_or_lost_speed(void **state)
{
    (void)state;
    Arena arena = {0};
    Text pieces = {.arena = &arena};
    for (int i = 0; i < 400; i++)
        text_print(&pieces, "{'piece': 'straight', 'length': %g, 'width': %d},", 0.7 + i % 5, i % 7 ? 10 : 60);
    Rig *rig = rig_track("bike", "%s", pieces.data);
    rig_launch(rig, 30);
    rig_hold(rig, THROTTLE, 90);
    float height = rig->motion->position.y;
    while (rig->world->phase == PHASE_RIDING) {
        rig_step(rig, THROTTLE);
        assert_true(rig->motion->wheels[0].grounded && rig->motion->wheels[1].grounded);
        assert_between(rig->motion->position.y - height, -0.002, 0.002);
        assert_between(rig_speed(rig), 29.95, 30.05);
    }
    assert_int_equal(rig->world->phase, PHASE_FINISHED);
    rig_close(rig);
    arena_free(&arena);
}

static void never_passes_through_a_wall_at_up_to_80(void **state)
{
    (void)state;
    for (int speed = 6; speed <= 80; speed += 2) {
        Rig *rig = rig_track("bike",
                             "{'piece': 'straight', 'length': 100, 'items': [{'item': '%s', 'at': %g, 'length': 0.05, "
                             "'tall': 20, 'width': 0}]}",
                             speed % 4 ? "wall" : "block", 8 + speed * 0.013);
        rig_launch(rig, (float)speed);
        for (int tick = 0; tick < 90; tick++) {
            rig_step(rig, THROTTLE);
            assert_between(rig->motion->position.x, -20, 8 + speed * 0.013);
        }
        if (speed <= 12 || speed >= 20) assert_int_equal(rig_count(rig, EVENT_CRASH, CRASH_WALL), speed >= 20);
        rig_close(rig);
    }
}

static void never_passes_through_a_ramp_at_up_to_80(void **state)
{
    (void)state;
    for (int speed = 20; speed <= 80; speed += 5) {
        for (int rise = 1; rise <= 8; rise++) {
            Rig *rig = rig_track("bike",
                                 "{'piece': 'straight', 'length': 10}, {'piece': 'ramp', 'length': 10, 'rise': %d}, "
                                 "{'piece': 'straight', 'length': 900}",
                                 rise);
            rig_launch(rig, (float)speed);
            for (int tick = 0; tick < 90; tick++) {
                rig_step(rig, THROTTLE);
                assert_between(rig->world->player.spot.height, 0.3, 1000);
            }
            assert_int_equal(rig->world->faults, 0);
            rig_close(rig);
        }
    }
}

static void holds_a_40_m_curve_at_25(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 30}, {'piece': 'curve', 'angle': 180, 'radius': 40}, "
                                 "{'piece': 'straight', 'length': 10}");
    rig_launch(rig, 25);
    float most_bank = 0;
    while (rig->world->phase == PHASE_RIDING) {
        // Keys only: steer whenever the bike will be left of the centre in a moment.
        const Vehicle *bike = &rig->world->player;
        Station here = track_sample_spot(&rig->course->track, bike->spot);
        float soon = bike->spot.side + 0.4f * vec_dot(rig->motion->velocity, here.right);
        rig_step(rig, input_make(rig_speed(rig) < 25.2f, 0, here.curvature > 0 && soon < 0, 0));
        assert_between(bike->spot.side, -2, 2);
        assert_between(rig_speed(rig), 24.7, 26);
        most_bank = greater(most_bank, rig->motion->bank / DEGREES);
    }
    assert_int_equal(rig->world->phase, PHASE_FINISHED);
    assert_between(most_bank, 25, 35);
    rig_close(rig);
}

static void steers_freely_on_a_wide_pad(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", PAD);
    rig_hold(rig, THROTTLE, 600);
    rig_hold(rig, steering(1), 30);
    rig_hold(rig, THROTTLE, 30);
    float heading = rig_heading(rig);
    assert_between(heading, 15, 25);
    assert_true(rig->motion->velocity.z > 5);
    rig_hold(rig, THROTTLE, 120);
    assert_between(rig_heading(rig) - heading, -0.2, 0.2);
    assert_between(rig_speed(rig), 29.5, 30.5);
    rig_close(rig);
}

static void a_tap_changes_lane_and_straightens_out(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 500}");
    rig_launch(rig, 30);
    rig_hold(rig, steering(-1), 15);
    rig_hold(rig, THROTTLE, 75);
    assert_between(rig->world->player.spot.side, -2.5, -1.2);
    assert_between(rig_heading(rig), -0.5, 0.5);
    rig_close(rig);
}

static void does_not_take_a_bend_by_itself(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 80}, {'piece': 'curve', 'angle': 90, 'radius': 60}");
    rig_hold(rig, THROTTLE, 480);
    assert_int_equal(rig_count(rig, EVENT_CRASH, CRASH_FALL), 1);
    rig_close(rig);
}

static void a_rail_guides_it_round_at_a_cost_in_speed(void **state)
{
    (void)state;
    Rig *rig = rig_track(
        "bike",
        "{'piece': 'straight', 'length': 150}, {'piece': 'curve', 'angle': 180, 'radius': 40, 'rails': 'both'}");
    while (rig->world->phase == PHASE_RIDING) rig_step(rig, THROTTLE);
    assert_int_equal(rig->world->phase, PHASE_FINISHED);
    assert_between(rig_speed(rig), 12, 26);
    rig_close(rig);
}

static void stands_square_to_a_bank(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 300, 'bank': 35}");
    while (rig->world->player.spot.distance < 150) {
        rig_step(rig, THROTTLE);
        assert_true(rig->motion->grounded);
    }
    Station here = track_sample_spot(&rig->course->track, rig->world->player.spot);
    assert_between(here.right.y, -0.58, -0.56);
    assert_between(vec_dot(motion_up(rig->motion), here.up), 0.999, 1.001);
    rig_close(rig);
}

static Rig *ride_a_loop(int run_up)
{
    Rig *rig = rig_track(
        "bike",
        "{'piece': 'straight', 'length': %d}, {'piece': 'loop', 'radius': 8}, {'piece': 'straight', 'length': 30}",
        run_up);
    while (rig->world->phase == PHASE_RIDING && rig->world->tick < 1200) rig_step(rig, THROTTLE);
    return rig;
}

static void clears_a_loop_at_speed_on_the_throttle_alone(void **state)
{
    (void)state;
    for (int run_up = 30; run_up <= 240; run_up *= 2) {
        Rig *rig = ride_a_loop(run_up);
        assert_int_equal(rig->world->phase, PHASE_FINISHED);
        assert_int_equal(rig_count(rig, EVENT_JUMP, ANY_DETAIL), 0);
        assert_between(rig->world->player.spot.side, -1.5, 1.5);
        rig_close(rig);
    }
}

static void falls_off_a_loop_when_too_slow(void **state)
{
    (void)state;
    Rig *rig = ride_a_loop(8);
    assert_true(rig_count(rig, EVENT_JUMP, ANY_DETAIL) > 0);
    assert_int_equal(rig->world->phase, PHASE_CRASHED);
    rig_close(rig);
}

static void loose_ground_is_slower(void **state)
{
    (void)state;
    float reached[2];
    for (int i = 0; i < 2; i++) {
        Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 500, 'terrain': '%s'}", i ? "sand" : "asphalt");
        rig_hold(rig, THROTTLE, 180);
        reached[i] = rig_speed(rig);
        rig_close(rig);
    }
    assert_between(reached[1] / reached[0], 0.4, 0.7);
}

static void random_riding_never_breaks_it(void **state)
{
    (void)state;
    Rig *rig = rig_track(
        "bike",
        "{'piece': 'straight', 'length': 50, 'rails': 'both', 'items': [{'item': 'kicker', 'at': 30, 'side': 2},"
        " {'item': 'block', 'at': 40, 'side': -3}]}, {'piece': 'curve', 'angle': 60, 'radius': 50, 'bank': 30, "
        "'rails': 'both'},"
        "{'piece': 'straight', 'length': 30, 'rise': -4, 'rails': 'both'}, {'piece': 'loop', 'radius': 7, 'rails': "
        "'both'},"
        "{'piece': 'ramp', 'length': 10, 'rise': 3}, {'piece': 'straight', 'length': 200, 'width': 60}");
    Random random = {7};
    for (int run = 0; run < 30; run++) {
        rig_restart(rig);
        for (int press = 0; press < 60; press++) {
            float steer = (float)random_below(&random, 3) - 1;
            bool brake = random_below(&random, 8) == 0;
            Input input = input_make(1, brake, steer, (unsigned)random_below(&random, 4));
            for (int tick = random_below(&random, 40); tick >= 0; tick--) {
                rig_step(rig, input);
                const TrackSpot *spot = &rig->world->player.spot;
                assert_between(rig_speed(rig), 0, 45);
                bool inside_the_slab = fabsf(spot->side) < 4 && spot->height < 0.1f && spot->height > -0.7f;
                assert_false(inside_the_slab && spot->distance > 0 && spot->distance < 130);
            }
        }
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stands_still_without_jitter),
        second_rules_test(stays_put_at_a_checkpoint_on_a_hill),
        cmocka_unit_test(moves_from_the_first_tick_and_tops_out_at_30),
        cmocka_unit_test(brakes_to_a_stop_and_stays_there),
        cmocka_unit_test(crosses_seams_at_top_speed_with_no_hop_or_lost_speed),
        cmocka_unit_test(never_passes_through_a_wall_at_up_to_80),
        cmocka_unit_test(never_passes_through_a_ramp_at_up_to_80),
        cmocka_unit_test(holds_a_40_m_curve_at_25),
        cmocka_unit_test(steers_freely_on_a_wide_pad),
        cmocka_unit_test(a_tap_changes_lane_and_straightens_out),
        cmocka_unit_test(does_not_take_a_bend_by_itself),
        cmocka_unit_test(a_rail_guides_it_round_at_a_cost_in_speed),
        cmocka_unit_test(stands_square_to_a_bank),
        cmocka_unit_test(clears_a_loop_at_speed_on_the_throttle_alone),
        cmocka_unit_test(falls_off_a_loop_when_too_slow),
        cmocka_unit_test(loose_ground_is_slower),
        cmocka_unit_test(random_riding_never_breaks_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
