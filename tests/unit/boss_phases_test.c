// A boss that has to be beaten, and the path that its body follows.

#include "tests/support/rig.h"

#include "sim/bullets/duel.h"
#include "sim/bullets/phases.h"
#include "sim/snapshot.h"
#include "sim/things/scene.h"
#include "sim/tick.h"

#define BOSS(keys) \
    "{'item':'boss','at':10,'who':'master','length':500,'first':'sky-flowers','second':'sky-geysers'," \
    "'third':'sky-shells'" keys "}"
#define ROAD(items) "{'piece':'straight','length':600,'width':14,'rails':'both','items':[" items "]}"

/// The first phase needs a hit in the middle and one aside, and the last ends at the finish.
static const char FIGHT[] = ROAD(BOSS("") ",{'item':'checkpoint','at':30},{'item':'boss_phase','at':40,'length':200},"
                                          "{'item':'coin','at':60},{'item':'bullseye','at':80},"
                                          "{'item':'checkpoint','at':100},{'item':'bullseye','at':160,'side':4.5},"
                                          "{'item':'bullseye','at':220,'side':4.5},{'item':'checkpoint','at':260},"
                                          "{'item':'boss_phase','at':270,'length':100,'hits':1},"
                                          "{'item':'bullseye','at':340,'side':-4.5},{'item':'checkpoint','at':400},"
                                          "{'item':'boss_phase','at':410,'length':900,'hits':1},"
                                          "{'item':'bullseye','at':560,'side':4.5}");

static void ride_until(Rig *rig, EventType type)
{
    do {
        assert_true(rig->world->tick < 5000);
        rig_step(rig, THROTTLE);
    } while (!world_reported(rig->world, type));
}

static int damage_dealt(const Rig *rig)
{
    int damage = 0;
    for (int i = 0; i < rig->event_count; i++) damage += rig->events[i].type == EVENT_BOSS ? rig->events[i].count : 0;
    return damage;
}

static void a_rider_who_lacks_a_hit_is_knocked_back_and_is_not_paid_again(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "%s", FIGHT);
    const World *world = rig->world;
    ride_until(rig, EVENT_CRASH);
    assert_int_equal(rig_last(rig, EVENT_CRASH, ANY_DETAIL)->detail, CRASH_BOSS);
    assert_between(world->player.spot.distance, 240, 241);
    int points = world->score.points;
    assert_true(points > 0);
    for (int lap = 1; lap <= 3; lap++) {
        ride_until(rig, EVENT_RESPAWN);
        assert_between(world->player.spot.distance, 29, 31);
        assert_int_equal(world->faults, lap);
        assert_int_equal(world->storm.boss.state, BOSS_FIGHTING);
        assert_int_equal(world->storm.boss.health, 3 * DUEL_BLOW);
        ride_until(rig, EVENT_CRASH);
    }
    assert_int_equal(damage_dealt(rig), DUEL_BLOW);
    assert_int_equal(world->score.points, points);
    assert_int_equal(world->coins, 1);
    rig_close(rig);
}

static void a_hit_outlasts_the_respawn_key_and_a_snapshot(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "%s", FIGHT);
    while (damage_dealt(rig) == 0) ride_until(rig, EVENT_BOSS);
    void *snapshot = arena_alloc(&rig->arena, world_packed_size(rig->world));
    world_pack(rig->world, snapshot);
    Hash hashes[2];
    for (int i = 0; i < 2; i++) {
        world_unpack(rig->world, snapshot);
        rig_step(rig, (Input){.buttons = BUTTON_RESPAWN});
        assert_int_equal(rig->world->storm.boss.health, 3 * DUEL_BLOW);
        rig_hold(rig, THROTTLE, 900);
        hashes[i] = world_hash(rig->world);
        rig_restart(rig);
        assert_int_equal(phases_hits_left(rig->world, rig->course, 0), 4);
    }
    assert_true(hashes[0] == hashes[1]);
    rig_close(rig);
}

static void bots_that_look_beat_it_phase_by_phase(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_RUNNER; kind++) {
        for (int is_casual = 0; is_casual <= 1; is_casual++) {
            Rig *rig = rig_track(vehicle_kind_names[kind], "%s", FIGHT);
            assert_true(rig_ride(rig, (BotOptions){.kind = is_casual ? BOT_CASUAL : BOT_EXPERT, .seed = 1}));
            assert_true(is_casual || rig->world->faults == 0);
            assert_int_equal(damage_dealt(rig), 4 * DUEL_BLOW);
            assert_int_equal(rig_count(rig, EVENT_BOSS, -1), 1);
            assert_true(rig_count(rig, EVENT_BOSS, 1) > 0 && rig_count(rig, EVENT_BOSS, 2) > 0);
            assert_false(duel_is_lost(rig->world, rig->course));
            rig_close(rig);
        }
    }
}

static void a_run_that_starts_later_owes_only_the_hits_ahead_and_cannot_finish_without_them(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "%s", FIGHT);
    world_start_at(rig->world, rig->course, 2);
    assert_int_equal(phases_hits_left(rig->world, rig->course, 0), 3);
    world_start_at(rig->world, rig->course, 4);
    ride_until(rig, EVENT_RESPAWN);
    assert_int_equal(rig->world->storm.boss.health, DUEL_BLOW);
    assert_int_equal(rig_count(rig, EVENT_CRASH, CRASH_BOSS), 1);
    assert_int_equal(rig_count(rig, EVENT_FINISH, ANY_DETAIL), 0);
    rig_close(rig);
}

static void it_fires_only_on_a_phase(void **state)
{
    (void)state;
    Rig *rig =
        rig_track("bike", ROAD("{'item':'boss','who':'master','first':'master-anchor'},"
                               "{'item':'boss_phase','at':200,'length':100},{'item':'bullseye','at':290,'side':6}"));
    while (rig->world->storm.peak == 0) rig_step(rig, THROTTLE);
    assert_between(rig->world->player.spot.distance, 200, 205);
    rig_close(rig);
}

static void stunts_do_not_hurt_it(void **state)
{
    (void)state;
    static const char *const foes[] = {"fortress", "master"};
    for (int i = 0; i < COUNT_OF(foes); i++) {
        Rig *rig = rig_track("bike",
                             ROAD("{'item':'boss','who':'%s','first':'sky-flowers'},{'item':'explosive','at':60},"
                                  "{'item':'boss_phase','at':20,'length':300},{'item':'bullseye','at':300,'side':5}"),
                             foes[i]);
        ride_until(rig, EVENT_CRASH);
        assert_true(rig_count(rig, EVENT_SHOCKWAVE, ANY_DETAIL) > 0);
        assert_int_equal(rig->world->storm.boss.health, DUEL_BLOW);
        rig_close(rig);
    }
}

static void a_fight_that_lacks_a_part_can_still_be_finished(void **state)
{
    (void)state;
    static const struct {
        const char *track;
        bool escapes;
    } cases[] = {
        {ROAD(BOSS(",'body':3")), true},
        {ROAD(BOSS("") ",{'item':'boss_phase','at':40}"), true},
        {ROAD(BOSS("") ",{'item':'bullseye','at':40}"), true},
        {ROAD(BOSS("") ",{'item':'boss_phase','at':40,'hits':9},{'item':'bullseye','at':90}"), false},
        {ROAD("{'item':'boss_phase','at':40},{'item':'bullseye','at':90,'side':5},{'item':'waypoint'}"), false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = rig_track("bike", "%s", cases[i].track);
        ride_until(rig, EVENT_FINISH);
        assert_int_equal(rig->world->faults, 0);
        assert_int_equal(duel_is_lost(rig->world, rig->course), cases[i].escapes);
        rig_close(rig);
    }
}

static void a_bullseye_with_a_speed_throws_the_rider(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", ROAD("{'item':'bullseye','at':40,'speed':36,'lift':4}"));
    float highest = 0, fastest = 0;
    while (rig->world->player.spot.distance < 100) {
        rig_step(rig, THROTTLE);
        highest = greater(highest, rig->world->player.spot.height);
        fastest = greater(fastest, rig->motion->velocity.x);
    }
    assert_between(highest, 4, 5.5);
    assert_between(fastest, 35.5, 36.5);
    rig_close(rig);
}

static void a_body_is_solid_wherever_its_waypoints_take_it(void **state)
{
    (void)state;
    Rig *rig =
        rig_track("bike", ROAD(BOSS(",'body':2") ",{'item':'structure','kind':'container','path':2},"
                                                 "{'item':'waypoint','path':2,'at':300,'trigger':100,'turn':[0,90,0]},"
                                                 "{'item':'waypoint','path':2,'at':80,'side':-20},"
                                                 "{'item':'waypoint','path':2,'at':160,'side':-20}"));
    Vec3 last = vec(80, 0, -20);
    while (rig->world->phase == PHASE_RIDING) {
        rig_step(rig, THROTTLE);
        Scene scene = scene_now(rig->world, rig->course);
        Vec3 here = vec_along(slab_body(&scene, 0).solid.centre, AXIS_Y, -1.3f);
        assert_between(here.x - last.x, -0.001, 1.5);
        assert_between(here.z, -20.001, 0.001);
        if (rig->world->storm.boss.state == BOSS_FIGHTING)
            assert_between(vec_distance(rig->world->storm.boss.position, here), 0, 0.01);
        last = here;
    }
    assert_between(vec_distance(last, vec(300, 0, 0)), 0, 0.01);
    assert_int_equal(rig_count(rig, EVENT_CRASH, CRASH_WALL), 1);
    assert_between(rig->world->player.spot.distance, 296, 299);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rider_who_lacks_a_hit_is_knocked_back_and_is_not_paid_again),
        cmocka_unit_test(a_hit_outlasts_the_respawn_key_and_a_snapshot),
        cmocka_unit_test(bots_that_look_beat_it_phase_by_phase),
        cmocka_unit_test(a_run_that_starts_later_owes_only_the_hits_ahead_and_cannot_finish_without_them),
        cmocka_unit_test(it_fires_only_on_a_phase),
        cmocka_unit_test(stunts_do_not_hurt_it),
        cmocka_unit_test(a_fight_that_lacks_a_part_can_still_be_finished),
        cmocka_unit_test(a_bullseye_with_a_speed_throws_the_rider),
        cmocka_unit_test(a_body_is_solid_wherever_its_waypoints_take_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
