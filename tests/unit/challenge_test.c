#include "game/career/challenge.h"
#include "tests/support/disk.h"

#include <string.h>

static void the_faster_run_wins_by_ticks(void **state)
{
    (void)state;
    RunResult quick = {.finished = true, .ticks = 600}, slow = {.finished = true, .ticks = 645};
    ChallengeOutcome outcome = challenge_judge(&quick, &slow);
    assert_true(outcome.has_verdict && outcome.ranking == RANK_BY_TIME && outcome.lead == 45);
    assert_int_equal(challenge_judge(&slow, &quick).lead, -45);
    outcome = challenge_judge(&quick, &quick);
    assert_true(outcome.has_verdict && outcome.lead == 0);
}

static void from_a_storm_front_the_further_run_wins_by_metres(void **state)
{
    (void)state;
    RunResult far = {.finished = true, .ticks = 900, .distance = 500},
              near = {.finished = true, .ticks = 300, .distance = 120};
    ChallengeOutcome outcome = challenge_judge(&far, &near);
    assert_true(outcome.has_verdict && outcome.ranking == RANK_BY_DISTANCE && outcome.lead == 380);
    assert_int_equal(challenge_judge(&near, &far).lead, -380);
}

static void an_unfinished_run_on_either_side_gives_no_verdict(void **state)
{
    (void)state;
    RunResult finished = {.finished = true, .ticks = 600}, cut_short = {.ticks = 10};
    assert_false(challenge_judge(&finished, &cut_short).has_verdict);
    assert_false(challenge_judge(&cut_short, &finished).has_verdict);
}

/// Takes up a challenge, rides against it, and says whether it still stands.
static bool stands_after(StoreRig *bench, Replay *run, RunResult challenger)
{
    static const char *const taken_up = "\"00000000000000c1\"";
    store_set_setting(bench->store, "challenge", taken_up);
    run->seal = replay_seal(run);
    challenge_note_run(bench->store, run, &challenger);
    return strcmp(save_setting(store_view(bench->store), "challenge", ""), taken_up) == 0;
}

static void a_challenge_stands_until_a_ranked_run_beats_it(void **state)
{
    StoreRig *bench = *state;
    Replay *run = made_up_run(&bench->arena, "01", 90, 0, 0);
    assert_true(stands_after(bench, run, (RunResult){.finished = true, .ticks = 89}));
    assert_true(stands_after(bench, run, (RunResult){.finished = true, .ticks = 90}));
    assert_false(stands_after(bench, run, (RunResult){.finished = true, .ticks = 91}));
    assert_false(stands_after(bench, run, (RunResult){.ticks = 5}));
    run->marks = MARK_PRACTICE;
    assert_true(stands_after(bench, run, (RunResult){.finished = true, .ticks = 91}));
    run->marks = 0;
    run->result.finished = false;
    assert_true(stands_after(bench, run, (RunResult){.ticks = 5}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_faster_run_wins_by_ticks),
        cmocka_unit_test(from_a_storm_front_the_further_run_wins_by_metres),
        cmocka_unit_test(an_unfinished_run_on_either_side_gives_no_verdict),
        STORE_TEST(a_challenge_stands_until_a_ranked_run_beats_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
