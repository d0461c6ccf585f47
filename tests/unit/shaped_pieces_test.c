// Corkscrews, wall rides, pipes and forks, with every vehicle.

#include "sim/score.h"
#include "tests/support/rig.h"

static const char *const PIECES[] = {
    "'piece':'corkscrew'",
    "'piece':'corkscrew','length':100,'leftward':true",
    "'piece':'wallride'",
    "'piece':'wallride','length':110,'angle':-120,'rise':-5",
    "'piece':'pipe','angle':80,'rise':-12",
    "'piece':'pipe','wrap':360,'angle':-40",
    "'piece':'fork','angle':-50,'lift':4",
    "'piece':'fork','fast':'right','angle':70,'lift':-4",
};

static Rig *open_with(int kind, const char *piece)
{
    return rig_track(vehicle_kind_names[kind],
                     "{'piece':'straight','length':%d,'width':16,'rails':'both'},{%s,'rails':'both'},{'piece':'"
                     "straight','length':60,'rails':'both'}",
                     kind == VEHICLE_RUNNER ? 10 : 120, piece);
}

static void both_bots_ride_each_in_every_vehicle(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(PIECES) * VEHICLE_KIND_COUNT; i++) {
        Rig *rig = open_with(i % VEHICLE_KIND_COUNT, PIECES[i / VEHICLE_KIND_COUNT]);
        int faults = 0;
        for (uint32_t seed = 0; seed < 4; seed++) {
            rig_restart(rig);
            bool finished = rig_ride(rig, (BotOptions){.kind = seed == 0 ? BOT_EXPERT : BOT_CASUAL, .seed = seed});
            faults += rig->world->faults;
            if (!finished || faults > (seed > 0))
                fail_msg("%s, %s, seed %u: %d faults", PIECES[i / VEHICLE_KIND_COUNT],
                         vehicle_kind_names[i % VEHICLE_KIND_COUNT], seed, faults);
        }
        rig_close(rig);
    }
}

static void a_rolled_deck_holds_the_slowest_and_the_fastest_with_no_steering(void **state)
{
    (void)state;
    for (int i = 0; i < 4 * 3 * 2; i++) {
        Rig *rig = open_with(i % 3, PIECES[i / 6]);
        bool crawls = i / 3 % 2;
        float lowest_up = 1, widest = 0;
        while (rig->world->phase == PHASE_RIDING && rig->world->tick < 4000) {
            rig->world->score.combo = crawls ? 0 : COMBO_MAX_MULTIPLIER - 1;
            rig_step(rig, input_make(!crawls || rig_speed(rig) < 8, 0, 0, 0));
            lowest_up = lesser(lowest_up, motion_up(rig->motion).y);
            widest = greater(widest, fabsf(rig->world->player.spot.side));
        }
        if (rig->world->phase != PHASE_FINISHED || (widest > 4 && !crawls) || lowest_up > (i < 12 ? -0.9f : 0.2f))
            fail_msg("%s, %s, crawling %d: strayed %g m, at %g m", PIECES[i / 6], vehicle_kind_names[i % 3], crawls,
                     (double)widest, (double)rig->world->player.spot.distance);
        rig_close(rig);
    }
}

static void every_vehicle_keeps_its_lane_at_any_length_and_speed(void **state)
{
    (void)state;
    static const char *const decks[] = {"'piece':'pipe','length':300,'wrap':360",
                                        "'piece':'pipe','length':800,'wrap':360,'radius':5",
                                        "'piece':'pipe','length':160,'angle':-120",
                                        "'piece':'wallride','length':200,'angle':180",
                                        "'piece':'wallride','length':600,'angle':-270",
                                        "'piece':'wallride','length':60,'angle':90",
                                        "'piece':'corkscrew','length':80",
                                        "'piece':'corkscrew','length':400"};
    static const float speeds[] = {12, 30, 60};
    for (int i = 0; i < COUNT_OF(decks) * 3; i++) {
        Rig *rig = rig_track(vehicle_kind_names[i % 3],
                             "{'piece':'straight','length':20},{%s},{'piece':'straight','length':60}", decks[i / 3]);
        for (int j = 0; j < COUNT_OF(speeds); j++) {
            float lane = 3 * (float)(j - 1) * (i % 2 ? 1 : -1), widest = 0;
            rig_restart(rig);
            vehicle_place(&rig->world->player, rig->course, (VehicleKind)(i % 3), 3, lane);
            rig_launch(rig, speeds[j]);
            while (rig->world->phase == PHASE_RIDING && rig->world->tick < 6000) {
                rig_step(rig, input_make(rig_speed(rig) < speeds[j], 0, 0, 0));
                widest = greater(widest, fabsf(rig->world->player.spot.side - lane));
            }
            if (rig->world->phase != PHASE_FINISHED || widest > 0.5f)
                fail_msg("%s, %s at %g m/s: strayed %g m, at %g m", decks[i / 3], vehicle_kind_names[i % 3],
                         (double)speeds[j], (double)widest, (double)rig->world->player.spot.distance);
        }
        rig_close(rig);
    }
}

static void a_tap_changes_lane_in_a_tube_and_the_new_lane_is_kept(void **state)
{
    (void)state;
    for (int kind = VEHICLE_BIKE; kind <= VEHICLE_KART; kind++) {
        Rig *rig = open_with(kind, "'piece':'pipe','wrap':360,'length':400");
        while (rig->world->player.spot.distance < 170) rig_step(rig, THROTTLE);
        rig_hold(rig, input_make(1, 0, 1, 0), 30);
        rig_hold(rig, THROTTLE, 90);
        float lane = rig->world->player.spot.side;
        assert_between(lane, 1.5, 8);
        rig_hold(rig, THROTTLE, 180);
        assert_between(rig->world->player.spot.side - lane, -0.1, 0.1);
        rig_close(rig);
    }
}

static void a_tube_can_be_ridden_right_round_and_lets_the_rider_down_at_its_end(void **state)
{
    (void)state;
    for (int kind = VEHICLE_BIKE; kind <= VEHICLE_KART; kind++) {
        Rig *rig = open_with(kind, "'piece':'pipe','wrap':360,'length':400");
        float lowest_up = 1;
        while (rig->world->phase == PHASE_RIDING && rig->world->tick < 3000) {
            Station here = track_frame_at(&rig->course->track, rig->world->player.spot);
            float wanted = here.distance > 160 && lowest_up > -0.95f ? 9 : 0;
            rig_step(rig, input_make(1, 0, 0.2f * (wanted - vec_dot(rig->motion->velocity, here.right)), 0));
            lowest_up = lesser(lowest_up, motion_up(rig->motion).y);
        }
        if (lowest_up > -0.95f || rig->world->phase != PHASE_FINISHED)
            fail_msg("tube %d: %g at %g", kind, (double)lowest_up, (double)rig->world->player.spot.distance);
        rig_close(rig);
    }
}

static void a_spot_is_found_again_from_its_point_on_every_shape(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        Rig *rig = open_with(VEHICLE_BIKE, PIECES[i]);
        const Track *track = &rig->course->track;
        for (int step = 0; step < 200; step++) {
            Station station = track_sample(track, 120 + 0.5f * (float)step);
            float side = 0.1f * station.width * ((float)(step % 8) - 3.5f);
            TrackSpot found = track_follow(track, (TrackSpot){.station = track_station_at(track, station.distance)},
                                           station_point(&station, side, 0.6f));
            assert_between(fabsf(found.distance - station.distance) + fabsf(found.side - side) +
                               fabsf(found.height - 0.6f),
                           0, 0.15);
        }
        rig_close(rig);
    }
}

static void a_forks_open_branch_is_the_faster_and_both_share_its_distances(void **state)
{
    (void)state;
    int ticks[2];
    for (int fast = 0; fast <= 1; fast++) {
        Rig *rig = rig_track(
            "bike",
            "{'piece':'straight','length':120,'width':16,'items':[{'item':'coin','at':110,'side':%d}]},"
            "{'piece':'fork','angle':-80},{'piece':'straight','length':30,'items':[{'item':'checkpoint','at':5}]}",
            fast ? -4 : 4);
        Bot *bot = bot_new(&rig->arena, (BotOptions){.kind = BOT_EXPERT, .no_stunts = true});
        while (rig->world->phase == PHASE_RIDING) {
            float before = rig->world->player.spot.distance;
            rig_step(rig, bot_input(bot, rig->world, rig->course));
            assert_between(rig->world->player.spot.distance - before, -0.01, 0.7);
            if (fabsf(before - 220) < 1) assert_true((rig->world->player.spot.side < 0) == fast);
        }
        assert_int_equal(rig_count(rig, EVENT_CHECKPOINT, ANY_DETAIL) + rig_count(rig, EVENT_FINISH, ANY_DETAIL), 2);
        ticks[fast] = rig->world->tick;
        rig_close(rig);
    }
    assert_true(ticks[1] + 30 < ticks[0]);
}

static void what_cannot_be_built_is_refused(void **state)
{
    (void)state;
    assert_non_null(
        rig_refusal("{'format':1,'vehicle':'bike','track':[{'piece':'fork','length':80,'angle':270,'apart':40}]}"));
    assert_non_null(rig_refusal(
        "{'format':1,'vehicle':'bike','track':[{'piece':'fork','items':[{'item':'checkpoint','at':90}]}]}"));
    assert_non_null(rig_refusal(
        "{'format':1,'vehicle':'bike','track':[{'piece':'pipe','items':[{'item':'relay','vehicle':'car','at':90}]}]}"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_bots_ride_each_in_every_vehicle),
        cmocka_unit_test(a_rolled_deck_holds_the_slowest_and_the_fastest_with_no_steering),
        cmocka_unit_test(every_vehicle_keeps_its_lane_at_any_length_and_speed),
        cmocka_unit_test(a_tap_changes_lane_in_a_tube_and_the_new_lane_is_kept),
        cmocka_unit_test(a_tube_can_be_ridden_right_round_and_lets_the_rider_down_at_its_end),
        cmocka_unit_test(a_spot_is_found_again_from_its_point_on_every_shape),
        cmocka_unit_test(a_forks_open_branch_is_the_faster_and_both_share_its_distances),
        cmocka_unit_test(what_cannot_be_built_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
