// Bullets against the world and the limits of the pool.

#include "base/random.h"
#include "sim/snapshot.h"
#include "tests/support/range.h"

#define ROAD "{'piece': 'straight', 'length': 200}"
/// A wall 5 cm thick, whose middle is at x = 100.
#define WALLED_ROAD \
    "{'piece': 'straight', 'length': 200, 'items': [{'item': 'block', 'at': 80, 'length': 0.05, 'tall': 12, " \
    "'width': 10}]}"
#define TWISTY_ROAD \
    "{'piece': 'straight', 'length': 40, 'rise': 5, 'rails': 'both', 'items': [{'item': 'kicker', 'at': 20}]}," \
    "{'piece': 'curve', 'angle': 120, 'radius': 25, 'bank': 25, 'rails': 'left', 'width': 14}," \
    "{'piece': 'ramp', 'length': 12, 'rise': 3}, {'piece': 'gap', 'length': 10}," \
    "{'piece': 'straight', 'length': 30, 'width': 6, 'items': [{'item': 'block', 'at': 15}]}," \
    "{'piece': 'loop', 'radius': 8, 'rails': 'both'}, {'piece': 'curve', 'angle': 300, 'radius': 20, 'rise': 9}"

static const char *const fast[] = {"'speed': 300, 'max_speed': 300, 'lifetime': 1, 'radius': 0.05", NULL};
static const Targets nobody = {.count = 1};

static Targets one_rider(Vec3 from, Vec3 to)
{
    return (Targets){.list = {{from, to, 0.45f, true}}, .count = 1};
}

static Vec3 random_direction(Random *random)
{
    Vec3 vector;
    for (int axis = 0; axis < 3; axis++) vector.raw[axis] = random_between(random, -1, 1);
    return vec_unit(vector, AXIS_X);
}

static void bullet_at_300_metres_a_second_never_passes_through_a_moving_rider(void **state)
{
    (void)state;
    Rig *rig = range_open(fast, ROAD);
    Random random = {1};
    for (int trial = 0; trial < 500; trial++) {
        Vec3 meeting = vec(50, 120, 0), velocity = vec_scale(random_direction(&random), 300);
        Vec3 rider_velocity = vec_scale(random_direction(&random), 80);
        float seconds = random_between(&random, 0.005f, 0.2f);
        range_launch(rig, 0, vec_along(vec_along(meeting, random_direction(&random), 0.45f), velocity, -seconds),
                     velocity);
        int hits = 0;
        for (int tick = 0; rig->world->storm.pool.count > 0; tick++) {
            Vec3 from = vec_along(meeting, rider_velocity, (float)tick * TICK_SECONDS - seconds);
            Targets targets = one_rider(from, vec_along(from, rider_velocity, TICK_SECONDS));
            hits += range_step(rig, &targets).hits[PLAYER_TARGET];
        }
        assert_int_equal(hits, 1);
    }
    rig_close(rig);
}

/// Fires at a rider who stands `beyond` metres past the wall, and returns the tally of the bullet's last tick.
static Tally fire_at_wall(Rig *rig, Random *random, float beyond)
{
    Vec3 rider = vec(100 + beyond, 6, 0), wobble = random_direction(random);
    Vec3 direction = vec_unit(vec(1, wobble.y * 0.04f, wobble.z * 0.3f), AXIS_X);
    range_launch(rig, 0, vec_along(rider, direction, -random_between(random, 4.5f, 70)), vec_scale(direction, 300));
    Targets targets = one_rider(rider, rider);
    for (;;) {
        Tally tally = range_step(rig, &targets);
        Bullet bullet;
        if (range_bullets(rig, 0, &bullet) == 0) return tally;
        assert_true(bullet.position.x < 100);
    }
}

static void bullet_at_300_metres_a_second_stops_at_a_thin_wall_and_spares_the_rider_behind_it(void **state)
{
    (void)state;
    Rig *rig = range_open(fast, WALLED_ROAD);
    Random random = {2};
    for (int trial = 0; trial < 500; trial++) {
        Tally behind = fire_at_wall(rig, &random, random_between(&random, 0.1f, 4));
        assert_int_equal(behind.hits[PLAYER_TARGET], 0);
        assert_int_equal(behind.world_hits, 1);
        assert_int_equal(fire_at_wall(rig, &random, -random_between(&random, 0.1f, 4)).hits[PLAYER_TARGET], 1);
    }
    rig_close(rig);
}

static bool crosses_world(const Course *course, Vec3 from, Vec3 step)
{
    Hit hit;
    return mesh_cast(&course->mesh, &(Sweep){from, vec_unit(step, AXIS_Y), vec_length(step), 0, LAYER_WORLD}, &hit);
}

static void launch_near_track(Rig *rig, Random *random, int type)
{
    Station station = track_sample(&rig->course->track, random_between(random, 0, rig->course->track.length));
    Vec3 position = vec_along(station.position, random_direction(random), random_between(random, 1, 30));
    Hit hit;
    if (mesh_touch(&rig->course->mesh, position, 0.3f, LAYER_WORLD, &hit)) return;
    float fastest = rig->course->bullet_setup.kinds[FIRST_HARMFUL_KIND + type].type->max_speed;
    Vec3 direction = vec_unit(vec_along(vec_sub(station.position, position), random_direction(random), 9), AXIS_X);
    range_launch(rig, type, position, vec_scale(direction, random_between(random, 0, fastest)));
}

static const char *const movers[] = {
    "'lifetime': 2",
    "'lifetime': 2, 'acceleration': 60, 'radius': 0.05",
    "'lifetime': 2, 'acceleration': -20, 'max_speed': 40, 'gravity': 5",
    "'lifetime': 2, 'gravity': 30, 'max_speed': 25",
    "'lifetime': 2, 'homing': 300, 'max_speed': 30",
    "'lifetime': 2, 'curve': 200, 'max_speed': 30, 'radius': 0.1",
    "'lifetime': 1, 'max_speed': 400",
    "'lifetime': 2, 'gravity': 20, 'max_speed': 30, 'bounces': 7",
    NULL,
};

/// The reference here is a ray along every step of every bullet that is still alive.
static void no_bullet_of_any_motion_survives_a_step_through_the_track(void **state)
{
    (void)state;
    static Bullet bullets[4096];
    enum { BOUNCER = 7 };
    Rig *rig = range_open(movers, TWISTY_ROAD);
    Random random = {3};
    int world_hits = 0;
    for (int tick = 0; tick < 300; tick++) {
        for (int i = 0; i < 40; i++) launch_near_track(rig, &random, i % (COUNT_OF(movers) - 1));
        Vec3 rider = track_sample(&rig->course->track, (float)tick).position;
        Targets targets = one_rider(rider, rider);
        world_hits += range_step(rig, &targets).world_hits;
        for (int type = 0; movers[type]; type++) {
            for (int i = range_bullets(rig, type, bullets) - 1; i >= 0; i--) {
                // A bounce leaves a step that points away from the surface, so that one is checked going forward.
                bool bounced = type == BOUNCER && (bullets[i].marks & MARK_BOUNCES);
                Vec3 from = bounced ? bullets[i].position : vec_sub(bullets[i].position, bullets[i].step);
                if (!crosses_world(rig->course, from, bullets[i].step)) continue;
                if (!bounced || bullets[i].due > rig->world->tick + 2)
                    fail_msg("a bullet of type %d went through the track on tick %d", type, tick);
            }
        }
    }
    assert_true(world_hits > 2000);
    rig_close(rig);
}

static void straight_bullet_dies_only_where_it_touches_the_track(void **state)
{
    (void)state;
    Rig *rig = range_open(movers, TWISTY_ROAD);
    Random random = {4};
    int deaths = 0;
    for (int trial = 0; trial < 600; trial++) {
        launch_near_track(rig, &random, 0);
        for (Bullet bullet; range_bullets(rig, 0, &bullet) > 0;) {
            if (range_step(rig, &nobody).world_hits == 0) continue;
            Hit hit;
            assert_true(
                mesh_touch(&rig->course->mesh, bullet.position, vec_length(bullet.step) + 0.4f, LAYER_WORLD, &hit));
            deaths++;
        }
    }
    assert_true(deaths > 100);
    rig_close(rig);
}

static void bouncing_bullet_comes_back_up_lower_each_time_and_then_dies(void **state)
{
    (void)state;
    Rig *rig = range_open((const char *[]){"'gravity': 10, 'lifetime': 20, 'bounces': 2, 'bounce': 0.5", NULL}, ROAD);
    range_launch(rig, 0, vec(50, 8, 0), vec(1, 0, 0));
    float peaks[3] = {0};
    int bounces = 0;
    for (Bullet bullet; range_bullets(rig, 0, &bullet) > 0; bounces += range_step(rig, &nobody).world_hits) {
        assert_true(bullet.position.y > 0);
        peaks[bounces] = greater(peaks[bounces], bullet.position.y);
    }
    assert_int_equal(bounces, 3);
    assert_between(peaks[1], 1.8, 2.4);
    assert_between(peaks[2], 0.4, 0.8);
    rig_close(rig);
}

static void bullets_far_from_the_player_or_far_below_the_track_are_recycled(void **state)
{
    (void)state;
    Rig *rig = range_open((const char *[]){"'lifetime': 60", NULL}, ROAD);
    range_launch(rig, 0, vec(0, 30, 0), vec(0, 0, 50));
    range_launch(rig, 0, vec(0, 0, 30), vec(0, -10, 0));
    range_launch(rig, 0, vec(0, 30, 0), vec(1, 0, 0));
    for (int tick = 0; tick < 14 * TICKS_PER_SECOND; tick++) range_step(rig, &nobody);
    Bullet left[3];
    assert_int_equal(range_bullets(rig, 0, left), 1);
    assert_between(left[0].position.x, 13.9, 14.1);
    rig_close(rig);
}

static void homing_bullet_with_no_target_flies_straight(void **state)
{
    (void)state;
    Rig *rig = range_open((const char *[]){"'homing': 360", NULL}, ROAD);
    range_launch(rig, 0, vec(0, 20, 0), vec(10, 0, 0));
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) range_step(rig, &nobody);
    Bullet bullet;
    assert_int_equal(range_bullets(rig, 0, &bullet), 1);
    assert_true(vec_distance(bullet.position, vec(10, 20, 0)) < 0.001f);
    rig_close(rig);
}

static void homing_bullet_at_rest_on_its_quarry_stays_finite(void **state)
{
    (void)state;
    Rig *rig = range_open((const char *[]){"'homing': 1440, 'acceleration': 400, 'mask': ['world']", NULL}, ROAD);
    Targets targets = one_rider(vec(0, 20, 0), vec(0, 20, 0));
    range_launch(rig, 0, vec(0, 20, 0), vec(0, 0, 0));
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) range_step(rig, &targets);
    Bullet bullet;
    assert_int_equal(range_bullets(rig, 0, &bullet), 1);
    assert_between(vec_distance(bullet.position, vec(0, 20, 0)), 0, 60);
    rig_close(rig);
}

static void full_pool_drops_and_counts_new_bullets_and_recovers(void **state)
{
    (void)state;
    Rig *rig = range_open((const char *[]){"'lifetime': 0.1", "'lifetime': 0.2", "'lifetime': 0.3", NULL}, ROAD);
    const BulletPool *pool = &rig->world->storm.pool;
    for (int i = 0; i < BULLET_CAPACITY + 100; i++)
        assert_int_equal(range_launch(rig, i % 3, vec(0, 60, (float)(i % 100)), AXIS_X), i < BULLET_CAPACITY);
    assert_int_equal(pool->count, BULLET_CAPACITY);
    assert_int_equal(pool->dropped, 100);

    // The coins have to move into the blocks that the bullets leave.
    assert_int_equal(flight_sweep(&rig->world->storm.pool, rig->course, vec(0, 60, 0), 200, 0), BULLET_CAPACITY);
    assert_int_equal(pool->sizes[KIND_COIN], BULLET_CAPACITY);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) range_step(rig, &nobody);
    assert_int_equal(pool->count, 0);
    assert_int_equal(pool->block_count, 0);
    assert_true(range_launch(rig, 0, vec(0, 60, 0), AXIS_X));
    rig_close(rig);
}

static void burst_of_twice_the_pool_in_one_tick_costs_the_rider_one_hit(void **state)
{
    (void)state;
    Arena arena = {0};
    const char *volley = "{'bullet': 'test', 'shape': 'ball', 'count': 131072, 'bursts': 1}";
    const Asset files[] = {
        range_file(&arena, "bullets/test.json", "{'format': 1, 'speed': 40, 'lifetime': 0.4, 'mask': ['player']}"),
        range_file(&arena, "patterns/test.json", "{'format': 1, 'volleys': [%s, %s]}", volley, volley),
    };
    Rig *rig = rig_open_with((AssetList){files, COUNT_OF(files)},
                             "{'format': 1, 'vehicle': 'bike', 'track': [{'piece': 'straight', 'length': 50, "
                             "'items': [{'item': 'turret', 'at': 12, 'pattern': 'test'}]}]}");
    rig_hold(rig, HANDS_OFF, TICKS_PER_SECOND);
    assert_int_equal(rig->world->storm.peak, BULLET_CAPACITY);
    assert_int_equal(rig->world->storm.pool.dropped, BULLET_CAPACITY);
    assert_int_equal(rig->world->storm.count, 0);
    assert_int_equal(rig->world->health, FULL_HEALTH - 20);
    rig_close(rig);
    arena_free(&arena);
}

static void snapshot_grows_by_32_bytes_a_bullet(void **state)
{
    (void)state;
    Rig *rig = range_open(movers, ROAD);
    size_t empty = world_packed_size(rig->world);
    for (int i = 0; i < 10000; i++) range_launch(rig, i % 3, vec(0, 60, 0), AXIS_X);
    assert_between(world_packed_size(rig->world) - empty, 320000, 346000);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bullet_at_300_metres_a_second_never_passes_through_a_moving_rider),
        cmocka_unit_test(bullet_at_300_metres_a_second_stops_at_a_thin_wall_and_spares_the_rider_behind_it),
        cmocka_unit_test(no_bullet_of_any_motion_survives_a_step_through_the_track),
        cmocka_unit_test(straight_bullet_dies_only_where_it_touches_the_track),
        cmocka_unit_test(bouncing_bullet_comes_back_up_lower_each_time_and_then_dies),
        cmocka_unit_test(bullets_far_from_the_player_or_far_below_the_track_are_recycled),
        cmocka_unit_test(homing_bullet_with_no_target_flies_straight),
        cmocka_unit_test(homing_bullet_at_rest_on_its_quarry_stays_finite),
        cmocka_unit_test(full_pool_drops_and_counts_new_bullets_and_recovers),
        cmocka_unit_test(burst_of_twice_the_pool_in_one_tick_costs_the_rider_one_hit),
        cmocka_unit_test(snapshot_grows_by_32_bytes_a_bullet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
