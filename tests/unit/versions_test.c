// What lets a later version of the simulation be added without changing a released one.

#include "tests/support/rig.h"

#include "game/career/stretches.h"
#include "game/run/loaded_level.h"
#include "sim/course/assembly.h"
#include "sim/snapshot.h"

#include <string.h>

static void every_trick_to_come_has_its_repeats_counted_copied_and_hashed(void **state)
{
    (void)state;
    Rig *rig = rig_built_in("01");
    World *world = rig->world, *copy = ARENA_NEW(&rig->arena, World, 1);
    Hash fresh = world_hash(world), last = fresh;
    for (int trick = 0; trick < MAX_TRICKS; trick++) {
        flair_count_repeats(&world->flair, 1u << trick);
        flair_count_repeats(&world->flair, 1u << trick);
        world_copy(copy, world);
        for (int other = 0; other < MAX_TRICKS; other++)
            assert_int_equal(flair_repeats(&copy->flair, other), other == trick ? 2 : 0);
        assert_true(world_hash(world) != fresh && world_hash(world) != last);
        last = world_hash(world);
    }
    flair_count_repeats(&world->flair, 0);
    world_copy(copy, world);
    assert_true(world_hash(copy) == fresh);
    rig_close(rig);
}

static void assert_starts_with(const char *const *names, const char *released)
{
    Arena arena = {0};
    Text text = {.arena = &arena};
    for (; *names && text.size < strlen(released); names++) text_print(&text, "%s ", *names);
    assert_string_equal(text.data, released);
    arena_free(&arena);
}

static void what_hashes_cover_by_number_keeps_its_number(void **state)
{
    (void)state;
    assert_starts_with(
        trick_names,
        "backflip frontflip wheelie stoppie air drift walljump roll spin superman cancan nohander bound slide ");
    assert_starts_with(event_names,
                       "trick drift boost hit checkpoint respawn terrain finish crash coin pickup gate graze deflect "
                       "shockwave sweep warning boss jump land bump splash laser destroy relay hint blast machine ");
    assert_starts_with(crash_names, "landing wall fall health squeeze balance pose machine storm ");
    assert_starts_with(
        hint_names, "steer backflip frontflip level_out wheelie stoppie dodge graze shockwave focus brake speed "
                    "handbrake drift jump double_jump wall_jump drop laser perfect combo roll pose spin slide bound ");
}

static void a_daily_course_keeps_the_rules_of_its_day(void **state)
{
    (void)state;
    assert_ptr_equal(rules_on_day(rules_newest(), "0000-01-01"), rules_of(1));
    assert_ptr_equal(rules_on_day(rules_newest(), "2026-12-27"), rules_of(1));
    assert_ptr_equal(rules_on_day(rules_newest(), "2026-12-28"), rules_of(2));
    assert_ptr_equal(rules_on_day(rules_newest(), "9999-12-31"), rules_newest());
    assert_ptr_equal(rules_on_day(rules_of(1), "9999-12-31"), rules_of(1));
}

static void a_version_reads_the_stretches_that_were_kept_for_it(void **state)
{
    (void)state;
    Arena arena = {0};
    Error error;
    const Stretches *old = stretches_read(&arena, library_load_for(&arena, 2, (AssetList){0}, &error), &error);
    const Stretches *today = stretches_read(&arena, library_load(&arena, (AssetList){0}, &error), &error);
    assert_string_equal(old->list[0].name, "hop");
    assert_true(old->altitude == 0 && today->altitude > 0);
    arena_free(&arena);
}

static void assert_rides_on(const char *id, int asked, const Rules *rules)
{
    Setup setup = setup_for_level(id);
    setup.sim = asked;
    LoadedLevel *loaded = level_load(&setup, &(Error){0});
    assert_ptr_equal(loaded->course->rules, rules);
    level_unload(loaded);
}

static void a_built_in_level_is_ridden_on_the_version_that_its_file_names(void **state)
{
    (void)state;
    Arena arena = {0};
    Error error;
    const Library *library = library_load(&arena, (AssetList){0}, &error);
    for (int i = 0; i < built_in_asset_count; i++) {
        char id[NAME_SIZE];
        Level level;
        if (!asset_name_in(&built_in_assets[i], "levels", id)) continue;
        assert_true(level_parse(&arena, library, &built_in_assets[i], &level, &error));
        assert_ptr_equal(level_usual_rules(id), rules_of(level.sim));
    }
    static const char *const ids[] = {"01", "dash", "outrun-7", "daily-2031-01-01"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        assert_rides_on(ids[i], 0, level_usual_rules(ids[i]));
        assert_rides_on(ids[i], 2, rules_of(2));
        assert_rides_on(ids[i], 3, rules_of(3));
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_trick_to_come_has_its_repeats_counted_copied_and_hashed),
        cmocka_unit_test(what_hashes_cover_by_number_keeps_its_number),
        cmocka_unit_test(a_daily_course_keeps_the_rules_of_its_day),
        cmocka_unit_test(a_version_reads_the_stretches_that_were_kept_for_it),
        cmocka_unit_test(a_built_in_level_is_ridden_on_the_version_that_its_file_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
