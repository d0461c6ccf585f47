#include "tests/support/rig.h"

#include "game/replay/feats.h"
#include "sim/bullets/front.h"

static Rig *chase(const char *keys)
{
    return rig_track("bike",
                     "{'piece': 'straight', 'length': 900, 'items': [{'item': 'front', 'lead': 80, %s},"
                     "{'item': 'checkpoint', 'at': 60}]}",
                     keys);
}

static void a_final_front_ends_the_run_where_it_catches_the_rider(void **state)
{
    (void)state;
    Rig *rig = chase("'speed': 40, 'final': true");
    rig_hold(rig, THROTTLE, 300);
    assert_true(rig->world->storm.pool.count > 20000 && rig->world->phase == PHASE_RIDING);
    rig_hold(rig, THROTTLE, 400);
    assert_true(rig->world->phase == PHASE_FINISHED && rig->world->front.has_caught && rig->world->faults == 0);
    assert_between(rig->world->front.reached, 150, 330);
    int32_t feats[FEAT_COUNT] = {0};
    feats_note(feats, &(FeatTally){0}, rig->world, rig->course);
    assert_int_equal(feats[FEAT_DISTANCE], (int)rig->world->front.reached);
    rig_close(rig);
}

static void any_other_is_a_crash_after_which_it_starts_again(void **state)
{
    (void)state;
    Rig *rig = chase("'speed': 50");
    for (int i = 0; i < 900 && rig_count(rig, EVENT_RESPAWN, ANY_DETAIL) == 0; i++) rig_step(rig, THROTTLE);
    assert_int_equal(rig_count(rig, EVENT_CRASH, CRASH_STORM), 1);
    assert_between(rig->world->front.gap, 79, 80);
    rig_close(rig);
}

static void a_fault_costs_ground_that_a_shockwave_wins_back(void **state)
{
    (void)state;
    Rig *rig = chase("'speed': 20, 'final': true");
    rig_hold(rig, THROTTLE, 240);
    rig_step(rig, (Input){.buttons = BUTTON_RESPAWN});
    for (int i = 0; i < 200 && rig_count(rig, EVENT_RESPAWN, ANY_DETAIL) == 0; i++) rig_step(rig, HANDS_OFF);
    assert_between(rig->world->front.gap, 43, 46);
    front_take_shockwave(rig->world, 40);
    rig_step(rig, THROTTLE);
    assert_between(rig->world->front.gap, 55, 58);
    rig_hold(rig, THROTTLE, 240);
    assert_int_equal(rig->world->phase, PHASE_RIDING);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_final_front_ends_the_run_where_it_catches_the_rider),
        cmocka_unit_test(any_other_is_a_crash_after_which_it_starts_again),
        cmocka_unit_test(a_fault_costs_ground_that_a_shockwave_wins_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
