#include "sim/car/tyre.h"
#include "tests/support/driving.h"

static void a_tyre_peaks_and_then_slides_within_its_ellipse(void **state)
{
    (void)state;
    TyreInput tyre = {.speed_along = 20,
                      .most_along = 3000,
                      .most_across = 2000,
                      .peak_slip = 0.1f,
                      .sliding_grip = 0.8f,
                      .along_share = 0.5f,
                      .stopping = 1e6f,
                      .seconds = TICK_SECONDS};
    const float speeds[] = {0.5f, 2, 10}, forces[] = {-875, -2000, -1600};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        tyre.speed_across = speeds[i];
        assert_between(tyre_force(&tyre, &(Stretch){0}).across, forces[i] - 60, forces[i] + 60);
    }
    for (int across = -20; across <= 20; across++) {
        for (int drive = -10; drive <= 10; drive++) {
            tyre.speed_across = (float)across / 4;
            tyre.drive = (float)drive * 500;
            TyreForce force = tyre_force(&tyre, &(Stretch){0});
            assert_between(vec_length(vec(force.along / tyre.most_along, force.across / tyre.most_across, 0)), 0,
                           1.001);
        }
    }
}

static void it_shifts_up_through_every_gear_and_the_revs_fall_each_time(void **state)
{
    (void)state;
    Rig *rig = driving_pad("car", "asphalt", 0);
    const CarState *car = &rig->world->player.car;
    for (int gear = 2; gear <= rig->course->vehicles[VEHICLE_CAR].car.gears; gear++) {
        while (car->gear < gear && rig->world->tick < 2000) rig_step(rig, THROTTLE);
        float revs = rig->motion->revs;
        rig_hold(rig, THROTTLE, 12);
        assert_int_equal(car->gear, gear);
        assert_between(rig->motion->revs, 0.4, revs - 0.08);
    }
    rig_close(rig);
}

static void a_car_that_is_set_moving_takes_the_gear_for_its_speed(void **state)
{
    (void)state;
    Rig *rig = driving_pad("car", "asphalt", 30);
    rig_step(rig, THROTTLE);
    assert_int_equal(rig->world->player.car.gear, 4);
    assert_between(rig_speed(rig), 30, 30.1);
    rig_close(rig);
}

static void the_brake_stops_it_then_backs_it_up_and_the_throttle_undoes_that(void **state)
{
    (void)state;
    Rig *rig = driving_pad("car", "asphalt", 15);
    rig_hold(rig, BRAKE, 420);
    assert_between(rig->motion->velocity.x, -10.5, -9);
    assert_between(driving_turn_rate(rig, input_make(0, 1, 1, 0), 180), -45, -15);
    assert_between(fabsf(driving_slip(rig)), 165, 180);
    rig_hold(rig, THROTTLE, 240);
    assert_between(vec_dot(rig->motion->velocity, motion_forward(rig->motion)), 8, 20);
    rig_close(rig);
}

static void it_walks_round_a_full_lock_circle_without_a_shudder(void **state)
{
    (void)state;
    Rig *rig = driving_pad("car", "asphalt", 1.4f);
    Input creep = input_make(0.07f, 0, 1, 0);
    float rate = (rig_hold(rig, creep, 60), driving_turn_rate(rig, creep, 1));
    for (int i = 0; i < 240; i++) {
        float next = driving_turn_rate(rig, creep, 1);
        assert_between(next, greater(rate - 0.3f, 8), rate + 0.3f);
        rate = next;
    }
    rig_close(rig);
}

static void it_rests_on_a_15_degree_slope_with_the_handbrake_on(void **state)
{
    (void)state;
    // The middle of a hill is half as steep again as the whole of it.
    Rig *rig = rig_track("car", "{'piece': 'straight', 'length': 200, 'rise': 35.8, 'width': 100}");
    for (int heading = 0; heading < 360; heading += 45) {
        driving_place(rig, rig->course->track.length / 2, 0, 0);
        assert_between(rig_pitch(rig), 14.9, 16);
        rig->motion->rotation = quat_mul(rig->motion->rotation, quat_about(AXIS_Y, (float)heading * DEGREES));
        Vec3 placed = rig->motion->position;
        rig_hold(rig, HANDBRAKE, 150);
        Vec3 settled = rig->motion->position;
        rig_hold(rig, HANDBRAKE, 600);
        assert_between(vec_distance(placed, settled), 0, 0.15);
        assert_between(vec_distance(settled, rig->motion->position), 0, 0.002);
    }
    rig_hold(rig, HANDS_OFF, 120);
    assert_between(rig_speed(rig), 1, 6);
    rig_close(rig);
}

static void no_use_of_the_arrow_keys_spins_it_at_any_speed_on_any_terrain(void **state)
{
    (void)state;
    const char *terrains[] = {"asphalt", "gravel", "mud", "grass", "snow", "sand"};
    for (int i = 0; i < COUNT_OF(terrains); i++) {
        Rig *rig = driving_pad("car", terrains[i], 0);
        for (int period = 10; period <= 80; period *= 2) {
            for (int pedals = 0; pedals < 3; pedals++) {
                driving_place(rig, 400, 0, 45);
                for (int tick = 0; tick < 300 && rig_speed(rig) > 12; tick++) {
                    rig_step(rig, input_make(pedals == 1, pedals == 2, tick / period % 2 ? -1 : 1, 0));
                    assert_between(driving_slip(rig), -12, 12);
                    assert_between(motion_up(rig->motion).y, 0.98, 1.001);
                }
            }
        }
        rig_close(rig);
    }
}

static void a_key_takes_hold_within_a_third_of_a_second_and_lets_go_as_cleanly(void **state)
{
    (void)state;
    for (int speed = 15; speed <= 45; speed += 15) {
        Rig *rig = driving_pad("car", "asphalt", (float)speed);
        rig_hold(rig, input_make(0.5f, 0, 1, 0), 19);
        Vec3 before = rig->motion->velocity;
        rig_step(rig, input_make(0.5f, 0, 1, 0));
        assert_between((rig->motion->velocity.z - before.z) * TICKS_PER_SECOND / GRAVITY, 0.7, 1.1);
        rig_hold(rig, input_make(0.5f, 0, 1, 0), 60);
        rig_hold(rig, THROTTLE, 45);
        for (int i = 0; i < 60; i++) assert_between(driving_turn_rate(rig, THROTTLE, 1), -1, 1);
        rig_close(rig);
    }
}

static void a_handbrake_slide_holds_its_angle_ends_cleanly_and_pays_a_boost(void **state)
{
    (void)state;
    const char *terrains[] = {"asphalt", "gravel", "snow"};
    for (int i = 0; i < COUNT_OF(terrains); i++) {
        Rig *rig = driving_pad("car", terrains[i], 25);
        Input slide = input_make(1, 0, 1, BUTTON_ACTION);
        rig_hold(rig, slide, 70);
        for (int tick = 0; tick < 90; tick++) {
            rig_step(rig, slide);
            assert_between(driving_slip(rig), 25, 37);
        }
        rig_hold(rig, THROTTLE, 100);
        assert_between(driving_slip(rig), -4, 5);
        assert_int_equal(rig_count(rig, EVENT_DRIFT, ANY_DETAIL), 3);
        assert_int_equal(rig_count(rig, EVENT_TRICK, TRICK_DRIFT), 1);
        assert_int_equal(rig_count(rig, EVENT_BOOST, ANY_DETAIL), 1);
        rig_close(rig);
    }
}

static void braking_astride_two_terrains_pulls_it_toward_the_grip(void **state)
{
    (void)state;
    for (int side = -1; side <= 1; side += 2) {
        Rig *rig = rig_track("car",
                             "{'piece': 'straight', 'length': 400, 'width': 100, 'items': [{'item': 'region', "
                             "'at': 200, 'side': %d, 'width': 50, 'length': 400, 'terrain': 'grass'}]}",
                             25 * side);
        driving_place(rig, 20, 0, 28);
        rig_hold(rig, HANDS_OFF, 30);
        assert_int_not_equal(rig->motion->wheels[0].terrain, rig->motion->wheels[1].terrain);
        rig_hold(rig, BRAKE, 150);
        assert_between(rig->motion->position.z * (float)-side, 0.5, 5);
        assert_between(rig_heading(rig) * (float)-side, 1.5, 20);
        rig_close(rig);
    }
}

static void sliding_wears_the_tyres_and_worn_ones_grip_less(void **state)
{
    (void)state;
    Rig *rig = driving_pad("car", "asphalt", 20);
    ChassisState *chassis = &rig->world->player.car.chassis;
    rig_hold(rig, input_make(0.2f, 0, 0, 0), 300);
    assert_between(chassis_wear(chassis), 0, 0.001);
    rig_hold(rig, input_make(1, 0, 1, BUTTON_ACTION), 600);
    assert_between(chassis_wear(chassis), 0.03, 0.2);

    float rates[2];
    for (int worn = 0; worn < 2; worn++) {
        driving_place(rig, 400, 0, 20);
        for (int i = 0; i < MAX_WHEELS; i++) chassis->corners[i].wear = (float)worn;
        rig_hold(rig, input_make(0.2f, 0, 1, 0), 120);
        rates[worn] = driving_turn_rate(rig, input_make(0.2f, 0, 1, 0), 60) * rig_speed(rig);
    }
    assert_between(rates[1] / rates[0], 0.75, 0.86);
    assert_true(library_terrain(rig->library, "asphalt")->lateral == 1);
    rig_close(rig);
}

static void it_rolls_back_off_its_roof_but_a_wall_head_on_at_speed_is_a_crash(void **state)
{
    (void)state;
    Rig *rig =
        rig_track("car", "{'piece': 'straight', 'length': 200, 'items': [{'item': 'block', 'at': 100, 'width': 0}]}");
    rig->motion->rotation = quat_about(AXIS_X, PI);
    rig->motion->position.y = 0.9f;
    rig_hold(rig, THROTTLE, 100);
    assert_between(motion_up(rig->motion).y, 0.99, 1.001);
    assert_int_equal(rig->world->faults, 0);
    for (int speed = 15; speed <= 35; speed += 20) {
        rig_restart(rig);
        driving_place(rig, 90, 0, (float)speed);
        rig_hold(rig, HANDS_OFF, 45);
        assert_int_equal(rig_count(rig, EVENT_CRASH, CRASH_WALL), speed > 30);
        assert_non_null(rig_last(rig, EVENT_BUMP, ANY_DETAIL));
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tyre_peaks_and_then_slides_within_its_ellipse),
        cmocka_unit_test(it_shifts_up_through_every_gear_and_the_revs_fall_each_time),
        cmocka_unit_test(a_car_that_is_set_moving_takes_the_gear_for_its_speed),
        cmocka_unit_test(the_brake_stops_it_then_backs_it_up_and_the_throttle_undoes_that),
        cmocka_unit_test(it_walks_round_a_full_lock_circle_without_a_shudder),
        cmocka_unit_test(it_rests_on_a_15_degree_slope_with_the_handbrake_on),
        cmocka_unit_test(no_use_of_the_arrow_keys_spins_it_at_any_speed_on_any_terrain),
        cmocka_unit_test(a_key_takes_hold_within_a_third_of_a_second_and_lets_go_as_cleanly),
        first_rules_test(a_handbrake_slide_holds_its_angle_ends_cleanly_and_pays_a_boost),
        cmocka_unit_test(braking_astride_two_terrains_pulls_it_toward_the_grip),
        cmocka_unit_test(sliding_wears_the_tyres_and_worn_ones_grip_less),
        cmocka_unit_test(it_rolls_back_off_its_roof_but_a_wall_head_on_at_speed_is_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
