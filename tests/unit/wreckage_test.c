// What Outrun's storm tears up, and where that flies.

#include "tests/support/rig.h"

#include "render/landscape/wreckage.h"
#include "render/models/structure_model.h"

enum { CAPACITY = 60000, BARGE = 0, CONTAINER = 1 };

typedef struct {
    Rig *rig;
    StructureMeshes meshes;
    Wreckage wreckage;
} Site;

/// A barge from 48 to 152 m, which is ridden, and a container beside the road at 200 m, before a bend.
static Site open_site(bool is_final)
{
    Rig *rig = rig_track("bike",
                         "{'piece': 'straight', 'length': 240, 'items': [{'item': 'front', 'final': %s},"
                         "{'item': 'structure', 'kind': 'barge', 'at': 100},"
                         "{'item': 'structure', 'kind': 'container', 'at': 200, 'side': 16}]},"
                         "{'piece': 'curve', 'angle': 70, 'radius': 90}, {'piece': 'straight', 'length': 400}",
                         is_final ? "true" : "false");
    Arena *arena = &rig->arena;
    const ThingSetup *setup = &rig->course->thing_setup;
    Shaper shaper = {arena, ARENA_NEW(arena, Vertex, CAPACITY), 0, CAPACITY, pose_at(vec(0, 0, 0)), false};
    Site site = {rig, .meshes = {.setup = setup, .models = ARENA_NEW(arena, Model, 2)}};
    site.meshes.places = ARENA_NEW(arena, StructurePlace, 2);
    for (int i = 0; i < 2; i++) site.meshes.models[i] = structure_shape(&shaper, &setup->blueprints[i]);
    site.wreckage = wreckage_make(&shaper, rig->course, &site.meshes);
    return site;
}

static Vec3 road_at(const Site *site, float distance)
{
    return track_sample(&site->rig->course->track, distance).position;
}

static Vec3 eye_at(const Site *site, float rider)
{
    return vec_along(road_at(site, rider - 5), AXIS_Y, 2.5f);
}

/// Shows a frame on which the rider is so far along, with the storm so far behind.
static void show(Site *site, float rider, float gap)
{
    World *world = site->rig->world;
    world->player.spot.distance = world->front.reached = rider;
    world->player.motion.position = road_at(site, rider);
    world->front.distance = rider - gap;
    for (int i = 0; i < 2; i++) {
        Vec3 at = site->meshes.setup->structures[i].origin;
        site->meshes.places[i] =
            (StructurePlace){{at.x, at.y, at.z}, 1, {0, 0, 0, 1}, .radius = site->meshes.models[i].radius};
    }
    Stage stage = {site->rig->course, world, .player = world->player.motion, .view.reduced_motion = true};
    stage.camera.eye = eye_at(site, rider);
    stage.time = site->wreckage.time < INFINITY ? site->wreckage.time + 1 : 0;
    wreckage_throw(&site->wreckage, &site->meshes, &stage);
}

static Vec3 centre_of(const Site *site, int index)
{
    const float *at = site->meshes.places[index].position;
    return vec(at[0], at[1], at[2]);
}

static bool stands(const Site *site, int index)
{
    return site->meshes.places[index].size == 1 &&
           vec_distance(centre_of(site, index), site->meshes.setup->structures[index].origin) == 0;
}

static void what_is_ridden_stands_until_the_storm_is_past_it_and_a_bystander_goes_beside_the_rider(void **state)
{
    (void)state;
    Site site = open_site(true);
    show(&site, 150, 1);
    assert_true(stands(&site, BARGE) && stands(&site, CONTAINER));
    show(&site, 195, 30);
    assert_false(stands(&site, BARGE) || stands(&site, CONTAINER));
    show(&site, 195, 110);
    assert_true(stands(&site, BARGE) && stands(&site, CONTAINER));
    rig_close(site.rig);
}

static void what_is_torn_up_is_thrown_ahead_and_never_hides_the_road(void **state)
{
    (void)state;
    Site site = open_site(true);
    for (int gap = 5; gap <= 110; gap += 35) {
        unsigned overtook = 0;
        for (int rider = 180; rider < 520; rider += 2) {
            show(&site, (float)rider, (float)gap);
            Station here = track_sample(&site.rig->course->track, (float)rider);
            for (int i = 0; i < 2; i++) {
                float radius = site.meshes.places[i].radius;
                if (stands(&site, i) || radius == 0 ||
                    vec_dot(vec_sub(centre_of(&site, i), here.position), here.forward) < 0)
                    continue;
                overtook |= (unsigned)(radius > 3) << i;
                for (int ahead = 0; ahead <= 100; ahead += 5) {
                    for (int step = 0; step <= 20; step++) {
                        Vec3 sight = vec_lerp(eye_at(&site, (float)rider), road_at(&site, (float)(rider + ahead)),
                                              (float)step / 20);
                        assert_true(vec_distance(sight, centre_of(&site, i)) > radius);
                    }
                }
            }
        }
        assert_int_equal(overtook, 1 << BARGE | 1 << CONTAINER);
    }
    rig_close(site.rig);
}

static void a_front_that_does_not_end_the_run_tears_nothing(void **state)
{
    (void)state;
    Site site = open_site(false);
    show(&site, 260, 10);
    assert_true(stands(&site, BARGE) && stands(&site, CONTAINER));
    rig_close(site.rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_ridden_stands_until_the_storm_is_past_it_and_a_bystander_goes_beside_the_rider),
        cmocka_unit_test(what_is_torn_up_is_thrown_ahead_and_never_hides_the_road),
        cmocka_unit_test(a_front_that_does_not_end_the_run_tears_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
