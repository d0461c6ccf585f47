#include "game/tuning/telemetry.h"
#include "game/tuning/tuning.h"
#include "tests/support/rig.h"

#include <string.h>

typedef struct {
    Ride *ride;
    Edits edits;
    Error error;
} Bench;

static Bench ride(const char *level)
{
    Bench bench = {.ride = ride_new((SessionListener){0})};
    Setup setup = setup_for_level(level);
    assert_true(ride_open(bench.ride, &setup, &bench.error));
    ride_set_input(bench.ride, THROTTLE);
    for (int i = 0; i < 10; i++) ride_advance(bench.ride, 0.1);
    return bench;
}

static void finish(Bench *bench)
{
    ride_free(bench->ride);
    arena_free(&bench->edits.arena);
}

static bool put(Bench *bench, const char *path, const char *text)
{
    return tuning_apply(&bench->edits, bench->ride, &(Asset){path, text, strlen(text)}, &bench->error);
}

static void every_slider_at_either_end_gives_a_file_that_the_game_takes(void **state)
{
    (void)state;
    Arena arena = {0};
    Error error;
    JsonWriter list = json_writer(&arena);
    tuning_describe(&list, NULL, library_load(&arena, (AssetList){0}, &error));
    int sliders = 0;
    JSON_EACH (file, json_parse(&arena, "list", list.text.data, list.text.size, &error)) {
        Text path = {.arena = &arena};
        text_print(&path, "%s/%s.json", json_member(file, "group")->string, json_member(file, "name")->string);
        const char *ends[] = {"min", "max"};
        for (int end = 0; end < 2; end++) {
            Asset edited = *asset_find(BUILT_IN_ASSETS, path.data);
            JSON_EACH (field, json_member(file, "fields")) {
                if (json_member(field, "value")->type != JSON_NUMBER) continue;
                Text text = {.arena = &arena};
                assert_true(tuning_rewrite(&text, &edited, json_member(field, "name")->string,
                                           json_member(field, ends[end]), &error));
                edited = (Asset){path.data, text.data, text.size};
                sliders++;
            }
            if (!library_load(&arena, (AssetList){&edited, 1}, &error)) fail_msg("%s", error.message);
        }
    }
    assert_true(sliders > 300);
    arena_free(&arena);
}

static void setting_a_key_changes_only_its_own_line(void **state)
{
    (void)state;
    Arena arena = {0};
    Error error;
    const Asset *car = asset_find(BUILT_IN_ASSETS, "vehicles/car.json");
    Text text = {.arena = &arena};
    assert_true(tuning_rewrite(&text, car, "mass", &(Json){.type = JSON_NUMBER, .number = 1700}, &error));
    char *mass = strstr(text.data, "\"mass\": 1700");
    assert_non_null(mass);
    mass[strlen("\"mass\": 1")] = '5';
    assert_string_equal(text.data, car->text);
    arena_free(&arena);
}

static void an_edit_acts_in_mid_run_and_the_run_sets_no_record(void **state)
{
    (void)state;
    Bench bench = ride("proving-ground");
    int tick = bench.ride->session.world->tick;
    assert_null(ride_unranked_reason(bench.ride));
    assert_between(telemetry_read(&bench.ride->session).acceleration, 0.44, 0.5);
    assert_true(
        put(&bench, "terrains/asphalt.json", "{\"format\": 1, \"id\": 0, \"friction\": 0.2, \"lateral\": 0.3}"));
    for (int i = 0; i < 10; i++) ride_advance(bench.ride, 0.1);
    assert_between(bench.ride->session.world->tick, tick + 59, tick + 61);
    assert_between(telemetry_read(&bench.ride->session).acceleration, 0.15, 0.2);
    assert_between(telemetry_read(&bench.ride->session).grip, 29, 31);
    assert_non_null(ride_unranked_reason(bench.ride));

    assert_true(put(&bench, "terrains/asphalt.json", asset_find(BUILT_IN_ASSETS, "terrains/asphalt.json")->text));
    assert_int_equal(bench.edits.files.count, 0);
    ride_restart(bench.ride);
    assert_null(ride_unranked_reason(bench.ride));
    finish(&bench);
}

static void a_broken_file_says_where_and_leaves_the_last_good_values(void **state)
{
    (void)state;
    Bench bench = ride("proving-ground");
    assert_true(put(&bench, "terrains/mud.json", "{\"format\": 1, \"id\": 2, \"friction\": 0.5}"));
    const char *const cases[][3] = {
        {"terrains/mud.json", "{\"format\": 1, \"id\": 2,\n\"friction\": 9}",
         "terrains/mud.json:2:13: \"friction\" is 9"},
        {"terrains/mud.json", "{\"format\": 1, \"id", "cut off"},
        {"terrains/mud.json", "", "terrains/mud.json:1:1"},
        {"terrains/ice.json", "{\"format\": 1, \"id\": 2}", "id 2 belongs to"},
        {"levels/kart-cup.json", "{\"format\": 1, \"vehicle\": \"kart\"}", "needs \"track\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(put(&bench, cases[i][0], cases[i][1]));
        if (!strstr(bench.error.message, cases[i][2])) fail_msg("%s", bench.error.message);
        assert_true(library_terrain(bench.ride->session.course->library, "mud")->friction == 0.5f);
        assert_int_equal(bench.edits.files.count, 1);
    }
    finish(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_slider_at_either_end_gives_a_file_that_the_game_takes),
        cmocka_unit_test(setting_a_key_changes_only_its_own_line),
        cmocka_unit_test(an_edit_acts_in_mid_run_and_the_run_sets_no_record),
        cmocka_unit_test(a_broken_file_says_where_and_leaves_the_last_good_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
