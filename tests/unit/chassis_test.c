// What must hold for both the car and the kart.

#include "base/random.h"
#include "sim/player.h"
#include "tests/support/driving.h"

#include <string.h>

static const char *const VEHICLES[] = {"car", "kart"};
#define EACH_VEHICLE(name) \
    for (int kind_ = 0; kind_ < 2; kind_++) \
        for (const char *(name) = VEHICLES[kind_]; (name); (name) = NULL)

static void it_stands_still_where_it_is_placed(void **state)
{
    (void)state;
    EACH_VEHICLE(vehicle)
    {
        Rig *rig = driving_pad(vehicle, "asphalt", 0);
        Vec3 start = rig->motion->position;
        for (int tick = 0; tick < 300; tick++) {
            rig_step(rig, HANDS_OFF);
            assert_between(vec_distance(start, rig->motion->position), 0, 0.001);
        }
        rig_close(rig);
    }
}

static void it_passes_through_no_wall_or_rail_at_up_to_80_metres_a_second(void **state)
{
    (void)state;
    EACH_VEHICLE(vehicle)
    {
        Rig *rig = rig_track(vehicle, "{'piece': 'straight', 'length': 400, 'width': 12, 'rails': 'both', 'items': ["
                                      "{'item': 'wall', 'at': 300, 'length': 0.05, 'width': 0, 'tall': 4}]}");
        for (int speed = 10; speed <= 80; speed += 7) {
            for (int angle = 0; angle <= 90; angle += 10) {
                rig_restart(rig);
                driving_place(rig, angle == 0 ? 290 : 50, 0, (float)speed);
                driving_turn(rig, (float)angle);
                for (int tick = 0; tick < 45; tick++) {
                    rig_step(rig, THROTTLE);
                    Vec3 at = rig->motion->position;
                    if (at.x > 300 || fabsf(at.z) > 6 || at.y < 0 || at.y > 1.5f)
                        fail_msg("a %s at %d m/s and %d degrees got to %g, %g, %g", vehicle, speed, angle, at.x, at.y,
                                 at.z);
                }
            }
        }
        rig_close(rig);
    }
}

static void grazing_a_rail_costs_speed_by_its_angle_and_no_control(void **state)
{
    (void)state;
    EACH_VEHICLE(vehicle)
    {
        Rig *rig = rig_track(vehicle, "{'piece': 'straight', 'length': 400, 'rails': 'both'}");
        float top = rig->course->vehicles[rig->motion->kind].top_speed;
        for (int angle = 5; angle <= 25; angle += 10) {
            driving_place(rig, 20, 3, top);
            driving_turn(rig, (float)angle);
            rig_hold(rig, THROTTLE, 60);
            assert_between(rig_speed(rig) / top, 0.95 - 0.012 * angle, 1);
            assert_between(rig_heading(rig), -10, 2);
        }
        assert_int_equal(rig->world->faults, 0);
        rig_close(rig);
    }
}

static void it_clears_a_loop_hands_off_at_speed_and_not_when_slow(void **state)
{
    (void)state;
    EACH_VEHICLE(vehicle)
    {
        Rig *rig = rig_track(
            vehicle,
            "{'piece': 'straight', 'length': 40}, {'piece': 'loop', 'radius': 8}, {'piece': 'straight', 'length': 30}");
        const float speeds[] = {8, 24, 33, 45, 53};
        for (int i = 0; i < COUNT_OF(speeds); i++) {
            rig_restart(rig);
            driving_place(rig, 36, 0, speeds[i]);
            while (rig->world->phase == PHASE_RIDING && rig->world->tick < 300)
                rig_step(rig, i > 0 ? THROTTLE : HANDS_OFF);
            if ((rig->world->phase == PHASE_FINISHED) != (i > 0))
                fail_msg("a %s at %g m/s got to %g m", vehicle, speeds[i], rig->world->player.spot.distance);
            if (i > 0)
                assert_between(rig_speed(rig),
                               0.75f * lesser(speeds[i], rig->course->vehicles[rig->motion->kind].top_speed),
                               speeds[i] + 6);
        }
        rig_close(rig);
    }
}

static void it_lands_jumps_on_its_wheels_with_the_throttle_held(void **state)
{
    (void)state;
    EACH_VEHICLE(vehicle)
    {
        for (int rise = 1; rise <= 6; rise++) {
            Rig *rig = rig_track(
                vehicle,
                "{'piece': 'straight', 'length': 30, 'width': 100}, {'piece': 'ramp', 'length': 12, 'rise': %d},"
                "{'piece': 'gap', 'length': 8, 'rise': %d}, {'piece': 'straight', 'length': 300}",
                rise, -rise);
            for (int speed = 20; speed <= 45; speed += 12) {
                rig_restart(rig);
                driving_place(rig, 20, 0, (float)speed);
                while (rig->motion->position.x < 45 || !rig->motion->grounded) {
                    assert_int_equal(rig->world->phase, PHASE_RIDING);
                    rig_step(rig, input_make(1, 0, rig->motion->grounded ? 0 : 0.3f, 0));
                }
                assert_int_equal(rig_count(rig, EVENT_LAND, 1), 1);
                assert_between(rig_pitch(rig), -15, 15);
                for (int tick = 0; tick < 45; tick++) {
                    rig_step(rig, THROTTLE);
                    assert_between(rig->motion->position.y, 0.05, 1.1);
                }
                assert_between(driving_slip(rig), -5, 5);
            }
            rig_close(rig);
        }
    }
}

static void a_boost_pad_speeds_it_up_for_a_while(void **state)
{
    (void)state;
    EACH_VEHICLE(vehicle)
    {
        Rig *rig = rig_track(vehicle, "{'piece': 'straight', 'length': 1500, 'items': [{'item': 'boost', 'at': 30}]}");
        float top = rig->course->vehicles[rig->motion->kind].top_speed;
        driving_place(rig, 25, 0, top);
        rig_hold(rig, THROTTLE, 50);
        assert_between(rig_speed(rig), top + 3, top + 8.5f);
        rig_hold(rig, THROTTLE, 900);
        assert_between(rig_speed(rig), top - 0.5f, top + 0.5f);
        rig_close(rig);
    }
}

static void a_moving_platform_carries_it(void **state)
{
    (void)state;
    EACH_VEHICLE(vehicle)
    {
        Rig *rig = rig_track(
            vehicle,
            "{'piece': 'straight', 'length': 100, 'width': 40, 'items': [{'item': 'platform', 'at': 50, 'height': 1,"
            "'length': 8, 'width': 8, 'move': [3, 2, 3], 'seconds': 3}]}");
        driving_place(rig, 50, 0, 0);
        rig->motion->position.y += 1;
        Vec3 start = rig->motion->position;
        Input parked = rig->motion->kind == VEHICLE_CAR ? HANDBRAKE : HANDS_OFF;
        rig_hold(rig, parked, 180);
        assert_between(vec_distance(vec_sub(rig->motion->position, start), vec(3, 2, 3)), 0, 0.25);
        rig_hold(rig, parked, 180);
        assert_between(vec_distance(rig->motion->position, start), 0, 0.25);
        rig_close(rig);
    }
}

static void its_weight_tips_a_see_saw_and_it_drives_off_the_far_end(void **state)
{
    (void)state;
    EACH_VEHICLE(vehicle)
    {
        Rig *rig = rig_track(
            vehicle, "{'piece': 'straight', 'length': 90, 'items': [{'item': 'seesaw', 'at': 30, 'width': 6}]}");
        float lowest = 0, highest = 0;
        while (rig->world->phase == PHASE_RIDING && rig->world->tick < 1800) {
            rig_step(rig, rig_speed(rig) < 4 ? THROTTLE : HANDS_OFF);
            if (rig->motion->grounded)
                lowest = lesser(lowest, rig_pitch(rig)), highest = greater(highest, rig_pitch(rig));
        }
        assert_int_equal(rig->world->phase, PHASE_FINISHED);
        assert_between(highest, 8, 20);
        assert_between(lowest, -20, -8);
        rig_close(rig);
    }
}

static void a_springy_pad_throws_it_up_and_a_hit_only_slows_it(void **state)
{
    (void)state;
    EACH_VEHICLE(vehicle)
    {
        Rig *rig = rig_track(
            vehicle,
            "{'piece': 'straight', 'length': 400, 'items': [{'item': 'pad', 'at': 150, 'length': 6, 'width': 0}]}");
        driving_place(rig, 20, 0, 24);
        rig->motion->boost = 1;
        rig_hold(rig, THROTTLE, 20);
        assert_true(player_hurt(rig->world, (Harm){.damage = 20, .speed_lost = 0.3f}));
        rig_hold(rig, THROTTLE, 5);
        assert_between(rig_speed(rig), 16, 24);
        float highest = 0;
        while (rig->world->phase == PHASE_RIDING) {
            rig_step(rig, THROTTLE);
            highest = greater(highest, rig->motion->position.y);
        }
        assert_between(highest, 3, 8);
        assert_int_equal(rig->world->faults, 0);
        rig_close(rig);
    }
}

static void a_sharp_crest_or_corner_never_gets_into_its_belly(void **state)
{
    (void)state;
    EACH_VEHICLE(vehicle)
    {
        Rig *rig = rig_track(
            vehicle,
            "{'piece': 'straight', 'length': 60, 'items': [{'item': 'block', 'at': 30, 'length': 0.1, 'width': 0.1}]}");
        driving_place(rig, 30, 0, 0);
        rig->motion->position.y = 3;
        for (int tick = 0; tick < 90 && fabsf(rig->motion->position.x - 30) + fabsf(rig->motion->position.z) < 0.1f;
             tick++) {
            rig_step(rig, HANDS_OFF);
            assert_between(rig->motion->position.y, 2.1, 3);
        }
        rig_close(rig);
    }
}

static Input random_input(Random *random, bool hops)
{
    float throttle = random_below(random, 5) > 0;
    float brake = random_below(random, 6) == 0;
    float steer = (float)random_below(random, 3) - 1;
    return input_make(throttle, brake, steer, hops && random_below(random, 4) == 0 ? BUTTON_ACTION : 0);
}

static void assert_finite(const Motion *motion)
{
    assert_between(vec_length(motion->position) + vec_length(motion->spin) + motion->rotation.w + motion->revs, -1,
                   1e5);
    assert_between(vec_length(motion->velocity), 0, 90);
}

static void random_driving_over_seams_never_leaves_the_ground(void **state)
{
    (void)state;
    EACH_VEHICLE(vehicle)
    {
        Rig *rig =
            rig_track(vehicle, "{'piece': 'straight', 'length': 60, 'width': 40, 'rails': 'both'},"
                               "{'piece': 'curve', 'angle': 70, 'radius': 50, 'terrain': 'grass', 'rails': 'both'},"
                               "{'piece': 'straight', 'length': 0.7, 'terrain': 'mud', 'rails': 'both'},"
                               "{'piece': 'curve', 'angle': -90, 'radius': 22, 'terrain': 'asphalt', 'rails': 'both'},"
                               "{'piece': 'straight', 'length': 900, 'terrain': 'gravel', 'rails': 'both'}");
        for (uint32_t seed = 0; seed < 30; seed++) {
            Random random = {seed};
            rig_restart(rig);
            driving_place(rig, 50, 0, random_between(&random, 0, 45));
            Input input = {0};
            for (int tick = 0; tick < 500 && rig->world->phase == PHASE_RIDING && rig->motion->position.x > 0; tick++) {
                if (random_below(&random, 20) == 0) input = random_input(&random, rig->motion->kind == VEHICLE_CAR);
                rig_step(rig, input);
                assert_finite(rig->motion);
                if (!rig->motion->grounded || fabsf(rig->motion->velocity.y) > 0.5f)
                    fail_msg("%s, seed %u, tick %d: rising at %g m/s", vehicle, seed, tick, rig->motion->velocity.y);
            }
        }
        rig_close(rig);
    }
}

static void random_driving_over_everything_gives_no_nan_and_no_fall_through(void **state)
{
    (void)state;
    EACH_VEHICLE(vehicle)
    {
        Rig *rig =
            rig_track(vehicle, "{'piece': 'straight', 'length': 60, 'width': 16, 'rails': 'both', 'items': ["
                               "{'item': 'kicker', 'at': 25, 'side': 2, 'tall': 1.5}, {'item': 'block', 'at': 45, "
                               "'side': -4}, {'item': 'block', 'at': 50, 'side': 4, 'tall': 0.3}]},"
                               "{'piece': 'curve', 'angle': 90, 'radius': 30, 'bank': 30, 'rise': 4, 'rails': 'both'},"
                               "{'piece': 'ramp', 'length': 10, 'rise': 4, 'rails': 'both'}, {'piece': 'ramp', "
                               "'length': 12, 'rise': -4, 'rails': 'both'},"
                               "{'piece': 'straight', 'length': 40, 'rise': -8, 'terrain': 'snow', 'rails': 'both'},"
                               "{'piece': 'loop', 'radius': 8, 'terrain': 'asphalt', 'rails': 'both'}, {'piece': "
                               "'straight', 'length': 300, 'rails': 'both'}");
        for (uint32_t seed = 0; seed < 60; seed++) {
            Random random = {seed};
            rig_restart(rig);
            float distance = random_between(&random, 0, 170);
            driving_place(rig, distance < 55 ? 10 : distance, 0, random_between(&random, 0, 50));
            Input input = {0};
            for (int tick = 0; tick < 400 && rig->world->phase == PHASE_RIDING; tick++) {
                if (random_below(&random, 20) == 0) input = random_input(&random, true);
                Vec3 from = rig->motion->position;
                rig_step(rig, input);
                assert_finite(rig->motion);
                Vec3 path = vec_sub(rig->motion->position, from);
                const Sweep ray = {from, vec_unit(path, AXIS_Y), vec_length(path), 0, MASK_SOLID};
                Hit hit;
                if (mesh_cast(&rig->course->mesh, &ray, &hit))
                    fail_msg("%s, seed %u, tick %d: went through a face", vehicle, seed, tick);
                if (rig->motion->kind == VEHICLE_KART && rig->world->player.kart.chassis.toppled_ticks > 20)
                    fail_msg("seed %u, tick %d: the kart tipped", seed, tick);
            }
        }
        rig_close(rig);
    }
}

static void any_tuning_that_the_sliders_allow_stays_stable(void **state)
{
    (void)state;
    EACH_VEHICLE(vehicle)
    {
        Rig *rig = driving_pad(vehicle, "sand", 0);
        Course tuned = *rig->course;
        rig->course = &tuned;
        VehicleSpec *spec = &tuned.vehicles[rig->motion->kind];
        for (uint32_t seed = 0; seed < 60; seed++) {
            Random random = {seed};
            for (const Field *field = vehicle_kind_fields[spec->kind]; field->name; field++) {
                float value = (float)(random_below(&random, 2) ? field->min : field->max);
                if (field->type == FIELD_FLOAT) memcpy((char *)&spec->bike + field->offset, &value, sizeof value);
            }
            rig_restart(rig);
            driving_place(rig, 400, 0, 0);
            rig_hold(rig, HANDS_OFF, 180);
            if (rig_speed(rig) + vec_length(rig->motion->spin) > 0.02f)
                fail_msg("%s, seed %u: it shakes at rest", vehicle, seed);
            for (int burst = 0; burst < 10; burst++) {
                rig_hold(rig, random_input(&random, true), 30);
                assert_finite(rig->motion);
                assert_between(rig->motion->position.y, 0, 4);
            }
        }
        rig_close(rig);
    }
}

static void both_bots_finish_the_example_level(void **state)
{
    (void)state;
    EACH_VEHICLE(vehicle)
    {
        Rig *rig =
            rig_track(vehicle, "{'piece': 'straight', 'length': 60}, {'piece': 'curve', 'angle': 45, 'radius': 40},"
                               "{'piece': 'ramp', 'length': 12, 'rise': 3}, {'piece': 'gap', 'length': 10, 'rise': -3},"
                               "{'piece': 'straight', 'length': 50, 'terrain': 'sand', 'items': [{'item': "
                               "'checkpoint', 'at': 25}, {'item': 'turret', 'at': 40, 'side': -8}]},"
                               "{'piece': 'straight', 'length': 90, 'terrain': 'asphalt'}, {'piece': 'loop', 'radius': "
                               "8}, {'piece': 'straight', 'length': 30}");
        assert_true(rig_ride(rig, (BotOptions){.kind = BOT_EXPERT}));
        assert_int_equal(rig->world->faults, 0);
        rig_restart(rig);
        assert_true(rig_ride(rig, (BotOptions){.kind = BOT_CASUAL, .seed = 1}));
        rig_close(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stands_still_where_it_is_placed),
        cmocka_unit_test(it_passes_through_no_wall_or_rail_at_up_to_80_metres_a_second),
        cmocka_unit_test(grazing_a_rail_costs_speed_by_its_angle_and_no_control),
        cmocka_unit_test(it_clears_a_loop_hands_off_at_speed_and_not_when_slow),
        cmocka_unit_test(it_lands_jumps_on_its_wheels_with_the_throttle_held),
        cmocka_unit_test(a_boost_pad_speeds_it_up_for_a_while),
        cmocka_unit_test(a_moving_platform_carries_it),
        cmocka_unit_test(its_weight_tips_a_see_saw_and_it_drives_off_the_far_end),
        cmocka_unit_test(a_springy_pad_throws_it_up_and_a_hit_only_slows_it),
        cmocka_unit_test(a_sharp_crest_or_corner_never_gets_into_its_belly),
        cmocka_unit_test(random_driving_over_seams_never_leaves_the_ground),
        cmocka_unit_test(random_driving_over_everything_gives_no_nan_and_no_fall_through),
        cmocka_unit_test(any_tuning_that_the_sliders_allow_stays_stable),
        cmocka_unit_test(both_bots_finish_the_example_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
