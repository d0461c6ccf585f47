// The loop that makes style the fast way: hits, grazes, deflection, shockwaves and focus.

#include "sim/bullets/storm.h"
#include "sim/score.h"
#include "tests/support/range.h"

#define ROAD "{'piece': 'straight', 'length': 400}"
#define JUMP_ROAD \
    "{'piece': 'straight', 'length': 130}, {'piece': 'ramp', 'length': 14, 'rise': 4}," \
    "{'piece': 'gap', 'length': 20, 'rise': -4}, {'piece': 'straight', 'length': 300, 'width': 14}"

static const char *const hovering[] = {"'lifetime': 60", NULL};

static void hover(Rig *rig, Vec3 position)
{
    range_launch(rig, 0, position, vec(0, 0, 0));
}

/// Gets up to speed, and returns the point `ahead` metres in front of the rider's centre.
static Vec3 ride_up_to(Rig *rig, float ahead)
{
    rig_hold(rig, THROTTLE, 300);
    return vec_along(vehicle_centre(&rig->world->player), AXIS_X, ahead);
}

static void hit_costs_20_health_and_speed_and_gives_a_second_of_safety(void **state)
{
    (void)state;
    Rig *rig = range_open(hovering, ROAD);
    Vec3 first = ride_up_to(rig, 2);
    float speed = rig_speed(rig);
    for (int metres = 0; metres < 40; metres++) hover(rig, vec_along(first, AXIS_X, (float)metres));
    while (rig_count(rig, EVENT_HIT, ANY_DETAIL) == 0) rig_step(rig, THROTTLE);
    assert_int_equal(rig->world->health, FULL_HEALTH - 20);
    assert_between(rig_speed(rig), 0.6f * speed, 0.8f * speed);
    rig_hold(rig, THROTTLE, TICKS_PER_SECOND - 1);
    assert_int_equal(rig->world->health, FULL_HEALTH - 20);
    assert_int_equal(rig->world->score.points, 0);
    rig_hold(rig, THROTTLE, 4);
    assert_int_equal(rig->world->health, FULL_HEALTH - 40);
    rig_close(rig);
}

static void each_near_miss_is_one_graze_and_feeds_the_combo_and_focus(void **state)
{
    (void)state;
    Rig *rig = range_open(hovering, ROAD);
    Vec3 first = ride_up_to(rig, 5);
    for (int metres = 0; metres < 30; metres++) {
        hover(rig, vec_add(first, vec((float)metres, 0, 1.2f)));
        hover(rig, vec_add(first, vec((float)metres, 0, -2.4f)));
    }
    rig_hold(rig, THROTTLE, 90);
    assert_int_equal(rig->world->storm.grazes, 30);
    assert_int_equal(rig->world->health, FULL_HEALTH);
    assert_int_equal(score_multiplier(&rig->world->score), 2);
    assert_true(rig->world->score.points > 300 && rig->world->score.focus > 0.25f);
    rig_close(rig);
}

static void bullet_slows_a_rival_that_it_hits(void **state)
{
    (void)state;
    float distances[2];
    for (int walled = 0; walled <= 1; walled++) {
        Rig *rig =
            rig_open("{'format': 1, 'vehicle': 'car', 'rivals': 1, 'track': [{'piece': 'straight', 'length': 600,"
                     " 'items': [{'item': 'turret', 'at': %d, 'trigger': 300, 'pattern': 'sweep', "
                     "'side': -8}]}]}",
                     walled ? 120 : 590);
        rig_hold(rig, HANDS_OFF, 600);
        assert_int_equal(rig->world->storm.target_hits > 0, walled);
        distances[walled] = rig->world->race.rivals[0].spot.distance;
        rig_close(rig);
    }
    assert_true(distances[1] < distances[0] - 5);
}

/// Takes the jump, and leans back for this many ticks of it. A bullet may be put in the way a third of a second in.
static Rig *jump(int lean_ticks, bool obstructed)
{
    Rig *rig = range_open(hovering, JUMP_ROAD);
    while (rig->motion->stance != STANCE_AIR) rig_step(rig, THROTTLE);
    for (int tick = 0; !rig->motion->grounded; tick++) {
        if (tick == 20 && obstructed)
            hover(rig, vec_along(vehicle_centre(&rig->world->player), rig->motion->velocity, 0.1f));
        rig_step(rig, (Input){.throttle = PEDAL_FULL, .buttons = tick < lean_ticks ? BUTTON_ACTION : 0});
    }
    return rig;
}

enum { ONE_FLIP_TICKS = 52, TWO_FLIP_TICKS = 108 };

static void flip_deflects_a_bullet_that_would_have_hit(void **state)
{
    (void)state;
    for (int flips = 0; flips <= 1; flips++) {
        Rig *rig = jump(flips * ONE_FLIP_TICKS, true);
        assert_int_equal(rig_count(rig, EVENT_HIT, ANY_DETAIL), !flips);
        assert_int_equal(rig_count(rig, EVENT_DEFLECT, ANY_DETAIL), flips);
        if (flips) assert_true(rig_last(rig, EVENT_DEFLECT, ANY_DETAIL)->value > 0);
        rig_close(rig);
    }
}

static void bigger_trick_gives_more_boost_and_turns_more_bullets_into_score(void **state)
{
    (void)state;
    int boosts[2], swept[2];
    for (int i = 0; i < 2; i++) {
        Rig *rig = jump(i ? TWO_FLIP_TICKS : ONE_FLIP_TICKS, false);
        for (int metres = 0; metres < 100; metres++)
            hover(rig, vec_add(rig->motion->position, vec((float)metres, 4, 0)));
        rig_hold(rig, THROTTLE, 2 * SHOCKWAVE_TICKS);
        assert_int_equal(rig_last(rig, EVENT_TRICK, TRICK_BACKFLIP)->count, i + 1);
        assert_true(rig_last(rig, EVENT_SWEEP, ANY_DETAIL)->value > 0);
        boosts[i] = rig_last(rig, EVENT_BOOST, ANY_DETAIL)->value;
        swept[i] = 100 - rig->world->storm.count;
        // The coins that they became are soon collected, and harm nobody.
        assert_true(rig->world->storm.pool.sizes[KIND_COIN] > 0);
        rig_hold(rig, THROTTLE, TICKS_PER_SECOND);
        assert_int_equal(rig->world->storm.pool.sizes[KIND_COIN], 0);
        assert_int_equal(rig->world->health, FULL_HEALTH);
        rig_close(rig);
    }
    assert_true(swept[0] > 20 && swept[1] > swept[0] + 10);
    assert_true(boosts[1] > boosts[0]);
}

static void focus_changes_nothing_but_its_own_meter(void **state)
{
    (void)state;
    Rig *plain = rig_built_in("01"), *focused = rig_built_in("01");
    int focused_ticks = 0;
    while (plain->world->phase == PHASE_RIDING) {
        // Level 01 fills too little of the meter for a rider who only holds the throttle.
        if (plain->world->tick % 200 == 0) focused->world->score.focus = 1;
        rig_step(plain, THROTTLE);
        rig_step(focused, (Input){.throttle = PEDAL_FULL, .buttons = BUTTON_FOCUS});
        focused_ticks += focused->world->score.focusing;
        assert_memory_equal(plain->motion, focused->motion, sizeof(Motion));
        assert_int_equal(plain->world->storm.count, focused->world->storm.count);
        assert_int_equal(plain->world->score.points, focused->world->score.points);
    }
    assert_true(focused_ticks > 300);
    rig_close(plain);
    rig_close(focused);
}

static void bot_that_does_stunts_beats_itself_without_them_on_time_and_score(void **state)
{
    (void)state;
    static const char *const levels[] = {"01", "02", "03"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Rig *bold = rig_built_in(levels[i]), *plain = rig_built_in(levels[i]);
        assert_true(rig_ride(bold, (BotOptions){.kind = BOT_EXPERT}));
        assert_true(rig_ride(plain, (BotOptions){.kind = BOT_EXPERT, .no_stunts = true}));
        assert_between(bold->world->tick, 1, plain->world->tick - 30);
        assert_between(plain->world->score.points, 1, bold->world->score.points / 2.0);
        rig_close(bold);
        rig_close(plain);
    }
}

static Input park(const Rig *rig)
{
    return (Input){.brake = rig_speed(rig) > 0.5f ? PEDAL_FULL : 0};
}

static Input circle(const Rig *rig)
{
    return input_make(rig_speed(rig) < 9, 0, 1, rig->world->tick % 150 < 100 ? BUTTON_ACTION : 0);
}

static Input wheelie_and_respawn(const Rig *rig)
{
    int beat = rig->world->tick % 240;
    return input_make(1, 0, 0, beat == 0 ? BUTTON_RESPAWN : beat > 60 && beat < 180 ? BUTTON_ACTION : 0);
}

/// A wide pad, where a wall of bullets passes just overhead several times a second.
static Rig *open_farm(void)
{
    Arena arena = {0};
    const Asset files[] = {
        range_file(&arena, "bullets/crop.json", "{'format': 1, 'speed': 20, 'lifetime': 9}"),
        range_file(&arena, "patterns/crop.json",
                   "{'format': 1, 'trigger': 300, 'volleys': [{'bullet': 'crop', 'from': 'track', 'shape': 'wall', "
                   "'width': 60, 'count': 40, 'height': 2.5, 'period': 0.3}]}"),
    };
    Rig *rig = rig_open_with((AssetList){files, COUNT_OF(files)},
                             "{'format': 1, 'vehicle': 'bike', 'track': [{'piece': 'straight', 'length': 300, "
                             "'width': 200, 'items': [{'item': 'checkpoint', 'at': 40}, "
                             "{'item': 'turret', 'at': 170, 'pattern': 'crop'}]}]}");
    arena_free(&arena);
    return rig;
}

static void parking_circling_and_respawning_earn_next_to_nothing(void **state)
{
    (void)state;
    enum { RIDING_TICKS = 200, FARMING_TICKS = 60 * TICKS_PER_SECOND };
    Input (*const scripts[])(const Rig *) = {park, circle, wheelie_and_respawn};
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        Rig *rig = open_farm();
        rig_hold(rig, HANDS_OFF, 480);
        rig_hold(rig, THROTTLE, RIDING_TICKS);
        int ridden = rig->world->score.points;
        assert_true(ridden > 100);
        // The first round of a script may still cover new ground.
        for (int tick = 0; tick < 600; tick++) rig_step(rig, scripts[i](rig));
        int points = rig->world->score.points;
        uint32_t grazes = rig->world->storm.grazes;
        rig->event_count = 0;
        for (int tick = 0, stale_ticks = 0; tick < FARMING_TICKS; tick++) {
            Score before = rig->world->score;
            rig_step(rig, scripts[i](rig));
            stale_ticks = rig->world->score.furthest > before.furthest ? 0 : stale_ticks + 1;
            if (stale_ticks > TICKS_PER_SECOND) assert_int_equal(rig->world->score.points, before.points);
        }
        assert_true(rig->world->storm.grazes > grazes + 100 || rig_count(rig, EVENT_TRICK, ANY_DETAIL) > 10);
        // A circle creeps forward, and is paid for that ground, but at under a tenth of the rate of riding on.
        int most = scripts[i] == circle ? ridden * FARMING_TICKS / RIDING_TICKS / 10 : 0;
        assert_between(rig->world->score.points - points, 0, most);
        rig_close(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hit_costs_20_health_and_speed_and_gives_a_second_of_safety),
        cmocka_unit_test(each_near_miss_is_one_graze_and_feeds_the_combo_and_focus),
        cmocka_unit_test(bullet_slows_a_rival_that_it_hits),
        cmocka_unit_test(flip_deflects_a_bullet_that_would_have_hit),
        cmocka_unit_test(bigger_trick_gives_more_boost_and_turns_more_bullets_into_score),
        cmocka_unit_test(focus_changes_nothing_but_its_own_meter),
        cmocka_unit_test(bot_that_does_stunts_beats_itself_without_them_on_time_and_score),
        cmocka_unit_test(parking_circling_and_respawning_earn_next_to_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
