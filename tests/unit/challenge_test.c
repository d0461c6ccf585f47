#include "game/career/challenge.h"
#include "tests/support/disk.h"

#include <string.h>

enum { LINE = 700 };

static void the_faster_run_wins_by_ticks(void **state)
{
    (void)state;
    RunResult quick = {.finished = true, .ticks = 600}, slow = {.finished = true, .ticks = 645};
    ChallengeOutcome outcome = challenge_judge(&quick, &slow, LINE);
    assert_true(outcome.has_verdict && outcome.ranking == RANK_BY_TIME && outcome.lead == 45);
    assert_int_equal(challenge_judge(&slow, &quick, LINE).lead, -45);
    outcome = challenge_judge(&quick, &quick, LINE);
    assert_true(outcome.has_verdict && outcome.lead == 0);
}

static void from_a_storm_front_the_further_run_wins_by_metres(void **state)
{
    (void)state;
    RunResult far = {.finished = true, .ticks = 900, .distance = 500, .caught = true},
              near = {.finished = true, .ticks = 300, .distance = 120, .caught = true};
    ChallengeOutcome outcome = challenge_judge(&far, &near, LINE);
    assert_true(outcome.has_verdict && outcome.ranking == RANK_BY_DISTANCE && outcome.lead == 380);
    assert_int_equal(challenge_judge(&near, &far, LINE).lead, -380);
}

static void the_line_beats_any_distance_and_time_settles_the_rest(void **state)
{
    (void)state;
    const RunResult best_first[] = {
        {.finished = true, .ticks = 900, .distance = 698},
        {.finished = true, .ticks = 901, .distance = 699},
        {.finished = true, .ticks = 800, .distance = 699, .caught = true},
        {.finished = true, .ticks = 300, .distance = 120, .caught = true},
        {.finished = true, .ticks = 310, .distance = 120, .caught = true},
    };
    const int leads[] = {1, LINE - 699, 699 - 120, 10};
    for (int i = 0; i < COUNT_OF(leads); i++) {
        const RunResult *better = &best_first[i], *worse = &best_first[i + 1];
        assert_true(result_compare(better, worse) < 0 && result_compare(worse, better) > 0);
        assert_int_equal(challenge_judge(better, worse, LINE).lead, leads[i]);
        assert_int_equal(challenge_judge(worse, better, LINE).lead, -leads[i]);
        assert_int_equal(challenge_judge(better, worse, LINE).ranking, i % 3 ? RANK_BY_DISTANCE : RANK_BY_TIME);
    }
}

static void an_unfinished_run_on_either_side_gives_no_verdict(void **state)
{
    (void)state;
    RunResult finished = {.finished = true, .ticks = 600}, cut_short = {.ticks = 10};
    assert_false(challenge_judge(&finished, &cut_short, LINE).has_verdict);
    assert_false(challenge_judge(&cut_short, &finished, LINE).has_verdict);
}

/// Takes up a challenge, rides against it, and says whether it still stands.
static bool stands_after(StoreRig *bench, Replay *run, RunResult challenger)
{
    static const char *const taken_up = "\"00000000000000c1\"";
    store_set_setting(bench->store, "challenge", taken_up);
    run->seal = replay_seal(run);
    challenge_note_run(bench->store, run, &challenger, "00000000000000c1");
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
    store_set_setting(bench->store, "challenge", "\"00000000000000c2\"");
    challenge_note_run(bench->store, run, &(RunResult){.finished = true, .ticks = 91}, "00000000000000c1");
    assert_string_equal(save_setting(store_view(bench->store), "challenge", ""), "\"00000000000000c2\"");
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
        cmocka_unit_test(the_line_beats_any_distance_and_time_settles_the_rest),
        cmocka_unit_test(an_unfinished_run_on_either_side_gives_no_verdict),
        STORE_TEST(a_challenge_stands_until_a_ranked_run_beats_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
