// Platforms, see-saws, pads, pickups, hazards, water and drones, each with every vehicle.

#include "tests/support/rig.h"

#include "base/random.h"
#include "sim/things/areas.h"
#include "sim/things/drones.h"
#include "sim/things/slabs.h"

#include <string.h>

enum { PATIENCE = 1500 };

static Rig *road(int kind, const char *items)
{

    return rig_track(vehicle_kind_names[kind], "{'piece':'straight','length':400,'width':20,'items':[%s]}", items);
}

static Input onward(const Rig *rig)
{
    return rig->motion->kind == VEHICLE_RUNNER ? (Input){.steer = STEER_FULL} : THROTTLE;
}

/// Rides on at no more than `speed` until `x`, and returns the greatest rise on the way.
static float ride_to(Rig *rig, float x, float speed)
{
    float start = rig->motion->position.y, top = start;
    while (rig->motion->position.x < x) {
        assert_true(rig->world->tick < PATIENCE && rig->world->faults == 0);
        rig_step(rig, rig_speed(rig) < speed ? onward(rig) : HANDS_OFF);
        top = greater(top, rig->motion->position.y);
    }
    return top - start;
}

static void ride_until(Rig *rig, EventType type)
{
    while (rig_count(rig, type, ANY_DETAIL) == 0) {
        assert_true(rig->world->tick < PATIENCE);
        rig_step(rig, onward(rig));
    }
}

static void every_vehicle_knocks_every_prop_aside(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        Rig *rig = road(
            kind, "{'item':'cone','at':15},{'item':'ball','at':30},{'item':'barrel','at':45},{'item':'crate','at':60}");
        ride_to(rig, 65, 99);
        for (int i = 0; i < 4; i++)
            assert_true(
                vec_distance(rig->world->things.props[i].position, rig->course->thing_setup.props[i].home.centre) > 1);
        rig_close(rig);
    }
}

static void a_platform_eases_along_a_sine_in_two_seconds(void **state)
{
    (void)state;
    Rig *rig =
        road(VEHICLE_BIKE,
             "{'item':'platform','at':50,'move':[8,0,0]},{'item':'platform','at':50,'move':[8,0,0],'phase':0.5}");
    const float expected[] = {50, 51.1716f, 54, 56.8284f, 58, 56.8284f, 54, 51.1716f, 50};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_between(slab_centre(&rig->course->thing_setup.slabs[0], 30 * i, 0).x - expected[i], -0.001, 0.001);
        assert_between(slab_centre(&rig->course->thing_setup.slabs[1], 30 * i, 0).x - (108 - expected[i]), -0.001,
                       0.001);
    }
    rig_close(rig);
}

static void a_platform_carries_every_vehicle(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        for (int one_way = 0; one_way < 2; one_way++) {
            Rig *rig =
                road(kind, one_way ? "{'item':'platform','at':3,'length':9,'move':[6,4,0],'seconds':3,'one_way':true}"
                                   : "{'item':'platform','at':3,'length':9,'move':[6,4,0],'seconds':3}");
            Vec3 start = rig->motion->position;
            rig_hold(rig, HANDS_OFF, 180);
            assert_between(vec_distance(rig->motion->position, vec_add(start, vec(6, 4, 0))), 0, 0.6);
            rig_close(rig);
        }
    }
}

static void a_platform_that_comes_down_on_any_vehicle_is_a_crash(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        Rig *rig = road(kind, "{'item':'platform','at':3,'length':9,'height':4,'move':[0,-3.6,0]}");
        while (rig_count(rig, EVENT_RESPAWN, ANY_DETAIL) == 0 && rig->world->tick < 240) {
            rig_step(rig, HANDS_OFF);
            assert_between(rig->motion->position.y, -0.2, 3);
        }
        assert_int_equal(rig_count(rig, EVENT_CRASH, CRASH_SQUEEZE), 1);
        rig_close(rig);
    }
}

static void every_vehicle_tips_a_seesaw_which_then_swings_back(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        Rig *rig = road(kind, "{'item':'seesaw','at':25}");
        const Seesaw *seesaw = &rig->world->things.seesaws[0];
        float rest = seesaw->tilt;
        assert_between(ride_to(rig, 25, 4), 1, 1.8);
        ride_to(rig, 31.5f, 4);
        assert_true(seesaw->tilt < -0.5f * rest);
        ride_to(rig, 40, 4);
        rig_hold(rig, HANDS_OFF, 360);
        assert_true(seesaw->tilt == rest);
        rig_close(rig);
    }
}

static void a_bounce_pad_throws_every_vehicle_to_its_lift(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        Rig *rig = road(kind, "{'item':'pad','at':20,'lift':4}");
        assert_between(ride_to(rig, 60, 99), 3.5, 4.8);
        rig_close(rig);
    }
}

/// The speed with which it leaves a stretch that has these items, at full effort.
static float speed_after(int kind, const char *items, float x, int *splashes)
{
    Rig *rig = road(kind, items);
    ride_to(rig, x, 99);
    float speed = rig_speed(rig);
    *splashes = rig_count(rig, EVENT_SPLASH, ANY_DETAIL);
    rig_close(rig);
    return speed;
}

static void ice_dead_stops_and_water_are_felt_by_every_vehicle(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        int splashes;
        float start = kind == VEHICLE_RUNNER ? 3.5f : 10;
        assert_true(speed_after(kind, "{'item':'pad','at':5,'length':20,'material':'ice'}", start, &splashes) <
                    0.7f * speed_after(kind, "", start, &splashes));
        float free = speed_after(kind, "", 49, &splashes);
        assert_between(speed_after(kind, "{'item':'pad','at':45,'length':10,'material':'stop'}", 49, &splashes), 3,
                       4.2);
        assert_between(speed_after(kind, "{'item':'water','at':40,'length':20}", 49, &splashes), 2, 0.75f * free);
        assert_int_equal(splashes, 1);
    }
}

static void deep_water_sends_every_vehicle_back(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        Rig *rig =
            rig_track(vehicle_kind_names[kind],
                      "{'piece':'straight','length':12},{'piece':'gap','length':60,'items':["
                      "{'item':'water','at':30,'length':60,'height':-3,'depth':2}]},{'piece':'straight','length':9}");
        ride_until(rig, EVENT_RESPAWN);
        assert_int_equal(rig_count(rig, EVENT_SPLASH, ANY_DETAIL), 1);
        assert_between(rig_last(rig, EVENT_CRASH, CRASH_FALL)->position.y, -2.5, -0.9);
        rig_close(rig);
    }
}

static void pickups_pay_every_vehicle_once(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        Rig *rig = road(
            kind,
            "{'item':'pickup','at':15},{'item':'pickup','at':20,'amount':90},{'item':'pickup','at':25,'gives':'score'},"
            "{'item':'pickup','at':30,'gives':'coins','amount':7}");
        assert_int_equal(rig->world->health, 100);
        rig->world->health = 30;
        ride_to(rig, 17, 99);
        assert_int_equal(rig->world->health, 70);
        ride_to(rig, 35, 99);
        assert_int_equal(rig->world->health, 100);
        assert_int_equal(rig_last(rig, EVENT_PICKUP, ANY_DETAIL)->value, 500);
        assert_int_equal(rig_count(rig, EVENT_PICKUP, ANY_DETAIL), 3);
        assert_true(rig->world->coins == 7 && rig->course->coin_count == 7);
        rig_close(rig);
    }
}

static void a_hazard_takes_20_and_knocks_back_at_9_4(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        Rig *rig = road(kind, "{'item':'hazard','at':20}");
        Vec3 before = vec(0, 0, 0);
        while (rig->world->health == FULL_HEALTH && rig->world->tick < PATIENCE) {
            if (kind != VEHICLE_RUNNER) before = rig->motion->velocity;
            rig_step(rig, onward(rig));
        }
        assert_int_equal(rig->world->health, 80);
        Vec3 change = vec_sub(rig->motion->velocity, before);
        assert_between(vec_length(change), 9.1, 9.5);
        assert_true(change.x < -5 && change.y > 1);
        rig_hold(rig, onward(rig), 55);
        assert_int_equal(rig->world->health, 80);
        rig_close(rig);
    }
}

static void a_timer_turns_a_hazard_on_and_off(void **state)
{
    (void)state;
    Rig *rig = road(VEHICLE_RUNNER, "{'item':'hazard','at':3,'on':0.5,'off':1.5,'phase':0.5,'knockback':0}");
    rig_hold(rig, HANDS_OFF, 240);
    assert_int_equal(rig_count(rig, EVENT_HIT, ANY_DETAIL), 2);
    assert_int_equal(rig_last(rig, EVENT_HIT, ANY_DETAIL)->tick, 210);
    rig_close(rig);
}

static void a_switch_turns_its_hazards_the_other_way_until_it_lets_go(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        Rig *rig = road(
            kind,
            "{'item':'switch','at':10,'channel':2},{'item':'hazard','at':20,'channel':2},"
            "{'item':'hazard','at':26,'channel':3,'dormant':true},{'item':'switch','at':35,'channel':3,'seconds':4},"
            "{'item':'hazard','at':45,'channel':3,'dormant':true}");
        ride_until(rig, EVENT_HIT);
        assert_between(rig->motion->position.x, 41, 46);
        rig_hold(rig, HANDS_OFF, 240);
        const Placed *items = rig->course->items;
        assert_false(hazard_is_on(rig->world, &items[4], rig->world->things.clock) ||
                     hazard_is_on(rig->world, &items[1], rig->world->things.clock));
        rig_step(rig, (Input){.buttons = BUTTON_RESPAWN});
        assert_true(hazard_is_on(rig->world, &items[1], rig->world->things.clock));
        rig_close(rig);
    }
}

static void a_drone_chases_every_vehicle_within_range_and_sight(void **state)
{
    (void)state;
    const struct {
        const char *items;
        bool chases;
    } cases[] = {
        {"{'item':'drone','at':12.2}", true},
        {"{'item':'drone','at':12.5}", false},
        {"{'item':'drone','at':20,'range':20}", true},
        {"{'item':'drone','at':11},{'item':'block','at':8,'tall':4}", false},
        {"{'item':'drone','at':11},{'item':'platform','at':8,'length':1,'height':4,'thickness':4}", false},
    };
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        for (int i = 0; i < COUNT_OF(cases); i++) {
            Rig *rig = road(kind, cases[i].items);
            rig_hold(rig, HANDS_OFF, 240);
            assert_int_equal(rig_count(rig, EVENT_HIT, ANY_DETAIL) > 0, cases[i].chases);
            assert_int_equal(
                vec_distance(rig->world->things.drones[0].position, rig->course->thing_setup.drones[0].home) > 0,
                cases[i].chases);
            rig_close(rig);
        }
    }
}

static void a_drone_slides_or_bounces_off_a_wall(void **state)
{
    (void)state;
    Rig *rig = road(VEHICLE_RUNNER, "{'item':'drone','at':50},{'item':'drone','at':50,'side':5,'bounces':true},{'item':"
                                    "'block','at':52,'tall':9,'width':0}");
    Drone *drones = rig->world->things.drones;
    drones[0].velocity = drones[1].velocity = vec(10, 0, -5);
    rig_hold(rig, HANDS_OFF, 6);
    assert_true(fabsf(drones[0].velocity.x) < 0.01f && drones[0].velocity.z < -3);
    assert_true(drones[1].velocity.x < -6 && drones[1].velocity.z < -3);
    assert_true(drones[0].position.x < 51 - DRONE_RADIUS);
    rig_close(rig);
}

static void a_boost_or_a_stomp_destroys_a_drone(void **state)
{
    (void)state;
    Rig *rig = road(VEHICLE_BIKE, "{'item':'boost','at':15},{'item':'drone','at':30}");
    ride_until(rig, EVENT_DESTROY);
    assert_int_equal(rig->world->health, FULL_HEALTH);
    rig_close(rig);

    rig = road(VEHICLE_RUNNER, "{'item':'drone','at':3,'height':2,'speed':0}");
    rig->motion->position.y = 7;
    rig->motion->grounded = false;
    rig_hold(rig, HANDS_OFF, 30);
    assert_true(rig_count(rig, EVENT_DESTROY, ANY_DETAIL) == 1 && rig->world->health == FULL_HEALTH &&
                rig->motion->velocity.y > 0);
    rig_close(rig);
}

static void impossible_things_are_refused_with_the_cure(void **state)
{
    (void)state;
#define LEVEL(piece, items) "{'format':1,'vehicle':'bike','track':[{'piece':" piece ",'items':[" items "]}]}"
#define ON_ROAD(items) LEVEL("'straight','length':99", items)
#define WALL "{'item':'crate','across':20,'stack':8}"
    const char *const cases[][2] = {
        {ON_ROAD("{'item':'platform','move':[40,0,0]}"), "\"seconds\" of 4.19 or more"},
        {ON_ROAD("{'item':'seesaw','length':4,'pivot':2}"), "here, 1 m"},
        {ON_ROAD("{'item':'hazard','dormant':true}"), "\"channel\""},
        {ON_ROAD("{'item':'pickup','gives':'coins','amount':51}"), "50 at most"},
        {ON_ROAD(WALL "," WALL "," WALL "," WALL "," WALL "," WALL "," WALL), "may have 1024"},
        {ON_ROAD("{'item':'relay'}"), "vehicle"},
        {LEVEL("'loop','radius':9", "{'item':'relay','at':9,'vehicle':'car'}"), "in a loop"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *message = rig_refusal(cases[i][0]);
        if (!message || !strstr(message, cases[i][1])) fail_msg("case %d: %s", i, message ? message : "accepted");
    }
}

/// An item with each of its numbers at its least, its greatest or its default.
static void print_extreme_item(Text *text, const ItemKind *kind, Random *random)
{
    text_print(text, "{'item':'%s','at':%d", kind->type.name, random_below(random, 12));
    text_print(text, ",'height':%d", random_below(random, 3));
    for (const Field *field = kind->type.fields; field->name; field++) {
        int pick = random_below(random, 3);
        bool is_count = !strcmp(field->name, "across"); // left alone, to keep the test quick
        if (field->type == FIELD_CHOICE)
            text_print(text, ",'%s':'%s'", field->name, field->choices[pick]);
        else if (field->type == FIELD_VECTOR)
            text_print(text, ",'%s':[%d,%d,1]", field->name, pick, 1 - pick);
        else if (pick < 2 && !is_count && field->type != FIELD_FLAG)
            text_print(text, ",'%s':%.10g", field->name, pick ? field->max : field->min);
    }
    text_print(text, "}");
}

static void things_heaped_together_at_their_limits_stay_finite(void **state)
{
    (void)state;
    const ItemKind *const kinds[] = {&item_crate,    &item_barrel, &item_cone,   &item_ball,   &item_pad,
                                     &item_platform, &item_seesaw, &item_pickup, &item_hazard, &item_switch,
                                     &item_water,    &item_drone,  &item_relay};
    int ridden = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        Arena arena = {0};
        Text level = {.arena = &arena};
        text_print(
            &level,
            "{'format':1,'vehicle':'%s','track':[{'piece':'curve','angle':90,'radius':20,'rise':4,'bank':20,'items':[",
            vehicle_kind_names[seed % VEHICLE_KIND_COUNT]);
        for (int i = 0; i < 6; i++) {
            print_extreme_item(&level, kinds[random_below(&random, COUNT_OF(kinds))], &random);
            text_print(&level, i < 5 ? "," : "]}]}");
        }
        if (!rig_refusal(level.data)) {
            Rig *rig = rig_open("%s", level.data);
            for (int tick = 0; tick < 150; tick++) rig_step(rig, onward(rig));
            const Things *things = &rig->world->things;
            assert_between(vec_length(rig->motion->position), 0, 300);
            for (int i = 0; i < things->prop_count; i++) assert_between(vec_length(things->props[i].position), 0, 300);
            for (int i = 0; i < things->drone_count; i++)
                assert_between(vec_length(things->drones[i].position), 0, 300);
            rig_close(rig);
            ridden++;
        }
        arena_free(&arena);
    }
    assert_true(ridden > 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_vehicle_knocks_every_prop_aside),
        cmocka_unit_test(a_platform_eases_along_a_sine_in_two_seconds),
        cmocka_unit_test(a_platform_carries_every_vehicle),
        cmocka_unit_test(a_platform_that_comes_down_on_any_vehicle_is_a_crash),
        cmocka_unit_test(every_vehicle_tips_a_seesaw_which_then_swings_back),
        cmocka_unit_test(a_bounce_pad_throws_every_vehicle_to_its_lift),
        cmocka_unit_test(ice_dead_stops_and_water_are_felt_by_every_vehicle),
        cmocka_unit_test(deep_water_sends_every_vehicle_back),
        cmocka_unit_test(pickups_pay_every_vehicle_once),
        cmocka_unit_test(a_hazard_takes_20_and_knocks_back_at_9_4),
        cmocka_unit_test(a_timer_turns_a_hazard_on_and_off),
        cmocka_unit_test(a_switch_turns_its_hazards_the_other_way_until_it_lets_go),
        cmocka_unit_test(a_drone_chases_every_vehicle_within_range_and_sight),
        cmocka_unit_test(a_drone_slides_or_bounces_off_a_wall),
        cmocka_unit_test(a_boost_or_a_stomp_destroys_a_drone),
        cmocka_unit_test(impossible_things_are_refused_with_the_cure),
        cmocka_unit_test(things_heaped_together_at_their_limits_stay_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
