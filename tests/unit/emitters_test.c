// Turrets and the boss.

#include "sim/bullets/storm.h"
#include "tests/support/range.h"

#define TURRET_ROAD(pattern, more) \
    "{'piece': 'straight', 'length': 600, 'items': [" more \
    "{'item': 'turret', 'at': 200, 'side': -8, 'pattern': '" pattern "'}]}"
#define BOSS_ROAD \
    "{'piece': 'straight', 'length': 900, 'items': [{'item': 'checkpoint', 'at': 20}, {'item': 'boss', 'at': 40, " \
    "'length': 600}, {'item': 'checkpoint', 'at': 200}]}"

enum { MOST = 4096 };

static void put_player(Rig *rig, float distance)
{
    vehicle_place(&rig->world->player, rig->course, (VehicleKind)rig->motion->kind, distance, 0);
}

/// Rides on, out of harm's way.
static void ride_to(Rig *rig, float distance)
{
    while (rig->world->player.spot.distance < distance) {
        rig->world->player_mask &= ~MASK_HARM;
        rig_step(rig, THROTTLE);
    }
    rig->world->player_mask = MASK_PLAYER;
}

static void volley_fires_each_shot_once_and_on_its_tick(void **state)
{
    (void)state;
    const Volley volleys[] = {
        {.start = 0.5f, .shots = 3, .every = 0.1f, .bursts = 4, .period = 0.7f},
        {.shots = 50, .every = 0.004f, .bursts = 3, .period = 0.21f},
        {.shots = 7, .bursts = 200, .period = 0.015f},
        {.start = 1, .shots = 9, .every = 0.33f, .bursts = 1, .period = 1},
    };
    for (int i = 0; i < COUNT_OF(volleys); i++) {
        const Volley *volley = &volleys[i];
        Shot wanted = {0}, shot;
        for (int tick = -30; tick < 300; tick++) {
            while (wanted.burst < volley->bursts && volley_shot_tick(volley, wanted) < tick) {
                if (++wanted.index == volley->shots) wanted = (Shot){wanted.burst + 1, 0};
            }
            assert_int_equal(volley_next_shot(volley, tick, &shot), wanted.burst < volley->bursts);
            if (wanted.burst < volley->bursts) assert_memory_equal(&shot, &wanted, sizeof shot);
        }
        assert_int_equal(wanted.burst, volley->bursts);
    }
}

/// The bullets 100 ticks after the trigger, for a rider who first waits this long.
static int bullets_after_waiting(int ticks, Bullet bullets[MOST])
{
    Rig *rig = rig_track("bike", TURRET_ROAD("fountain", ""));
    rig_hold(rig, HANDS_OFF, ticks);
    while (rig_count(rig, EVENT_WARNING, ANY_DETAIL) == 0) rig_step(rig, THROTTLE);
    assert_int_equal(rig->world->storm.peak, 0);
    rig_hold(rig, ticks > 0 ? THROTTLE : HANDS_OFF, 100);
    int count = range_bullets(rig, 0, bullets);
    rig_close(rig);
    return count;
}

static void section_is_the_same_whenever_the_rider_arrives(void **state)
{
    (void)state;
    static Bullet early[MOST], late[MOST];
    int count = bullets_after_waiting(0, early);
    assert_true(count > 100);
    assert_int_equal(bullets_after_waiting(777, late), count);
    for (int i = 0; i < count; i++) assert_memory_equal(&early[i].position, &late[i].position, sizeof(Vec3));
}

static void turret_on_the_right_mirrors_its_pattern(void **state)
{
    (void)state;
    static Bullet bullets[2][MOST];
    int count = 0;
    for (int side = 0; side < 2; side++) {
        Rig *rig = rig_track("bike",
                             "{'piece': 'straight', 'length': 200, 'items': [{'item': 'turret', 'at': 80, "
                             "'side': %d, 'pattern': 'gate'}]}",
                             side ? 8 : -8);
        rig_hold(rig, HANDS_OFF, 150);
        count = range_bullets(rig, 0, bullets[side]);
        rig_close(rig);
    }
    assert_true(count > 50);
    for (int i = 0; i < count; i++) {
        Vec3 left = bullets[0][i].position;
        assert_true(vec_distance(vec(left.x, left.y, -left.z), bullets[1][i].position) < 0.001f);
        // Thrown bullets have come to rest in the plane of the wall.
        assert_between(left.x, 79.95, 80.05);
    }
}

static void turret_sleeps_while_the_player_is_far_and_wakes_when_they_return(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", TURRET_ROAD("ring", ""));
    const struct {
        float distance;
        bool fires;
    } stops[] = {{90, false}, {110, true}, {60, false}, {120, true}, {240, false}};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        put_player(rig, stops[i].distance);
        rig_hold(rig, HANDS_OFF, 200);
        assert_int_equal(rig->world->storm.count > 0, stops[i].fires);
    }
    rig_close(rig);
}

static void respawn_clears_the_bullets_and_restarts_a_pattern_whose_trigger_is_behind_the_checkpoint(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", TURRET_ROAD("wall", "{'item': 'checkpoint', 'at': 140},"));
    ride_to(rig, 170);
    int standing = rig->world->storm.count;
    assert_true(standing > 0);
    rig_step(rig, (Input){.buttons = BUTTON_RESPAWN});
    assert_int_equal(rig->world->storm.count, 0);
    rig_hold(rig, HANDS_OFF, 60);
    assert_int_equal(rig->world->storm.count, standing);
    assert_int_equal(rig_count(rig, EVENT_WARNING, ANY_DETAIL), 2);
    rig_close(rig);
}

static void destroyed_turret_stops_firing_until_a_respawn(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", TURRET_ROAD("ring", "{'item': 'checkpoint', 'at': 110},"));
    ride_to(rig, 112);
    put_player(rig, 112);
    StormTarget target;
    for (int shot = 0; shot < 2; shot++) {
        assert_int_equal(storm_targets(rig->world, rig->course, vec(200, 0, 0), 20, &target, 1), 1);
        storm_damage(rig->world, rig->course, target.id, TURRET_HEALTH / 2);
    }
    assert_int_equal(rig->world->events[rig->world->event_count - 1].type, EVENT_DESTROY);
    assert_int_equal(storm_targets(rig->world, rig->course, vec(200, 0, 0), 20, &target, 1), 0);
    rig_hold(rig, HANDS_OFF, 200);
    assert_int_equal(rig->world->storm.count, 0);
    rig_step(rig, (Input){.buttons = BUTTON_RESPAWN});
    rig_hold(rig, HANDS_OFF, 60);
    assert_true(rig->world->storm.count > 0);
    rig_close(rig);
}

static void aimed_shots_stay_in_the_plane_of_a_player_on_foot(void **state)
{
    (void)state;
    static Bullet bullets[MOST];
    Rig *rig = rig_track("runner", "{'piece': 'straight', 'length': 60, 'items': [{'item': 'turret', 'at': 18, "
                                   "'side': -6, 'height': 2, 'pattern': 'potshot'}]}");
    rig_hold(rig, HANDS_OFF, 90);
    assert_int_equal(range_bullets(rig, 0, bullets), 3);
    for (int i = 0; i < 3; i++) assert_between(bullets[i].position.z, -0.01, 0.01);
    rig_hold(rig, HANDS_OFF, 120);
    assert_int_equal(rig_count(rig, EVENT_HIT, ANY_DETAIL), 1);
    rig_close(rig);
}

static void boss_keeps_ahead_through_three_phases_and_escapes_at_the_end(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", BOSS_ROAD);
    const Boss *boss = &rig->world->storm.boss;
    for (int phase = 0; phase < BOSS_PHASES; phase++) {
        ride_to(rig, 200 + 200 * (float)phase);
        assert_int_equal(boss->phase, phase);
        assert_int_equal(rig_count(rig, EVENT_BOSS, phase), 1);
        assert_between(boss->position.x - rig->motion->position.x, 30, 45);
        assert_true(rig->world->storm.count > 0);
    }
    ride_to(rig, 800);
    assert_int_equal(boss->state, BOSS_ABSENT);
    assert_int_equal(rig_count(rig, EVENT_BOSS, -1), 0);
    rig_close(rig);
}

static void strike_boss(Rig *rig, float power)
{
    storm_shockwave(rig->world, rig->course, power);
    rig_hold(rig, THROTTLE, BOSS_BOLT_TICKS);
}

static void shockwaves_hurt_the_boss_by_their_power_and_beat_it(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", BOSS_ROAD);
    const Boss *boss = &rig->world->storm.boss;
    ride_to(rig, 100);
    strike_boss(rig, 0.3f);
    assert_int_equal(boss->health, 270);
    strike_boss(rig, 1);
    assert_int_equal(boss->health, 170);
    rig_step(rig, THROTTLE);
    assert_int_equal(boss->phase, 1);
    strike_boss(rig, 2);
    assert_int_equal(boss->state, BOSS_BEATEN);
    assert_true(rig_last(rig, EVENT_BOSS, -1)->value >= 5000);
    ride_to(rig, 400);
    assert_int_equal(rig->world->storm.count, 0);
    rig_step(rig, (Input){.buttons = BUTTON_RESPAWN});
    assert_int_equal(boss->state, BOSS_ABSENT);
    rig_close(rig);
}

static void boss_keeps_its_wounds_only_through_a_respawn_inside_its_stretch(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", BOSS_ROAD);
    const Boss *boss = &rig->world->storm.boss;
    for (int inside = 0; inside <= 1; inside++) {
        ride_to(rig, inside ? 210 : 100);
        strike_boss(rig, 1);
        rig_step(rig, (Input){.buttons = BUTTON_RESPAWN});
        ride_to(rig, inside ? 210 : 100);
        assert_int_equal(boss->state, BOSS_FIGHTING);
        assert_int_equal(boss->health, inside ? 200 : 300);
    }
    rig_close(rig);
}

static void storm_is_ridden_unhurt_with_over_100000_bullets_for_most_of_the_way(void **state)
{
    (void)state;
    Rig *rig = rig_built_in("storm");
    Bot *bot = bot_new(&rig->arena, (BotOptions){.kind = BOT_EXPERT});
    int full_ticks = 0;
    while (rig->world->phase == PHASE_RIDING && rig->world->tick < bot_tick_limit(rig->course)) {
        rig_step(rig, bot_input(bot, rig->world, rig->course));
        full_ticks += rig->world->storm.count >= 100000;
    }
    assert_int_equal(rig->world->phase, PHASE_FINISHED);
    assert_int_equal(rig_count(rig, EVENT_HIT, ANY_DETAIL), 0);
    assert_int_equal(rig_count(rig, EVENT_BOSS, -1), 1);
    assert_int_equal(rig->world->storm.pool.dropped, 0);
    assert_between(full_ticks, rig->world->tick * 0.75, rig->world->tick);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(volley_fires_each_shot_once_and_on_its_tick),
        cmocka_unit_test(section_is_the_same_whenever_the_rider_arrives),
        cmocka_unit_test(turret_on_the_right_mirrors_its_pattern),
        cmocka_unit_test(turret_sleeps_while_the_player_is_far_and_wakes_when_they_return),
        cmocka_unit_test(respawn_clears_the_bullets_and_restarts_a_pattern_whose_trigger_is_behind_the_checkpoint),
        cmocka_unit_test(destroyed_turret_stops_firing_until_a_respawn),
        cmocka_unit_test(aimed_shots_stay_in_the_plane_of_a_player_on_foot),
        cmocka_unit_test(boss_keeps_ahead_through_three_phases_and_escapes_at_the_end),
        cmocka_unit_test(shockwaves_hurt_the_boss_by_their_power_and_beat_it),
        cmocka_unit_test(boss_keeps_its_wounds_only_through_a_respawn_inside_its_stretch),
        cmocka_unit_test(storm_is_ridden_unhurt_with_over_100000_bullets_for_most_of_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
