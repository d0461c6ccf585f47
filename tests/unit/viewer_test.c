// Watching: seeking, and showing a run from its pose path.

#include "tests/support/riding.h"

#include "save/replay/link.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

#include <stdio.h>

static void play_to_the_end(Viewer *viewer)
{
    while (viewer->playing) viewer_advance(viewer, FRAME);
}

/// Between them: every way of moving, relay gates, rivals, props and bullets.
static void on_sample_levels(void (*check)(const char *level))
{
    static const char *const names[] = {"01", "dash", "kart-cup", "rain-rally", "relay"};
    for (int i = 0; i < COUNT_OF(names); i++) check(names[i]);
}

static void check_seeking(const char *level)
{
    enum { TICKS = 700, SEEKS = 24 };
    Random random = {(uint32_t)hash_string(HASH_START, level)};
    Ride *ride = riding_open(level, NULL);
    riding_steer(ride, 1, TICKS / 2);
    riding_mash(ride, &random, TICKS / 2);
    Viewer *viewer = riding_watch(ride_replay(ride), NULL);
    int ticks = viewer->session.watched->result.ticks;

    Hash hashes[TICKS + 1];
    World *world = world_new();
    world_start(world, viewer->session.course);
    for (hashes[0] = world_hash(world); world->tick < ticks; hashes[world->tick] = world_hash(world))
        world_step(world, viewer->session.course, viewer->session.watched->inputs[world->tick]);
    world_free(world);

    viewer_set_playing(viewer, false);
    for (int i = 0; i < SEEKS; i++) {
        int target = random_below(&random, ticks + 1);
        int step = random_below(&random, 3) - 1;
        viewer_seek(viewer, target, random_below(&random, VIEWER_LEAD_IN_TICKS));
        if (i % 2) viewer_settle(viewer);
        viewer_step(viewer, step, 0);
        while (viewer->seeking) viewer_advance(viewer, FRAME);
        target = clamp_int(target + step, 0, ticks);
        assert_int_equal(session_tick(&viewer->session), target);
        if (world_hash(viewer->session.world) != hashes[target]) fail_msg("%s differs at tick %d", level, target);
    }
    assert_false(viewer->from_path);
    viewer_free(viewer);
    ride_free(ride);
}

static void seeking_equals_playing_straight_through(void **state)
{
    (void)state;
    on_sample_levels(check_seeking);
}

static void a_full_timeline_spaces_its_snapshots_wider(void **state)
{
    (void)state;
    enum { TICKS = 1000, ROOM = 7 };
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 2000}");
    size_t capacity = ROOM * world_packed_size(rig->world);
    Timeline *timeline = ARENA_NEW(&rig->arena, Timeline, 1);
    timeline_start(timeline, arena_alloc(&rig->arena, capacity), capacity);
    Hash hashes[TICKS + 1];
    for (; rig->world->tick <= TICKS; rig_step(rig, THROTTLE)) {
        hashes[rig->world->tick] = world_hash(rig->world);
        timeline_offer(timeline, rig->world);
        assert_true(timeline->ends[timeline->count] <= capacity);
    }
    assert_between(timeline->count, ROOM / 2.0, ROOM);
    for (int tick = 0; tick <= TICKS; tick += 37) {
        timeline_restore(timeline, rig->world, tick);
        assert_between(tick - rig->world->tick, 0, timeline->interval - 1);
        assert_int_equal(world_hash(rig->world), hashes[rig->world->tick]);
    }
    rig_close(rig);
}

static void a_replay_plays_at_each_speed_and_stops_on_its_last_tick(void **state)
{
    (void)state;
    Heard heard = {0};
    Ride *ride = riding_open("01", NULL);
    riding_finish(ride);
    Viewer *viewer = riding_watch(ride_replay(ride), &heard);
    viewer_set_speed(viewer, 0);
    for (int frame = 0; frame < 80; frame++) viewer_advance(viewer, FRAME);
    assert_int_equal(session_tick(&viewer->session), 10);
    viewer_set_speed(viewer, 100);
    for (int frame = 0; frame < 10; frame++) viewer_advance(viewer, FRAME);
    assert_int_equal(session_tick(&viewer->session), 90);
    play_to_the_end(viewer);
    assert_int_equal(world_hash(viewer->session.world), viewer->session.watched->result.hash);
    assert_int_equal(heard.finishes, 0);
    viewer_set_playing(viewer, true);
    assert_int_equal(viewer_sought_tick(viewer), 0);
    viewer_free(viewer);
    ride_free(ride);
}

/// The share of a run's ticks on which its path is within `metres` of the real thing, in the same vehicle.
static double share_followed(Ride *ride, const Replay *replay, float metres)
{
    Replay old = *replay;
    old.sim = SIM_VERSION + 1;
    Viewer *viewer = riding_watch(&old, NULL);
    assert_true(viewer->from_path);
    World *world = world_new();
    world_start(world, viewer->session.course);
    int near = 0;
    while (world->tick < old.result.ticks) {
        world_step(world, viewer->session.course, old.inputs[world->tick]);
        viewer_step(viewer, 1, 0);
        const Motion *real = &world->player.motion;
        const Motion *shown = &viewer->session.world->player.motion;
        near += vec_distance(real->position, shown->position) < metres && real->kind == shown->kind &&
                vec_dot(motion_up(real), motion_up(shown)) > 0.95f;
    }
    world_free(world);
    assert_int_equal(viewer->session.world->score.points, old.result.score);
    assert_int_equal(viewer->session.world->phase == PHASE_FINISHED, old.result.finished);
    assert_false(ride_take_over(ride, viewer, MARK_TAKEN_OVER));
    viewer_free(viewer);
    return (double)near / old.result.ticks;
}

static void check_path(const char *level)
{
    Arena arena = {0};
    Error error;
    Ride *ride = riding_open(level, NULL);
    riding_steer(ride, 1, 40 * TICKS_PER_SECOND);
    const Replay *replay = ride_replay(ride);
    const Replay *coarse = link_read(&arena, "link", link_write(&arena, replay).data, &error);
    // Between two poses, a respawn, a relay gate or a crash may come a few ticks late.
    assert_between(share_followed(ride, replay, 0.2f), 0.95, 1);
    assert_between(share_followed(ride, coarse, 0.6f), 0.9, 1);
    ride_free(ride);
    arena_free(&arena);
}

static void another_versions_run_plays_from_its_path_in_any_vehicle(void **state)
{
    (void)state;
    on_sample_levels(check_path);
}

static void a_run_whose_level_has_changed_or_gone_still_plays_and_races(void **state)
{
    (void)state;
    Arena arena = {0};
    Ride *ride = riding_open("01", NULL);
    riding_hold(ride, THROTTLE, 300);
    Vec3 end = ride->session.world->player.motion.position;
    Replay *replay = replay_copy(&arena, ride_replay(ride));
    replay->content++;
    const Ghost *ghost = ghosts_add(&ride->session.ghosts, replay, "Old");
    ride_restart(ride);
    riding_hold(ride, (Input){.brake = PEDAL_FULL}, 300);
    assert_true(ghost->other_physics);
    assert_between(vec_distance(ghost->motion.position, end), 0, 0.05);

    snprintf(replay->setup.level, NAME_SIZE, "gone");
    Viewer *viewer = riding_watch(replay, NULL);
    riding_go_to(viewer, 300, 10);
    assert_non_null(viewer_path_reason(viewer));
    assert_between(vec_distance(viewer->session.world->player.motion.position, end), 0, 0.05);
    viewer_free(viewer);
    ride_free(ride);
    arena_free(&arena);
}

static void a_run_that_its_inputs_do_not_give_is_shown_from_its_path(void **state)
{
    (void)state;
    Arena arena = {0};
    Ride *ride = riding_open("01", NULL);
    riding_hold(ride, THROTTLE, 300);
    Vec3 end = ride->session.world->player.motion.position;
    Replay *replay = replay_copy(&arena, ride_replay(ride));
    replay->inputs = ARENA_NEW(&arena, Input, 300);
    Viewer *viewer = riding_watch(replay, NULL);
    play_to_the_end(viewer);
    assert_string_equal(viewer_path_reason(viewer), REASON_MISMATCH);
    assert_between(vec_distance(viewer->session.world->player.motion.position, end), 0, 0.05);
    viewer_free(viewer);
    ride_free(ride);
    arena_free(&arena);
}

static void the_experts_run_is_the_same_however_it_is_asked_for(void **state)
{
    (void)state;
    Hash hashes[2];
    Setup setup = setup_for_level("01");
    Error error;
    for (int round = 0; round < 2; round++) {
        Viewer *viewer = viewer_new((SessionListener){0});
        if (round == 1) assert_true(viewer_watch_expert(viewer, &setup, 45, &error));
        assert_true(viewer_watch_expert(viewer, &setup, 100, &error));
        riding_go_to(viewer, 100, 90);
        assert_false(viewer->from_path);
        hashes[round] = world_hash(viewer->session.world);
        viewer_free(viewer);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_equals_playing_straight_through),
        cmocka_unit_test(a_full_timeline_spaces_its_snapshots_wider),
        cmocka_unit_test(a_replay_plays_at_each_speed_and_stops_on_its_last_tick),
        cmocka_unit_test(another_versions_run_plays_from_its_path_in_any_vehicle),
        cmocka_unit_test(a_run_whose_level_has_changed_or_gone_still_plays_and_races),
        cmocka_unit_test(a_run_that_its_inputs_do_not_give_is_shown_from_its_path),
        cmocka_unit_test(the_experts_run_is_the_same_however_it_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
