// Relay gates, and the bots, checkpoints, ghosts and seeking across them.

#include "tests/support/riding.h"

// The camera has a Rig of its own.
#define Rig CameraRig
#include "render/camera/director.h"
#undef Rig

#include "sim/player.h"
#include "sim/score.h"
#include "sim/snapshot.h"

static Input onward(const Rig *rig)
{
    return rig->motion->kind == VEHICLE_RUNNER ? (Input){.steer = STEER_FULL} : THROTTLE;
}

static Rig *gate_between(int from, int to)
{
    return rig_track(vehicle_kind_names[from],
                     "{'piece':'straight','length':400,'items':[{'item':'checkpoint','at':20},{'item':'relay','at':40,'"
                     "vehicle':'%s'},"
                     "{'item':'checkpoint','at':90}]}",
                     vehicle_kind_names[to]);
}

static void ride_until(Rig *rig, EventType type, int count)
{
    while (rig_count(rig, type, ANY_DETAIL) < count) {
        assert_true(rig->world->tick < 1500);
        rig_step(rig, onward(rig));
    }
}

static void every_swap_keeps_velocity_combo_and_health_and_carries_straight_on(void **state)
{
    (void)state;
    for (int pair = 0; pair < VEHICLE_KIND_COUNT * VEHICLE_KIND_COUNT; pair++) {
        int from = pair / VEHICLE_KIND_COUNT, to = pair % VEHICLE_KIND_COUNT;
        if (from == to) continue;
        Rig *rig = gate_between(from, to);
        ride_until(rig, EVENT_CHECKPOINT, 1);
        rig->world->health = 60;
        rig->world->score.combo = 2.5f;
        rig->world->score.combo_ticks = COMBO_TICKS;
        Vec3 velocity = vec(0, 0, 0);
        while (rig->motion->kind == from && rig->world->tick < 1500) {
            velocity = rig->motion->velocity;
            rig_step(rig, onward(rig));
        }
        assert_int_equal(rig_count(rig, EVENT_RELAY, to), 1);
        assert_between(vec_distance(rig->motion->velocity, velocity), 0, 0.25);
        assert_true(rig->world->health == 60 && rig->world->score.combo == 2.5f);

        // Keys that were right for the old vehicle do nothing for half a second.
        for (int tick = 0; tick < CARRY_TICKS; tick++) {
            rig_step(rig, (Input){PEDAL_FULL, PEDAL_FULL, -STEER_FULL, BUTTON_ACTION});
            assert_true(rig->motion->grounded && fabsf(rig->motion->position.z) < 0.05f);
        }
        assert_true(rig->motion->velocity.x > 0.5f * velocity.x);
        assert_int_equal(rig->world->faults, 0);
        rig_close(rig);
    }
}

static void a_swap_in_the_air_or_off_the_centre_line_keeps_its_place(void **state)
{
    (void)state;
    Rig *rig = gate_between(VEHICLE_BIKE, VEHICLE_RUNNER);
    rig->motion->position = vec(39, 6, 4);
    rig->motion->velocity = vec(20, 0, 0);
    ride_until(rig, EVENT_RELAY, 1);
    assert_between(vec_distance(rig->motion->position, vec(40, 5.2f, 4)), 0, 0.5);
    rig_hold(rig, HANDS_OFF, 60);
    assert_true(rig->motion->grounded && fabsf(rig->motion->position.z) < 0.01f);
    rig_close(rig);
}

static void a_checkpoint_gives_back_the_vehicle_that_passed_it(void **state)
{
    (void)state;
    const Input respawn = {.buttons = BUTTON_RESPAWN};
    Rig *rig = gate_between(VEHICLE_CAR, VEHICLE_RUNNER);
    ride_until(rig, EVENT_RELAY, 1);
    rig_step(rig, respawn);
    assert_int_equal(rig->motion->kind, VEHICLE_CAR);
    ride_until(rig, EVENT_CHECKPOINT, 2);
    rig_step(rig, respawn);
    assert_int_equal(rig_count(rig, EVENT_RELAY, VEHICLE_RUNNER), 2);
    assert_int_equal(rig->motion->kind, VEHICLE_RUNNER);
    assert_between(rig->motion->position.x, 89.9, 90.1);
    rig_close(rig);
}

static void the_camera_sweeps_between_the_chase_and_side_views(void **state)
{
    (void)state;
    for (int to_side = 0; to_side < 2; to_side++) {
        Rig *rig = to_side ? gate_between(VEHICLE_BIKE, VEHICLE_RUNNER) : gate_between(VEHICLE_RUNNER, VEHICLE_BIKE);
        ride_until(rig, EVENT_CHECKPOINT, 1);
        Director director;
        director_cut(&director, rig->world, rig->course);
        const View view = {.width = 640, .height = 360, .alpha = 1};
        Camera camera = director_camera(&director, rig->world, rig->course, &view, 0, 0, 500);
        assert_true(to_side ? camera.forward.x > 0.9f : camera.forward.z < -0.9f);
        for (int tick = 0; tick < 300; tick++) {
            rig_step(rig, onward(rig));
            director_step(&director, rig->world, rig->course);
            Camera next = director_camera(&director, rig->world, rig->course, &view, 0, 0, 500);
            assert_true(vec_dot(next.forward, camera.forward) > cosine(9 * DEGREES));
            camera = next;
        }
        assert_true(to_side ? camera.forward.z < -0.9f : camera.forward.x > 0.9f);
        rig_close(rig);
    }
}

static void seeking_and_ghosts_follow_a_run_through_every_swap(void **state)
{
    (void)state;
    enum { MOST_TICKS = 9000, STRIDE = 97 };
    static Hash hashes[MOST_TICKS + 1];
    static Motion motions[MOST_TICKS + 1];
    Ride *ride = riding_open("relay", NULL);
    riding_steer(ride, 1, MOST_TICKS);
    assert_int_equal(ride->session.state, SESSION_FINISHED);
    Viewer *viewer = riding_watch(ride_replay(ride), NULL);
    const World *shown = viewer->session.world;
    int ticks = ride_replay(ride)->result.ticks;
    for (int tick = 1; tick <= ticks; tick++) {
        viewer_step(viewer, 1, 0);
        viewer_settle(viewer);
        hashes[tick] = world_hash(shown);
        motions[tick] = shown->player.motion;
    }
    unsigned kinds = 0;
    for (int tick = ticks; tick > 0; tick -= 3 * STRIDE) {
        riding_go_to(viewer, tick, 0);
        assert_true(world_hash(shown) == hashes[tick]);
        kinds |= 1u << shown->player.motion.kind;
    }
    assert_int_equal(kinds, (1u << VEHICLE_KIND_COUNT) - 1);
    viewer_free(viewer);

    ghosts_add(&ride->session.ghosts, ride_replay(ride), "Ghost");
    ride_restart(ride);
    const Motion *ghost = &ride->session.ghosts.list[0].motion;
    for (kinds = 0; ride->session.world->tick + STRIDE < ticks; kinds |= 1u << ghost->kind) {
        riding_hold(ride, (Input){.brake = PEDAL_FULL}, STRIDE);
        const Motion *then = &motions[ride->session.world->tick];
        assert_int_equal(ghost->kind, then->kind);
        assert_between(vec_distance(ghost->position, then->position), 0, 1);
    }
    assert_int_equal(kinds, (1u << VEHICLE_KIND_COUNT) - 1);
    ride_free(ride);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_swap_keeps_velocity_combo_and_health_and_carries_straight_on),
        cmocka_unit_test(a_swap_in_the_air_or_off_the_centre_line_keeps_its_place),
        cmocka_unit_test(a_checkpoint_gives_back_the_vehicle_that_passed_it),
        cmocka_unit_test(the_camera_sweeps_between_the_chase_and_side_views),
        cmocka_unit_test(seeking_and_ghosts_follow_a_run_through_every_swap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
