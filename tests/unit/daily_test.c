#include "tests/support/rig.h"

#include "game/career/daily.h"

enum { DAY = 24 * 60 * 60, NEW_YEAR_2027 = 1798761600 };

static void the_day_changes_at_midnight_utc(void **state)
{
    (void)state;
    char name[NAME_SIZE];
    daily_name(NEW_YEAR_2027 - 1, name);
    assert_string_equal(name, "daily-2026-12-31");
    daily_name(NEW_YEAR_2027, name);
    assert_string_equal(name, "daily-2027-01-01");
}

static void only_a_real_date_names_a_course(void **state)
{
    (void)state;
    assert_true(level_is_daily("daily-2028-02-29"));
    static const char *const wrong[] = {"daily-2027-02-29", "daily-2027-13-01", "daily-2027-1-1", "daily-", "01",
                                        "daily-2027-01-011"};
    for (int i = 0; i < COUNT_OF(wrong); i++) assert_false(level_is_daily(wrong[i]));
}

static void each_of_60_days_has_one_course_and_no_two_are_alike(void **state)
{
    (void)state;
    Hash hashes[60];
    for (int day = 0; day < COUNT_OF(hashes); day++) {
        Arena arena = {0};
        char name[NAME_SIZE];
        Asset file;
        Asset again;
        daily_name(NEW_YEAR_2027 + (int64_t)day * DAY, name);
        assert_true(daily_level(&arena, name, &file));
        assert_true(daily_level(&arena, name, &again));
        assert_string_equal(file.text, again.text);

        Rig *rig = rig_open("%s", file.text);
        hashes[day] = rig->course->content_hash;
        for (int earlier = 0; earlier < day; earlier++) assert_true(hashes[earlier] != hashes[day]);
        rig_close(rig);
        arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_day_changes_at_midnight_utc),
        cmocka_unit_test(only_a_real_date_names_a_course),
        cmocka_unit_test(each_of_60_days_has_one_course_and_no_two_are_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
