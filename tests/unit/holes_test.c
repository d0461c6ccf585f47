// Ways of gaining without risk, each closed for every vehicle.

#include "base/random.h"
#include "sim/player.h"
#include "tests/support/rig.h"

static const char *const WHEELED[] = {"bike", "car", "kart"};

/// The ticks that the rest takes with no steering, faults and all.
static int ride_straight(Rig *rig)
{
    while (rig->world->phase != PHASE_FINISHED && rig->world->tick < 6000)
        rig_step(rig, vehicle_straight_on(&rig->world->player));
    return rig->world->tick;
}

static Input random_keys(Random *random, bool on_foot)
{
    unsigned keys = random_next(random) >> 8;
    float steer = on_foot ? 1 : keys & 3 ? 0 : keys & 4 ? 1 : -1;
    return input_make(!on_foot, (keys & 24) == 0, steer,
                      (keys & 32 ? BUTTON_ACTION : 0) | ((keys & 192) == 0 ? BUTTON_SECOND : 0));
}

static void no_rhythm_of_keys_gains_on_an_empty_straight(void **state)
{
    (void)state;
    Random random = {15};
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        Rig *rig = rig_track(vehicle_kind_names[kind], "{'piece':'straight','length':%d,'width':15}",
                             kind == VEHICLE_RUNNER ? 80 : 300);
        int limit = ride_straight(rig) * 98 / 100;
        for (int rhythm = 0; rhythm < 30; rhythm++) {
            Input keys[3];
            int holds[3];
            for (int i = 0; i < 3; i++) {
                keys[i] = i == 0 && rhythm % 2 ? vehicle_straight_on(&rig->world->player)
                                               : random_keys(&random, kind == VEHICLE_RUNNER);
                holds[i] = 2 + random_below(&random, 70);
            }
            rig_restart(rig);
            for (int i = 0; rig->world->tick < limit; i++)
                rig_hold(rig, keys[i % 3], min_int(holds[i % 3], limit - rig->world->tick));
            assert_int_not_equal(rig->world->phase, PHASE_FINISHED);
            assert_int_equal(rig->world->score.points, 0);
            assert_true(rig->world->score.combo == 0 && rig_count(rig, EVENT_BOOST, ANY_DETAIL) == 0);
        }
        rig_close(rig);
    }
}

static void scraping_round_a_rail_is_slow_on_any_terrain(void **state)
{
    (void)state;
    static const char *const terrains[] = {"asphalt", "gravel", "grass", "mud", "sand", "snow"};
    for (int i = 0; i < COUNT_OF(WHEELED) * COUNT_OF(terrains); i++) {
        Rig *rig = rig_track(WHEELED[i % 3],
                             "{'piece':'straight','length':150,'rails':'both'},"
                             "{'piece':'curve','angle':180,'radius':30,'terrain':'%s','rails':'both'},"
                             "{'piece':'straight','length':100,'rails':'both','terrain':'asphalt'}",
                             terrains[i / 3]);
        int scraping = ride_straight(rig);
        rig_restart(rig);
        assert_true(rig_ride(rig, (BotOptions){.kind = BOT_EXPERT}));
        assert_between((float)scraping / (float)rig->world->tick, 1.15, 4);
        rig_close(rig);
    }
}

static void a_brush_with_a_rail_costs_what_it_always_did(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(WHEELED); i++) {
        float speeds[2];
        for (rig_sim = 1; rig_sim <= 2; rig_sim++) {
            Rig *rig = rig_track(
                WHEELED[i],
                "{'piece':'curve','angle':8,'radius':600,'width':6,'rails':'both'},{'piece':'straight','length':90}");
            rig_launch(rig, 24);
            // It meets the rail at about 7 degrees.
            while (rig_count(rig, EVENT_BUMP, ANY_DETAIL) == 0)
                rig_step(rig, input_make(1, 0, rig->motion->velocity.z > -2 ? -0.33f : 0, 0));
            rig_hold(rig, (Input){.throttle = PEDAL_FULL, .steer = STEER_FULL / 5}, 25);
            speeds[rig_sim - 1] = rig_speed(rig);
            rig_close(rig);
        }
        rig_sim = SIM_VERSION;
        assert_between(speeds[1] / speeds[0], 0.93, 1.01);
    }
}

static void no_kerb_or_step_throws_a_vehicle_high(void **state)
{
    (void)state;
    static const float heights[] = {0.1f, 0.18f, 0.25f, 0.35f, 0.5f, 0.7f, 1};
    for (int i = 0; i < COUNT_OF(WHEELED) * COUNT_OF(heights) * 2; i++) {
        double height = (double)heights[i / 6];
        Rig *rig =
            i / 3 % 2
                ? rig_track(WHEELED[i % 3],
                            "{'piece':'straight','length':20},{'piece':'gap','length':0.1,'rise':%g},{'piece':'"
                            "straight','length':200}",
                            height)
                : rig_track(WHEELED[i % 3],
                            "{'piece':'straight','length':220,'items':[{'item':'block','at':22,'tall':%g,'width':0}]}",
                            height);
        for (int speed = 8; speed <= 64; speed += 7) {
            rig_restart(rig);
            rig_launch(rig, (float)speed);
            if (speed % 2) player_boost(rig->world, 3);
            for (int tick = 0; tick < 150 && rig_count(rig, EVENT_RESPAWN, ANY_DETAIL) == 0; tick++) {
                rig_step(rig, THROTTLE);
                if (rig->motion->position.y > 2.5f)
                    fail_msg("%s at %d m/s, %g m, case %d", WHEELED[i % 3], speed, height, i);
            }
        }
        rig_close(rig);
    }
}

static void checkpoints_and_the_finish_do_not_count_from_under_the_deck(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        Rig *rig =
            rig_track(vehicle_kind_names[kind],
                      "{'piece':'straight','length':20},"
                      "{'piece':'gap','length':30,'items':[{'item':'platform','at':30,'height':-3.2,'length':100}]},"
                      "{'piece':'straight','length':20,'items':[{'item':'checkpoint','at':10}]}");
        float furthest = 0;
        while (rig->world->phase == PHASE_RIDING && rig->world->tick < 1200) {
            rig_step(rig, vehicle_straight_on(&rig->world->player));
            furthest = greater(furthest, rig->motion->position.x);
        }
        assert_true(furthest > 70);
        assert_int_equal(rig_count(rig, EVENT_CHECKPOINT, ANY_DETAIL) + rig_count(rig, EVENT_FINISH, ANY_DETAIL), 0);
        rig_close(rig);
    }
}

static void gravel_brakes_as_tyre_tables_say(void **state)
{
    (void)state;
    const float speed = 50 / 3.6f;
    for (int i = 0; i < COUNT_OF(WHEELED); i++) {
        Rig *rig = rig_track(WHEELED[i], "{'piece':'straight','length':90,'terrain':'gravel'}");
        rig_launch(rig, speed);
        float start = rig->motion->position.x;
        while (rig->motion->velocity.x > 0.3f) rig_step(rig, (Input){.brake = PEDAL_FULL});
        assert_between(speed * speed / (2 * (rig->motion->position.x - start) * GRAVITY), 0.6, 0.75);
        rig_close(rig);
    }
}

static void props_and_platforms_give_cover(void **state)
{
    (void)state;
    static const char *const covers[] = {"", ",{'item':'crate','at':7,'size':2.5}",
                                         ",{'item':'platform','at':7,'height':3,'thickness':3,'length':1}"};
    for (int i = 0; i < COUNT_OF(covers); i++) {
        Rig *rig = rig_track("runner",
                             "{'piece':'straight','length':60,'width':4,'items':[{'item':'turret','at':24,'pattern':'"
                             "potshot','trigger':40}%s]}",
                             covers[i]);
        rig_hold(rig, HANDS_OFF, 400);
        assert_int_equal(rig_count(rig, EVENT_HIT, ANY_DETAIL) > 0, i == 0);
        rig_close(rig);
    }
}

static void rivals_dodge(void **state)
{
    (void)state;
    int hits[2] = {0};
    for (int sim = 1; sim <= 2; sim++) {
        Rig *rig = rig_open("{'format':1,'sim':%d,'vehicle':'kart','rivals':6,'track':[{'piece':'straight','length':"
                            "700,'width':14,'items':["
                            "{'item':'turret','at':180,'side':-9,'pattern':'gate'},{'item':'turret','at':330,'side':9,'"
                            "pattern':'gate'},"
                            "{'item':'turret','at':480,'side':-9,'pattern':'gate'},{'item':'turret','at':630,'side':9,'"
                            "pattern':'gate'}]}]}",
                            sim);
        while (rig->world->phase != PHASE_FINISHED) {
            rig_step(rig, THROTTLE);
            for (int i = 0; i < 6; i++) hits[sim - 1] += rig->world->storm.rival_safe_ticks[i] == SAFETY_TICKS;
        }
        rig_close(rig);
    }
    assert_true(hits[0] >= 8);
    assert_between(2 * hits[1], 0, hits[0]);
}

static void hopping_is_slower_than_running(void **state)
{
    (void)state;
    Rig *rig = rig_track("runner", "{'piece':'straight','length':80}");
    int running = ride_straight(rig);
    rig_restart(rig);
    for (unsigned tick = 0; rig->world->phase != PHASE_FINISHED; tick++)
        rig_step(rig, (Input){.steer = STEER_FULL, .buttons = tick % 48 < 30 ? BUTTON_ACTION : 0});
    assert_between(rig->world->tick, 1.1 * running, 1.2 * running);
    rig_close(rig);
}

static void no_key_shortens_a_crash(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':90}");
    player_crash(rig->world, CRASH_WALL);
    rig_hold(rig, (Input){.buttons = BUTTON_RESPAWN}, CRASH_TICKS - 1);
    assert_int_equal(rig->world->phase, PHASE_CRASHED);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_rhythm_of_keys_gains_on_an_empty_straight),
        cmocka_unit_test(scraping_round_a_rail_is_slow_on_any_terrain),
        cmocka_unit_test(a_brush_with_a_rail_costs_what_it_always_did),
        cmocka_unit_test(no_kerb_or_step_throws_a_vehicle_high),
        cmocka_unit_test(checkpoints_and_the_finish_do_not_count_from_under_the_deck),
        cmocka_unit_test(gravel_brakes_as_tyre_tables_say),
        cmocka_unit_test(props_and_platforms_give_cover),
        cmocka_unit_test(rivals_dodge),
        cmocka_unit_test(hopping_is_slower_than_running),
        cmocka_unit_test(no_key_shortens_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
