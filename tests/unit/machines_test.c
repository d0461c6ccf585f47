// Machines with every vehicle, and the five bosses' weaknesses.

#include "sim/bullets/duel.h"
#include "sim/machines/machines.h"
#include "sim/player.h"
#include "tests/support/rig.h"

static void ride_on(Rig *rig)
{
    while (rig->world->phase == PHASE_RIDING && rig->world->tick < 3000)
        rig_step(rig, vehicle_straight_on(&rig->world->player));
}

static Rig *straight_with(int kind, const char *items)
{
    return rig_track(vehicle_kind_names[kind], "{'piece':'straight','length':200,'width':14,'items':[%s]}", items);
}

static void what_strikes_can_hit_every_vehicle_and_both_bots_get_by(void **state)
{
    (void)state;
    static const char *const kinds[] = {"'hammer'", "'crusher'", "'saw'"};
    for (int i = 0; i < COUNT_OF(kinds) * VEHICLE_KIND_COUNT; i++) {
        int kind = i % VEHICLE_KIND_COUNT, struck = 0, casual_harm = 0;
        for (int delay = 0; delay < 16; delay++) {
            Rig *rig = rig_track(
                vehicle_kind_names[kind],
                "{'piece':'straight','length':%d,'width':14,'items':[{'item':%s,'at':%d,'trigger':%d,'delay':%g}]}",
                kind == VEHICLE_RUNNER ? 50 : 190, kinds[i / VEHICLE_KIND_COUNT], kind == VEHICLE_RUNNER ? 40 : 180,
                kind == VEHICLE_RUNNER ? 30 : 130, delay / 5.3);
            ride_on(rig);
            bool is_hit = rig_count(rig, EVENT_CRASH, CRASH_MACHINE) + rig_count(rig, EVENT_HIT, ANY_DETAIL) > 0;
            struck += is_hit;
            for (int bot = BOT_EXPERT; is_hit && struck <= 3 && bot <= BOT_CASUAL; bot++) {
                rig_restart(rig);
                if (!rig_ride(rig, (BotOptions){.kind = bot, .seed = (uint32_t)(bot * delay)}))
                    fail_msg("bot %d, %s, %s: stuck at %g m", bot, vehicle_kind_names[kind],
                             kinds[i / VEHICLE_KIND_COUNT], (double)rig->world->player.spot.distance);
                int harm = rig->world->faults + rig_count(rig, EVENT_HIT, ANY_DETAIL);
                casual_harm += harm;
                if (bot == BOT_EXPERT) assert_int_equal(harm, 0);
            }
            rig_close(rig);
        }
        assert_between(struck, 1, 13); // of 16 timings
        if (casual_harm > 3)
            fail_msg("%s, %s: %d", vehicle_kind_names[kind], kinds[i / VEHICLE_KIND_COUNT], casual_harm);
    }
}

static void a_machine_waits_for_its_trigger_and_starts_afresh_after_a_respawn(void **state)
{
    (void)state;
    Rig *rig = straight_with(VEHICLE_BIKE, "{'item':'hammer','at':150,'side':30}");
    int seconds[2];
    for (int attempt = 0; attempt < 2; attempt++) {
        rig_hold(rig, HANDS_OFF, 40 + 77 * attempt);
        assert_true(machine_seconds(rig->world, rig->course->items) == 0);
        while (rig->world->player.spot.distance < 140) rig_step(rig, THROTTLE);
        seconds[attempt] = (int)(10 * machine_seconds(rig->world, rig->course->items));
        rig_step(rig, (Input){.buttons = BUTTON_RESPAWN});
    }
    assert_true(seconds[0] > 20 && seconds[0] == seconds[1]);
    rig_close(rig);
}

static void launchers_fans_and_explosives_lift_every_vehicle_unharmed(void **state)
{
    (void)state;
    static const char *const lifts[] = {
        "{'item':'launcher','at':40,'lift':6,'speed':20}", "{'item':'fan','at':50,'length':40,'tall':5,'strength':2}",
        "{'item':'explosive','at':40,'lift':6}", "{'item':'twister','at':40,'lift':6,'speed':20,'travel':2}"};
    for (int i = 0; i < COUNT_OF(lifts) * VEHICLE_KIND_COUNT; i++) {
        Rig *rig = straight_with(i % VEHICLE_KIND_COUNT, lifts[i / VEHICLE_KIND_COUNT]);
        float highest = 0;
        while (rig->world->phase == PHASE_RIDING) {
            rig_step(rig, vehicle_straight_on(&rig->world->player));
            highest = greater(highest, rig->motion->position.y);
        }
        assert_between(highest, 5, 10);
        assert_true(rig->world->faults == 0 && rig->world->health == FULL_HEALTH);
        rig_close(rig);
    }
}

static void an_explosive_clears_the_bullets_and_a_side_wind_shoves(void **state)
{
    (void)state;
    Rig *rig = straight_with(VEHICLE_BIKE, "{'item':'explosive','at':100},{'item':'turret','at':115,'side':-8,'pattern'"
                                           ":'gate'},{'item':'fan','at':40,'blows':'right','strength':0.4}");
    ride_on(rig);
    assert_true(rig_count(rig, EVENT_BLAST, ANY_DETAIL) == 1 && rig_count(rig, EVENT_SWEEP, ANY_DETAIL) > 0 &&
                rig->world->health == FULL_HEALTH);
    assert_between(rig->world->player.spot.side, 0.7, 2);
    rig_close(rig);
}

static void a_bridge_carries_whoever_keeps_going_and_drops_whoever_stops(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        Rig *rig = rig_track(vehicle_kind_names[kind],
                             "{'piece':'straight','length':30},{'piece':'gap','length':80,'items':[{'item':'bridge','"
                             "at':40,'length':80,'speed':6}]},{'piece':'straight','length':10}");
        while (rig->world->player.spot.distance < 45) rig_step(rig, vehicle_straight_on(&rig->world->player));
        while (rig->world->phase == PHASE_RIDING)
            rig_step(rig, input_make(0, rig->motion->velocity.x > 1 && kind != VEHICLE_RUNNER, 0, 0));
        assert_non_null(rig_last(rig, EVENT_CRASH, CRASH_FALL));
        rig_hold(rig, HANDS_OFF, CRASH_TICKS);
        ride_on(rig);
        assert_true(rig->world->phase == PHASE_FINISHED && rig->world->faults == 1);
        rig_close(rig);
    }
}

static void rivals_cross_a_bridge_a_launcher_and_a_fork(void **state)
{
    (void)state;
    Rig *rig =
        rig_open("{'format':1,'sim':2,'vehicle':'kart','rivals':6,'track':[{'piece':'straight','length':60,'width':16},"
                 "{'piece':'gap','length':80,'items':[{'item':'bridge','at':40,'length':80}]},{'piece':'straight','"
                 "length':40,'items':[{'item':'launcher','at':36}]},"
                 "{'piece':'gap','length':40},{'piece':'straight','length':120},{'piece':'fork','angle':60},{'piece':'"
                 "straight','length':200}]}");
    assert_true(rig_ride(rig, (BotOptions){.kind = BOT_EXPERT}));
    for (int i = 0; i < 6; i++) assert_true(rig->world->race.rivals[i].spot.distance > 540);
    rig_close(rig);
}

static void a_wandering_twister_throws_the_bots_and_every_rival_over_a_gap(void **state)
{
    (void)state;
    Rig *rig = rig_open("{'format':1,'sim':3,'vehicle':'car','rivals':4,'track':[{'piece':'straight','length':160,"
                        "'width':30,'items':[{'item':'twister','at':150,'side':6}]},{'piece':'gap','length':60},"
                        "{'piece':'straight','length':250}]}");
    for (int bot = BOT_EXPERT; bot <= BOT_CASUAL; bot++) {
        rig_restart(rig);
        assert_true(rig_ride(rig, (BotOptions){.kind = bot}) && rig->world->faults == 0);
        for (int i = 0; i < 4; i++) assert_true(rig->world->race.rivals[i].spot.distance > 300);
    }
    rig_close(rig);
}

static void rivals_keep_to_the_structures_where_there_is_no_deck(void **state)
{
    (void)state;
    Rig *rig = rig_open("{'format':1,'sim':3,'vehicle':'car','rivals':2,'ground':20,'track':[{'piece':'straight',"
                        "'length':120,'width':24},{'piece':'straight','length':120,'deck':false,'items':[{'item':"
                        "'structure','kind':'gulch-boardwalk','at':8.7,'side':7,'size':1.3,'count':7,'every':17.1}]},"
                        "{'piece':'straight','length':300}]}");
    rig_hold(rig, HANDS_OFF, 18 * TICKS_PER_SECOND);
    for (int i = 0; i < 2; i++) assert_true(rig->world->race.rivals[i].spot.distance > 240);
    rig_close(rig);
}

static void a_rival_that_has_fallen_rolls_on_from_its_checkpoint(void **state)
{
    (void)state;
    Rig *rig = rig_open("{'format':1,'sim':3,'vehicle':'car','rivals':1,'track':[{'piece':'straight','length':60,"
                        "'items':[{'item':'checkpoint','at':30,'speed':20}]},{'piece':'gap','length':200},"
                        "{'piece':'straight','length':20}]}");
    const Vehicle *rival = &rig->world->race.rivals[0];
    for (float before = 0; rival->spot.distance > before - 1 && rig->world->tick < 1000; rig_step(rig, HANDS_OFF))
        before = rival->spot.distance;
    assert_between(vec_length(rival->motion.velocity), 19, 21);
    rig_close(rig);
}

typedef struct {
    Input input;
    int ticks;
} Hold;

/// The blows that a boss takes from two jumps with this trick. A tunnel is grazed before each, if `grazes`.
static int blows_on(const char *who, Hold hold, bool grazes)
{
#define LEAP \
    "{'piece':'straight','length':200,'items':[{'item':'%s','at':100,'side':-8%s}]},{'piece':'ramp','length':16,'" \
    "rise':3.5},{'piece':'gap','length':5,'rise':-3.5},"
    const char *item = grazes ? "turret" : "coin", *more = grazes ? ",'pattern':'tunnel'" : "";
    Rig *rig = rig_track("bike",
                         "{'piece':'straight','length':9,'items':[{'item':'boss','who':'%s','first':'sky-flowers','"
                         "second':'sky-flowers','third':'sky-flowers','health':300,'length':620}]}," LEAP
                         "{'piece':'straight','length':60}," LEAP "{'piece':'straight','length':200}",
                         who, item, more, item, more);
    while (rig->world->phase != PHASE_FINISHED) {
        rig->world->score.combo = 0;
        rig->world->health = FULL_HEALTH;
        rig_step(rig, THROTTLE);
        if (rig->motion->stance != STANCE_AIR) continue;
        rig_hold(rig, hold.input, hold.ticks);
        while (rig->motion->stance == STANCE_AIR) rig_step(rig, THROTTLE);
    }
    assert_true(rig->world->faults == 0 && duel_is_lost(rig->world, rig->course));
    int blows = (300 - rig->world->storm.boss.health) / DUEL_BLOW;
    rig_close(rig);
    return blows;
}

static void each_boss_is_hurt_by_its_own_kind_of_stunt(void **state)
{
    (void)state;
    const Input lean = {.throttle = PEDAL_FULL, .buttons = BUTTON_ACTION};
    const Hold none = {THROTTLE, 0}, flip = {lean, 43}, two = {lean, 97},
               perfect = {{.throttle = PEDAL_FULL, .buttons = BUTTON_SECOND}, 6};
    assert_int_equal(blows_on("master", none, false), 0);
    assert_int_equal(blows_on("master", flip, false), 2);
    assert_int_equal(blows_on("vulture", flip, false), 0);
    assert_int_equal(blows_on("vulture", two, false), 2);
    assert_int_equal(blows_on("queen", flip, false), 0);
    assert_true(blows_on("queen", flip, true) > 0);
    assert_int_equal(blows_on("yeti", flip, false), 0);
    assert_int_equal(blows_on("yeti", perfect, false), 2);
    assert_int_equal(blows_on("eye", flip, false), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_strikes_can_hit_every_vehicle_and_both_bots_get_by),
        cmocka_unit_test(a_machine_waits_for_its_trigger_and_starts_afresh_after_a_respawn),
        cmocka_unit_test(launchers_fans_and_explosives_lift_every_vehicle_unharmed),
        cmocka_unit_test(an_explosive_clears_the_bullets_and_a_side_wind_shoves),
        cmocka_unit_test(a_bridge_carries_whoever_keeps_going_and_drops_whoever_stops),
        cmocka_unit_test(rivals_cross_a_bridge_a_launcher_and_a_fork),
        cmocka_unit_test(a_wandering_twister_throws_the_bots_and_every_rival_over_a_gap),
        cmocka_unit_test(rivals_keep_to_the_structures_where_there_is_no_deck),
        cmocka_unit_test(a_rival_that_has_fallen_rolls_on_from_its_checkpoint),
        cmocka_unit_test(each_boss_is_hurt_by_its_own_kind_of_stunt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
