// How the designer picks stretches and joins them, and what the built-in ones may cost.

#include "tests/support/rig.h"

#include "game/career/designer.h"
#include "sim/course/assembly.h"
#include "sim/course/piece.h"

#define STRETCH(keys, length) \
    "{\"tier\": 0, \"vehicles\": [\"bike\", \"car\", \"kart\"], " keys "\"track\": [" \
    "{\"piece\": \"straight\", \"length\": " #length "}, {\"piece\": \"straight\", \"length\": 9}]}"
#define NEUTRAL STRETCH("", 101)
#define OF_THE_PEAK STRETCH("\"worlds\": [\"peak\"], \"altitude\": 30, ", 102)

static const char file[] = "{\"format\": 1, \"altitude\": 12, \"stretches\": [" NEUTRAL ", " OF_THE_PEAK "]}";

/// Lays a stretch in each of these worlds in turn.
static const Course *design(Arena *arena, const Theme *worlds, int count)
{
    Error error;
    const Library *library = library_load(arena, (AssetList){0}, &error);
    const Stretches *stretches =
        stretches_read_file(arena, library, &(Asset){"own.json", file, sizeof file - 1}, &error);
    Designer designer = designer_start(arena, stretches, "seed", VEHICLE_BIKE, worlds[0]);
    designer_begin_track(&designer);
    for (int i = 0; i < count; i++) {
        if (worlds[i] != designer.theme) designer_enter(&designer, worlds[i]);
        designer_stretch(&designer, 0);
    }
    designer_end_track(&designer);
    Asset made = designer_finish(&designer, "made");
    return course_load(arena, library, &made, NULL, &error);
}

static float length_of(const Course *course, int index)
{
    const Piece *piece = &course->level.pieces[index];
    return piece_kind(piece)->shape(piece).length;
}

static void a_world_has_its_own_stretches_first_on_each_visit_and_then_neutral_ones(void **state)
{
    (void)state;
    Arena arena = {0};
    const Course *course = design(&arena, (Theme[]){THEME_PEAK, THEME_PEAK, THEME_CITY, THEME_PEAK}, 4);
    static const float lengths[] = {102, 101, 101, 102};
    for (int i = 0; i < COUNT_OF(lengths); i++) assert_true(length_of(course, 2 * i) == lengths[i]);
    assert_true(level_floor(&course->level) == 30);
    arena_free(&arena);
}

static void a_slope_brings_a_stretch_to_its_altitude(void **state)
{
    (void)state;
    Arena arena = {0};
    const Course *course = design(&arena, (Theme[]){THEME_CITY, THEME_PEAK}, 2);
    assert_true(level_floor(&course->level) == 12 && length_of(course, 3) == 102);
    assert_float_equal(track_sample(&course->track, course->track.length).position.y, 30 - 12, 0.01f);
    arena_free(&arena);
}

static void no_draw_of_the_built_in_stretches_has_too_many_parts_or_machines_for_outrun(void **state)
{
    (void)state;
    const float longest = 13000; // m: Outrun ends with the stretches that take it past 12 km
    Arena arena = {0};
    Error error;
    const Library *library = library_load(&arena, (AssetList){0}, &error);
    const Stretches *stretches = stretches_read(&arena, library, &error);
    for (int i = 0; i < stretches->count; i++) {
        Level level = stretches->list[i].level;
        level.sim = library->sim;
        const Course *course = course_build(&arena, library, &level, NULL, &error);
        assert_non_null(course);
        float copies = longest / course->track.length;
        if (copies * (float)course->thing_setup.part_count > MAX_STRUCTURE_PARTS ||
            copies * (float)course->thing_setup.machine_count > MAX_MACHINES)
            fail_msg("%s has too much for its length", stretches->list[i].name);
        assert_float_equal(track_sample(&course->track, course->track.length).position.y, 0, 0.01f);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_has_its_own_stretches_first_on_each_visit_and_then_neutral_ones),
        cmocka_unit_test(a_slope_brings_a_stretch_to_its_altitude),
        cmocka_unit_test(no_draw_of_the_built_in_stretches_has_too_many_parts_or_machines_for_outrun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
