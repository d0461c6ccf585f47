// The parts of the app that need no window: controls, hints and the choice of quality.

#include "app/auto_quality.h"
#include "app/coach.h"
#include "app/controls.h"
#include "app/desktop/keys.h"
#include "tests/support/disk.h"
#include "tests/support/rig.h"

static Keys keys_of(const StoreRig *rig)
{
    Bindings bindings = bindings_read(store_view(rig->store));
    return keys_bind(&bindings);
}

static void two_keys_for_one_control_hold_it_until_both_are_up(void **state)
{
    Keys keys = keys_of(*state);
    assert_int_equal(keys_set(&keys, SDL_SCANCODE_W, true), ACTION_THROTTLE);
    assert_int_equal(keys_set(&keys, SDL_SCANCODE_UP, true), ACTION_THROTTLE);
    assert_int_equal(keys_set(&keys, SDL_SCANCODE_Q, true), ACTION_COUNT);
    keys_set(&keys, SDL_SCANCODE_W, false);
    assert_int_equal(keys_held(&keys), 1 << ACTION_THROTTLE);
    keys_set(&keys, SDL_SCANCODE_UP, false);
    assert_int_equal(keys_held(&keys), 0);
}

static void the_desktop_follows_the_players_bindings_and_a_key_in_use_swaps(void **state)
{
    StoreRig *rig = *state;
    assert_false(bindings_change(rig->store, ACTION_FOCUS, 0, "Escape"));
    assert_true(bindings_change(rig->store, ACTION_FOCUS, 0, "ShiftLeft"));
    assert_true(bindings_change(rig->store, ACTION_BRAKE, 1, "KeyW"));
    Keys keys = keys_of(rig);
    assert_int_equal(keys_set(&keys, SDL_SCANCODE_LSHIFT, true), ACTION_FOCUS);
    assert_int_equal(keys_set(&keys, SDL_SCANCODE_C, true), ACTION_COUNT);
    assert_int_equal(keys_set(&keys, SDL_SCANCODE_W, true), ACTION_BRAKE);
    assert_int_equal(keys_set(&keys, SDL_SCANCODE_S, true), ACTION_THROTTLE);

    store_set_setting(rig->store, "keys", JSON_TEXT({"focus" : 7, "brake" : [ "KeyQ", "" ]}));
    keys = keys_of(rig);
    assert_int_equal(keys_set(&keys, SDL_SCANCODE_C, true), ACTION_FOCUS);
    assert_int_equal(keys_set(&keys, SDL_SCANCODE_Q, true), ACTION_BRAKE);
}

static void each_key_gives_its_input(void **state)
{
    static const struct {
        SDL_Scancode keys[2];
        Input input;
    } cases[] = {
        {{SDL_SCANCODE_UP, SDL_SCANCODE_W}, {.throttle = PEDAL_FULL}},
        {{SDL_SCANCODE_DOWN, SDL_SCANCODE_S}, {.brake = PEDAL_FULL}},
        {{SDL_SCANCODE_LEFT, SDL_SCANCODE_A}, {.steer = -STEER_FULL}},
        {{SDL_SCANCODE_RIGHT, SDL_SCANCODE_D}, {.steer = STEER_FULL}},
        {{SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE}, {.buttons = BUTTON_ACTION}},
        {{SDL_SCANCODE_X, SDL_SCANCODE_J}, {.buttons = BUTTON_SECOND}},
        {{SDL_SCANCODE_C, SDL_SCANCODE_K}, {.buttons = BUTTON_FOCUS}},
        {{SDL_SCANCODE_R, SDL_SCANCODE_R}, {.buttons = BUTTON_RESPAWN}},
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        Keys keys = keys_of(*state);
        keys_set(&keys, cases[i / 2].keys[i % 2], true);
        Input input = controls_input(&(Controls){.keys = keys_held(&keys)}, VEHICLE_BIKE);
        assert_memory_equal(&input, &cases[i / 2].input, sizeof input);
    }
}

static void a_resting_pad_gives_nothing_and_a_pushed_one_is_analogue(void **state)
{
    (void)state;
    Controls controls = {.pad = {.stick_x = -0.15f, .stick_y = 0.15f, .left_trigger = 0.04f, .right_trigger = 0.04f}};
    Input input = controls_input(&controls, VEHICLE_RUNNER);
    assert_memory_equal(&input, &HANDS_OFF, sizeof input);

    controls.pad = (Pad){.stick_x = 0.56f, .right_trigger = 0.53f};
    input = controls_input(&controls, VEHICLE_CAR);
    assert_between(input_steer(input), 0.45, 0.55);
    assert_between(input_throttle(input), 0.45, 0.55);
    controls.pad.stick_x = -0.96f;
    assert_int_equal(controls_input(&controls, VEHICLE_CAR).steer, -STEER_FULL);
}

static void automatic_throttle_yields_to_the_brake_and_never_jumps_the_runner(void **state)
{
    (void)state;
    Controls controls = {.auto_throttle = true};
    assert_int_equal(controls_input(&controls, VEHICLE_KART).throttle, PEDAL_FULL);
    assert_int_equal(controls_input(&controls, VEHICLE_RUNNER).throttle, 0);
    controls.touches = 1 << ACTION_BRAKE;
    assert_int_equal(controls_input(&controls, VEHICLE_KART).throttle, 0);
    assert_int_equal(controls_input(&controls, VEHICLE_KART).brake, PEDAL_FULL);
}

static void coach_sees(Coach *coach, Rig *rig, EventType type, int detail)
{
    rig->world->events[0] = (Event){.type = (int32_t)type, .detail = detail};
    rig->world->event_count = 1;
    coach_observe(coach, rig->world, rig->course);
    rig->world->event_count = 0;
}

static void coach_waits(Coach *coach, const Rig *rig, int seconds)
{
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) coach_observe(coach, rig->world, rig->course);
}

static void a_hint_lapses_or_is_ticked_off_when_followed(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':100}");
    Coach coach = {0};
    assert_string_equal(coach_hint_name(&coach), "");
    coach_sees(&coach, rig, EVENT_HINT, HINT_STEER);
    coach_waits(&coach, rig, 3);
    assert_string_equal(coach_hint_name(&coach), "steer");
    coach_waits(&coach, rig, 2);
    assert_string_equal(coach_hint_name(&coach), "");

    coach_sees(&coach, rig, EVENT_HINT, HINT_BACKFLIP);
    coach_sees(&coach, rig, EVENT_TRICK, TRICK_WHEELIE);
    assert_false(coach.done);
    coach_sees(&coach, rig, EVENT_TRICK, TRICK_BACKFLIP);
    assert_true(coach.done);
    coach_waits(&coach, rig, 1);
    assert_string_equal(coach_hint_name(&coach), "");
    rig_close(rig);
}

static void a_rider_in_trouble_gets_advice(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':100}");
    Coach coach = {0};
    coach_sees(&coach, rig, EVENT_CRASH, CRASH_LANDING);
    assert_string_equal(coach_hint_name(&coach), "");
    coach_sees(&coach, rig, EVENT_CRASH, CRASH_LANDING);
    assert_string_equal(coach_hint_name(&coach), "level_out");

    coach_waits(&coach, rig, 10);
    assert_string_equal(coach_hint_name(&coach), "");
    rig->world->input = THROTTLE;
    coach_waits(&coach, rig, 4);
    assert_string_equal(coach_hint_name(&coach), "stuck");
    rig_close(rig);
}

static void focus_is_taught_once_at_a_hit_that_it_could_have_spared(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':100}");
    Coach coach = {0};
    coach_sees(&coach, rig, EVENT_HIT, 0);
    assert_string_equal(coach_hint_name(&coach), "");
    rig->world->score.focus = FOCUS_READY;
    coach_sees(&coach, rig, EVENT_HIT, 0);
    assert_string_equal(coach_hint_name(&coach), "focus");
    rig->world->score.focusing = true;
    coach_observe(&coach, rig->world, rig->course);
    assert_true(coach.done);

    rig->world->score.focusing = false;
    coach_restart(&coach, rig->course, false);
    coach_sees(&coach, rig, EVENT_HIT, 0);
    assert_string_equal(coach_hint_name(&coach), "");
    rig_close(rig);
}

/// A made-up machine, which takes `per_megapixel` seconds to draw but never beats its display.
typedef struct {
    float per_megapixel, display_hertz;
} Machine;

static float frame_time(const AutoQuality *auto_quality, Machine machine)
{
    float ratio = auto_quality_pixel_ratio(auto_quality, 1920, 1080, 2);
    return greater(1920 * 1080 * ratio * ratio / 1e6f * machine.per_megapixel, 1 / machine.display_hertz);
}

/// Runs for some frames, and returns how often the picture changed.
static int run(AutoQuality *auto_quality, Machine machine, int frames)
{
    int changes = 0;
    for (int i = 0; i < frames; i++) {
        int rung = auto_quality->rung;
        auto_quality_note_frame(auto_quality, i % 50 == 49 ? 0.2f : frame_time(auto_quality, machine));
        changes += rung != auto_quality->rung;
    }
    return changes;
}

static void a_slow_machine_sheds_pixels_until_it_keeps_up_and_then_stays_put(void **state)
{
    (void)state;
    Machine slow = {0.025f, 60};
    AutoQuality auto_quality;
    auto_quality_start(&auto_quality, QUALITY_MEDIUM, true);
    run(&auto_quality, slow, 200);
    assert_int_equal(auto_quality_tier(&auto_quality), QUALITY_LOW);
    assert_between(frame_time(&auto_quality, slow), 0, 1 / 48.0);
    assert_int_equal(run(&auto_quality, slow, 5000), 0);
}

static void a_fast_machine_climbs_to_every_pixel_despite_hitches(void **state)
{
    (void)state;
    AutoQuality auto_quality;
    auto_quality_start(&auto_quality, QUALITY_MEDIUM, true);
    run(&auto_quality, (Machine){0.0005f, 144}, 1000);
    assert_int_equal(auto_quality_tier(&auto_quality), QUALITY_HIGH);
    assert_true(auto_quality_pixel_ratio(&auto_quality, 1920, 1080, 2) == 2);
}

static void a_display_of_30_hertz_is_not_taken_for_a_slow_machine(void **state)
{
    (void)state;
    Machine saving_power = {0.001f, 30};
    AutoQuality auto_quality;
    auto_quality_start(&auto_quality, QUALITY_MEDIUM, true);
    run(&auto_quality, saving_power, 300);
    assert_int_equal(auto_quality_tier(&auto_quality), QUALITY_MEDIUM);
    assert_int_equal(run(&auto_quality, saving_power, 3000), 0);
}

static void a_chosen_tier_never_changes(void **state)
{
    (void)state;
    AutoQuality auto_quality;
    auto_quality_start(&auto_quality, QUALITY_HIGH, false);
    assert_int_equal(run(&auto_quality, (Machine){0.05f, 60}, 500), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(two_keys_for_one_control_hold_it_until_both_are_up),
        STORE_TEST(the_desktop_follows_the_players_bindings_and_a_key_in_use_swaps),
        STORE_TEST(each_key_gives_its_input),
        cmocka_unit_test(a_resting_pad_gives_nothing_and_a_pushed_one_is_analogue),
        cmocka_unit_test(automatic_throttle_yields_to_the_brake_and_never_jumps_the_runner),
        cmocka_unit_test(a_hint_lapses_or_is_ticked_off_when_followed),
        cmocka_unit_test(a_rider_in_trouble_gets_advice),
        cmocka_unit_test(focus_is_taught_once_at_a_hit_that_it_could_have_spared),
        cmocka_unit_test(a_slow_machine_sheds_pixels_until_it_keeps_up_and_then_stays_put),
        cmocka_unit_test(a_fast_machine_climbs_to_every_pixel_despite_hitches),
        cmocka_unit_test(a_display_of_30_hertz_is_not_taken_for_a_slow_machine),
        cmocka_unit_test(a_chosen_tier_never_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
