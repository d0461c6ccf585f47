#include "tests/support/rig.h"

#include "game/career/daily.h"
#include "game/run/loaded_level.h"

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

static void sixty_days_all_differ_and_are_as_released(void **state)
{
    (void)state;
    Hash hashes[60], all = HASH_START;
    for (int day = 0; day < COUNT_OF(hashes); day++) {
        char name[NAME_SIZE];
        daily_name(NEW_YEAR_2027 + (int64_t)day * DAY, name);
        Setup setup = setup_for_level(name);
        Error error;
        LoadedLevel *loaded = level_load(&setup, &error);
        assert_non_null(loaded);
        const Level *level = &loaded->course->level;
        hashes[day] = level_hash(HASH_START, level);
        all = hash_word(hash_string(hash_word(all, hashes[day]), level->name), level->theme * HOUR_COUNT + level->hour);
        for (int earlier = 0; earlier < day; earlier++) assert_true(hashes[earlier] != hashes[day]);
        level_unload(loaded);
    }
    assert_int_equal(all, 0x4f864b17bf31424e);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_day_changes_at_midnight_utc),
        cmocka_unit_test(only_a_real_date_names_a_course),
        cmocka_unit_test(sixty_days_all_differ_and_are_as_released),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
