// Watching: seeking, taking over, and showing a run from its pose path.

#include "tests/support/riding.h"

#include "game/replay/recorder.h"
#include "game/replay/timeline.h"
#include "save/replay/link.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

#include <stdio.h>

#define FRAME (1.0 / TICKS_PER_SECOND)

static void watch(Session *session, const Replay *replay)
{
    Error error;
    if (!session_watch(session, replay, &error)) fail_msg("%s", error.message);
}

static void go_to(Session *session, int tick, int lead_in)
{
    session_seek(session, tick, lead_in);
    session_settle(session);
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
    Session *session = riding_open(level, NULL);
    riding_steer(session, 1, TICKS / 2);
    riding_mash(session, &random, TICKS / 2);
    watch(session, session_replay(session));
    int ticks = session->watched->result.ticks;

    Hash hashes[TICKS + 1];
    World *world = world_new();
    world_start(world, session->course);
    for (hashes[0] = world_hash(world); world->tick < ticks; hashes[world->tick] = world_hash(world))
        world_step(world, session->course, session->watched->inputs[world->tick]);
    world_free(world);

    session_set_playing(session, false);
    for (int i = 0; i < SEEKS; i++) {
        int target = random_below(&random, ticks + 1);
        int step = random_below(&random, 3) - 1;
        session_seek(session, target, random_below(&random, SESSION_LEAD_IN_TICKS));
        if (i % 2) session_settle(session);
        session_step(session, step, 0);
        while (session->seeking) session_advance(session, FRAME);
        target = clamp_int(target + step, 0, ticks);
        assert_int_equal(session_tick(session), target);
        if (world_hash(session->world) != hashes[target]) fail_msg("%s differs at tick %d", level, target);
    }
    assert_false(session->from_path);
    session_free(session);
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
    Session *session = riding_open("01", &heard);
    while (session->state != SESSION_FINISHED) riding_hold(session, THROTTLE, 1);
    watch(session, session_replay(session));
    session_set_speed(session, 0);
    for (int frame = 0; frame < 80; frame++) session_advance(session, FRAME);
    assert_int_equal(session_tick(session), 10);
    session_set_speed(session, 100);
    for (int frame = 0; frame < 10; frame++) session_advance(session, FRAME);
    assert_int_equal(session_tick(session), 90);
    riding_hold(session, HANDS_OFF, MAX_RUN_TICKS);
    assert_false(session->playing);
    assert_int_equal(world_hash(session->world), session->watched->result.hash);
    assert_int_equal(heard.finishes, 1);
    session_set_playing(session, true);
    assert_int_equal(session_sought_tick(session), 0);
    session_free(session);
}

static void a_run_taken_over_verifies_but_is_unranked(void **state)
{
    (void)state;
    Session *session = riding_open("01", NULL);
    riding_steer(session, 1, MAX_RUN_TICKS);
    watch(session, session_replay(session));
    go_to(session, MAX_RUN_TICKS, 0);
    assert_false(session_take_over(session, MARK_TAKEN_OVER));
    go_to(session, 617, 0);
    Hash there = world_hash(session->world);
    session_set_input(session, HANDS_OFF);
    assert_true(session_take_over(session, MARK_TAKEN_OVER));
    session_advance(session, FRAME);
    assert_int_equal(world_hash(session->world), there);
    riding_steer(session, 2, MAX_RUN_TICKS);
    assert_string_equal(riding_verdict(session_replay(session)), "taken over from a replay");
    session_free(session);
}

static void a_released_race_shows_its_rivals_and_is_taken_over_on_its_own_rules(void **state)
{
    (void)state;
    Arena arena = {0};
    Error error;
    Asset file = read_fixture(&arena, "tests/fixtures/release-1/replays/28.json");
    Session *session = riding_open("01", NULL);
    watch(session, replay_read(&arena, "28.json", file.text, file.size, &error));
    go_to(session, 900, 0);
    assert_true(session->world->race.rival_count > 0 && session->world->storm.peak > 0);
    assert_true(session_take_over(session, MARK_TAKEN_OVER));
    riding_steer(session, 2, 300);
    assert_int_equal(session_replay(session)->sim, 1);
    assert_string_equal(riding_verdict(session_replay(session)), "taken over from a replay");
    session_free(session);
    arena_free(&arena);
}

static void watching_returns_to_the_ride_that_it_interrupted(void **state)
{
    (void)state;
    Session *other = riding_open("02", NULL);
    riding_hold(other, THROTTLE, 50);
    Session *session = riding_open("01", NULL);
    riding_hold(session, THROTTLE, 101);
    ghosts_add(&session->ghosts, session_replay(session), "Mine");
    Hash before = world_hash(session->world);
    watch(session, session_replay(other));
    assert_int_equal(session->ghosts.count, 0);
    riding_hold(session, HANDS_OFF, 20);
    session_stop_watching(session);
    assert_int_equal(session->state, SESSION_RIDING);
    assert_int_equal(world_hash(session->world), before);
    assert_int_equal(session->ghosts.count, 1);
    while (session->state != SESSION_FINISHED) riding_hold(session, THROTTLE, 1);
    assert_string_equal(riding_verdict(session_replay(session)), "ranked");
    session_free(session);
    session_free(other);
}

/// The share of a run's ticks on which its path is within `metres` of the real thing, in the same vehicle.
static double share_followed(Session *session, const Replay *replay, float metres)
{
    Replay old = *replay;
    old.sim = SIM_VERSION + 1;
    watch(session, &old);
    assert_true(session->from_path);
    World *world = world_new();
    world_start(world, session->course);
    int near = 0;
    while (world->tick < old.result.ticks) {
        world_step(world, session->course, old.inputs[world->tick]);
        session_step(session, 1, 0);
        const Motion *real = &world->player.motion;
        const Motion *shown = &session->world->player.motion;
        near += vec_distance(real->position, shown->position) < metres && real->kind == shown->kind &&
                vec_dot(motion_up(real), motion_up(shown)) > 0.95f;
    }
    world_free(world);
    assert_int_equal(session->world->score.points, old.result.score);
    assert_int_equal(session->world->phase == PHASE_FINISHED, old.result.finished);
    assert_false(session_take_over(session, MARK_TAKEN_OVER));
    return (double)near / old.result.ticks;
}

static void check_path(const char *level)
{
    Arena arena = {0};
    Error error;
    Session *session = riding_open(level, NULL);
    riding_steer(session, 1, 40 * TICKS_PER_SECOND);
    const Replay *replay = replay_copy(&arena, session_replay(session));
    const Replay *coarse = link_read(&arena, "link", link_write(&arena, replay).data, &error);
    // Between two poses, a respawn, a relay gate or a crash may come a few ticks late.
    assert_between(share_followed(session, replay, 0.2f), 0.95, 1);
    assert_between(share_followed(session, coarse, 0.6f), 0.9, 1);
    session_free(session);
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
    Error error;
    Session *session = riding_open("01", NULL);
    riding_hold(session, THROTTLE, 300);
    Vec3 end = session->world->player.motion.position;
    Replay *replay = replay_copy(&arena, session_replay(session));
    replay->content++;
    assert_true(session_race(session, replay, GHOST_LAST, "Old", &error));
    riding_hold(session, (Input){.brake = PEDAL_FULL}, 300);
    assert_true(session->ghosts.list[0].other_physics);
    assert_between(vec_distance(session->ghosts.list[0].motion.position, end), 0, 0.05);

    snprintf(replay->setup.level, NAME_SIZE, "gone");
    watch(session, replay);
    go_to(session, 300, 10);
    assert_non_null(session_path_reason(session));
    assert_between(vec_distance(session->world->player.motion.position, end), 0, 0.05);
    session_free(session);
    arena_free(&arena);
}

static void a_run_that_its_inputs_do_not_give_is_shown_from_its_path(void **state)
{
    (void)state;
    Arena arena = {0};
    Session *session = riding_open("01", NULL);
    riding_hold(session, THROTTLE, 300);
    Vec3 end = session->world->player.motion.position;
    Replay *replay = replay_copy(&arena, session_replay(session));
    replay->inputs = ARENA_NEW(&arena, Input, 300);
    watch(session, replay);
    riding_hold(session, HANDS_OFF, 300);
    assert_string_equal(session_path_reason(session), REASON_MISMATCH);
    assert_between(vec_distance(session->world->player.motion.position, end), 0, 0.05);
    session_free(session);
    arena_free(&arena);
}

static void the_experts_run_is_the_same_however_it_is_asked_for(void **state)
{
    (void)state;
    Hash hashes[2];
    for (int round = 0; round < 2; round++) {
        Session *session = riding_open("01", NULL);
        if (round == 1) session_watch_expert(session, 45);
        session_watch_expert(session, 100);
        go_to(session, 100, 90);
        assert_false(session->from_path);
        hashes[round] = world_hash(session->world);
        session_free(session);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static void check_practice(const char *level)
{
    Random random = {(uint32_t)hash_string(HASH_START, level)};
    Session *session = riding_open(level, NULL);
    session_practise(session);
    riding_steer(session, 1, 120);
    Hash marked = 0;
    for (int step = 0; step < 24; step++) {
        int choice = random_below(&random, 5), before = session->world->tick;
        if (choice == 0) {
            session_set_mark(session);
            if (session->mark_tick == before) marked = world_hash(session->world);
        } else if (choice == 1) {
            session_restart(session);
            assert_true(session->mark_tick == 0 || world_hash(session->world) == marked);
        } else if (choice == 2) {
            session->rewinding = true;
            for (int frames = 1 + random_below(&random, 20); frames > 0; frames--) session_advance(session, FRAME);
            session->rewinding = false;
            assert_true(session->world->tick <= before);
        } else {
            riding_mash(session, &random, 1 + random_below(&random, 40));
        }
    }
    watch(session, session_replay(session));
    go_to(session, MAX_RUN_TICKS, 0);
    assert_null(session_path_reason(session));
    assert_string_equal(session_unranked_reason(session), REASON_PRACTICE);
    session_free(session);
}

static void any_mix_of_rewinds_marks_and_retries_leaves_a_run_that_verifies(void **state)
{
    (void)state;
    on_sample_levels(check_practice);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_equals_playing_straight_through),
        cmocka_unit_test(a_full_timeline_spaces_its_snapshots_wider),
        cmocka_unit_test(a_replay_plays_at_each_speed_and_stops_on_its_last_tick),
        cmocka_unit_test(a_run_taken_over_verifies_but_is_unranked),
        cmocka_unit_test(a_released_race_shows_its_rivals_and_is_taken_over_on_its_own_rules),
        cmocka_unit_test(watching_returns_to_the_ride_that_it_interrupted),
        cmocka_unit_test(another_versions_run_plays_from_its_path_in_any_vehicle),
        cmocka_unit_test(a_run_whose_level_has_changed_or_gone_still_plays_and_races),
        cmocka_unit_test(a_run_that_its_inputs_do_not_give_is_shown_from_its_path),
        cmocka_unit_test(the_experts_run_is_the_same_however_it_is_asked_for),
        cmocka_unit_test(any_mix_of_rewinds_marks_and_retries_leaves_a_run_that_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
