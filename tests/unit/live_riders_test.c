// The packing of poses, and how the other riders in a room are shown when those come late and unevenly.

#include "base/random.h"
#include "game/rooms/live_riders.h"
#include "game/run/ride.h"
#include "tests/support/rig.h"

#include <stdlib.h>
#include <string.h>

enum { STAGE = 7, MOST_FRAMES = 900 };

typedef struct {
    int due; // the frame
    uint8_t bytes[2 + LIVE_POSE_MOST_BYTES];
} Packet;

/// A rider who holds the throttle on level 01, and a watcher on the start line who hears them over a line.
typedef struct {
    Ride *rider, *watcher;
    LiveRiders told, heard;
    Packet line[MOST_FRAMES];
    int sent, delivered, bytes, frame;
    Random random;
    Vec3 truth[MOST_FRAMES];
} Pair;

static int open_pair(void **state)
{
    Pair *pair = *state = calloc(1, sizeof(Pair));
    Setup setup = setup_for_level("01");
    pair->rider = ride_new((SessionListener){0});
    pair->watcher = ride_new((SessionListener){0});
    assert_true(ride_open(pair->rider, &setup, &(Error){0}) && ride_open(pair->watcher, &setup, &(Error){0}));
    live_riders_set_stage(&pair->told, STAGE);
    live_riders_set_stage(&pair->heard, STAGE);
    live_riders_seat(&pair->heard, 0, 1, "Ada");
    ride_set_input(pair->rider, input_make(1, 0, 0, 0));
    return 0;
}

static int close_pair(void **state)
{
    Pair *pair = *state;
    ride_free(pair->rider);
    ride_free(pair->watcher);
    free(pair);
    return 0;
}

/// One frame of the watcher's. The rider draws one frame in `stride`, and a pose takes `delay` frames and up to
/// `jitter` more, but never overtakes another. Returns how far the ghost moved.
static float play_frame(Pair *pair, int stride, int delay, int jitter)
{
    const Session *session = &pair->rider->session;
    if (pair->frame % stride == 0) {
        ride_advance(pair->rider, stride / 60.0);
        live_riders_advance(&pair->told, session, stride / 60.0);
        Packet *packet = &pair->line[pair->sent];
        packet->bytes[1] = (uint8_t)live_riders_tell(&pair->told, session, packet->bytes + 2);
        packet->due = pair->frame + delay + random_below(&pair->random, jitter + 1);
        pair->bytes += packet->bytes[1];
        pair->sent += packet->bytes[1] > 0;
    }
    pair->truth[pair->frame] = session->world->player.motion.position;
    for (; pair->delivered < pair->sent && pair->line[pair->delivered].due <= pair->frame; pair->delivered++)
        live_riders_hear(&pair->heard, pair->line[pair->delivered].bytes, 2 + pair->line[pair->delivered].bytes[1]);
    Vec3 before = pair->heard.seats[0].motion.position;
    live_riders_advance(&pair->heard, &pair->watcher->session, 1 / 60.0);
    pair->frame++;
    return vec_distance(before, pair->heard.seats[0].motion.position);
}

/// The frame at which the rider was nearest to where their ghost is now.
static int frame_shown(const Pair *pair)
{
    Vec3 shown = pair->heard.seats[0].motion.position;
    int best = 0;
    for (int i = 1; i < pair->frame; i++)
        if (vec_distance(pair->truth[i], shown) < vec_distance(pair->truth[best], shown)) best = i;
    return best;
}

static void expect_smooth(Pair *pair, int stride, int delay, int jitter, int most_lag)
{
    while (pair->frame < 180) play_frame(pair, stride, delay, jitter);
    while (pair->frame < 480) {
        float step = play_frame(pair, stride, delay, jitter);
        int at = frame_shown(pair) / stride * stride;
        float true_step = vec_distance(pair->truth[at], pair->truth[at + stride]) / (float)stride;
        assert_between(step / true_step, 0.7f, 1.35f);
        assert_between(pair->frame - at, delay, most_lag);
        if (stride == 1) assert_between(vec_distance(pair->truth[at], pair->heard.seats[0].motion.position), 0, 0.5f);
    }
}

static void a_ghost_on_a_quick_line_is_under_a_quarter_of_a_second_behind(void **state)
{
    expect_smooth(*state, 1, 1, 1, 14);
}

static void a_ghost_moves_evenly_through_250_ms_of_delay_and_200_of_jitter(void **state)
{
    Pair *pair = *state;
    expect_smooth(pair, 1, 15, 12, 40);
    assert_between(pair->bytes / 8.0, 100, 300); // a second
}

static void a_device_that_draws_five_frames_a_second_has_a_smooth_ghost(void **state)
{
    expect_smooth(*state, 12, 3, 3, 42);
}

static void a_stalled_ghost_waits_and_then_catches_up_without_a_leap(void **state)
{
    Pair *pair = *state;
    while (pair->frame < 180) play_frame(pair, 1, 1, 0);
    while (pair->frame < 800) assert_between(play_frame(pair, 1, pair->frame < 186 ? 40 : 1, 0), 0, 1);
    assert_between(pair->frame - frame_shown(pair), 0, 24);
}

static void a_restart_puts_the_ghost_on_the_line_without_sliding_there(void **state)
{
    Pair *pair = *state;
    while (pair->frame < 300) play_frame(pair, 1, 1, 0);
    ride_restart(pair->rider);
    int leaps = 0;
    while (pair->frame < 360) leaps += play_frame(pair, 1, 1, 0) > 1;
    assert_int_equal(leaps, 1);
    assert_between(pair->heard.seats[0].newest.distance, 0, 15);
}

static void a_rider_at_rest_sends_little_and_one_who_falls_silent_fades(void **state)
{
    Pair *pair = *state;
    ride_set_input(pair->rider, (Input){0});
    ride_restart(pair->rider);
    while (pair->frame < 480) play_frame(pair, 1, 1, 0);
    assert_between(pair->sent, 4, 7);
    assert_true(pair->heard.seats[0].is_drawn);
    live_riders_advance(&pair->heard, &pair->watcher->session, 7);
    assert_false(pair->heard.seats[0].is_drawn);
}

static void hear(LiveRiders *riders, int seat, LivePose pose)
{
    uint8_t beat[2 + LIVE_POSE_MOST_BYTES] = {(uint8_t)seat};
    beat[1] = (uint8_t)live_pose_pack(&pose, true, beat + 2);
    live_riders_hear(riders, beat, 2 + beat[1]);
}

static void the_nearest_eight_are_drawn_and_only_on_this_stage(void **state)
{
    Pair *pair = *state;
    for (int seat = 1; seat < LIVE_SEATS; seat++) {
        live_riders_seat(&pair->heard, seat, seat + 1, "Bo");
        LivePose pose = {.stage = seat == 15 ? STAGE - 1 : STAGE, .pose.channels[POSE_X] = (20 - seat) * 640};
        hear(&pair->heard, seat, pose);
    }
    live_riders_advance(&pair->heard, &pair->watcher->session, 0.1);
    for (int seat = 0; seat < LIVE_SEATS; seat++)
        assert_int_equal(pair->heard.seats[seat].is_drawn, seat >= 7 && seat <= 14);
}

static void a_pose_comes_back_whole_and_its_terrain_is_kept_when_left_out(void **state)
{
    (void)state;
    LivePose pose = {3000000, 900, 19999, {{-1000000, 1000000, -64, -256, 256, 0, 1, -100, 4, 0, 3, 6, 5}}};
    LivePose back = {.pose.channels[POSE_TERRAIN] = 2};
    uint8_t bytes[LIVE_POSE_MOST_BYTES];
    int size = live_pose_pack(&pose, false, bytes);
    assert_false(live_pose_unpack(bytes, size - 1, &back));
    assert_true(live_pose_unpack(bytes, size, &back));
    assert_int_equal(back.pose.channels[POSE_TERRAIN], 2);
    assert_int_equal(live_pose_pack(&pose, true, bytes), size + 1);
    assert_true(live_pose_unpack(bytes, size + 1, &back));
    assert_memory_equal(&back, &pose, sizeof pose);
}

static void any_values_make_a_ghost_that_can_be_drawn(void **state)
{
    Pair *pair = *state;
    for (int i = 0; i < 5000; i++) {
        LivePose pose = {.number = i + random_below(&pair->random, 30), .stage = STAGE};
        for (int channel = 0; channel < POSE_CHANNELS; channel++) {
            int scale = 1 << random_below(&pair->random, 26);
            pose.pose.channels[channel] = random_below(&pair->random, 2 * scale) - scale;
        }
        hear(&pair->heard, 0, pose);
        live_riders_advance(&pair->heard, &pair->watcher->session, 0.1);
        const Motion *motion = &pair->heard.seats[0].motion;
        assert_true(isfinite(vec_length(motion->position) + motion->rotation.w + motion->wheels[0].turn));
        assert_between(motion->kind, 0, VEHICLE_KIND_COUNT - 1);
    }
}

#define WITH_PAIR(test) cmocka_unit_test_setup_teardown(test, open_pair, close_pair)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_PAIR(a_ghost_on_a_quick_line_is_under_a_quarter_of_a_second_behind),
        WITH_PAIR(a_ghost_moves_evenly_through_250_ms_of_delay_and_200_of_jitter),
        WITH_PAIR(a_device_that_draws_five_frames_a_second_has_a_smooth_ghost),
        WITH_PAIR(a_stalled_ghost_waits_and_then_catches_up_without_a_leap),
        WITH_PAIR(a_restart_puts_the_ghost_on_the_line_without_sliding_there),
        WITH_PAIR(a_rider_at_rest_sends_little_and_one_who_falls_silent_fades),
        WITH_PAIR(the_nearest_eight_are_drawn_and_only_on_this_stage),
        cmocka_unit_test(a_pose_comes_back_whole_and_its_terrain_is_kept_when_left_out),
        WITH_PAIR(any_values_make_a_ghost_that_can_be_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
