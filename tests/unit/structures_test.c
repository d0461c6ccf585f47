// Structures, a main line with no deck, the sea and cuts.

#include "tests/support/rig.h"

#include "base/random.h"
#include "sim/snapshot.h"
#include "sim/things/scene.h"
#include "sim/tick.h"

#include <stdio.h>
#include <string.h>

#define ROAD "{'piece':'straight','length':40,'width':12},"
#define LEVEL(keys, pieces) "{'format':1,'sim':3,'vehicle':'bike'," keys "'track':[" pieces "]}"

static Input onward(const Rig *rig)
{
    return rig->motion->kind == VEHICLE_RUNNER ? (Input){.steer = STEER_FULL} : THROTTLE;
}

static void ride_to(Rig *rig, float distance)
{
    while (rig->world->player.spot.distance < distance) {
        assert_true(rig->world->tick < 2000 && rig->world->faults == 0);
        rig_step(rig, onward(rig));
    }
}

static Body part(const Rig *rig, int index)
{
    Scene scene = scene_now(rig->world, rig->course);
    return slab_body(&scene, index);
}

/// The player stands near the middle of a swing bridge that has these keys.
static Rig *on_a_bridge(int kind, const char *keys)
{
    return rig_track(vehicle_kind_names[kind],
                     "{'piece':'straight','length':300,'width':20,'deck':false,'items':["
                     "{'item':'structure','kind':'swing-bridge','at':3,'height':0.01,%s}]}",
                     keys);
}

static void a_wedge_is_as_far_from_a_point_as_its_nearest_point_is(void **state)
{
    (void)state;
    Random random = {1};
    const Solid wedge = {SHAPE_WEDGE, vec(1, 2, 3), turned_by(vec(10, 20, 30)), vec(4, 1, 2)};
    for (int i = 0; i < 2000; i++) {
        Vec3 point;
        for (int axis = 0; axis < 3; axis++) point.raw[axis] = random_between(&random, -6, 9);
        Clearance clearance = solid_clearance(&wedge, point);
        Vec3 nearest = vec_along(point, clearance.normal, -clearance.distance);
        assert_between(solid_clearance(&wedge, nearest).distance, -0.002, 0.002);
        // Nothing of a convex shape lies beyond the plane at its nearest point.
        assert_between(solid_reach(&wedge, clearance.normal) -
                           vec_dot(vec_sub(nearest, wedge.centre), clearance.normal),
                       -0.02, 0.02);
    }
}

static void every_vehicle_crosses_a_structure_where_there_is_no_deck(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        for (int roofed = 0; roofed <= 1; roofed++) {
            Rig *rig =
                rig_track(vehicle_kind_names[kind], ROAD "{'piece':'straight','length':80,'deck':false,'items':[%s]}",
                          roofed ? "{'item':'structure','kind':'roofs','count':2,'every':64}" : "");
            while (rig->world->phase == PHASE_RIDING && rig->world->tick < 2000) rig_step(rig, onward(rig));
            assert_int_equal(rig->world->phase, roofed ? PHASE_FINISHED : PHASE_CRASHED);
            rig_close(rig);
        }
    }
}

static void every_vehicle_is_carried_by_a_structure_that_slides(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        // The runner keeps to the main line, so it is not carried sideways.
        float aside = kind == VEHICLE_RUNNER ? 0 : 6;
        char keys[128];
        snprintf(keys, sizeof keys, "'motion':'slide','move':[20,3,%g],'seconds':4", (double)aside);
        Rig *rig = on_a_bridge(kind, keys);
        Vec3 start = rig->motion->position;
        rig_hold(rig, HANDS_OFF, 5 * TICKS_PER_SECOND);
        assert_between(vec_distance(rig->motion->position, vec_add(start, vec(20, 3, aside))), 0, 0.8);
        assert_int_equal(rig->world->faults, 0);
        rig_close(rig);
    }
}

static void a_structure_that_spins_turns_what_stands_on_it(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_RUNNER; kind++) {
        Rig *rig = on_a_bridge(kind, "'motion':'spin','rotate':[0,1,0],'seconds':24");
        rig_hold(rig, HANDS_OFF, 3 * TICKS_PER_SECOND);
        assert_between(rig_heading(rig), 42, 48);
        rig_close(rig);
    }
}

static void a_slewing_arm_takes_the_bend_and_adds_its_speed(void **state)
{
    (void)state;
    // The bridge reaches 70 m to each side of its pivot, and turns by 0.4 degrees for each metre.
    Rig *rig = rig_track("bike", "{'piece':'straight','length':120,'width':12},"
                                 "{'piece':'slew','length':20,'angle':16,'deck':false},"
                                 "{'piece':'slew','length':70,'angle':56,'deck':false,'items':["
                                 "{'item':'structure','kind':'swing-bridge','size':2,'height':-0.01,'motion':'travel',"
                                 "'rotate':[0,40,0],'home':0.2,'trigger':20,'over':100}]}");
    ride_to(rig, 208);
    assert_true(rig->motion->grounded);
    assert_between(rig->world->player.spot.side, -2, 2);
    assert_true(vec_length(rig->motion->velocity) > 1.1f * rig->course->vehicles[VEHICLE_BIKE].top_speed);
    rig_close(rig);
}

static void a_structure_in_orbit_stays_level_and_lifts_what_stands_on_it(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':300,'width':20,'deck':false,'items':["
                                 "{'item':'structure','kind':'swing-bridge','at':3,'height':8,'orbit':8,"
                                 "'motion':'slide','rotate':[-90,0,0],'seconds':6}]}");
    Vec3 start = rig->motion->position;
    rig_hold(rig, HANDS_OFF, 7 * TICKS_PER_SECOND);
    assert_between(vec_distance(rig->motion->position, vec_add(start, vec(0, 8, 8))), 0, 0.8);
    assert_between(rig->motion->ground_normal.y, 0.999, 1.001);
    rig_close(rig);
}

static void a_row_that_tilts_is_a_floor_to_which_a_coaster_holds_the_bike(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':100},"
                                 "{'piece':'coaster','length':60,'rise':-25,'deck':false,'items':["
                                 "{'item':'structure','kind':'coaster-track','at':2,'count':17,'every':3.9,"
                                 "'tilts':true}]},{'piece':'straight','length':60}");
    ride_to(rig, 100);
    for (int metres = 102; metres < 170; metres += 2) {
        ride_to(rig, (float)metres);
        assert_between(rig->world->player.spot.height, 0.3, 1);
    }
    rig_close(rig);
}

static void a_slope_that_holds_keeps_the_bike_down_over_its_crest(void **state)
{
    (void)state;
    const char *tracks[] = {
        "{'piece':'straight','length':100},{'piece':'slew','length':20},{'piece':'slew','length':60,'rise':-9}",
        "{'piece':'straight','length':100},{'piece':'slew','length':20,'holds':true},"
        "{'piece':'slew','length':60,'rise':-9,'holds':true}"};
    for (int holds = 0; holds < 2; holds++) {
        Rig *rig = rig_track("bike", "%s", tracks[holds]);
        ride_to(rig, 134);
        assert_int_equal(rig->world->player.spot.height < 1.2f, holds);
        rig_close(rig);
    }
}

static void a_rising_leaf_adds_its_speed_to_the_jump(void **state)
{
    (void)state;
    // Both stand at 8 degrees as the rider leaves the tip, but only one is still rising.
    static const char *const leaves[] = {"'turn':[0,0,8]", "'motion':'travel','rotate':[0,0,16],'trigger':0,'over':60"};
    float climb[2];
    for (int i = 0; i < 2; i++) {
        Rig *rig = rig_track("bike",
                             "{'piece':'straight','length':300,'items':["
                             "{'item':'structure','kind':'leaf','at':120,'height':0.01,%s}]}",
                             leaves[i]);
        ride_to(rig, 151);
        climb[i] = rig->motion->velocity.y;
        rig_close(rig);
    }
    assert_between(climb[1] - climb[0], 3, 5);
}

static void a_motion_follows_progress_or_time_and_a_respawn_puts_it_back(void **state)
{
    (void)state;
    Rig *rig =
        rig_track("bike", "{'piece':'straight','length':400,'items':["
                          "{'item':'structure','at':100,'side':20,'motion':'travel','move':[0,10,0],'over':100},"
                          "{'item':'structure','at':100,'side':30,'motion':'travel','move':[0,10,0],'seconds':4}]}");
    const float rest = part(rig, 0).solid.centre.y;
    ride_to(rig, 39);
    assert_true(part(rig, 0).solid.centre.y == rest && part(rig, 1).solid.centre.y == rest);
    ride_to(rig, 50);
    rig_hold(rig, (Input){.brake = PEDAL_FULL}, 5 * TICKS_PER_SECOND);
    float wanted = (rig->world->player.spot.distance - 40) / 10;
    assert_between(part(rig, 0).solid.centre.y - rest, wanted - 0.01f, wanted + 0.01f);
    assert_between(part(rig, 1).solid.centre.y - rest, 9.99, 10.01);

    World *copy = ARENA_NEW(&rig->arena, World, 1);
    world_copy(copy, rig->world);
    assert_true(slab_body(&(Scene){copy, rig->course, copy->things.clock}, 0).solid.centre.y ==
                part(rig, 0).solid.centre.y);
    copy->progress.distance++;
    assert_true(world_hash(copy) != world_hash(rig->world));

    rig_step(rig, (Input){.buttons = BUTTON_RESPAWN});
    while (rig_count(rig, EVENT_RESPAWN, ANY_DETAIL) == 0) rig_step(rig, HANDS_OFF);
    assert_true(part(rig, 0).solid.centre.y == rest && part(rig, 1).solid.centre.y == rest);
    rig_close(rig);
}

static void a_moving_part_never_leaves_the_room_that_is_searched_for_it(void **state)
{
    (void)state;
    static const char *const levels[] = {"02", "03"};
    for (int level = 0; level < COUNT_OF(levels); level++) {
        Rig *rig = rig_built_in(levels[level]);
        const ThingSetup *setup = &rig->course->thing_setup;
        for (int i = 0; i < setup->machine_count; i++) rig->world->machines.started[i] = 1;
        for (int step = 1; step < 400; step++) {
            rig->world->things.clock = 7 * step;
            rig->world->progress.distance = 3.1f * (float)step;
            for (int i = 0; i < setup->slab_count; i++) {
                if (!setup->slabs[i].is_moving_part) continue;
                Body body = part(rig, i);
                Bounds room = setup->slabs[i].room, both = bounds_join(room, solid_bounds(&body.solid));
                assert_between(vec_distance(both.low, room.low) + vec_distance(both.high, room.high), 0, 0.001);
            }
        }
        rig_close(rig);
    }
}

static void a_crate_rests_on_a_wedge_and_a_bullet_stops_at_a_structure(void **state)
{
    (void)state;
    // The last wall stands among more parts than can give cover at once, some before it and some after.
#define WALL ",{'item':'structure','at':12,'size':2,'turn':[0,90,0]}"
#define CROWD(side) ",{'item':'structure','at':0,'size':0.2,'count':40,'every':1,'side':" #side "}"
    static const char *const walls[] = {"", WALL, CROWD(-30) CROWD(-25) WALL CROWD(25) CROWD(30)};
    int hits[COUNT_OF(walls)];
    for (int walled = 0; walled < COUNT_OF(walls); walled++) {
        Rig *rig = rig_track("runner",
                             "{'piece':'straight','length':90,'items':["
                             "{'item':'structure','kind':'loading-ramp','at':40},{'item':'crate','at':49,'height':1.2},"
                             "{'item':'turret','at':20,'pattern':'potshot'}%s]}",
                             walls[walled]);
        rig_hold(rig, HANDS_OFF, 8 * TICKS_PER_SECOND);
        assert_between(rig->world->things.props[0].position.y, 1, 1.6);
        hits[walled] = rig_count(rig, EVENT_HIT, ANY_DETAIL);
        rig_close(rig);
    }
    assert_true(hits[0] > 0 && hits[1] == 0 && hits[2] == 0);
}

static void only_the_sea_or_the_ground_is_a_fall_where_there_is_one(void **state)
{
    (void)state;
    static const char *const floors[] = {"'sea':30", "'ground':30", "'sea':30,'ground':50", "'sea':50,'ground':30"};
    for (int i = 0; i < COUNT_OF(floors); i++) {
        Rig *rig =
            rig_open(LEVEL("%s,", ROAD "{'piece':'gap','length':300}," ROAD "{'piece':'gap','length':1}"), floors[i]);
        ride_to(rig, 41);
        rig->motion->velocity.z = 20;
        while (rig->world->faults == 0) rig_step(rig, THROTTLE);
        assert_between(rig->motion->position.y, -30.6, -30);
        assert_true(rig->world->player.spot.side > 6 + STRAY_LIMIT);
        rig_close(rig);
    }
}

static void whoever_lands_on_a_later_part_is_there(void **state)
{
    (void)state;
    Rig *rig = rig_open(LEVEL("'sea':5,", "{'piece':'straight','length':200},{'piece':'curve','angle':180,'radius':20},"
                                          "{'piece':'straight','length':200,'items':[{'item':'checkpoint','at':20}]}"));
    ride_to(rig, 100);
    rig->motion->position = vec_add(rig->motion->position, vec(0, 1, 40));
    rig->motion->velocity = vec(0, 0, 0);
    rig_hold(rig, HANDS_OFF, TICKS_PER_SECOND);
    assert_between(rig->world->player.spot.distance, 360, 365);
    assert_int_equal(rig->world->checkpoint, 1);
    assert_int_equal(rig->world->faults, 0);
    rig_close(rig);
}

static void a_carrot_is_had_once(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':200,'items':[{'item':'carrot','at':30}]}");
    ride_to(rig, 40);
    rig_step(rig, (Input){.buttons = BUTTON_RESPAWN});
    rig_hold(rig, THROTTLE, 6 * TICKS_PER_SECOND);
    assert_true(rig_count(rig, EVENT_RESPAWN, ANY_DETAIL) == 1 && rig->world->player.spot.distance > 40);
    assert_int_equal(rig_count(rig, EVENT_SECRET, ANY_DETAIL), 1);
    rig_close(rig);
}

static void impossible_structures_are_refused_with_the_reason(void **state)
{
    (void)state;
#define BARE(items) LEVEL("", ROAD "{'piece':'straight','length':40,'deck':false,'items':[" items "]}")
#define TOWERS "{'item':'structure','kind':'box-barge','count':64},"
    static const char *const cases[][2] = {
        {BARE("{'item':'checkpoint','at':9}"), "needs a structure"},
        {BARE("{'item':'checkpoint','at':9},{'item':'structure','kind':'roofs','motion':'slide'}"),
         "needs a structure"},
        {BARE("{'item':'structure','motion':'travel','move':[100,0,0],'seconds':2}"), "would move at 50.0 m/s"},
        {BARE("{'item':'structure','kind':'containr'}"), "container"},
        {BARE(TOWERS TOWERS TOWERS TOWERS), "too many parts"},
        {LEVEL("'sea':2,", "{'piece':'straight','length':40,'rise':-3}"), "under the sea"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *message = rig_refusal(cases[i][0]);
        if (!message || !strstr(message, cases[i][1])) fail_msg("%s: %s", cases[i][1], message ? message : "accepted");
    }
    assert_null(rig_refusal(BARE("{'item':'checkpoint','at':9},{'item':'structure','kind':'roofs','rock':3}")));
}

static Hash hash_with_container(const char *blueprint)
{
    Asset file = {"structures/container.json", blueprint, strlen(blueprint)};
    Rig *rig =
        rig_open_with((AssetList){&file, 1}, "{\"format\":1,\"vehicle\":\"bike\",\"track\":[{\"piece\":\"straight\","
                                             "\"length\":50,\"items\":[{\"item\":\"structure\",\"at\":30}]}]}");
    Hash hash = rig->course->content_hash;
    rig_close(rig);
    return hash;
}

static void a_run_depends_on_a_blueprints_solid_parts_and_not_on_its_looks(void **state)
{
    (void)state;
    Hash plain = hash_with_container("{\"format\":1,\"parts\":[{\"size\":[2,2,2]}]}");
    assert_true(plain != hash_with_container("{\"format\":1,\"parts\":[{\"size\":[2,3,2]}]}"));
    assert_true(plain == hash_with_container("{\"format\":1,\"parts\":[{\"size\":[2,2,2],\"look\":\"ribs\"},"
                                             "{\"size\":[1,9,1],\"trim\":true}]}"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wedge_is_as_far_from_a_point_as_its_nearest_point_is),
        cmocka_unit_test(every_vehicle_crosses_a_structure_where_there_is_no_deck),
        cmocka_unit_test(every_vehicle_is_carried_by_a_structure_that_slides),
        cmocka_unit_test(a_structure_that_spins_turns_what_stands_on_it),
        cmocka_unit_test(a_slewing_arm_takes_the_bend_and_adds_its_speed),
        cmocka_unit_test(a_structure_in_orbit_stays_level_and_lifts_what_stands_on_it),
        cmocka_unit_test(a_row_that_tilts_is_a_floor_to_which_a_coaster_holds_the_bike),
        cmocka_unit_test(a_slope_that_holds_keeps_the_bike_down_over_its_crest),
        cmocka_unit_test(a_rising_leaf_adds_its_speed_to_the_jump),
        cmocka_unit_test(a_motion_follows_progress_or_time_and_a_respawn_puts_it_back),
        cmocka_unit_test(a_moving_part_never_leaves_the_room_that_is_searched_for_it),
        cmocka_unit_test(a_crate_rests_on_a_wedge_and_a_bullet_stops_at_a_structure),
        cmocka_unit_test(only_the_sea_or_the_ground_is_a_fall_where_there_is_one),
        cmocka_unit_test(whoever_lands_on_a_later_part_is_there),
        cmocka_unit_test(a_carrot_is_had_once),
        cmocka_unit_test(impossible_structures_are_refused_with_the_reason),
        cmocka_unit_test(a_run_depends_on_a_blueprints_solid_parts_and_not_on_its_looks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
