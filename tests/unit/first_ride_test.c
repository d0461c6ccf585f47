#include "tests/support/rig.h"

#include "sim/snapshot.h"

#include <stdio.h>

static void the_throttle_alone_finishes_the_first_level_unhurt_in_under_30_s(void **state)
{
    (void)state;
    Rig *rig = rig_built_in("01");
    while (rig->world->phase == PHASE_RIDING) rig_step(rig, THROTTLE);
    assert_int_equal(rig->world->phase, PHASE_FINISHED);
    assert_between(rig->world->tick, 0, 30 * TICKS_PER_SECOND - 1);
    assert_int_equal(rig_count(rig, EVENT_HIT, ANY_DETAIL), 0);
    assert_true(rig_count(rig, EVENT_GRAZE, ANY_DETAIL) > 0);
    rig_close(rig);
}

/// The turns that the first jump pays for, if the lean is pressed at that distance and held for so many ticks of
/// flight.
static int flips_at_first_jump(Rig *rig, float pressed_at, int held)
{
    rig_restart(rig);
    while (rig->world->player.spot.distance < pressed_at) rig_step(rig, THROTTLE);
    for (int aloft = 0; !rig_last(rig, EVENT_LAND, ANY_DETAIL) && rig->world->faults == 0;) {
        aloft += rig->motion->stance == STANCE_AIR;
        rig_step(rig, input_make(1, 0, 0, aloft < held ? BUTTON_ACTION : 0));
    }
    const Event *trick = rig_last(rig, EVENT_TRICK, TRICK_BACKFLIP);
    return trick && rig->world->faults == 0 ? trick->count : 0;
}

/// A newcomer who is told to hold a key may press it early, or never let go.
static void the_first_jump_forgives_a_press_that_is_early_or_never_let_go(void **state)
{
    (void)state;
    const float lip = 64; // m
    Rig *rig = rig_built_in("01");
    for (int early = 0; early <= 36; early += 12)
        if (flips_at_first_jump(rig, lip - (float)early, 105) != 2) fail_msg("pressed %d m early", early);
    for (int held = 100; held <= 150; held += 10)
        if (flips_at_first_jump(rig, lip, held) != 2) fail_msg("held for %d ticks", held);
    for (int held = 50; held <= 62; held += 4) assert_int_equal(flips_at_first_jump(rig, lip, held), 1);
    rig_close(rig);
}

static void both_bots_finish_the_example_level(void **state)
{
    (void)state;
    Arena arena = {0};
    Rig *rig = rig_open("%s", read_fixture(&arena, "tests/fixtures/example-level.json").text);
    arena_free(&arena);
    assert_true(rig_ride(rig, (BotOptions){.kind = BOT_EXPERT}));
    assert_int_equal(rig->world->faults, 0);
    rig_restart(rig);
    assert_true(rig_ride(rig, (BotOptions){.kind = BOT_CASUAL}));
    rig_close(rig);
}

static void the_casual_bot_presses_only_keys_and_its_seed_decides_its_run(void **state)
{
    (void)state;
    Rig *rig = rig_built_in("09");
    Hash hashes[3];
    for (uint32_t run = 0; run < 3; run++) {
        rig_restart(rig);
        Bot *bot = bot_new(&rig->arena, (BotOptions){.kind = BOT_CASUAL, .seed = run / 2});
        for (int tick = 0; tick < 1200; tick++) {
            Input input = bot_input(bot, rig->world, rig->course);
            assert_true(input.throttle % PEDAL_FULL == 0 && input.brake % PEDAL_FULL == 0 &&
                        input.steer % STEER_FULL == 0);
            rig_step(rig, input);
        }
        hashes[run] = world_hash(rig->world);
    }
    assert_true(hashes[0] == hashes[1] && hashes[1] != hashes[2]);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_throttle_alone_finishes_the_first_level_unhurt_in_under_30_s),
        cmocka_unit_test(the_first_jump_forgives_a_press_that_is_early_or_never_let_go),
        cmocka_unit_test(both_bots_finish_the_example_level),
        cmocka_unit_test(the_casual_bot_presses_only_keys_and_its_seed_decides_its_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
