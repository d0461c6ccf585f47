#include "game/career/ad_pacing.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static void no_ad_comes_before_the_first_finish(void **state)
{
    (void)state;
    AdPacing pacing = {0};
    assert_false(ad_pacing_allows(&pacing, false, 3600.0));
    ad_pacing_note_finish(&pacing);
    assert_true(ad_pacing_allows(&pacing, false, 20.0));
}

static void no_ad_comes_in_mid_run(void **state)
{
    (void)state;
    AdPacing pacing = {0};
    ad_pacing_note_finish(&pacing);
    assert_false(ad_pacing_allows(&pacing, true, 3600.0));
}

static void ads_are_three_minutes_apart_however_many_runs_finish(void **state)
{
    (void)state;
    AdPacing pacing = {0};
    ad_pacing_note_ad(&pacing, 50.0);
    ad_pacing_note_finish(&pacing);
    ad_pacing_note_finish(&pacing);
    assert_false(ad_pacing_allows(&pacing, false, 229.9));
    assert_true(ad_pacing_allows(&pacing, false, 230.0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_ad_comes_before_the_first_finish),
        cmocka_unit_test(no_ad_comes_in_mid_run),
        cmocka_unit_test(ads_are_three_minutes_apart_however_many_runs_finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
