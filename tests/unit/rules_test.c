#include "tests/support/rig.h"

#include "sim/player.h"
#include "sim/score.h"

static const Input RESPAWN = {.buttons = BUTTON_RESPAWN};

static void ride_to(Rig *rig, float distance)
{
    while (rig->world->player.spot.distance < distance && rig->world->phase == PHASE_RIDING) rig_step(rig, THROTTLE);
}

static void a_crash_costs_a_fault_and_the_combo_and_returns_to_the_checkpoint(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 200, 'items': [{'item': 'checkpoint', 'at': 50}, "
                                 "{'item': 'respawn', 'at': 100}]}");
    World *world = rig->world;
    ride_to(rig, 70);
    assert_int_equal(score_award(world, 100, 2), 100);
    assert_int_equal(score_award(world, 100, 0), 300);
    player_hurt(world, (Harm){.damage = 20});
    ride_to(rig, 200);
    assert_int_equal(world->phase, PHASE_CRASHED);
    int crash_tick = world->tick;
    while (world->phase == PHASE_CRASHED) rig_step(rig, THROTTLE);

    assert_int_equal(world->tick, crash_tick + CRASH_TICKS);
    assert_int_equal(rig_count(rig, EVENT_RESPAWN, 1), 1);
    assert_between(rig->motion->position.x, 49.99, 50.01);
    assert_between(rig->motion->velocity.x, 13, 16);
    assert_true(vec_length(rig->motion->spin) == 0 && rig->motion->stance == STANCE_RIDING);
    assert_true(world->faults == 1 && world->health == FULL_HEALTH);
    assert_true(world->score.points == 400 && score_multiplier(&world->score) == 1);
    rig_close(rig);
}

static void a_respawn_gives_one_second_of_safety(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 200}");
    rig_step(rig, RESPAWN);
    rig_hold(rig, RESPAWN, TICKS_PER_SECOND - 1);
    assert_int_equal(rig->world->faults, 1);
    assert_false(player_hurt(rig->world, (Harm){.damage = 20}));
    rig_step(rig, HANDS_OFF);
    assert_true(player_hurt(rig->world, (Harm){.damage = 20}));
    assert_int_equal(rig->world->health, 80);
    rig_close(rig);
}

static void empty_health_is_a_crash(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 200}");
    for (int hit = 0; hit < 5; hit++) {
        assert_int_equal(rig->world->phase, PHASE_RIDING);
        rig_hold(rig, HANDS_OFF, SAFETY_TICKS);
        assert_true(player_hurt(rig->world, (Harm){.damage = 20}));
    }
    assert_int_equal(rig->world->phase, PHASE_CRASHED);
    rig_close(rig);
}

static void falling_past_a_checkpoint_or_the_finish_does_not_count(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 150}, {'piece': 'gap', 'length': 23},"
                                 "{'piece': 'straight', 'length': 2, 'items': [{'item': 'checkpoint', 'at': 1}]}");
    ride_to(rig, 1000);
    assert_true(rig->motion->position.x > 175);
    assert_int_equal(rig_count(rig, EVENT_CRASH, CRASH_FALL), 1);
    assert_int_equal(rig->world->checkpoint, 0);
    rig_close(rig);
}

static void checkpoints_count_in_track_order_however_they_are_listed(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 100, 'items': [{'item': 'checkpoint', 'at': 60}, "
                                 "{'item': 'checkpoint', 'at': 30}]}");
    ride_to(rig, 100);
    assert_between(rig_last(rig, EVENT_CHECKPOINT, 1)->position.x, 29.9, 30.1);
    assert_between(rig_last(rig, EVENT_CHECKPOINT, 2)->position.x, 59.9, 60.1);
    rig_close(rig);
}

static void coins_and_gates_pay_once_in_a_run(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 200, 'items': [{'item': 'coin', 'at': 30}, {'item': "
                                 "'coin', 'at': 35, 'side': 4}, {'item': 'gate', 'at': 40}]}");
    for (int pass = 0; pass < 2; pass++) {
        ride_to(rig, 60);
        assert_int_equal(rig->world->coins, 1);
        assert_int_equal(rig->world->score.points, 175);
        rig_step(rig, RESPAWN);
    }
    rig_close(rig);
}

static void only_new_ground_earns(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 500}");
    rig_hold(rig, HANDS_OFF, 10);
    assert_int_equal(score_award(rig->world, 100, 0), 0);
    ride_to(rig, 100);
    assert_int_equal(score_award(rig->world, 100, 0), 100);
    rig_step(rig, RESPAWN);
    ride_to(rig, 95);
    assert_int_equal(score_award(rig->world, 100, 0), 0);
    ride_to(rig, 110);
    assert_int_equal(score_award(rig->world, 100, 0), 100);
    rig_hold(rig, (Input){.brake = PEDAL_FULL}, 240);
    assert_int_equal(score_award(rig->world, 100, 0), 0);
    rig_close(rig);
}

static void the_combo_lapses_when_nothing_feeds_it(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 500}");
    ride_to(rig, 50);
    score_award(rig->world, 0, 1);
    rig_hold(rig, THROTTLE, COMBO_TICKS - 1);
    assert_int_equal(score_multiplier(&rig->world->score), 2);
    rig_step(rig, THROTTLE);
    assert_int_equal(score_multiplier(&rig->world->score), 1);
    rig_close(rig);
}

static void a_faster_finish_earns_a_bigger_bonus(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 300}");
    int scores[2];
    for (int run = 0; run < 2; run++) {
        rig_restart(rig);
        rig_hold(rig, HANDS_OFF, run * 100);
        ride_to(rig, 1000);
        assert_int_equal(rig->world->finish_tick, rig->world->tick);
        assert_between(rig->motion->position.x, 300, 300.6);
        scores[run] = rig->world->score.points;
    }
    assert_int_equal(scores[0] - scores[1], 100);

    rig_hold(rig, THROTTLE, 300);
    assert_int_equal(rig->world->score.points, scores[1]);
    assert_true(rig->motion->grounded && rig_speed(rig) < 0.1f);
    rig_close(rig);
}

static void a_boost_pad_boosts_once(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 300, 'items': [{'item': 'boost', 'at': 150}]}");
    ride_to(rig, 190);
    assert_int_equal(rig_count(rig, EVENT_BOOST, ANY_DETAIL), 1);
    assert_true(rig_speed(rig) > 35);
    rig_close(rig);
}

static void a_change_of_terrain_is_reported_once(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike",
                         "{'piece': 'straight', 'length': 20}, {'piece': 'straight', 'length': 50, 'terrain': 'sand'}");
    ride_to(rig, 60);
    assert_int_equal(rig_count(rig, EVENT_TERRAIN, ANY_DETAIL), 1);
    assert_int_equal(rig_count(rig, EVENT_TERRAIN, library_terrain(rig->library, "sand")->id), 1);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_costs_a_fault_and_the_combo_and_returns_to_the_checkpoint),
        cmocka_unit_test(a_respawn_gives_one_second_of_safety),
        cmocka_unit_test(empty_health_is_a_crash),
        cmocka_unit_test(falling_past_a_checkpoint_or_the_finish_does_not_count),
        cmocka_unit_test(checkpoints_count_in_track_order_however_they_are_listed),
        cmocka_unit_test(coins_and_gates_pay_once_in_a_run),
        cmocka_unit_test(only_new_ground_earns),
        first_rules_test(the_combo_lapses_when_nothing_feeds_it),
        cmocka_unit_test(a_faster_finish_earns_a_bigger_bonus),
        cmocka_unit_test(a_boost_pad_boosts_once),
        cmocka_unit_test(a_change_of_terrain_is_reported_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
