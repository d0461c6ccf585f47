#include "tests/support/rig.h"

#include "game/career/daily.h"
#include "game/career/outrun.h"
#include "game/run/loaded_level.h"

static void every_id_has_one_mode(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"01", "campaign"},
        {"40", "campaign"},
        {"", "custom"},
        {"storm", "extra"},
        {"daily-2028-02-29", "daily"},
        {"outrun-7", "outrun"},
        {"1", "extra"},
        {"001", "extra"},
        {"outrun", "extra"},
        {"outrun-", "extra"},
        {"outrun-7a", "extra"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) assert_string_equal(mode_of(cases[i][0])->name, cases[i][1]);
}

static void only_a_real_date_names_a_daily_course(void **state)
{
    (void)state;
    char level[NAME_SIZE];
    assert_true(mode_make_id(MODE_DAILY, "2028-02-29", level));
    assert_string_equal(level, "daily-2028-02-29");
    assert_string_equal(mode_day(level), "2028-02-29");
    static const char *const wrong[] = {"2027-02-29", "2027-13-01",  "2027-1-1",  "",
                                        "2027",       "2027-01-011", "2027-01-00"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(mode_make_id(MODE_DAILY, wrong[i], level));
        assert_string_equal(mode_day(level), "");
    }
}

static void a_fresh_outrun_course_is_never_a_days(void **state)
{
    (void)state;
    char level[NAME_SIZE];
    outrun_of_day("2027-03-14", level);
    assert_string_equal(level, "outrun-20270314");
    assert_true(outrun_is_of_a_day(level));
    static const uint32_t draws[] = {0, 20270314, 999999999, UINT32_MAX};
    for (int i = 0; i < COUNT_OF(draws); i++) {
        outrun_of_chance(draws[i], level);
        assert_true(mode_of(level)->kind == MODE_OUTRUN && !outrun_is_of_a_day(level));
    }
}

static void a_level_is_known_in_any_letter_case(void **state)
{
    (void)state;
    static const char *const known[][2] = {
        {"07", "07"}, {"Kart-Cup", "kart-cup"}, {"DAILY-2027-01-01", "daily-2027-01-01"}, {"Outrun-7", "outrun-7"}};
    static const char *const unknown[] = {"", "99", "nowhere", "daily-2027-02-30", "outrun-1234567890123456789012345"};
    char id[NAME_SIZE];
    for (int i = 0; i < COUNT_OF(known); i++) {
        assert_true(level_known_id(known[i][0], id));
        assert_string_equal(id, known[i][1]);
    }
    for (int i = 0; i < COUNT_OF(unknown); i++) assert_false(level_known_id(unknown[i], id));
}

static void only_a_later_days_course_is_ahead(void **state)
{
    (void)state;
    enum { NEW_YEAR_2027 = 1798761600 };
    assert_true(daily_is_ahead("daily-2027-01-01", NEW_YEAR_2027 - 1));
    assert_false(daily_is_ahead("daily-2027-01-01", NEW_YEAR_2027) || daily_is_ahead("storm", NEW_YEAR_2027));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_id_has_one_mode),
        cmocka_unit_test(only_a_real_date_names_a_daily_course),
        cmocka_unit_test(a_fresh_outrun_course_is_never_a_days),
        cmocka_unit_test(a_level_is_known_in_any_letter_case),
        cmocka_unit_test(only_a_later_days_course_is_ahead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
