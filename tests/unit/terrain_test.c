#include "tests/support/driving.h"

#include <stdio.h>
#include <string.h>

static const char *terrain_under(const Rig *rig, float distance, float side)
{
    Station station = track_sample(&rig->course->track, distance);
    const Sweep ray = {station_point(&station, side, 1), vec_scale(station.up, -1), 2, 0, MASK_GROUND};
    Hit hit;
    assert_true(mesh_cast(&rig->course->mesh, &ray, &hit));
    return surface_terrain(rig->course, &hit)->name;
}

static void the_six_terrains_keep_their_ids_and_each_has_its_own_look_and_sound(void **state)
{
    (void)state;
    const char *names[] = {"asphalt", "gravel", "mud", "grass", "snow", "sand"};
    static const char first[] = "{\"format\": 1, \"id\": 20}";
    const Asset added = {"terrains/aaa.json", first, sizeof first - 1};
    Rig *rig = rig_open_with((AssetList){&added, 1},
                             "{'format': 1, 'vehicle': 'car', 'track': [{'piece': 'straight', 'length': 50}]}");
    for (int id = 0; id < COUNT_OF(names); id++) {
        const Terrain *terrain = rig->library->terrains[id];
        assert_string_equal(terrain->name, names[id]);
        for (int earlier = 0; earlier < id; earlier++) {
            const Terrain *other = rig->library->terrains[earlier];
            assert_true(terrain->pattern != other->pattern && terrain->particles != other->particles);
            assert_true(terrain->sound != other->sound &&
                        vec_distance(terrain->skid_colour, other->skid_colour) > 0.1f);
        }
    }
    rig_close(rig);
}

static void the_highest_priority_region_wins_whatever_the_order(void **state)
{
    (void)state;
    Rig *rig =
        rig_track("car", "{'piece': 'straight', 'length': 100, 'width': 30, 'terrain': 'gravel', 'items': ["
                         "{'item': 'region', 'at': 50, 'length': 4, 'width': 4, 'terrain': 'snow', 'priority': 2},"
                         "{'item': 'region', 'at': 50, 'length': 400, 'width': 20, 'terrain': 'grass'},"
                         "{'item': 'region', 'at': 50, 'length': 10, 'width': 10, 'terrain': 'mud', 'priority': 1},"
                         "{'item': 'region', 'at': 20, 'terrain': 'sand'}]}, {'piece': 'straight', 'length': 50}");
    assert_string_equal(terrain_under(rig, 50, 1), "snow");
    assert_string_equal(terrain_under(rig, 50, 3), "mud");
    assert_string_equal(terrain_under(rig, 56, 0), "grass");
    assert_string_equal(terrain_under(rig, 20, 0), "sand");
    assert_string_equal(terrain_under(rig, 50, -11), "gravel");
    assert_string_equal(terrain_under(rig, 100.5f, 0), "gravel");
    rig_close(rig);
}

static void a_region_bends_with_its_curve_however_long_that_is(void **state)
{
    (void)state;
    Rig *rig =
        rig_track("car", "{'piece': 'curve', 'angle': 700, 'radius': 60, 'rise': 30, 'bank': 10, 'items': ["
                         "{'item': 'region', 'at': 360, 'length': 700, 'side': 3, 'width': 4, 'terrain': 'mud'}]}");
    for (int distance = 15; distance < 700; distance += 7) {
        assert_string_equal(terrain_under(rig, (float)distance, 1.3f), "mud");
        assert_string_equal(terrain_under(rig, (float)distance, 0.7f), "asphalt");
    }
    rig_close(rig);
}

static void a_piece_with_too_many_regions_or_an_unknown_terrain_is_refused(void **state)
{
    (void)state;
    char level[8192] = "{'format': 1, 'vehicle': 'car', 'track': [{'piece': 'straight', 'length': 50, 'items': [";
    size_t start = strlen(level), size = start;
    for (int i = 0; i < 65; i++)
        size += (size_t)snprintf(level + size, sizeof level - size, "{'item': 'region', 'terrain': 'mud'},");
    snprintf(level + size, sizeof level - size, "]}]}");
    assert_non_null(strstr(rig_refusal(level), "a piece may have 64"));
    snprintf(level + start, sizeof level - start, "{'item': 'region', 'terrain': 'mudd'}]}]}");
    assert_non_null(strstr(rig_refusal(level), "did you mean \"mud\""));
}

static void grip_blends_quickly_at_a_border_the_springs_slowly_and_nothing_bounces(void **state)
{
    (void)state;
    Rig *rig = rig_track(
        "car", "{'piece': 'straight', 'length': 100}, {'piece': 'straight', 'length': 200, 'terrain': 'grass'}");
    driving_place(rig, 20, 0, 30);
    const Grip *grip = &rig->world->player.car.chassis.corners[0].grip;
    const Terrain *grass = library_terrain(rig->library, "grass");
    while (rig->motion->wheels[0].terrain != grass->id) rig_step(rig, HANDS_OFF);
    assert_int_not_equal(rig->motion->wheels[2].terrain, grass->id);
    assert_between(grip->friction, 0.9, 0.99);
    for (int tick = 1; tick < 120; tick++) {
        rig_step(rig, HANDS_OFF);
        assert_between(rig->motion->velocity.y, -0.04, 0.005);
        if (tick != 15) continue;
        assert_between(share_between(grip->friction, 1, grass->friction), 0.8, 0.95);
        assert_between(share_between(grip->stiffness, 1, grass->stiffness), 0.45, 0.65);
    }
    assert_int_equal(rig_count(rig, EVENT_TERRAIN, ANY_DETAIL), 1);
    rig_close(rig);
}

/// How far it gets in some seconds from rest, and then how far it takes to stop.
static void sprint(const char *vehicle, const char *weather, const char *terrain, float *distance, float *stop)
{
    Rig *rig =
        rig_open("{'format': 1, 'vehicle': '%s', 'weather': '%s', 'track': [{'piece': 'straight', 'length': 500, "
                 "'items': [{'item': 'region', 'length': 1000, 'terrain': '%s'}]}]}",
                 vehicle, weather, terrain);
    rig_hold(rig, THROTTLE, 240);
    *distance = rig->motion->position.x;
    rig_launch(rig, 15);
    while (rig->motion->velocity.x > 0.5f) rig_step(rig, BRAKE);
    *stop = rig->motion->position.x - *distance;
    rig_close(rig);
}

static void bikes_and_karts_feel_regions_and_weather_too(void **state)
{
    (void)state;
    const char *vehicles[] = {"bike", "kart"};
    for (int i = 0; i < COUNT_OF(vehicles); i++) {
        float distances[3], stops[3];
        sprint(vehicles[i], "dry", "asphalt", &distances[0], &stops[0]);
        sprint(vehicles[i], "dry", "sand", &distances[1], &stops[1]);
        sprint(vehicles[i], "rain", "asphalt", &distances[2], &stops[2]);
        assert_between(distances[1] / distances[0], 0.3, 0.9);
        assert_between(stops[2] / stops[0], 1.05, 1.4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_six_terrains_keep_their_ids_and_each_has_its_own_look_and_sound),
        cmocka_unit_test(the_highest_priority_region_wins_whatever_the_order),
        cmocka_unit_test(a_region_bends_with_its_curve_however_long_that_is),
        cmocka_unit_test(a_piece_with_too_many_regions_or_an_unknown_terrain_is_refused),
        cmocka_unit_test(grip_blends_quickly_at_a_border_the_springs_slowly_and_nothing_bounces),
        cmocka_unit_test(bikes_and_karts_feel_regions_and_weather_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
