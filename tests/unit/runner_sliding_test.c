// The runner among seams, corners, loops and platforms: it never sticks, slips or falls through.

#include "tests/support/rig.h"

#include "base/random.h"
#include "sim/runner/slide.h"
#include "sim/things/slabs.h"

#include <stdio.h>
#include <string.h>

#define RIGHT ((Input){.steer = STEER_FULL})

static void it_crosses_every_seam_at_full_speed(void **state)
{
    (void)state;
    Rig *rig = rig_track(
        "runner",
        "{'piece':'straight','length':7.3,'width':3},{'piece':'curve','angle':120,'radius':6,'bank':25},"
        "{'piece':'straight','length':12,'rise':5,'bank':-15},{'piece':'curve','angle':-200,'radius':9,'rise':-6},"
        "{'piece':'straight','length':12,'items':[{'item':'pad','at':3,'material':'ice'},"
        "{'item':'block','at':7,'tall':0.15},{'item':'block','at':9,'tall':0.15}]},"
        "{'piece':'gap','length':8,'items':[{'item':'platform','at':2},{'item':'platform','at':6,'one_way':true}]},"
        "{'piece':'straight','length':9}");
    rig_hold(rig, RIGHT, 20);
    while (rig->world->phase == PHASE_RIDING) {
        Vec3 before = rig->motion->position;
        rig_step(rig, RIGHT);
        if (rig->world->phase != PHASE_RIDING) break;
        assert_between(vec_length(vec_flatten(vec_sub(rig->motion->position, before), AXIS_Y)) * TICKS_PER_SECOND, 9.1,
                       9.3);
        assert_between(rig->world->player.spot.side, -0.03, 0.03);
        assert_true(rig->motion->grounded);
    }
    assert_int_equal(rig->world->phase, PHASE_FINISHED);
    rig_close(rig);
}

static void it_runs_round_a_loop_with_the_deck_as_down(void **state)
{
    (void)state;
    const int radii[] = {3, 8, 20};
    for (int i = 0; i < COUNT_OF(radii); i++) {
        Rig *rig = rig_track(
            "runner", "{'piece':'straight','length':9},{'piece':'loop','radius':%d},{'piece':'straight','length':9}",
            radii[i]);
        bool stood_on_top = false;
        while (rig->world->phase == PHASE_RIDING && rig->world->tick < 1500) {
            rig_step(rig, RIGHT);
            if (stood_on_top || motion_up(rig->motion).y > -0.99f) continue;
            rig_hold(rig, HANDS_OFF, 60);
            assert_between(rig->motion->position.y, 2 * radii[i] - 0.3, 2 * radii[i] + 0.1);
            stood_on_top = true;
        }
        assert_true(stood_on_top);
        assert_int_equal(rig->world->phase, PHASE_FINISHED);
        rig_close(rig);
    }
}

/// Falls past a corner at every offset, pressing toward it, and must end on top or on the ground.
static void it_never_hangs_on_a_corner(void **state)
{
    (void)state;
    Rig *rig =
        rig_track("runner", "{'piece':'straight','length':50,'items':[{'item':'block','at':15,'length':20,'tall':1.5},"
                            "{'item':'block','at':15,'length':20,'height':1.5,'tall':1.5}]}");
    for (int offset = 0; offset < 40; offset++) {
        for (int height = 0; height < 12; height++) {
            rig_restart(rig);
            rig->motion->position = vec(4.65f - 0.02f * (float)offset, 2.5f + 0.06f * (float)height, 0);
            rig->motion->grounded = false;
            rig_hold(rig, RIGHT, 90);
            bool on_top = rig->motion->position.x > 10;
            assert_between(rig->motion->position.y, on_top ? 2.99 : -0.01, on_top ? 3.01 : 0.01);
        }
    }
    rig_close(rig);
}

static void it_rides_a_platform_without_slipping(void **state)
{
    (void)state;
    const char *const moves[] = {"[15,0,0]", "[0,15,0]", "[-9,9,0]"};
    for (int i = 0; i < 2 * COUNT_OF(moves); i++) {
        Rig *rig =
            rig_track("runner",
                      "{'piece':'straight','length':50,'items':[{'item':'platform','at':3.9,'height':1,'length':2,"
                      "'move':%s,'one_way':%s}]}",
                      moves[i / 2], i % 2 ? "true" : "false");
        rig->motion->position.y = 1.01f;
        rig->motion->grounded = false;
        rig_hold(rig, HANDS_OFF, 3);
        const SlabSpec *slab = &rig->course->thing_setup.slabs[0];
        Vec3 stood = vec_sub(rig->motion->position, slab_centre(slab, rig->world->things.clock, 0));
        for (int tick = 0; tick < 1200; tick++) {
            rig_step(rig, HANDS_OFF);
            assert_true(rig->motion->grounded);
            assert_between(
                vec_distance(vec_sub(rig->motion->position, slab_centre(slab, rig->world->things.clock, 0)), stood), 0,
                0.01);
        }
        rig_close(rig);
    }
}

static void being_squeezed_is_a_crash_and_not_a_fall(void **state)
{
    (void)state;
    const char *const presses[] = {
        "{'item':'platform','at':3,'height':4,'move':[0,-3.6,0],'seconds':%g}",
        "{'item':'platform','at':8,'height':3,'thickness':3,'move':[-5,0,0],'seconds':%g},{'item':'block','at':0.5,'"
        "tall':4}",
        "{'item':'platform','at':3,'height':0.01,'move':[0,4,0],'seconds':%g},{'item':'block','at':3,'height':4,'"
        "length':6}",
    };
    const double seconds[] = {0.6, 2, 9};
    for (int i = 0; i < COUNT_OF(presses) * COUNT_OF(seconds); i++) {
        char items[256];
        snprintf(items, sizeof items, presses[i / COUNT_OF(seconds)], seconds[i % COUNT_OF(seconds)]);
        Rig *rig = rig_track("runner", "{'piece':'straight','length':50,'items':[%s]}", items);
        while (rig_count(rig, EVENT_RESPAWN, ANY_DETAIL) == 0) {
            rig_step(rig, HANDS_OFF);
            assert_between(rig->motion->position.y, -0.13, 2.45);
            assert_true(rig->motion->position.x > 1.7f && rig->world->tick < 900);
        }
        assert_int_equal(rig_count(rig, EVENT_CRASH, CRASH_SQUEEZE), 1);
        rig_close(rig);
    }
}

static void it_pushes_a_crate_and_stands_on_one(void **state)
{
    (void)state;
    Rig *rig = rig_track(
        "runner",
        "{'piece':'straight','length':50,'items':[{'item':'crate','at':6},{'item':'block','at':12,'tall':5}]}");
    rig_hold(rig, RIGHT, 180);
    assert_between(rig->world->things.props[0].position.x, 10.4, 10.52);
    rig_hold(rig, (Input){.steer = STEER_FULL, .buttons = BUTTON_ACTION}, 20);
    rig_hold(rig, HANDS_OFF, 120);
    assert_between(rig->motion->position.y, 0.98, 1.02);
    rig_close(rig);
}

static Rig *jumble(Random *random)
{
    char items[4096] = "{'item':'wall','at':0,'tall':99},{'item':'wall','at':39,'tall':99}";
    for (int i = 0; i < 14; i++) {
        static const char *const kinds[] = {"'block','tall':1.3",
                                            "'block','tall':0.3,'side':1.2",
                                            "'kicker','tall':2.5",
                                            "'crate'",
                                            "'ball'",
                                            "'platform','move':[3,1,2],'width':2",
                                            "'platform','one_way':true,'move':[0,2,0]",
                                            "'seesaw','length':7"};
        const char *kind = kinds[random_below(random, COUNT_OF(kinds))];
        float at = random_between(random, 10, 34);
        float height = greater(random_between(random, -3, 4), 0);
        size_t used = strlen(items);
        snprintf(items + used, sizeof items - used, ",{'item':%s,'at':%.2f,'height':%.2f}", kind, (double)at,
                 (double)height);
    }
    return rig_track("runner", "{'piece':'straight','length':40,'items':[%s]}", items);
}

static void mashing_keys_in_a_jumble_never_puts_it_in_or_under_the_ground(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 15; seed++) {
        Random random = {seed};
        Rig *rig = jumble(&random);
        Input input = RIGHT;
        for (int tick = 0; tick < 900; tick++) {
            if (random_below(&random, 9) == 0) input.buttons ^= BUTTON_ACTION;
            if (random_below(&random, 30) == 0) input.steer = random_below(&random, 4) ? STEER_FULL : -STEER_FULL;
            input.brake = random_below(&random, 40) ? 0 : PEDAL_FULL;
            rig_step(rig, input);
            Capsule capsule = slide_capsule(rig->motion->position, AXIS_Y);
            Hit hit;
            bool sunk = capsule_touch_mesh(&capsule, &rig->course->mesh, MASK_SOLID, &hit) && hit.distance > 0.13f;
            if (sunk || !(rig->motion->position.y > -0.13f && rig_speed(rig) < 45))
                fail_msg("seed %u, tick %d", seed, tick);
        }
        rig_close(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_crosses_every_seam_at_full_speed),
        cmocka_unit_test(it_runs_round_a_loop_with_the_deck_as_down),
        cmocka_unit_test(it_never_hangs_on_a_corner),
        cmocka_unit_test(it_rides_a_platform_without_slipping),
        cmocka_unit_test(being_squeezed_is_a_crash_and_not_a_fall),
        cmocka_unit_test(it_pushes_a_crate_and_stands_on_one),
        cmocka_unit_test(mashing_keys_in_a_jumble_never_puts_it_in_or_under_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
