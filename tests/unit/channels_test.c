// Switches and targets that start structures, and the runner on what they start.

#include "tests/support/rig.h"

#include "sim/things/structures.h"
#include "sim/tick.h"

#define FIRE ((Input){.buttons = BUTTON_SECOND})
#define RIGHT ((Input){.steer = STEER_FULL})
#define RESPAWN ((Input){.buttons = BUTTON_RESPAWN})
#define RISING "{'item':'structure','at':50,'side':-20,'motion':'travel','move':[0,6,0],'seconds':1,'channel':3}"

static Rig *with_items(const char *vehicle, const char *items)
{
    return rig_track(vehicle, "{'piece':'straight','length':200,'items':[" RISING ",%s]}", items);
}

static float risen(const Rig *rig)
{
    return structure_at(rig->course->thing_setup.structures, rig->world, rig->world->things.clock, 0).shift.y;
}

static void a_structure_waits_for_its_switch_and_then_runs_on(void **state)
{
    (void)state;
    Rig *rig = with_items("runner", "{'item':'switch','at':12,'channel':3,'seconds':0.1}");
    rig_hold(rig, RIGHT, 50);
    assert_between(risen(rig), 0, 0);
    rig_hold(rig, RIGHT, 120);
    assert_between(risen(rig), 6, 6);
    rig_close(rig);
}

static void the_laser_throws_a_target_that_no_wall_hides(void **state)
{
    (void)state;
    Rig *rig = with_items("runner", "{'item':'target','at':12,'height':4,'channel':3}");
    rig_hold(rig, FIRE, 31);
    assert_between(risen(rig), 2.9, 3.1);
    assert_int_equal(rig_count(rig, EVENT_PICKUP, ANY_DETAIL), 1);
    rig_close(rig);

    rig = with_items("runner", "{'item':'target','at':12,'channel':3},{'item':'block','at':8}");
    rig_hold(rig, FIRE, 60);
    assert_between(risen(rig), 0, 0);
    rig_close(rig);
}

static void a_vehicle_throws_a_target_by_touching_it(void **state)
{
    (void)state;
    Rig *rig = with_items("bike", "{'item':'target','at':12,'channel':3}");
    rig_hold(rig, THROTTLE, 180);
    assert_between(risen(rig), 6, 6);
    rig_close(rig);
}

static void a_respawn_puts_a_structure_back_only_with_its_switch(void **state)
{
    (void)state;
    const char *items[] = {"{'item':'checkpoint','at':6},{'item':'switch','at':12,'channel':3}",
                           "{'item':'switch','at':6,'channel':3},{'item':'checkpoint','at':12}"};
    for (int behind = 0; behind <= 1; behind++) {
        Rig *rig = with_items("runner", items[behind]);
        rig_hold(rig, RIGHT, 180);
        rig_step(rig, RESPAWN);
        rig_hold(rig, HANDS_OFF, 10);
        assert_between(risen(rig), 6 * behind, 6 * behind);
        rig_close(rig);
    }
}

static void a_start_at_a_checkpoint_finds_what_is_behind_it_thrown(void **state)
{
    (void)state;
    const char *items[] = {"{'item':'checkpoint','at':6},{'item':'target','at':12,'channel':3}",
                           "{'item':'target','at':6,'channel':3},{'item':'checkpoint','at':12}"};
    for (int behind = 0; behind <= 1; behind++) {
        Rig *rig = with_items("runner", items[behind]);
        world_start_at(rig->world, rig->course, 1);
        rig_hold(rig, HANDS_OFF, 2);
        assert_between(risen(rig), 6 * behind, 6 * behind);
        rig_close(rig);
    }
}

static void both_bots_shoot_a_target_to_bring_a_bridge(void **state)
{
    (void)state;
    for (int casual = 0; casual <= 1; casual++) {
        Rig *rig = rig_track("runner", "{'piece':'straight','length':20,'items':["
                                       "{'item':'target','at':18,'height':4}]},"
                                       "{'piece':'gap','length':28,'items':[{'item':'structure','kind':'leaf',"
                                       "'motion':'slide','move':[0,0,40],'home':1,'seconds':3,'channel':1}]},"
                                       "{'piece':'straight','length':10}");
        assert_true(rig_ride(rig, (BotOptions){.kind = casual ? BOT_CASUAL : BOT_EXPERT, .seed = 1}));
        assert_true(rig_count(rig, EVENT_LASER, 1) > 0);
        rig_close(rig);
    }
}

static void jumping_on_a_moving_structure_gains_no_speed(void **state)
{
    (void)state;
    Rig *rig = rig_track("runner", "{'piece':'straight','length':200,'items':[{'item':'structure','kind':'leaf',"
                                   "'size':3,'height':0.05,'motion':'travel','move':[100,0,0],'seconds':20}]}");
    rig_hold(rig, RIGHT, 30);
    float running = rig->motion->velocity.x;
    assert_between(running, 13.4, 14.4);
    for (int tick = 0; tick < 180; tick++) {
        rig_step(rig, (Input){.steer = STEER_FULL, .buttons = tick % 25 < 2 ? BUTTON_ACTION : 0});
        assert_between(rig->motion->velocity.x, 7, running + 0.1f);
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_structure_waits_for_its_switch_and_then_runs_on),
        cmocka_unit_test(the_laser_throws_a_target_that_no_wall_hides),
        cmocka_unit_test(a_vehicle_throws_a_target_by_touching_it),
        cmocka_unit_test(a_respawn_puts_a_structure_back_only_with_its_switch),
        cmocka_unit_test(a_start_at_a_checkpoint_finds_what_is_behind_it_thrown),
        cmocka_unit_test(both_bots_shoot_a_target_to_bring_a_bridge),
        cmocka_unit_test(jumping_on_a_moving_structure_gains_no_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
