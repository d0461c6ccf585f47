// A newcomer's lessons: few hints, one slow jump, a ghost that shows the move, and riding with one thumb.

#include "app/coach.h"
#include "app/controls.h"
#include "sim/player.h"
#include "sim/tick.h"
#include "tests/support/rig.h"

#include <stdio.h>
#include <string.h>

#define LEANING ((Input){.throttle = PEDAL_FULL, .buttons = BUTTON_ACTION})

static Rig *campaign_level(int number)
{
    char name[16];
    snprintf(name, sizeof name, "%02d", number);
    return rig_built_in(name);
}

static void step(Rig *rig, Coach *coach, Input input)
{
    rig->event_count = 0;
    rig_step(rig, input);
    coach_observe(coach, rig->world, rig->course);
}

static bool is_hint(const Coach *coach, const char *name)
{
    return strcmp(coach_hint_name(coach), name) == 0;
}

static void the_first_three_levels_have_four_hints_however_they_are_ridden(void **state)
{
    (void)state;
    Coach coach = {.slows_a_jump = true};
    for (int level = 1; level <= 3; level++) {
        Rig *rig = campaign_level(level);
        for (int rider = 0; rider < 3; rider++) {
            Bot *bot = bot_new(&rig->arena, (BotOptions){.kind = BOT_CASUAL, .seed = 1});
            rig_restart(rig);
            coach_restart(&coach, rig->course, true);
            while (rig->world->phase != PHASE_FINISHED && rig->world->tick < 45 * TICKS_PER_SECOND) {
                step(rig, &coach,
                     rider == 0   ? bot_input(bot, rig->world, rig->course)
                     : rider == 1 ? LEANING
                                  : THROTTLE);
                if (!strstr("backflip level_out steer stuck", coach_hint_name(&coach)))
                    fail_msg("level %d shows %s", level, coach_hint_name(&coach));
            }
        }
        rig_close(rig);
    }
}

/// Rides to the end of the first jump of level 01 at 60 frames a second, and returns the seconds that slowing added. A
/// rider who obeys does as each hint says, half a second after it appears in the air.
static float first_jump(Rig *rig, Coach *coach, bool obeys)
{
    rig_restart(rig);
    coach_restart(coach, rig->course, true);
    float owed = 0, added = 0;
    int told_to_hold = 0, told_to_let_go = 0;
    while (rig->world->player.spot.distance < 80 || rig->motion->stance == STANCE_AIR) {
        told_to_hold += is_hint(coach, "backflip") && rig->motion->stance == STANCE_AIR;
        told_to_let_go += is_hint(coach, "level_out");
        float pace = coach_pace(coach, rig->world, TICK_SECONDS);
        added += (1 - pace) * TICK_SECONDS;
        for (owed += pace; owed >= 1; owed--)
            step(rig, coach, obeys && told_to_hold > 30 && told_to_let_go < 30 ? LEANING : THROTTLE);
    }
    return added;
}

static void a_slow_newcomer_lands_the_first_flip_and_no_second_jump_is_slowed(void **state)
{
    (void)state;
    Rig *rig = campaign_level(1);
    Coach coach = {.slows_a_jump = true};
    assert_between(first_jump(rig, &coach, true), 1, 5);
    assert_int_equal(rig->world->faults, 0);
    assert_true(rig->world->score.combo >= 1);
    assert_true(first_jump(rig, &coach, true) == 0);

    assert_between(first_jump(rig, &(Coach){.slows_a_jump = true}, false), 2, 3);
    assert_true(first_jump(rig, &(Coach){0}, false) == 0);
    rig_close(rig);
}

static void whoever_holds_the_flip_is_shown_when_to_let_go_and_lands_by_copying(void **state)
{
    (void)state;
    enum { REACTION = 15 };
    Rig *rig = campaign_level(1);
    Coach coach = {.sends_guide = true, .guide = guide_new()};
    coach_restart(&coach, rig->course, true);
    while (!guide_hands(coach.guide).is_shown && rig->world->faults <= 3) step(rig, &coach, LEANING);
    assert_int_equal(rig->world->faults, 3);
    assert_string_equal(coach_hint_name(&coach), "");

    bool seen[REACTION] = {0}, was_told = false;
    int flips = 0;
    for (int tick = 0; guide_hands(coach.guide).is_shown; tick++) {
        GuideHands hands = guide_hands(coach.guide);
        was_told |= hands.lets_go;
        if (tick > TICKS_PER_SECOND)
            assert_between(vec_distance(guide_motion(coach.guide, 1).position, rig->motion->position), 1, 20);
        step(rig, &coach, seen[tick % REACTION] ? LEANING : THROTTLE);
        seen[tick % REACTION] = hands.actions >> ACTION_ACTION & 1;
        flips += rig_count(rig, EVENT_TRICK, TRICK_BACKFLIP);
    }
    assert_true(was_told);
    assert_int_equal(flips, 1);
    assert_int_equal(rig->world->faults, 3);
    guide_free(coach.guide);
    rig_close(rig);
}

static void the_ghost_gets_past_a_fall_in_every_world_and_on_every_vehicle(void **state)
{
    (void)state;
    Guide *guide = guide_new();
    const int levels[] = {5, 8, 12, 14, 20, 31, 37};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        int level = levels[i];
        Rig *rig = campaign_level(level);
        const Course *course = rig->course;
        int section = 1 + level % (course->checkpoint_count - 2);
        float start = course->checkpoints[section].distance;
        float trouble = (start + course->checkpoints[section + 1].distance) / 2;
        world_start_at(rig->world, course, section);
        player_crash(rig->world, CRASH_FALL);
        guide_begin(guide, rig->world, trouble, level % 2);
        TrackSpot spot = rig->world->player.spot;
        for (int tick = 0; tick < 15 * TICKS_PER_SECOND && spot.distance < trouble; tick++) {
            // The player stays at the checkpoint to watch.
            if (rig->world->phase != PHASE_RIDING) rig_step(rig, HANDS_OFF);
            rig->motion->velocity = vec(0, 0, 0);
            guide_follow(guide, rig->world, course);
            if (guide_hands(guide).is_shown) spot = track_follow(&course->track, spot, guide_motion(guide, 1).position);
        }
        if (spot.distance < trouble) fail_msg("on level %d it stops at %g m of %g", level, spot.distance, trouble);
        rig_close(rig);
    }
    guide_free(guide);
}

static void a_still_press_flips_once_and_a_drag_only_steers(void **state)
{
    (void)state;
    Rig *rig = campaign_level(1);
    Thumb resting, pressed, dragged, on_button;
    thumb_set(&resting, true, false);
    while (rig->motion->stance != STANCE_AIR || rig->world->player.bike.landing.seconds < 1) {
        rig_step(rig, THROTTLE);
        thumb_follow(&resting, rig->world, TICK_SECONDS);
    }
    thumb_set(&pressed, true, false);
    thumb_set(&dragged, true, false);
    thumb_set(&on_button, true, true);
    thumb_move(&dragged, -300);
    assert_true(thumb_steer(&dragged) == -1);
    thumb_move(&dragged, 44);
    assert_true(thumb_steer(&dragged) == 0);
    Thumb *thumbs[] = {&resting, &pressed, &dragged, &on_button};
    for (int i = 0; i < COUNT_OF(thumbs); i++) {
        thumb_follow(thumbs[i], rig->world, 0.3f);
        assert_int_equal(thumbs[i]->flips, thumbs[i] == &pressed);
    }
    thumb_move(&pressed, 100);
    Input input = controls_input(&(Controls){.thumb = pressed}, VEHICLE_BIKE);
    assert_true(input.buttons == BUTTON_ACTION && input.steer == STEER_FULL);
    while (rig->motion->stance == STANCE_AIR) rig_step(rig, THROTTLE);
    thumb_follow(&pressed, rig->world, TICK_SECONDS);
    assert_false(pressed.flips);
    rig_close(rig);
}

/// One thumb does what it can of what a bot wants. It has no brake, takes 0.1 s to lift and press again, and moves at
/// 600 px a second.
static void move_thumb(Thumb *thumb, int *lifted_ticks, Input wanted, bool *is_flipping)
{
    bool flips = input_holds(wanted, BUTTON_ACTION);
    if (flips != *is_flipping) {
        thumb_set(thumb, false, false);
        *lifted_ticks = 0;
        *is_flipping = flips;
    }
    if (!thumb->is_down && ++*lifted_ticks > 6 && (flips || wanted.steer)) thumb_set(thumb, true, false);
    if (!flips || thumb->seconds > 0.3f) thumb_move(thumb, clamp(44 * input_steer(wanted) - thumb->drag, -10, 10));
}

static void one_thumb_finishes_world_one(void **state)
{
    (void)state;
    for (int level = 1; level <= 8; level++) {
        Rig *rig = campaign_level(level);
        Bot *bot = bot_new(&rig->arena, (BotOptions){.kind = BOT_CASUAL, .seed = 1});
        Controls controls = {.auto_throttle = true};
        int lifted_ticks = 0, flips = 0;
        bool is_flipping = false;
        while (rig->world->phase != PHASE_FINISHED && rig->world->tick < 120 * TICKS_PER_SECOND) {
            move_thumb(&controls.thumb, &lifted_ticks, bot_input(bot, rig->world, rig->course), &is_flipping);
            thumb_follow(&controls.thumb, rig->world, TICK_SECONDS);
            rig->event_count = 0;
            rig_step(rig, controls_input(&controls, VEHICLE_BIKE));
            flips += rig_count(rig, EVENT_TRICK, TRICK_BACKFLIP);
        }
        print_message("%02d: %.1f s, %d faults, %d flips; bronze is %.1f s\n", level, rig->world->tick / 60.0,
                      rig->world->faults, flips, rig->course->level.medals.bronze / 60.0);
        assert_int_equal(rig->world->phase, PHASE_FINISHED);
        assert_between(rig->world->faults, 0, 8);
        rig_close(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_three_levels_have_four_hints_however_they_are_ridden),
        cmocka_unit_test(a_slow_newcomer_lands_the_first_flip_and_no_second_jump_is_slowed),
        cmocka_unit_test(whoever_holds_the_flip_is_shown_when_to_let_go_and_lands_by_copying),
        cmocka_unit_test(the_ghost_gets_past_a_fall_in_every_world_and_on_every_vehicle),
        cmocka_unit_test(a_still_press_flips_once_and_a_drag_only_steers),
        cmocka_unit_test(one_thumb_finishes_world_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
