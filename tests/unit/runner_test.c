// Each figure of the runner's handling, measured by driving the real world.

#include "tests/support/rig.h"

#include "sim/bullets/storm.h"
#include "sim/runner/stride.h"

#define RIGHT ((Input){.steer = STEER_FULL})
#define LEFT ((Input){.steer = -STEER_FULL})
#define JUMP ((Input){.buttons = BUTTON_ACTION})
#define RIGHT_JUMP ((Input){.steer = STEER_FULL, .buttons = BUTTON_ACTION})
#define DOWN ((Input){.brake = PEDAL_FULL})
#define FIRE ((Input){.buttons = BUTTON_SECOND})
#define assert_near(value, target, within) assert_between(value, (target) - (within), (target) + (within))

enum { FORGIVEN_TICKS = 6, PATIENCE = 600 };

static Rig *road(const char *items)
{
    return rig_track("runner", "{'piece':'straight','length':200,'items':[%s]}", items);
}

/// Holds the keys until the runner is on the ground, and returns the greatest height on the way.
static float fly(Rig *rig, Input input)
{
    float top = -INFINITY;
    for (int i = 0; i == 0 || !rig->motion->grounded; i++) {
        assert_true(i < PATIENCE);
        rig_step(rig, input);
        top = greater(top, rig->motion->position.y);
    }
    return top;
}

static void run_until_airborne(Rig *rig)
{
    for (int i = 0; i == 0 || rig->motion->grounded; i++) {
        assert_true(i < PATIENCE);
        rig_step(rig, RIGHT);
    }
}

static void lift(Rig *rig, float height)
{
    rig->motion->position.y += height;
    rig->motion->grounded = false;
}

static void it_sprints_at_9_2_and_starts_and_stops_sharply(void **state)
{
    (void)state;
    Rig *rig = road("");
    rig_hold(rig, RIGHT, 6);
    assert_near(rig->motion->velocity.x / 0.1f, 47, 0.01);
    rig_hold(rig, RIGHT, 14);
    float from = rig->motion->position.x;
    rig_hold(rig, RIGHT, 60);
    assert_near(rig->motion->position.x - from, 9.204, 0.005);
    rig_hold(rig, HANDS_OFF, 6);
    assert_near((9.204f - rig->motion->velocity.x) / 0.1f, 62, 0.01);
    rig_hold(rig, LEFT, 30);
    assert_near(rig->motion->velocity.x, -9.204, 0.001);
    assert_near(motion_forward(rig->motion).x, -1, 0.001);
    rig_close(rig);
}

static void a_held_jump_rises_3_metres_and_a_tap_much_less(void **state)
{
    (void)state;
    Rig *rig = road("");
    rig_step(rig, JUMP);
    assert_near(rig->motion->velocity.y, 16.25 - 43.75 / 60, 0.001);
    rig_hold(rig, JUMP, 12);
    assert_near(rig->motion->velocity.y, 16.25 - 13 * 43.75 / 60, 0.001);
    assert_near(fly(rig, JUMP), 3.02, 0.01);
    rig_hold(rig, JUMP, 30);
    assert_int_equal(rig_count(rig, EVENT_JUMP, ANY_DETAIL), 1);

    float last = 0;
    for (int held = 1; held <= 16; held += 5) {
        rig_restart(rig);
        rig_hold(rig, JUMP, held);
        float top = fly(rig, HANDS_OFF);
        assert_between(top, last + 0.3f, held == 1 ? 1.1 : 3);
        last = top;
    }
    rig_restart(rig);
    assert_near(fly(rig, THROTTLE), 3.02, 0.01);
    rig_close(rig);
}

static void it_falls_at_28_at_most(void **state)
{
    (void)state;
    Rig *rig = road("");
    lift(rig, 40);
    rig_hold(rig, HANDS_OFF, 70);
    assert_near(rig->motion->velocity.y, -28, 0.001);
    fly(rig, HANDS_OFF);
    assert_near(rig->motion->position.y, 0, 0.005);
    assert_int_equal(rig->world->faults, 0);
    rig_close(rig);
}

static void it_has_one_jump_in_the_air_until_it_lands(void **state)
{
    (void)state;
    Rig *rig = road("");
    for (int round = 1; round <= 2; round++) {
        for (int press = 0; press < 3; press++) {
            rig_hold(rig, JUMP, 22);
            if (press == 1) assert_near(rig->motion->position.y, 6.03, 0.03);
            rig_step(rig, HANDS_OFF);
        }
        fly(rig, HANDS_OFF);
        assert_int_equal(rig_count(rig, EVENT_JUMP, JUMP_FLOOR), round);
        assert_int_equal(rig_count(rig, EVENT_JUMP, JUMP_AIR), round);
    }
    rig_close(rig);
}

static void coyote_time_ends_after_a_tenth_of_a_second(void **state)
{
    (void)state;
    for (int late = FORGIVEN_TICKS; late <= FORGIVEN_TICKS + 1; late++) {
        Rig *rig = rig_track(
            "runner", "{'piece':'straight','length':10},{'piece':'gap','length':30},{'piece':'straight','length':10}");
        run_until_airborne(rig);
        rig_hold(rig, RIGHT, late - 1);
        rig_step(rig, RIGHT_JUMP);
        assert_int_equal(rig_last(rig, EVENT_JUMP, ANY_DETAIL)->detail, late == FORGIVEN_TICKS ? JUMP_FLOOR : JUMP_AIR);
        rig_close(rig);
    }
}

static void spend_both_jumps(Rig *rig)
{
    rig_restart(rig);
    for (int press = 0; press < 2; press++) {
        rig_step(rig, JUMP);
        rig_step(rig, HANDS_OFF);
    }
}

static void the_jump_buffer_ends_after_a_tenth_of_a_second(void **state)
{
    (void)state;
    Rig *rig = road("");
    spend_both_jumps(rig);
    fly(rig, HANDS_OFF);
    int first_chance = rig->world->tick + 1;
    for (int early = FORGIVEN_TICKS; early <= FORGIVEN_TICKS + 1; early++) {
        spend_both_jumps(rig);
        rig_hold(rig, HANDS_OFF, first_chance - early - 1 - rig->world->tick);
        rig_hold(rig, JUMP, 20);
        assert_int_equal(rig_last(rig, EVENT_JUMP, JUMP_FLOOR)->tick, early == FORGIVEN_TICKS ? first_chance : 1);
    }
    rig_close(rig);
}

static void it_slides_down_a_wall_and_jumps_off_it_for_combo(void **state)
{
    (void)state;
    Rig *rig = road("{'item':'block','at':21,'tall':30}");
    rig_hold(rig, RIGHT, 118);
    rig_hold(rig, RIGHT_JUMP, 35);
    assert_int_equal(rig->motion->stance, STANCE_WALL_SLIDE);
    float from = rig->motion->position.y;
    rig_hold(rig, RIGHT, 6);
    assert_near((from - rig->motion->position.y) / 0.1f, 2.5, 0.01);

    rig_step(rig, RIGHT_JUMP);
    assert_int_equal(rig_count(rig, EVENT_JUMP, JUMP_WALL), 1);
    assert_near(rig->motion->velocity.x, -9.4, 0.001);
    assert_near(rig->motion->velocity.y, 14 - 43.75 / 60, 0.001);
    assert_true(rig_last(rig, EVENT_TRICK, TRICK_WALL_JUMP)->value > 0);
    assert_true(rig->world->score.combo > 0);
    rig_close(rig);
}

static void an_invisible_wall_stops_it_but_gives_no_grip(void **state)
{
    (void)state;
    Rig *rig = road("{'item':'wall','at':6}");
    for (int press = 0; press < 10; press++) {
        rig_hold(rig, RIGHT_JUMP, 25);
        rig_step(rig, RIGHT);
    }
    assert_between(rig->motion->position.x, 5, 5.41);
    assert_int_equal(rig_count(rig, EVENT_JUMP, JUMP_WALL), 0);
    rig_close(rig);
}

static void floors_end_at_45_degrees(void **state)
{
    (void)state;
    Rig *rig = rig_track(
        "runner",
        "{'piece':'straight','length':5},{'piece':'ramp','length':20,'rise':20},{'piece':'straight','length':5}");
    rig_hold(rig, RIGHT, 300);
    // The ramp's slope is 1 halfway along, and its faces turn by about two degrees each.
    assert_near(arctangent((rig->motion->position.x - 5) / 10, 1) / DEGREES, 45, 2);
    assert_true(rig->motion->grounded);
    assert_between(arctangent(-rig->motion->ground_normal.x, rig->motion->ground_normal.y) / DEGREES, 42, 45.2);

    Vec3 stood = rig->motion->position;
    rig_hold(rig, HANDS_OFF, 300);
    assert_between(vec_distance(stood, rig->motion->position), 0, 0.02);
    rig_close(rig);
}

static void it_stands_still_on_a_slope_even_of_ice(void **state)
{
    (void)state;
    Rig *rig = rig_track(
        "runner",
        "{'piece':'straight','length':30,'rise':12,'items':[{'item':'pad','at':15,'length':20,'material':'ice'}]}");
    rig_hold(rig, RIGHT, 75);
    rig_hold(rig, HANDS_OFF, 60);
    Vec3 stood = rig->motion->position;
    assert_between(rig->motion->ground_normal.y, 0.7, 0.9);
    rig_hold(rig, HANDS_OFF, 600);
    assert_between(vec_distance(stood, rig->motion->position), 0, 0.001);
    rig_close(rig);
}

static bool leaves_the_ground(float step_down)
{
    Rig *rig =
        rig_track("runner", "{'piece':'straight','length':30,'items':[{'item':'block','at':3,'length':10,'tall':%g}]}",
                  (double)step_down);
    lift(rig, step_down);
    fly(rig, HANDS_OFF);
    bool left = false;
    for (int i = 0; i < 90; i++) {
        rig_step(rig, RIGHT);
        left |= !rig->motion->grounded;
    }
    assert_near(rig->motion->position.y, 0, 0.005);
    rig_close(rig);
    return left;
}

static void it_snaps_down_a_small_step_or_a_hill_but_not_a_drop(void **state)
{
    (void)state;
    assert_false(leaves_the_ground(0.25f));
    assert_true(leaves_the_ground(0.51f));

    Rig *rig = rig_track("runner", "{'piece':'straight','length':5},{'piece':'ramp','length':10,'rise':-4.9},{'piece':'"
                                   "straight','length':9,'rise':3},{'piece':'straight','length':30,'rise':-9}");
    while (rig->world->phase == PHASE_RIDING) {
        rig_step(rig, RIGHT);
        assert_true(rig->motion->grounded && rig->world->tick < PATIENCE);
    }
    rig_close(rig);
}

static void a_ceiling_ends_a_jump(void **state)
{
    (void)state;
    Rig *rig = road("{'item':'block','at':3,'height':2.7,'length':6}");
    assert_near(fly(rig, JUMP), 1, 0.01);
    assert_between(rig->world->tick, 15, 19);
    rig_close(rig);
}

static void a_one_way_platform_is_jumped_through_stood_on_and_dropped_through(void **state)
{
    (void)state;
    Rig *rig = road(
        "{'item':'platform','at':3,'height':2,'one_way':true},{'item':'platform','at':12,'height':1,'one_way':true},"
        "{'item':'platform','at':22,'height':1}");
    assert_near(fly(rig, JUMP), 3.02, 0.01);
    assert_near(rig->motion->position.y, 2, 0.005);
    rig_step(rig, DOWN);
    fly(rig, HANDS_OFF);
    assert_near(rig->motion->position.y, 0, 0.005);
    // It runs through the side of one, but not of a solid one, and cannot drop through that.
    rig_hold(rig, RIGHT, 180);
    assert_near(rig->motion->position.x, 20 - RUNNER_RADIUS, 0.01);
    rig_hold(rig, RIGHT_JUMP, 20);
    fly(rig, HANDS_OFF);
    rig_hold(rig, DOWN, 30);
    assert_near(rig->motion->position.y, 1, 0.005);
    rig_close(rig);
}

static void a_one_way_platform_catches_feet_within_an_eighth_of_a_metre(void **state)
{
    (void)state;
    Rig *rig = road("{'item':'platform','at':3,'height':5,'one_way':true}");
    const float below[] = {0.115f, 0.13f, -35};
    for (int i = 0; i < COUNT_OF(below); i++) {
        rig_restart(rig);
        lift(rig, 5 - below[i]);
        fly(rig, HANDS_OFF);
        assert_near(rig->motion->position.y, i == 1 ? 0 : 5, 0.005);
    }
    rig_close(rig);
}

static void the_laser_reaches_31_metres_and_takes_50(void **state)
{
    (void)state;
    Rig *rig = road("{'item':'drone','at':34.4,'height':-0.45}");
    for (int i = 0; i < 3; i++) {
        rig_step(rig, i == 0 ? FIRE : HANDS_OFF);
        assert_true(rig->world->player.runner.beam_ticks > 0);
    }
    rig_step(rig, HANDS_OFF);
    assert_int_equal(rig->world->player.runner.beam_ticks, 0);
    assert_int_equal(rig->world->things.drones[0].health, 50);
    assert_int_equal(rig_count(rig, EVENT_LASER, 1), 1);
    rig_close(rig);

    rig = road("{'item':'drone','at':34.7,'height':-0.45}");
    rig_step(rig, FIRE);
    assert_int_equal(rig->world->things.drones[0].health, 100);
    assert_near(rig_last(rig, EVENT_LASER, 0)->position.x, 3 + 31, 0.01);
    rig_close(rig);
}

static void two_shots_destroy_a_drone_or_a_turret_unless_a_wall_is_between(void **state)
{
    (void)state;
    const char *const targets[] = {"{'item':'drone','at':14,'height':3}",
                                   "{'item':'turret','at':12,'side':-4,'trigger':1}",
                                   "{'item':'turret','at':30,'trigger':1}"};
    for (int i = 0; i < 2 * COUNT_OF(targets); i++) {
        bool walled = i % 2;
        Rig *rig = rig_track("runner", "{'piece':'straight','length':200,'items':[%s%s]}", targets[i / 2],
                             walled ? ",{'item':'block','at':7,'tall':9,'width':0}" : "");
        rig_hold(rig, FIRE, 16);
        assert_int_equal(rig_count(rig, EVENT_LASER, 1), 2);
        assert_int_equal(rig_count(rig, EVENT_DESTROY, ANY_DETAIL), !walled);
        if (walled) assert_near(rig_last(rig, EVENT_LASER, 1)->position.x, 6, 0.01);
        rig_close(rig);
    }
}

static void aimed_bullets_keep_to_its_plane_and_grazes_feed_the_combo(void **state)
{
    (void)state;
    Rig *rig = road("{'item':'turret','at':40,'side':-6,'pattern':'potshot','trigger':30}");
    int seen = 0;
    for (int i = 0; i < 240; i++) {
        rig_step(rig, i < 80 ? RIGHT : HANDS_OFF);
        BulletSight sights[16];
        int count = storm_look(rig->world, rig->course, rig->motion->position, 12, sights, COUNT_OF(sights));
        for (int j = 0; j < count; j++) assert_near(sights[j].position.z, 0, 0.3);
        seen += count;
    }
    assert_true(seen > 0);
    rig_close(rig);

    // Some timing of a jump over a rolling stack clears it closely enough to graze.
    rig = road("{'item':'turret','at':40,'pattern':'hurdles','trigger':36}");
    bool grazed = false;
    for (int wait = 100; wait < 220 && !grazed; wait += 2) {
        rig_restart(rig);
        rig_hold(rig, RIGHT, wait);
        rig_hold(rig, RIGHT_JUMP, 45);
        const Event *graze = rig_last(rig, EVENT_GRAZE, ANY_DETAIL);
        grazed = graze && graze->value > 0 && rig->world->health == FULL_HEALTH && rig->world->score.combo > 0;
    }
    assert_true(grazed);
    rig_close(rig);
}

static void terrain_slows_it_and_ice_makes_it_skid(void **state)
{
    (void)state;
    Rig *rig = rig_track("runner", "{'piece':'straight','length':99,'terrain':'sand'}");
    rig_hold(rig, RIGHT, 60);
    assert_between(rig_speed(rig), 7.1, 8.5);
    rig_close(rig);

    rig = road("{'item':'pad','at':30,'length':50,'material':'ice'}");
    rig_hold(rig, RIGHT, 90);
    float from = rig->motion->position.x;
    rig_hold(rig, HANDS_OFF, 60);
    assert_between(rig->motion->position.x - from, 2.1, 4.2);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sprints_at_9_2_and_starts_and_stops_sharply),
        cmocka_unit_test(a_held_jump_rises_3_metres_and_a_tap_much_less),
        cmocka_unit_test(it_falls_at_28_at_most),
        cmocka_unit_test(it_has_one_jump_in_the_air_until_it_lands),
        cmocka_unit_test(coyote_time_ends_after_a_tenth_of_a_second),
        cmocka_unit_test(the_jump_buffer_ends_after_a_tenth_of_a_second),
        cmocka_unit_test(it_slides_down_a_wall_and_jumps_off_it_for_combo),
        cmocka_unit_test(an_invisible_wall_stops_it_but_gives_no_grip),
        cmocka_unit_test(floors_end_at_45_degrees),
        cmocka_unit_test(it_stands_still_on_a_slope_even_of_ice),
        cmocka_unit_test(it_snaps_down_a_small_step_or_a_hill_but_not_a_drop),
        cmocka_unit_test(a_ceiling_ends_a_jump),
        cmocka_unit_test(a_one_way_platform_is_jumped_through_stood_on_and_dropped_through),
        cmocka_unit_test(a_one_way_platform_catches_feet_within_an_eighth_of_a_metre),
        cmocka_unit_test(the_laser_reaches_31_metres_and_takes_50),
        cmocka_unit_test(two_shots_destroy_a_drone_or_a_turret_unless_a_wall_is_between),
        cmocka_unit_test(aimed_bullets_keep_to_its_plane_and_grazes_feed_the_combo),
        cmocka_unit_test(terrain_slows_it_and_ice_makes_it_skid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
