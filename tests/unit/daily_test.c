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

static void sixty_days_all_differ_and_are_as_released(void **state)
{
    (void)state;
    Hash hashes[60], all = HASH_START;
    for (int day = 0; day < COUNT_OF(hashes); day++) {
        char name[NAME_SIZE];
        daily_name(NEW_YEAR_2027 + (int64_t)day * DAY, name);
        Setup setup = setup_for_level(name);
        setup.sim = 1;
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

static const Level *level_of(Arena *arena, const char *name)
{
    Setup setup = setup_for_level(name);
    LoadedLevel *loaded = level_load(&setup, &(Error){0});
    Level *level = ARENA_NEW(arena, Level, 1);
    *level = loaded->course->level;
    level_unload(loaded);
    return level;
}

static void a_week_has_three_vehicles_and_five_worlds_and_an_early_day_its_old_rules(void **state)
{
    (void)state;
    Arena arena = {0};
    unsigned vehicles = 0, worlds = 0;
    for (int day = 0; day < 7; day++) {
        char name[NAME_SIZE];
        daily_name(NEW_YEAR_2027 + (int64_t)day * DAY, name);
        const Level *level = level_of(&arena, name);
        vehicles |= 1u << level->vehicle;
        worlds |= 1u << level->theme;
        assert_true(level->sim == (day < 3 ? 2 : 3) && level->medals.gold > 0);
    }
    assert_int_equal(__builtin_popcount(vehicles), 3);
    assert_int_equal(__builtin_popcount(worlds), THEME_COUNT);
    assert_int_equal(level_of(&arena, "daily-2026-12-27")->sim, 1);
    arena_free(&arena);
}

static void a_streak_follows_from_the_days_finished_whatever_the_clock_once_said(void **state)
{
    (void)state;
    Arena arena = {0};
    Save save = {.arena = &arena};
    static const char *const days[] = {"daily-2026-12-28", "daily-2026-12-30", "daily-2026-12-31", "daily-2031-05-05"};
    for (int i = 0; i < COUNT_OF(days); i++) save_put(&save, TABLE_FINISHES, &(Finish){.level = days[i]});
    assert_int_equal(daily_streak(&save, NEW_YEAR_2027 - 1), 2);
    assert_int_equal(daily_streak(&save, NEW_YEAR_2027), 2); // today is still to be ridden
    assert_int_equal(daily_streak(&save, NEW_YEAR_2027 + DAY), 0);
    save_put(&save, TABLE_FINISHES, &(Finish){.level = "daily-2026-12-29"});
    assert_int_equal(daily_streak(&save, NEW_YEAR_2027), 4);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_day_changes_at_midnight_utc),
        cmocka_unit_test(sixty_days_all_differ_and_are_as_released),
        cmocka_unit_test(a_week_has_three_vehicles_and_five_worlds_and_an_early_day_its_old_rules),
        cmocka_unit_test(a_streak_follows_from_the_days_finished_whatever_the_clock_once_said),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
