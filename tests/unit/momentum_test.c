// Speed that carries, and respawns that roll.

#include "sim/player.h"
#include "tests/support/rig.h"

static const char *const WHEELED[] = {"bike", "car", "kart"};
static const Input RESPAWN = {.throttle = PEDAL_FULL, .buttons = BUTTON_RESPAWN};

static float top_speed(const Rig *rig)
{
    return rig->course->vehicles[rig->motion->kind].top_speed;
}

static int finish(Rig *rig)
{
    while (rig->world->phase != PHASE_FINISHED && rig->world->tick < 6000) rig_step(rig, THROTTLE);
    assert_int_equal(rig->world->phase, PHASE_FINISHED);
    return rig->world->tick;
}

static void reach_checkpoint(Rig *rig, float speed)
{
    rig_restart(rig);
    while (rig->world->checkpoint == 0) rig_step(rig, rig_speed(rig) < speed ? THROTTLE : HANDS_OFF);
}

static void speed_above_the_top_fades_over_seconds(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(WHEELED); i++) {
        Rig *rig = rig_track(WHEELED[i], "{'piece':'straight','length':2000}");
        rig_launch(rig, top_speed(rig) + 15);
        rig_hold(rig, THROTTLE, 2 * TICKS_PER_SECOND);
        assert_between(rig_speed(rig) - top_speed(rig), 8, 14);
        rig_hold(rig, THROTTLE, 20 * TICKS_PER_SECOND);
        assert_between(rig_speed(rig) - top_speed(rig), -1, 1);
        rig_close(rig);
    }
}

static void a_higher_hill_gives_more_speed(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(WHEELED); i++) {
        float last = 0;
        for (int drop = 40; drop <= 80; drop += 20) {
            Rig *rig = rig_track(WHEELED[i], "{'piece':'straight','length':300,'rise':%d}", -drop);
            rig_launch(rig, top_speed(rig));
            finish(rig);
            float gained = rig_speed(rig) - top_speed(rig);
            assert_true(gained > last + 1);
            last = gained;
            rig_close(rig);
        }
    }
}

static void a_respawn_rolls_fast_enough_for_a_jump_just_after_it(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(WHEELED); i++) {
        Rig *rig = rig_track(WHEELED[i], "{'piece':'straight','length':200,'items':[{'item':'checkpoint','at':195}]},"
                                         "{'piece':'ramp','length':12,'rise':2},{'piece':'gap','length':30,'rise':-2},"
                                         "{'piece':'straight','length':150}");
        reach_checkpoint(rig, INFINITY);
        player_crash(rig->world, CRASH_WALL);
        finish(rig);
        assert_int_equal(rig->world->faults, 1);
        rig_close(rig);
    }
}

static float speed_after_a_crash(const char *checkpoint, const char *next)
{
    Rig *rig = rig_track("bike", "{'piece':'straight','length':99,'items':[{'item':'checkpoint','at':95%s}]},%s",
                         checkpoint, next);
    reach_checkpoint(rig, INFINITY);
    player_crash(rig->world, CRASH_WALL);
    rig_hold(rig, HANDS_OFF, CRASH_TICKS);
    float speed = rig_speed(rig);
    rig_close(rig);
    return speed;
}

static void a_respawn_is_gentle_on_an_open_road_and_before_a_bend_and_a_level_may_set_it(void **state)
{
    (void)state;
    assert_between(speed_after_a_crash("", "{'piece':'straight','length':300}"), 13, 16);
    assert_between(speed_after_a_crash("", "{'piece':'curve','angle':90,'radius':12},{'piece':'gap','length':3},"
                                           "{'piece':'straight','length':30}"),
                   10, 17);
    assert_between(speed_after_a_crash(",'speed':22", "{'piece':'straight','length':300}"), 21.9, 22.1);
    assert_between(speed_after_a_crash(",'speed':60", "{'piece':'straight','length':300}"), 29.9, 30.1);
}

static void no_respawn_is_quicker_than_riding_on(void **state)
{
    (void)state;
    static const char *const terrains[] = {"asphalt", "mud", "snow"};
    static const float speeds[] = {3, 12, INFINITY};
    for (int i = 0; i < COUNT_OF(WHEELED) * COUNT_OF(terrains) * 2; i++) {
        Rig *rig = rig_track(WHEELED[i % 3],
                             "{'piece':'straight','length':%d,'rise':%d,'terrain':'%s',"
                             "'items':[{'item':'checkpoint','at':30,'speed':60}]}",
                             i == 1 ? 1500 : 400, i < 9 ? 0 : 12, terrains[i / 3 % 3]);
        for (int j = 0; j < COUNT_OF(speeds); j++) {
            reach_checkpoint(rig, speeds[j]);
            int riding = finish(rig);
            for (int by_key = 0; by_key <= 1; by_key++) {
                reach_checkpoint(rig, speeds[j]);
                if (by_key)
                    rig_step(rig, RESPAWN);
                else
                    player_crash(rig->world, CRASH_WALL);
                assert_true(rig->world->flair.rolling.held_ticks <= 90);
                if (finish(rig) <= riding)
                    fail_msg("case %d at %g m/s: %d against %d", i, (double)speeds[j], rig->world->tick, riding);
            }
        }
        rig_close(rig);
    }
}

static void a_respawn_gains_nothing_on_a_storm_front(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':400,'items':[{'item':'front','speed':28,'lead':200,"
                                 "'final':true},{'item':'checkpoint','at':150,'speed':30}]}");
    float gaps[2];
    for (int respawns = 0; respawns <= 1; respawns++) {
        reach_checkpoint(rig, INFINITY);
        rig_step(rig, respawns ? RESPAWN : THROTTLE);
        while (rig->world->player.spot.distance < 350) rig_step(rig, THROTTLE);
        gaps[respawns] = rig->world->front.gap;
    }
    assert_true(gaps[1] < gaps[0] - 30);
    rig_close(rig);
}

static void a_jump_that_is_ridden_again_pays_nothing(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':150,'items':[{'item':'checkpoint','at':140}]},"
                                 "{'piece':'ramp','length':16,'rise':3.5},{'piece':'gap','length':5,'rise':-3.5},"
                                 "{'piece':'straight','length':300}");
    Bot *bot = bot_new(&rig->arena, (BotOptions){.kind = BOT_BLIND});
    int points = 0;
    for (int tries = 1; tries <= 2; tries++) {
        while (rig->world->player.spot.distance < 300) rig_step(rig, bot_input(bot, rig->world, rig->course));
        assert_int_equal(rig_count(rig, EVENT_TRICK, TRICK_BACKFLIP), tries);
        if (tries == 1) points = rig->world->score.points;
        assert_true(points > 0 && rig->world->score.points == points && (rig->world->score.combo > 0) == (tries == 1));
        rig_step(rig, RESPAWN);
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_above_the_top_fades_over_seconds),
        cmocka_unit_test(a_higher_hill_gives_more_speed),
        cmocka_unit_test(a_respawn_rolls_fast_enough_for_a_jump_just_after_it),
        cmocka_unit_test(a_respawn_is_gentle_on_an_open_road_and_before_a_bend_and_a_level_may_set_it),
        cmocka_unit_test(no_respawn_is_quicker_than_riding_on),
        cmocka_unit_test(a_respawn_gains_nothing_on_a_storm_front),
        cmocka_unit_test(a_jump_that_is_ridden_again_pays_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
