// Rigid props and their materials.

#include "tests/support/rig.h"

#include "base/random.h"
#include "sim/snapshot.h"
#include "sim/things/props.h"
#include "sim/things/things.h"
#include "sim/tick.h"

#include <stdio.h>
#include <string.h>

static const char *const kinds[] = {"crate", "barrel", "cone", "ball"};

static Rig *thing_setup(const char *items)
{
    return rig_track("bike", "{'piece':'straight','length':300,'width':200,'items':[%s]}", items);
}

static void wait_for_sleep(Rig *rig, int most_ticks)
{
    for (int i = 0; i == 0 || rig->world->things.awake_count > 0; i++) {
        if (i == most_ticks) fail_msg("%d props are still awake", rig->world->things.awake_count);
        rig_step(rig, HANDS_OFF);
    }
}

static void materials_add_their_bounce_and_the_rough_one_sets_the_friction(void **state)
{
    (void)state;
    const struct {
        Material a, b;
        float bounce, friction;
    } pairs[] = {
        {{.bounce = 0.8f, .friction = 0.1f}, {.friction = 1}, 0.8f, 0.1f},
        {{.bounce = 0.25f, .friction = 1}, {.bounce = 0.5f, .friction = 0.5f}, 0.75f, 0.5f},
        {{.bounce = 0.8f, .friction = 1}, {.bounce = 0.9f, .friction = 1}, 1, 1},
        {{.bounce = 0.75f, .friction = 0.1f},
         {.bounce = 0.5f, .friction = 2, .rough = true, .absorbent = true},
         0.25f,
         2},
        {{.bounce = 0.2f, .friction = 3, .rough = true},
         {.bounce = 1, .friction = 2, .rough = true, .absorbent = true},
         0,
         3},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        assert_true(material_bounce(pairs[i].a, pairs[i].b) == pairs[i].bounce &&
                    material_bounce(pairs[i].b, pairs[i].a) == pairs[i].bounce);
        assert_true(material_friction(pairs[i].a, pairs[i].b) == pairs[i].friction &&
                    material_friction(pairs[i].b, pairs[i].a) == pairs[i].friction);
    }
}

/// The share of its height to which a ball returns.
static float rebound(float height, const char *floor)
{
    Rig *rig = rig_track("bike", "{'piece':'straight','length':99,'items':[{'item':'ball','at':30,'height':%g}%s]}",
                         (double)height, floor);
    const Prop *ball = &rig->world->things.props[0];
    bool landed = false;
    float top = 0;
    for (int i = 0; i < 240; i++) {
        rig_step(rig, HANDS_OFF);
        landed |= ball->velocity.y >= 0;
        if (landed) top = greater(top, ball->position.y - rig->course->thing_setup.props[0].radius);
    }
    rig_close(rig);
    return top / height;
}

static void a_ball_returns_to_64_percent_of_its_height(void **state)
{
    (void)state;
    for (int height = 1; height <= 12; height++) assert_between(rebound((float)height, ""), 0.62, 0.65);
    assert_between(rebound(5, ",{'item':'pad','at':30,'material':'bounce'}"), 0.97, 1);
    assert_between(rebound(5, ",{'item':'pad','at':30,'material':'stop'}"), 0, 0.01);
}

static void a_stack_of_five_crates_sleeps_and_a_bike_scatters_it(void **state)
{
    (void)state;
    Rig *rig = thing_setup("{'item':'crate','at':60,'height':0.05,'stack':5}");
    const Things *things = &rig->world->things;
    assert_int_equal(things->awake_count, 5);
    wait_for_sleep(rig, 120);
    for (int i = 0; i < 5; i++)
        assert_between(vec_distance(things->props[i].position, vec(60, 0.5f + (float)i, 0)), 0, 0.03);

    rig_hold(rig, THROTTLE, 240);
    assert_true(rig->motion->position.x > 70 && rig_count(rig, EVENT_BUMP, ANY_DETAIL) > 0);
    assert_int_equal(rig->world->faults, 0);
    rig_hold(rig, (Input){.brake = PEDAL_FULL}, 100);
    wait_for_sleep(rig, 900);
    int far = 0, floored = 0;
    for (int i = 0; i < 5; i++) {
        far += things->props[i].position.x > 65;
        floored += things->props[i].position.y < 0.6f;
    }
    assert_true(far >= 1 && floored >= 3);
    rig_close(rig);
}

static void every_kind_tumbles_comes_to_rest_on_the_deck_and_sleeps(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Rig *rig = rig_track("bike",
                             "{'piece':'straight','length':300,'width':200,'items':[{'item':'%s','at':60,'height':3}]}",
                             kinds[i]);
        Prop *prop = &rig->world->things.props[0];
        prop->velocity = vec(3, 0, 1);
        prop->spin = vec(2, 1, -3);
        wait_for_sleep(rig, 1800);
        Body body = prop_body(prop, &rig->course->thing_setup.props[0]);
        assert_between(prop->position.y - solid_reach(&body.solid, vec(0, -1, 0)), -0.01, 0.01);
        assert_true(prop->position.x > 62 && fabsf(prop->rotation.w) < 0.9999f);
        rig_close(rig);
    }
}

static float energy_of(const Rig *rig)
{
    float energy = 0;
    for (int i = 0; i < rig->world->things.prop_count; i++) {
        const Prop *prop = &rig->world->things.props[i];
        const PropSpec *spec = &rig->course->thing_setup.props[i];
        energy += spec->mass * (GRAVITY * prop->position.y + vec_dot(prop->velocity, prop->velocity) / 2) +
                  prop_inertia(spec) * vec_dot(prop->spin, prop->spin) / 2;
    }
    return energy;
}

static void props_thrown_together_never_gain_energy(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 12; seed++) {
        Rig *rig = thing_setup(
            "{'item':'crate','at':58,'height':1,'across':2,'stack':2},{'item':'barrel','at':60,'height':2,'across':2},"
            "{'item':'cone','at':62,'height':3,'across':2},{'item':'ball','at':60,'height':5,'across':3},"
            "{'item':'block','at':66,'width':20,'tall':9},{'item':'kicker','at':56,'side':3,'tall':2}");
        Random random = {seed};
        float mass = 0;
        for (int i = 0; i < rig->world->things.prop_count; i++) {
            mass += rig->course->thing_setup.props[i].mass;
            for (int axis = 0; axis < 3; axis++) {
                rig->world->things.props[i].velocity.raw[axis] = random_between(&random, -5, 5);
                rig->world->things.props[i].spin.raw[axis] = random_between(&random, -5, 5);
            }
        }
        // Lifting a prop out of a slight overlap is work, so the allowance is that of lifting them all by 1 mm.
        float least = energy_of(rig);
        for (int tick = 0; tick < 360; tick++) {
            rig_step(rig, HANDS_OFF);
            float gain = energy_of(rig) - least;
            if (!(gain <= mass * GRAVITY * 0.001f))
                fail_msg("seed %u gained %g J by tick %d", seed, (double)gain, tick);
            least += lesser(gain, 0);
        }
        rig_close(rig);
    }
}

static void a_prop_has_a_top_speed_and_never_tunnels_at_it(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Rig *rig = rig_track(
            "bike",
            "{'piece':'straight','length':300,'width':200,'items':[{'item':'%s','at':60,'height':6,'size':0.5},"
            "{'item':'block','at':72,'length':0.1,'tall':200,'width':0}]}",
            kinds[i]);
        const Prop *prop = &rig->world->things.props[0];
        things_push(rig->world, rig->course, &(Hit){.point = prop->position, .body = body_id(BODY_PROP, 0)},
                    vec(9000, -6000, 0));
        assert_between(vec_length(prop->velocity), PROP_TOP_SPEED - 0.01f, PROP_TOP_SPEED + 0.01f);
        for (int tick = 0; tick < 90; tick++) {
            rig_step(rig, HANDS_OFF);
            assert_true(prop->position.y > 0 && prop->position.x < 72 &&
                        vec_length(prop->velocity) < PROP_TOP_SPEED + 0.01f);
        }
        rig_close(rig);
    }
}

static void a_crate_rests_over_a_ledge_until_most_of_it_is_past(void **state)
{
    (void)state;
    Rig *rig =
        thing_setup("{'item':'block','at':50},{'item':'crate','at':50.8,'height':2},{'item':'block','at':60},{'item':'"
                    "crate','at':61.2,'height':2}");
    wait_for_sleep(rig, 400);
    assert_between(vec_distance(rig->world->things.props[0].position, vec(50.8f, 2.5f, 0)), 0, 0.02);
    assert_between(rig->world->things.props[1].position.y, 0.48, 0.52);
    rig_close(rig);
}

static void props_ride_platforms_tip_seesaws_and_float(void **state)
{
    (void)state;
    Rig *rig =
        thing_setup("{'item':'platform','at':30,'height':1,'width':4,'move':[4,2,0],'seconds':3},{'item':'crate','at':"
                    "30,'height':1},"
                    "{'item':'seesaw','at':60},{'item':'crate','at':65,'height':3,'size':2},"
                    "{'item':'water','at':90,'depth':4},{'item':'barrel','at':90,'height':6}");
    const Things *things = &rig->world->things;
    rig_hold(rig, HANDS_OFF, 540);
    assert_between(vec_distance(things->props[0].position, vec(34, 3.5f, 0)), 0, 0.05);
    assert_true(things->seesaws[0].tilt < 0);
    assert_between(things->props[2].position.y, 3.7, 4.3);
    rig_close(rig);
}

static void a_respawn_rebuilds_what_lies_ahead_and_a_fallen_prop_is_gone(void **state)
{
    (void)state;
    Rig *rig = rig_track("car", "{'piece':'straight','length':300,'items':[{'item':'crate','at':30,'stack':3},{'item':'"
                                "ball','at':99,'side':9,'height':1}]}");
    const Things *things = &rig->world->things;
    rig_hold(rig, THROTTLE, 300);
    assert_true(things->props[0].position.x > 33);
    assert_int_equal(things->props[3].state, PROP_GONE);
    rig_step(rig, (Input){.buttons = BUTTON_RESPAWN});
    for (int i = 0; i < 3; i++) {
        assert_between(vec_distance(things->props[i].position, rig->course->thing_setup.props[i].home.centre), 0, 0);
        assert_int_equal(things->props[i].state, PROP_ASLEEP);
    }
    rig_close(rig);
}

static void more_props_than_can_move_at_once_all_land(void **state)
{
    (void)state;
    char items[2048] = "";
    for (int i = 0; i < 14; i++)
        snprintf(items + strlen(items), 80, "%s{'item':'crate','at':%d,'height':0.2,'across':20}", i ? "," : "",
                 30 + 3 * i);
    Rig *rig = thing_setup(items);
    assert_true(rig->world->things.awake_count > MAX_MOVING_PROPS);
    wait_for_sleep(rig, 200);
    for (int i = 0; i < rig->world->things.prop_count; i++)
        assert_between(rig->world->things.props[i].position.y, 0.49, 0.51);
    rig_close(rig);
}

static void a_copy_made_in_mid_scatter_plays_on_identically(void **state)
{
    (void)state;
    Rig *rig =
        thing_setup("{'item':'crate','at':25,'across':3,'stack':3},{'item':'drone','at':40},{'item':'seesaw','at':50}");
    World *copy = ARENA_NEW(&rig->arena, World, 1);
    memset(&copy->things, 0x5a, sizeof copy->things);
    rig_hold(rig, THROTTLE, 125);
    assert_true(rig->world->things.awake_count > 0);
    world_copy(copy, rig->world);
    for (int tick = 0; tick < 150; tick++) {
        rig_step(rig, THROTTLE);
        world_step(copy, rig->course, THROTTLE);
    }
    assert_true(world_hash(copy) == world_hash(rig->world));
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(materials_add_their_bounce_and_the_rough_one_sets_the_friction),
        cmocka_unit_test(a_ball_returns_to_64_percent_of_its_height),
        cmocka_unit_test(a_stack_of_five_crates_sleeps_and_a_bike_scatters_it),
        cmocka_unit_test(every_kind_tumbles_comes_to_rest_on_the_deck_and_sleeps),
        cmocka_unit_test(props_thrown_together_never_gain_energy),
        cmocka_unit_test(a_prop_has_a_top_speed_and_never_tunnels_at_it),
        cmocka_unit_test(a_crate_rests_over_a_ledge_until_most_of_it_is_past),
        cmocka_unit_test(props_ride_platforms_tip_seesaws_and_float),
        cmocka_unit_test(a_respawn_rebuilds_what_lies_ahead_and_a_fallen_prop_is_gone),
        cmocka_unit_test(more_props_than_can_move_at_once_all_land),
        cmocka_unit_test(a_copy_made_in_mid_scatter_plays_on_identically),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
