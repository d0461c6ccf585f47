#include "game/career/ad_pacing.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static bool asks_after_a_run(AdPacing *pacing, double now)
{
    ad_pacing_note_finish(pacing);
    return ad_pacing_take_break(pacing, BREAK_CHOSEN, now);
}

static void by_default_ads_follow_a_finish_and_are_three_minutes_apart(void **state)
{
    (void)state;
    AdPacing pacing = {.rule = ad_rule_of("gamemonetize")};
    ad_pacing_note_ride(&pacing);
    assert_false(ad_pacing_take_break(&pacing, BREAK_CHOSEN, 3600));
    assert_true(asks_after_a_run(&pacing, 20));
    assert_true(asks_after_a_run(&pacing, 40)); // as no ad came
    ad_pacing_note_ad(&pacing, 50);
    assert_false(asks_after_a_run(&pacing, 229.9));
    assert_false(ad_pacing_take_break(&pacing, BREAK_RETURN, 230));
    assert_true(asks_after_a_run(&pacing, 230));
}

static void poki_is_offered_one_break_before_each_return_to_play(void **state)
{
    (void)state;
    AdPacing pacing = {.rule = ad_rule_of("poki")};
    assert_false(ad_pacing_take_break(&pacing, BREAK_RETURN, 0));
    for (int i = 0; i < 3; i++) {
        ad_pacing_note_ride(&pacing);
        assert_true(ad_pacing_take_break(&pacing, BREAK_RETURN, i));
        assert_false(ad_pacing_take_break(&pacing, BREAK_CHOSEN, i));
        ad_pacing_note_ad(&pacing, i);
    }
}

static void gamedistribution_gets_one_preroll(void **state)
{
    (void)state;
    AdPacing pacing = {.rule = ad_rule_of("gamedistribution")};
    assert_true(ad_pacing_take_break(&pacing, BREAK_CHOSEN, 0));
    ad_pacing_note_ride(&pacing);
    assert_false(ad_pacing_take_break(&pacing, BREAK_CHOSEN, 900));
}

static void a_reward_is_offered_after_one_run_in_three_and_never_the_first(void **state)
{
    (void)state;
    AdPacing pacing = {.rule = ad_rule_of("poki")};
    for (const char *offers = "-x--x--x"; *offers != '\0'; offers++) {
        ad_pacing_note_finish(&pacing);
        assert_int_equal(ad_pacing_offers_reward(&pacing), *offers == 'x');
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_default_ads_follow_a_finish_and_are_three_minutes_apart),
        cmocka_unit_test(poki_is_offered_one_break_before_each_return_to_play),
        cmocka_unit_test(gamedistribution_gets_one_preroll),
        cmocka_unit_test(a_reward_is_offered_after_one_run_in_three_and_never_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
