// Every vehicle in the garage has a model of its own.

#include "render/models/bike_model.h"
#include "render/models/vehicle_bodies.h"
#include "tests/support/rig.h"

#include <string.h>

static void no_two_vehicles_share_a_shape_and_each_shape_takes_paint(void **state)
{
    (void)state;
    enum { CAPACITY = 9000 };
    Arena arena = {0};
    Error error;
    const Library *library = library_load(&arena, (AssetList){0}, &error);
    Shaper shaper = {&arena, ARENA_NEW(&arena, Vertex, CAPACITY), 0, CAPACITY, pose_at(vec(0, 0, 0)), false};
    Model bodies[SHAPE_COUNT] = {0};
    BikeModels bikes = bike_models_shape(&shaper);
    for (int shape = 0; shape < BIKE_SHAPES; shape++) bodies[shape] = bikes.builds[shape].body;
    vehicle_body_shape(&shaper, VEHICLE_CAR, bodies);
    vehicle_body_shape(&shaper, VEHICLE_KART, bodies);

    bool used[VEHICLE_KIND_COUNT][SHAPE_COUNT] = {0};
    for (int i = 0; i < library->vehicle_count; i++) {
        const VehicleSpec *vehicle = &library->vehicles[i];
        if (used[vehicle->kind][vehicle->shape]) fail_msg("%s looks like another vehicle", vehicle->name);
        used[vehicle->kind][vehicle->shape] = true;
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        int painted = 0;
        for (int i = 0; i < bodies[shape].count; i++)
            painted += (bodies[shape].vertices[i].finish & FINISH_PAINT >> 24) != 0;
        assert_between(painted, 60, bodies[shape].count);
    }
    arena_free(&arena);
}

static void a_shape_of_another_kind_is_refused_with_its_place(void **state)
{
    (void)state;
    const char *text = "{\"format\": 1, \"kind\": \"bike\", \"top_speed\": 30,\n\"shape\": \"truck\"}";
    Asset file = {"vehicles/odd.json", text, strlen(text)};
    Arena arena = {0};
    Error error;
    assert_null(library_load(&arena, (AssetList){&file, 1}, &error));
    assert_non_null(strstr(error.message, "odd.json:2:10: \"truck\" is the shape of a car"));
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_vehicles_share_a_shape_and_each_shape_takes_paint),
        cmocka_unit_test(a_shape_of_another_kind_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
