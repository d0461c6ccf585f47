#include "sim/snapshot.h"
#include "sim/tick.h"
#include "tests/support/driving.h"

#include <string.h>

static Rig *open_race(const char *vehicle, int rivals, const char *pieces)
{
    return rig_open("{'format': 1, 'vehicle': '%s', 'rivals': %d, 'track': [%s]}", vehicle, rivals, pieces);
}

static void assert_positions_follow_the_field(const World *world)
{
    const Race *race = &world->race;
    unsigned taken = 1u << race->position;
    for (int i = 0; i < race->rival_count; i++) {
        taken |= 1u << race->drivers[i].position;
        if (world->phase != PHASE_FINISHED && race->rivals[i].spot.distance != world->player.spot.distance)
            assert_int_equal(
                race->drivers[i].position<race->position, race->rivals[i].spot.distance> world->player.spot.distance);
    }
    assert_int_equal(taken, (2u << (race->rival_count + 1)) - 2);
}

static void ten_rivals_race_overtake_and_finish_with_none_put_back(void **state)
{
    (void)state;
    const char *levels[] = {"rain-rally", "kart-cup"};
    for (int level = 0; level < COUNT_OF(levels); level++) {
        Rig *rig = rig_built_in(levels[level]);
        const Race *race = &rig->world->race;
        assert_int_equal(race->position, 11);
        Bot *bot = bot_new(&rig->arena, (BotOptions){.kind = BOT_CASUAL, .seed = 2});
        int finished = 0, overtakers = 0;
        while (finished < 10) {
            assert_between(rig->world->tick, 0, 90 * TICKS_PER_SECOND);
            Race before = *race;
            rig_step(rig, bot_input(bot, rig->world, rig->course));
            assert_positions_follow_the_field(rig->world);
            finished = 0;
            for (int i = 0; i < 10; i++) {
                assert_between(race->drivers[i].furthest - before.drivers[i].furthest, 0, 4);
                finished += race->drivers[i].finish_tick > 0;
            }
        }
        for (int i = 0; i < 9; i++) overtakers += race->drivers[i].finish_tick < race->drivers[i + 1].finish_tick;
        assert_between(overtakers, 2, 9);
        rig_close(rig);
    }
}

static void both_bots_finish_the_races_and_the_proving_ground_with_the_expert_on_the_podium(void **state)
{
    (void)state;
    const char *levels[] = {"rain-rally", "kart-cup", "proving-ground"};
    for (int level = 0; level < COUNT_OF(levels); level++) {
        Rig *rig = rig_built_in(levels[level]);
        assert_true(rig_ride(rig, (BotOptions){.kind = BOT_EXPERT}));
        assert_int_equal(rig->world->faults, 0);
        int position = rig->world->race.position;
        assert_between(position, 1, 3);
        rig_hold(rig, HANDS_OFF, 400);
        assert_int_equal(rig->world->race.position, position);
        rig_restart(rig);
        assert_true(rig_ride(rig, (BotOptions){.kind = BOT_CASUAL, .seed = 1}));
        rig_close(rig);
    }
}

static void riding_the_rails_with_the_throttle_held_finishes_but_wins_nothing(void **state)
{
    (void)state;
    const char *levels[] = {"rain-rally", "kart-cup"};
    for (int level = 0; level < COUNT_OF(levels); level++) {
        Rig *rig = rig_built_in(levels[level]);
        while (rig->world->phase != PHASE_FINISHED && rig->world->tick < 150 * TICKS_PER_SECOND)
            rig_step(rig, THROTTLE);
        assert_int_equal(rig->world->phase, PHASE_FINISHED);
        assert_between(rig->world->race.position, 7, 11);
        rig_close(rig);
    }
}

static void a_rival_slows_for_poor_grip_in_a_region_and_stays_on_an_open_curve(void **state)
{
    (void)state;
    const char *terrains[] = {"asphalt", "snow"};
    float speeds[2] = {0};
    for (int i = 0; i < 2; i++) {
        Rig *rig =
            rig_open("{'format': 1, 'vehicle': 'car', 'rivals': 1, 'track': [{'piece': 'straight', 'length': 200},"
                     "{'piece': 'curve', 'angle': 90, 'radius': 50, 'items': [{'item': 'region', 'at': 40, 'length': "
                     "80, 'width': 10, 'terrain': '%s'}]},"
                     "{'piece': 'straight', 'length': 50}]}",
                     terrains[i]);
        const Vehicle *rival = &rig->world->race.rivals[0];
        while (rig->world->race.drivers[0].finish_tick == 0) {
            rig_step(rig, HANDS_OFF);
            assert_between(rival->spot.side, -5, 5);
            assert_between(rig->world->tick, 0, 2400);
            if (rival->spot.distance < 205) speeds[i] = vec_length(rival->motion.velocity);
        }
        rig_close(rig);
    }
    assert_between(speeds[0], 15, 23);
    assert_between(speeds[1], 6, 10.5);
}

static void a_rival_steers_round_a_block_and_a_patch_of_mud(void **state)
{
    (void)state;
    Rig *rig = open_race("car", 1,
                         "{'piece': 'straight', 'length': 400, 'width': 14, 'items': [{'item': 'block', 'at': 120, "
                         "'side': -3, 'width': 8},"
                         "{'item': 'region', 'at': 280, 'length': 60, 'side': 3, 'width': 8, 'terrain': 'mud'}]}");
    const Vehicle *rival = &rig->world->race.rivals[0];
    while (rig->world->race.drivers[0].finish_tick == 0) {
        float before = rival->motion.velocity.x;
        rig_step(rig, HANDS_OFF);
        assert_between(rival->motion.velocity.x - before, rival->spot.distance < 400 ? -0.2 : -2, 0.2);
        assert_int_equal(rival->motion.terrain, 0);
    }
    rig_close(rig);
}

static void a_spun_rival_turns_round_and_races_on(void **state)
{
    (void)state;
    const char *vehicles[] = {"car", "kart"}, *rails[] = {"both", "none"};
    for (int i = 0; i < 4; i++) {
        Rig *rig = rig_open("{'format': 1, 'vehicle': '%s', 'rivals': 1, 'track': [{'piece': 'straight', 'length': "
                            "400, 'width': 12, 'rails': '%s'}]}",
                            vehicles[i % 2], rails[i / 2]);
        Vehicle *rival = &rig->world->race.rivals[0];
        for (int angle = 60; angle <= 300; angle += 30) {
            rig_restart(rig);
            while (rival->spot.distance < 30) rig_step(rig, HANDS_OFF);
            rival->motion.rotation = quat_about(AXIS_Y, (float)angle * DEGREES);
            // Nothing could save one that spun toward an open edge from close beside it.
            if (i >= 2) rival->motion.position.z = rival->motion.velocity.z = 0;
            int deadline = rig->world->tick + 16 * TICKS_PER_SECOND;
            while (rival->spot.distance < 90) {
                rig_step(rig, HANDS_OFF);
                if (rig->world->race.drivers[0].furthest < 20 || rig->world->tick > deadline)
                    fail_msg("a %s spun by %d degrees, with rails %s, did not recover", vehicles[i % 2], angle,
                             rails[i / 2]);
            }
        }
        rig_close(rig);
    }
}

static void a_rival_that_falls_off_starts_again_from_its_checkpoint(void **state)
{
    (void)state;
    Rig *rig =
        open_race("kart", 1, "{'piece': 'straight', 'length': 300, 'items': [{'item': 'checkpoint', 'at': 60}]}");
    Vehicle *rival = &rig->world->race.rivals[0];
    while (rival->spot.distance < 150) rig_step(rig, HANDS_OFF);
    rival->motion.position.z = 18;
    rig_hold(rig, HANDS_OFF, 90);
    assert_between(rival->spot.distance, 60, 70);
    assert_true(rival->motion.grounded);
    rig_close(rig);
}

static void a_shunt_passes_momentum_on_and_throws_nobody_into_the_air(void **state)
{
    (void)state;
    Rig *rig = open_race("car", 1, "{'piece': 'straight', 'length': 300}");
    const Vehicle *rival = &rig->world->race.rivals[0];
    driving_place(rig, rival->spot.distance - 6, rival->spot.side, 20);
    while (!rig_last(rig, EVENT_BUMP, ANY_DETAIL)) rig_step(rig, HANDS_OFF);
    assert_between(rival->motion.velocity.x, 10, 14);
    assert_between(rival->motion.velocity.x + rig->motion->velocity.x, 19, 21);
    for (int tick = 0; tick < 60; tick++) {
        rig_step(rig, THROTTLE);
        assert_true(rival->motion.grounded && rig->motion->grounded);
        assert_between(rival->spot.distance - rig->world->player.spot.distance, 3.3, 30);
    }
    rig_close(rig);
}

static void rivals_look_their_terrain_up_on_every_third_tick_in_turn(void **state)
{
    (void)state;
    Rig *rig = open_race("car", 9, "{'piece': 'straight', 'length': 300, 'terrain': 'gravel'}");
    Race *race = &rig->world->race;
    for (int i = 0; i < 9; i++) race->rivals[i].motion.wheels[0].terrain = 0;
    for (int tick = 1; tick <= 3; tick++) {
        rig_step(rig, HANDS_OFF);
        int looked = 0;
        for (int i = 0; i < 9; i++) looked += race->rivals[i].motion.wheels[0].terrain != 0;
        assert_int_equal(looked, 3 * tick);
    }
    rig_close(rig);
}

static void rivals_are_part_of_the_hash_and_of_a_snapshot(void **state)
{
    (void)state;
    Rig *rig = rig_built_in("kart-cup");
    rig_hold(rig, THROTTLE, 200);
    World *copy = ARENA_NEW(&rig->arena, World, 1);
    memset(&copy->race, 0x5a, sizeof copy->race);
    world_copy(copy, rig->world);
    for (int tick = 0; tick < 200; tick++) world_step(copy, rig->course, THROTTLE);
    rig_hold(rig, THROTTLE, 200);
    assert_true(world_hash(copy) == world_hash(rig->world));
    copy->race.rivals[9].motion.velocity.x += 0.001f;
    assert_true(world_hash(copy) != world_hash(rig->world));
    rig_close(rig);
}

static void rivals_need_a_car_or_a_kart_and_room_for_their_grid(void **state)
{
    (void)state;
    assert_non_null(strstr(
        rig_refusal("{'format': 1, 'vehicle': 'bike', 'rivals': 2, 'track': [{'piece': 'straight', 'length': 90}]}"),
        "car or kart, not bike"));
    assert_non_null(strstr(
        rig_refusal("{'format': 1, 'vehicle': 'car', 'rivals': 10, 'track': [{'piece': 'straight', 'length': 30},"
                    "{'piece': 'gap', 'length': 5}, {'piece': 'straight', 'length': 90}]}"),
        "needs 56 m"));
}

/// Some are shoved into the container, or reach the bridge before the player has brought it round, and start again.
static void rivals_race_over_structures_round_what_stands_on_them_and_across_one_that_moves(void **state)
{
    (void)state;
    for (int kind = VEHICLE_CAR; kind <= VEHICLE_KART; kind++) {
        Rig *rig =
            rig_open("{'format':1,'sim':3,'sea':12,'vehicle':'%s','rivals':10,'track':["
                     "{'piece':'straight','length':80,'width':12},"
                     "{'piece':'straight','length':192,'deck':false,'items':["
                     "{'item':'structure','kind':'roofs','count':6,'every':32},"
                     "{'item':'structure','kind':'container','at':70,'side':4},{'item':'checkpoint','at':130}]},"
                     "{'piece':'straight','length':70,'deck':false,'items':[{'item':'structure','at':35,"
                     "'kind':'swing-bridge','motion':'slide','rotate':[0,70,0],'home':1,'trigger':145,'over':100}]},"
                     "{'piece':'straight','length':150}]}",
                     vehicle_kind_names[kind]);
        const Race *race = &rig->world->race;
        Bot *bot = bot_new(&rig->arena, (BotOptions){.kind = BOT_EXPERT});
        int put_back = 0;
        for (int finished = 0; finished < 10;) {
            assert_between(rig->world->tick, 0, 60 * TICKS_PER_SECOND);
            Race before = *race;
            rig_step(rig, bot_input(bot, rig->world, rig->course));
            finished = 0;
            for (int i = 0; i < 10; i++) {
                put_back += race->drivers[i].furthest < before.drivers[i].furthest;
                finished += race->drivers[i].finish_tick > 0;
            }
        }
        assert_true(rig->world->faults == 0 && put_back <= 5);
        rig_close(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_rivals_race_overtake_and_finish_with_none_put_back),
        cmocka_unit_test(both_bots_finish_the_races_and_the_proving_ground_with_the_expert_on_the_podium),
        cmocka_unit_test(riding_the_rails_with_the_throttle_held_finishes_but_wins_nothing),
        cmocka_unit_test(a_rival_slows_for_poor_grip_in_a_region_and_stays_on_an_open_curve),
        cmocka_unit_test(a_rival_steers_round_a_block_and_a_patch_of_mud),
        cmocka_unit_test(rivals_race_over_structures_round_what_stands_on_them_and_across_one_that_moves),
        cmocka_unit_test(a_spun_rival_turns_round_and_races_on),
        cmocka_unit_test(a_rival_that_falls_off_starts_again_from_its_checkpoint),
        cmocka_unit_test(a_shunt_passes_momentum_on_and_throws_nobody_into_the_air),
        cmocka_unit_test(rivals_look_their_terrain_up_on_every_third_tick_in_turn),
        cmocka_unit_test(rivals_are_part_of_the_hash_and_of_a_snapshot),
        cmocka_unit_test(rivals_need_a_car_or_a_kart_and_room_for_their_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
