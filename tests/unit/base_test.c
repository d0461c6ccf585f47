#include "tests/support/rig.h"

#include "base/random.h"

#include <string.h>

static void trigonometry_is_as_good_as_a_float_allows(void **state)
{
    (void)state;
    for (int i = -7000; i <= 7000; i++) {
        float angle = (float)i / 1000;
        assert_between(sine(angle) - sin((double)angle), -1e-6, 1e-6);
        assert_between(cosine(angle) - cos((double)angle), -1e-6, 1e-6);
        float y = 3 * sine(angle);
        float x = 2 * cosine(angle);
        assert_between(wrap_angle((float)(arctangent(y, x) - atan2((double)y, (double)x))), -1e-6, 1e-6);
    }
    assert_true(sine(0) == 0 && arctangent(0, 0) == 0);
}

static Vec3 random_vector(Random *random)
{
    Vec3 v;
    for (int i = 0; i < 3; i++) v.raw[i] = random_between(random, -1, 1);
    return v;
}

static void quat_facing_looks_where_it_is_told(void **state)
{
    (void)state;
    Random random = {1};
    for (int i = 0; i < 1000; i++) {
        Vec3 forward = vec_unit(random_vector(&random), AXIS_X);
        Vec3 up = vec_unit(vec_flatten(random_vector(&random), forward), AXIS_Y);
        Quat q = quat_facing(forward, up);
        assert_between(vec_distance(quat_rotate(q, AXIS_X), forward), 0, 1e-4);
        assert_between(vec_distance(quat_unrotate(q, up), AXIS_Y), 0, 1e-4);
    }
}

/// A sweep must stop exactly where stepping a sphere along it first finds an overlap.
static void a_sphere_cast_agrees_with_stepping_along_it(void **state)
{
    (void)state;
    Random random = {2};
    int hits = 0;
    for (int i = 0; i < 3000; i++) {
        Vec3 corners[3];
        for (int j = 0; j < 3; j++) corners[j] = random_vector(&random);
        Triangle triangle = triangle_make(corners[0], corners[1], corners[2]);
        Sweep sweep = {.origin = vec_scale(random_vector(&random), 2), .length = 3};
        sweep.direction = vec_unit(vec_sub(random_vector(&random), sweep.origin), AXIS_X);
        sweep.radius = random_between(&random, 0.05f, 0.5f);
        Hit hit;
        Hit touch;
        if (triangle_touch(&triangle, sweep.origin, sweep.radius, &touch)) continue;
        bool met = triangle_cast(&triangle, &sweep, &hit);
        float free = met ? hit.distance : sweep.length;
        for (int step = 0; step <= 100; step++) {
            Vec3 centre = vec_along(sweep.origin, sweep.direction, free * (float)step / 100);
            assert_false(triangle_touch(&triangle, centre, sweep.radius - 0.002f, &touch));
        }
        if (met)
            assert_true(triangle_touch(&triangle, vec_along(sweep.origin, sweep.direction, free), sweep.radius + 0.002f,
                                       &touch));
        hits += met;
    }
    assert_between(hits, 500, 2500);
}

static void a_mesh_finds_what_testing_every_face_finds(void **state)
{
    (void)state;
    enum { FACES = 300 };
    static MeshFace faces[FACES];
    Random random = {3};
    for (int i = 0; i < FACES; i++) {
        Vec3 a = vec_scale(random_vector(&random), 5);
        Vec3 b = vec_add(a, random_vector(&random));
        faces[i] =
            (MeshFace){triangle_make(a, b, vec_add(a, random_vector(&random))), i % 2 ? LAYER_WORLD : LAYER_BARRIER, i};
    }
    Arena arena = {0};
    Mesh mesh = mesh_build(&arena, faces, FACES);
    for (int i = 0; i < 1000; i++) {
        Sweep sweep = {.origin = vec_scale(random_vector(&random), 5),
                       .radius = i % 3 ? 0.3f : 0,
                       .mask = i % 2 ? MASK_SOLID : MASK_GROUND};
        sweep.direction = vec_unit(random_vector(&random), AXIS_X);
        sweep.length = random_between(&random, 0.1f, 10);
        float nearest = INFINITY;
        Hit hit;
        for (int j = 0; j < FACES; j++) {
            if ((faces[j].layer & sweep.mask) && triangle_cast(&faces[j].triangle, &sweep, &hit))
                nearest = lesser(nearest, hit.distance);
        }
        assert_int_equal(mesh_cast(&mesh, &sweep, &hit), nearest < INFINITY);
        if (nearest < INFINITY) assert_between(hit.distance - nearest, 0, 0.001);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trigonometry_is_as_good_as_a_float_allows),
        cmocka_unit_test(quat_facing_looks_where_it_is_told),
        cmocka_unit_test(a_sphere_cast_agrees_with_stepping_along_it),
        cmocka_unit_test(a_mesh_finds_what_testing_every_face_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
