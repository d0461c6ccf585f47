// Both bots on foot, through Input alone.

#include "tests/support/rig.h"

#include "sim/runner/stride.h"

#include <stdio.h>
#include <string.h>

enum { CASUAL_SEEDS = 2 };

/// The expert must finish unharmed, and the casual bot with few faults. The rig is left at the expert's finish.
static void both_bots_finish(Rig *rig, const char *name)
{
    for (uint32_t seed = 1; seed <= CASUAL_SEEDS; seed++) {
        rig_restart(rig);
        if (!rig_ride(rig, (BotOptions){.kind = BOT_CASUAL, .seed = seed}) || rig->world->faults > 3)
            fail_msg("%s: casual bot %u has %d faults at %g m", name, seed, rig->world->faults,
                     (double)rig->world->player.spot.distance);
    }
    rig_restart(rig);
    if (!rig_ride(rig, (BotOptions){.kind = BOT_EXPERT}) || rig->world->faults > 0 ||
        rig_count(rig, EVENT_HIT, ANY_DETAIL) > 0)
        fail_msg("%s: the expert has %d faults and %d health", name, rig->world->faults, rig->world->health);
}

#define ON_ROAD(items) "{'piece':'straight','length':30,'items':[" items "]}"
#define OVER_GAP(gap, items) \
    "{'piece':'straight','length':10},{'piece':'gap'," gap ",'items':[" items "]},{'piece':'straight','length':8}"

static void they_get_past_each_kind_of_obstacle(void **state)
{
    (void)state;
    static const struct {
        const char *track;
        EventType event; // which the expert cannot do without
        int detail;
    } courses[] = {
        {OVER_GAP("'length':4", ""), EVENT_JUMP, JUMP_FLOOR},
        {OVER_GAP("'length':10", ""), EVENT_JUMP, JUMP_AIR},
        {OVER_GAP("'length':3,'rise':5", ""), EVENT_JUMP, JUMP_AIR},
        {OVER_GAP("'length':16", "{'item':'platform','at':8,'length':1.5}"), EVENT_JUMP, JUMP_AIR},
        {OVER_GAP("'length':36", "{'item':'platform','at':3,'move':[30,0,0],'seconds':4}"), EVENT_JUMP, JUMP_FLOOR},
        {OVER_GAP("'length':8,'rise':14", "{'item':'platform','at':4,'height':-7,'move':[0,12,0],'seconds':3}"),
         EVENT_JUMP, JUMP_FLOOR},
        {OVER_GAP("'length':16", "{'item':'seesaw','at':8,'height':-1}"), EVENT_LAND, ANY_DETAIL},
        {ON_ROAD("{'item':'block','at':15,'tall':14}"), EVENT_JUMP, JUMP_WALL},
        {ON_ROAD("{'item':'crate','at':15,'stack':4}"), EVENT_JUMP, ANY_DETAIL},
        {ON_ROAD("{'item':'hazard','at':15,'length':7}"), EVENT_JUMP, JUMP_AIR},
        {ON_ROAD("{'item':'respawn','at':15,'length':3,'tall':1}"), EVENT_JUMP, JUMP_FLOOR},
        {ON_ROAD("{'item':'hazard','at':15,'length':4,'tall':30,'on':2,'off':1.2}"), EVENT_FINISH, ANY_DETAIL},
        {ON_ROAD(
             "{'item':'block','at':8},{'item':'pad','at':8,'length':2,'height':2,'lift':8},{'item':'switch','at':11},"
             "{'item':'hazard','at':22,'tall':30,'channel':1}"),
         EVENT_PICKUP, ANY_DETAIL},
        {ON_ROAD(
             "{'item':'block','at':9,'tall':2.8},{'item':'platform','at':14,'length':8,'height':2.8,'one_way':true},"
             "{'item':'block','at':19,'height':2.2,'tall':99}"),
         EVENT_FINISH, ANY_DETAIL},
        {ON_ROAD("{'item':'drone','at':22},{'item':'drone','at':26,'height':2}"), EVENT_DESTROY, ANY_DETAIL},
        {ON_ROAD("{'item':'turret','at':29,'pattern':'hurdles'}"), EVENT_DESTROY, ANY_DETAIL},
    };
    for (int i = 0; i < COUNT_OF(courses); i++) {
        Rig *rig = rig_track("runner", "%s", courses[i].track);
        both_bots_finish(rig, courses[i].track);
        if (rig_count(rig, courses[i].event, courses[i].detail) == 0)
            fail_msg("%s took no %s", courses[i].track, event_names[courses[i].event]);
        rig_close(rig);
    }
}

static void they_finish_the_example_level_on_foot_loop_and_all(void **state)
{
    (void)state;
    Arena arena = {0};
    const char *text = read_fixture(&arena, "tests/fixtures/example-level.json").text;
    const char *bike = strstr(text, "\"bike\"");
    assert_non_null(bike);
    Rig *rig = rig_open("%.*s'runner'%s", (int)(bike - text), text, bike + strlen("\"bike\""));
    arena_free(&arena);
    both_bots_finish(rig, "the example");
    rig_close(rig);
}

static void they_finish_the_runners_level(void **state)
{
    (void)state;
    Rig *rig = rig_built_in("dash");
    both_bots_finish(rig, "dash");
    assert_true(rig_count(rig, EVENT_TRICK, TRICK_WALL_JUMP) > 0 && rig_count(rig, EVENT_DESTROY, ANY_DETAIL) > 0);
    rig_close(rig);
}

static void they_finish_the_relay_with_all_four_ways_of_moving(void **state)
{
    (void)state;
    Rig *rig = rig_built_in("relay");
    both_bots_finish(rig, "relay");
    assert_int_equal(rig->course->level.vehicle, VEHICLE_BIKE);
    for (int kind = VEHICLE_CAR; kind < VEHICLE_KIND_COUNT; kind++)
        assert_int_equal(rig_count(rig, EVENT_RELAY, kind), 1);
    rig_close(rig);
}

static void the_blind_bot_jumps_a_gap_and_runs_into_spikes(void **state)
{
    (void)state;
    Rig *rig = rig_track("runner", OVER_GAP("'length':4", "") "," ON_ROAD("{'item':'hazard','at':15}"));
    assert_true(rig_ride(rig, (BotOptions){.kind = BOT_BLIND}));
    assert_int_equal(rig->world->faults, 0);
    assert_true(rig_count(rig, EVENT_HIT, ANY_DETAIL) > 0);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_get_past_each_kind_of_obstacle),
        cmocka_unit_test(the_blind_bot_jumps_a_gap_and_runs_into_spikes),
        cmocka_unit_test(they_finish_the_example_level_on_foot_loop_and_all),
        cmocka_unit_test(they_finish_the_runners_level),
        cmocka_unit_test(they_finish_the_relay_with_all_four_ways_of_moving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
