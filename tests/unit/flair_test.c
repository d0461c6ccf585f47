// The combo as speed, and the tricks that feed it.

#include "sim/flair/pace.h"
#include "sim/player.h"
#include "tests/support/rig.h"

#define JUMP "{'piece':'ramp','length':16,'rise':3.5},{'piece':'gap','length':5,'rise':-3.5},"
#define RUN_UP "{'piece':'straight','length':150,'width':20},"
#define RUN_OUT "{'piece':'straight','length':300}"

static const Input LEAN = {.throttle = PEDAL_FULL, .buttons = BUTTON_ACTION};

static void take_off(Rig *rig)
{
    for (int i = 0; i < 1500 && rig->motion->stance != STANCE_AIR; i++) rig_step(rig, THROTTLE);
    assert_int_equal(rig->motion->stance, STANCE_AIR);
}

/// Returns the landing, or NULL for a crash.
static const Event *land(Rig *rig, Input input)
{
    while (rig->motion->stance == STANCE_AIR) rig_step(rig, input);
    return rig->world->phase == PHASE_RIDING ? rig_last(rig, EVENT_LAND, ANY_DETAIL) : NULL;
}

static int finish(Rig *rig)
{
    while (rig->world->phase == PHASE_RIDING) rig_step(rig, THROTTLE);
    return rig->world->tick;
}

/// Holds `input` for `ticks` from the take-off, and lands.
static const Event *jump(Rig *rig, Input input, int ticks)
{
    take_off(rig);
    rig_hold(rig, input, ticks);
    return land(rig, THROTTLE);
}

static void a_flip_is_easy_to_land_and_hard_to_land_perfectly_and_each_step_saves_time(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", RUN_UP JUMP RUN_OUT);
    int holds[3][2] = {0}, fastest[3][2], slowest[3][2] = {0}; // by flips, and whether it was perfect
    for (int hold = 0; hold < 125; hold++) {
        rig_restart(rig);
        const Event *landing = jump(rig, LEAN, hold), *flip = rig_last(rig, EVENT_TRICK, TRICK_BACKFLIP);
        assert_true(landing && landing->detail);
        int flips = flip ? flip->count : 0, perfect = landing->count, ticks = finish(rig);
        fastest[flips][perfect] = holds[flips][perfect]++ ? min_int(fastest[flips][perfect], ticks) : ticks;
        slowest[flips][perfect] = max_int(slowest[flips][perfect], ticks);
    }
    assert_int_equal(holds[0][1], 0);
    assert_true(holds[1][0] + holds[1][1] >= 36 && holds[0][0] > 0 && holds[2][0] > 0);
    assert_between(holds[1][1], 5, 12);
    assert_between(fastest[0][0] - slowest[1][0], 30, 60);
    assert_between(fastest[1][0] - slowest[2][0], 24, 60);
    assert_between(fastest[1][0] - slowest[1][1], 24, 60);
    rig_close(rig);
}

static void a_jump_with_no_flip_is_perfect_only_by_the_riders_own_lean(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", RUN_UP JUMP RUN_OUT);
    const Input forward = {.throttle = PEDAL_FULL, .buttons = BUTTON_SECOND};
    assert_false(jump(rig, THROTTLE, 0)->count);
    assert_true(rig->world->score.combo == 0);
    rig_restart(rig);
    assert_true(jump(rig, forward, 6)->count);
    // A tap after levelling has done the work earns nothing.
    rig_restart(rig);
    take_off(rig);
    rig_hold(rig, LEAN, 20);
    while (!rig->world->flair.aerial.pitch.levelling) rig_step(rig, THROTTLE);
    rig_hold(rig, THROTTLE, 15);
    rig_hold(rig, forward, 2);
    assert_false(land(rig, THROTTLE)->count);
    rig_close(rig);
}

static void a_lean_with_the_steering_rolls_and_leaves_the_line_alone(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", RUN_UP JUMP RUN_OUT);
    Input roll = LEAN;
    roll.steer = STEER_FULL;
    assert_true(jump(rig, roll, 51)->count);
    assert_int_equal(rig_last(rig, EVENT_TRICK, TRICK_ROLL)->count, 1);
    assert_null(rig_last(rig, EVENT_TRICK, TRICK_BACKFLIP));
    assert_between(rig->world->player.spot.side, -0.5, 0.5);
    rig_close(rig);
}

static void each_pose_pays_while_it_is_held_and_must_be_let_go(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", RUN_UP JUMP RUN_OUT);
    const Trick poses[] = {TRICK_CAN_CAN, TRICK_SUPERMAN, TRICK_NO_HANDER};
    const Input brake = {.brake = PEDAL_FULL};
    float last = 0;
    for (int i = 0; i < COUNT_OF(poses); i++) {
        rig_restart(rig);
        take_off(rig);
        rig_step(rig, (Input){.brake = PEDAL_FULL, .steer = (int8_t)((i - 1) * STEER_FULL)});
        assert_true(jump(rig, brake, 30 + 40 * i)->detail);
        assert_non_null(rig_last(rig, EVENT_TRICK, poses[i]));
        assert_true(rig->world->score.combo > last);
        last = rig->world->score.combo;
    }
    rig_restart(rig);
    take_off(rig);
    assert_null(land(rig, brake));
    assert_non_null(rig_last(rig, EVENT_CRASH, CRASH_POSE));
    rig_close(rig);
}

static void the_same_trick_twice_running_pays_less(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", RUN_UP JUMP "{'piece':'straight','length':200}," JUMP RUN_OUT);
    float gains[2];
    for (int varies = 0; varies <= 1; varies++) {
        rig_restart(rig);
        jump(rig, LEAN, 43);
        take_off(rig);
        float before = rig->world->score.combo;
        assert_false(jump(rig, (Input){.buttons = varies ? BUTTON_SECOND : BUTTON_ACTION}, varies ? 50 : 43)->count);
        gains[varies] = rig->world->score.combo - before;
    }
    assert_between(gains[0] / gains[1], 0.5, 0.7);
    rig_close(rig);
}

static void a_full_combo_is_worth_about_two_fifths_more_speed_on_every_vehicle(void **state)
{
    (void)state;
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        Rig *rig = rig_track(vehicle_kind_names[kind], "{'piece':'straight','length':2000}");
        for (int tick = 0; tick < 1900; tick++) {
            rig->world->score.combo = COMBO_MAX_MULTIPLIER - 1;
            rig_step(rig, vehicle_straight_on(&rig->world->player));
        }
        float sprint = kind == VEHICLE_RUNNER ? 1.18f : 1;
        assert_between(rig_speed(rig) / sprint / rig->course->vehicles[kind].top_speed, 1.35, 1.42);
        rig_close(rig);
    }
}

static void the_combo_drains_and_a_hit_drops_it_and_a_crash_empties_it(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':900,'items':[{'item':'hazard','at':420,'length':2}]}");
    rig_hold(rig, THROTTLE, 120);
    Score *score = &rig->world->score;
    score_award(rig->world, 0, 7);
    rig_hold(rig, THROTTLE, COMBO_TICKS);
    assert_true(score->combo == 7);
    rig_hold(rig, THROTTLE, 120);
    assert_between(score->combo, 5.9, 6.1);
    float before = 0;
    while (rig_count(rig, EVENT_HIT, ANY_DETAIL) == 0) {
        before = score->combo;
        rig_step(rig, THROTTLE);
    }
    assert_true(score->combo > 0 && score->combo < before - 2);
    player_crash(rig->world, CRASH_WALL);
    assert_true(score->combo == 0);
    rig_close(rig);
}

static void cars_and_karts_spin_and_roll_and_can_land_perfectly_or_crash(void **state)
{
    (void)state;
    for (int i = 0; i < 4; i++) {
        Rig *rig = rig_track(i < 2 ? "car" : "kart", RUN_UP JUMP RUN_OUT);
        Input twist = LEAN;
        twist.steer = (int8_t)(i % 2 * STEER_FULL);
        int perfect = 0, landed = 0;
        for (int hold = 20; hold < 160; hold += 2) {
            rig_restart(rig);
            take_off(rig);
            rig_step(rig, THROTTLE);
            const Event *landing = jump(rig, twist, hold),
                        *trick = rig_last(rig, EVENT_TRICK, i % 2 ? TRICK_ROLL : TRICK_SPIN);
            if (!landing || !trick || trick->count != 1) continue;
            landed += 2;
            perfect += 2 * landing->count;
            assert_true(rig->world->score.combo >= 1);
        }
        assert_true(landed >= 36);
        assert_between(perfect, 5, 12);
        rig_restart(rig);
        take_off(rig);
        rig_hold(rig, THROTTLE, 2);
        while (rig->world->flair.aerial.landing.seconds > 0.63f) rig_step(rig, THROTTLE);
        land(rig, twist);
        assert_non_null(rig_last(rig, EVENT_CRASH, CRASH_LANDING));
        rig_close(rig);
    }
}

static void a_drift_feeds_the_combo_round_a_bend(void **state)
{
    (void)state;
    Rig *rig = rig_track("kart", "{'piece':'straight','length':60,'width':16},{'piece':'curve','angle':150,'radius':36}"
                                 ",{'piece':'straight','length':40}");
    assert_true(rig_ride(rig, (BotOptions){.kind = BOT_EXPERT}));
    assert_true(rig_count(rig, EVENT_TRICK, TRICK_DRIFT) > 0 && rig->world->score.combo > 0.5f);
    rig_close(rig);
}

static void a_wheelie_can_be_lost_or_feathered_and_makes_a_combo_last(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':900}");
    rig_hold(rig, THROTTLE, 200);
    rig_hold(rig, LEAN, 90);
    assert_int_equal(rig->motion->stance, STANCE_WHEELIE);
    rig_hold(rig, LEAN, 40);
    assert_non_null(rig_last(rig, EVENT_CRASH, CRASH_BALANCE));

    rig_restart(rig);
    rig_hold(rig, THROTTLE, 200);
    score_award(rig->world, 0, 3);
    for (int tap = 0; tap < 80; tap++) rig_hold(rig, rig->world->flair.balance < 36 * DEGREES ? LEAN : THROTTLE, 6);
    assert_true(rig->world->faults == 0 && rig->world->score.combo == 3);
    rig_close(rig);
}

static Rig *runner_before_a_gap(int sim)
{
    return rig_open("{'format':1,'sim':%d,'vehicle':'runner','track':[{'piece':'straight','length':15},"
                    "{'piece':'gap','length':3},{'piece':'straight','length':200}]}",
                    sim);
}

static void only_a_leap_over_a_gap_leads_to_a_bound(void **state)
{
    (void)state;
    Rig *rig = runner_before_a_gap(3);
    const Input run = {.steer = STEER_FULL}, leap = {.steer = STEER_FULL, .buttons = BUTTON_ACTION};
    while (rig->world->player.spot.distance < 14.5f) rig_step(rig, run);
    for (int jumps = 0; jumps < 12; jumps++) {
        rig_step(rig, leap);
        land(rig, leap);
        rig_hold(rig, run, 2);
    }
    assert_int_equal(rig_count(rig, EVENT_TRICK, TRICK_BOUND), 1);
    assert_between(rig->world->score.combo, 0, 0);
    rig_close(rig);
}

static void in_version_2_any_bound_keeps_the_combo(void **state)
{
    (void)state;
    Rig *rig = runner_before_a_gap(2);
    const Input run = {.steer = STEER_FULL}, leap = {.steer = STEER_FULL, .buttons = BUTTON_ACTION};
    for (int wait = 2; wait <= 14; wait += 12) {
        rig_restart(rig);
        while (rig->world->player.spot.distance < 14.5f) rig_step(rig, run);
        score_award(rig->world, 0, 1);
        for (int jumps = 0; jumps < 12; jumps++) {
            rig_step(rig, leap);
            land(rig, leap);
            rig_hold(rig, run, wait);
        }
        assert_between(rig->world->score.combo, wait == 2 ? 1.5 : 0, wait == 2 ? 1.7 : 0);
    }
    rig_close(rig);
}

static void the_runner_slides_through_a_wall_of_bullets(void **state)
{
    (void)state;
    Rig *rig = rig_track(
        "runner",
        "{'piece':'straight','length':70,'width':4,'items':[{'item':'turret','at':45,'side':-8,'pattern':'hurdles'}]}");
    while (rig_count(rig, EVENT_HIT, ANY_DETAIL) == 0 && rig->world->phase == PHASE_RIDING)
        rig_step(rig, (Input){.steer = STEER_FULL});
    int hit = rig->world->tick;
    assert_int_equal(rig->world->phase, PHASE_RIDING);
    rig_restart(rig);
    rig_hold(rig, (Input){.steer = STEER_FULL}, hit - 12);
    rig_hold(rig, (Input){.steer = STEER_FULL, .brake = PEDAL_FULL}, SLIDE_TICKS + 2);
    assert_int_equal(rig_count(rig, EVENT_HIT, ANY_DETAIL), 0);
    assert_true(rig_count(rig, EVENT_TRICK, TRICK_SLIDE) == 1 && rig->world->score.combo > 0.5f);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        second_rules_test(a_flip_is_easy_to_land_and_hard_to_land_perfectly_and_each_step_saves_time),
        second_rules_test(a_jump_with_no_flip_is_perfect_only_by_the_riders_own_lean),
        cmocka_unit_test(a_lean_with_the_steering_rolls_and_leaves_the_line_alone),
        cmocka_unit_test(each_pose_pays_while_it_is_held_and_must_be_let_go),
        cmocka_unit_test(the_same_trick_twice_running_pays_less),
        cmocka_unit_test(a_full_combo_is_worth_about_two_fifths_more_speed_on_every_vehicle),
        cmocka_unit_test(the_combo_drains_and_a_hit_drops_it_and_a_crash_empties_it),
        second_rules_test(cars_and_karts_spin_and_roll_and_can_land_perfectly_or_crash),
        cmocka_unit_test(a_drift_feeds_the_combo_round_a_bend),
        second_rules_test(a_wheelie_can_be_lost_or_feathered_and_makes_a_combo_last),
        cmocka_unit_test(only_a_leap_over_a_gap_leads_to_a_bound),
        cmocka_unit_test(in_version_2_any_bound_keeps_the_combo),
        cmocka_unit_test(the_runner_slides_through_a_wall_of_bullets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
