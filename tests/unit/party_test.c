// People at one screen: the points of a round, two riders in step, the jump, the cup, turns, and what it all pays.

#include "tests/support/disk.h"
#include "tests/support/riding.h"

#include "app/split.h"
#include "game/career/campaign.h"
#include "game/career/finishes.h"
#include "game/party/match.h"
#include "game/party/party.h"
#include "sim/bots/bot.h"
#include "sim/snapshot.h"

#include <stdio.h>
#include <string.h>

#define AT_REST ((Input){0})
#define CATCH_UP ((Input){.throttle = PEDAL_FULL, .buttons = BUTTON_RESPAWN})

static Error error;

static Match *started(const char *level)
{
    Match *match = match_new((SessionListener){0});
    assert_true(match_open(match, level, &error));
    match_start(match);
    return match;
}

static void tick(Match *match, Input first, Input second)
{
    match_set_input(match, 0, first);
    match_set_input(match, 1, second);
    match_advance(match, FRAME);
}

static void hold_to_the_end(Match *match, Input first, Input second)
{
    for (int i = 0; i < 90 * TICKS_PER_SECOND && match->phase != MATCH_OVER; i++) tick(match, first, second);
    assert_int_equal(match->phase, MATCH_OVER);
}

/// The first racer rides off alone.
static void wait_for_the_offer(Match *match)
{
    for (int i = 0; i < 20 * TICKS_PER_SECOND && !match->racers[1].is_offered_jump; i++) tick(match, THROTTLE, AT_REST);
    assert_true(match->racers[1].is_offered_jump);
    assert_false(match->racers[0].is_offered_jump);
}

static void a_round_is_ranked_by_how_each_run_ended(void **state)
{
    (void)state;
    const RoundRun runs[] = {
        {ROUND_UNFINISHED, .ticks = 10, .distance = 900}, {ROUND_CROSSED, .ticks = 700, .jumped = true},
        {ROUND_CAUGHT, .ticks = 500, .distance = 400},    {ROUND_CROSSED, .ticks = 800},
        {ROUND_CAUGHT, .ticks = 600, .distance = 300},    {ROUND_CROSSED, .ticks = 800},
    };
    const Placing expected[] = {{6, 1, true}, {1, 12, false}, {5, 5, true}, {2, 11, true}, {4, 7, true}, {2, 11, true}};
    Placing placings[COUNT_OF(runs)];
    round_judge(runs, COUNT_OF(runs), placings);
    for (int i = 0; i < COUNT_OF(runs); i++) {
        assert_int_equal(placings[i].place, expected[i].place);
        assert_int_equal(placings[i].points, expected[i].points);
        assert_int_equal(placings[i].bonus, expected[i].bonus);
    }
}

static void nobody_moves_until_the_countdown_is_over(void **state)
{
    (void)state;
    Match *match = started("01");
    assert_int_equal(match_count(match), 3);
    int frames = 0;
    for (; match->phase == MATCH_COUNTING; frames++) tick(match, THROTTLE, THROTTLE);
    assert_in_range(frames, TICKS_PER_SECOND, 2 * TICKS_PER_SECOND);
    assert_int_equal(match->racers[0].session.world->tick + match->racers[1].session.world->tick, 0);
    match_free(match);
}

static void each_run_is_the_one_that_its_rider_would_have_had_alone(void **state)
{
    (void)state;
    Match *match = started("01");
    const Input slowing = {.throttle = PEDAL_FULL, .buttons = BUTTON_FOCUS};
    hold_to_the_end(match, THROTTLE, slowing);
    Ride *alone = riding_open("01", NULL);
    riding_finish(alone);
    for (int i = 0; i < MATCH_RACERS; i++) {
        assert_true(match_run(match, i)->result.hash == ride_replay(alone)->result.hash);
        assert_int_equal(match->racers[i].run.ticks, ride_replay(alone)->result.ticks);
    }
    assert_string_equal(riding_verdict(match_run(match, 1)), "ranked");
    assert_int_equal(match->leader, -1);
    ride_free(alone);
    match_free(match);
}

static void the_other_has_ten_seconds_once_one_has_finished(void **state)
{
    (void)state;
    Match *match = started("01");
    while (match->racers[1].session.state != SESSION_FINISHED) tick(match, AT_REST, THROTTLE);
    assert_int_equal(match_count(match), 10);
    assert_int_equal(match->leader, 1);
    hold_to_the_end(match, AT_REST, AT_REST);
    assert_int_equal(match->racers[0].run.ending, ROUND_UNFINISHED);
    assert_int_equal(match->racers[1].run.ending, ROUND_CROSSED);
    assert_int_equal(match->racers[0].run.ticks - match->racers[1].run.ticks, 10 * TICKS_PER_SECOND);
    match_free(match);
}

static void a_jump_lands_on_the_leaders_checkpoint_and_is_replayed_with_the_rest(void **state)
{
    (void)state;
    Match *match = started("01");
    const Racer *leader = &match->racers[0], *racer = &match->racers[1];
    wait_for_the_offer(match);
    tick(match, THROTTLE, CATCH_UP);
    const Checkpoint *checkpoint = &leader->session.course->checkpoints[leader->session.world->checkpoint];
    assert_float_equal(racer->session.world->player.spot.distance, checkpoint->distance, 3);
    assert_true(racer->run.jumped && !racer->is_offered_jump);
    assert_true(leader->run.coins > 0 && leader->run.score > 0);
    assert_int_equal(racer->run.coins + racer->run.score + racer->run.faults, 0);

    hold_to_the_end(match, THROTTLE, THROTTLE);
    assert_int_equal(racer->run.ending, ROUND_CROSSED);
    assert_string_equal(riding_verdict(match_run(match, 1)), wording_english(REASON_TAKEN_OVER));
    Hash seals[] = {match_run(match, 0)->seal, match_run(match, 1)->seal};
    int ticks = racer->run.ticks;
    match_replay(match);
    hold_to_the_end(match, AT_REST, AT_REST);
    assert_true(match_run(match, 0)->seal == seals[0] && match_run(match, 1)->seal == seals[1]);
    assert_int_equal(racer->run.ticks, ticks);
    match_free(match);
}

static void without_an_offer_the_same_button_only_respawns(void **state)
{
    (void)state;
    Match *match = started("01");
    while (match->racers[0].session.world->checkpoint == 0) {
        tick(match, THROTTLE, (Input){.throttle = match->ticks > 30 ? PEDAL_FULL : 0});
        assert_false(match->racers[1].is_offered_jump);
    }
    tick(match, THROTTLE, CATCH_UP);
    assert_false(match->racers[1].run.jumped);
    assert_int_equal(match->racers[1].run.distance / 10, 0);
    match_free(match);
}

static void a_race_that_is_stopped_goes_to_whoever_is_further_on_and_its_replay_stops_there_too(void **state)
{
    (void)state;
    Match *match = started("01");
    while (match->ticks < 100) tick(match, AT_REST, THROTTLE);
    match_stop(match);
    assert_int_equal(match->phase, MATCH_OVER);
    assert_int_equal(match->leader, 1);
    match_replay(match);
    hold_to_the_end(match, AT_REST, AT_REST);
    assert_int_equal(match->racers[1].run.ticks, 100);
    match_free(match);
}

static void landing_help_is_one_racers_alone(void **state)
{
    (void)state;
    Match *match = match_new((SessionListener){0});
    assert_true(match_open(match, "02", &error));
    match_set_help(match, 1, true);
    assert_false(match_open(match, "nowhere", &error));
    assert_true(match_open(match, "01", &error));
    match_start(match);
    assert_true(match->racers[0].session.course->landing_is_a_bet);
    assert_false(match->racers[1].session.course->landing_is_a_bet);
    // Both let go of a flip half way round, which only the help makes good.
    const World *world = match->racers[1].session.world;
    for (bool has_flipped = false; match->ticks < 15 * TICKS_PER_SECOND;) {
        const Motion *motion = &world->player.motion;
        has_flipped |= motion->flip > 140 * DEGREES;
        Input input = {.throttle = PEDAL_FULL, .buttons = motion->grounded || has_flipped ? 0 : BUTTON_ACTION};
        tick(match, input, input);
    }
    assert_true(match->racers[1].run.score > match->racers[0].run.score);
    assert_string_equal(riding_verdict(match_run(match, 1)), wording_english(REASON_ASSISTED));

    match_start(match);
    wait_for_the_offer(match);
    tick(match, THROTTLE, CATCH_UP);
    assert_int_equal(match_run(match, 1)->marks, MARK_ASSISTED | MARK_TAKEN_OVER | MARK_RETUNED);
    assert_true(match_run(match, 1)->setup.loadout.landing_help);
    assert_int_equal(match_run(match, 0)->marks, 0);
    match_free(match);
}

static void outrun_is_won_by_whoever_lasts(void **state)
{
    (void)state;
    Match *match = started("outrun-7");
    while (match->phase != MATCH_OVER) {
        tick(match, (Input){.throttle = match->ticks < 30 ? PEDAL_FULL : 0}, THROTTLE);
        assert_false(match->racers[0].is_offered_jump);
    }
    assert_int_equal(match->racers[0].run.ending, ROUND_CAUGHT);
    assert_int_equal(match->racers[1].run.ending, ROUND_LASTED);
    assert_int_equal(match->leader, 1);
    match_free(match);
}

/// The casual bot rides with nothing but its steering and its stunt key. Returns the ticks on which the brake was on.
static int ride_by_three_keys(const char *level)
{
    Split split = {.match = started(level)};
    const Racer *racer = &split.match->racers[0];
    const World *world = racer->session.world;
    const Course *course = racer->session.course;
    Arena arena = {0};
    Bot *bot = bot_new(&arena, (BotOptions){.kind = BOT_CASUAL, .seed = 1});
    int braking = 0;
    while (racer->session.state != SESSION_FINISHED && world->tick < course->level.medals.bronze) {
        Input wanted = split.match->phase == MATCH_RACING ? bot_input(bot, world, course) : AT_REST;
        split.halves[0].controls.keys =
            (uint32_t)((wanted.steer < 0) << ACTION_LEFT | (wanted.steer > 0) << ACTION_RIGHT |
                       input_holds(wanted, BUTTON_ACTION) << ACTION_ACTION);
        split_send_input(&split, 0);
        match_advance(split.match, FRAME);
        braking += world->input.brake > 0;
    }
    if (racer->run.ending != ROUND_CROSSED) fail_msg("level %s is not finished in the time for bronze", level);
    assert_string_equal(riding_verdict(match_run(split.match, 0)), "ranked");
    arena_free(&arena);
    split_close(&split);
    return braking;
}

static void the_brake_works_by_itself_at_a_trapdoor_and_a_hairpin_but_not_in_a_pipe(void **state)
{
    (void)state;
    assert_true(ride_by_three_keys("14") > 0);
    assert_true(ride_by_three_keys("31") > 0);
    assert_int_equal(ride_by_three_keys("01"), 0);
}

/// Records a round that this player wins.
static void settle_round(Party *party, StoreRig *rig, int winner, bool loser_jumps)
{
    for (int i = 0; i < party->player_count; i++) {
        RoundRun run = {ROUND_CROSSED, .ticks = 600 + (i != winner), .coins = 3, .jumped = i != winner && loser_jumps};
        party_record(party, rig->store, run, made_up_run(&rig->arena, party_level(party), run.ticks, 0, 9));
    }
}

static void a_cup_is_five_levels_and_goes_to_the_most_points(void **state)
{
    StoreRig *rig = *state;
    Party party = party_new(PARTY_CUP, 2);
    for (int round = 0; round < CUP_ROUNDS; round++) {
        assert_false(party_cup_is_over(&party));
        assert_true(party_next_round(&party, store_view(rig->store), "", 7));
        // Going back to the choice of riders does not skip a round.
        assert_true(party_next_round(&party, store_view(rig->store), "", 8));
        assert_int_equal(party_level(&party)[1], '1' + round);
        settle_round(&party, rig, round % 2, round % 2 == 1);
    }
    assert_true(party_cup_is_over(&party));
    // The first player won more rounds, but paid for two jumps. That leaves the points level, and the wins decide.
    assert_int_equal(party.players[0].points, 3 * 5 + 2 * 2);
    assert_int_equal(party.players[1].points, 2 * 5 + 3 * 3);
    assert_int_equal(party_standing(&party, 0), 1);
    assert_int_equal(party_standing(&party, 1), 2);
    assert_true(party_next_round(&party, store_view(rig->store), "", 7));
    assert_int_equal(party.round + party.players[0].points + party.players[0].wins, 0);
}

static void a_cup_draws_ever_later_levels_from_those_that_are_open(void **state)
{
    StoreRig *rig = *state;
    char level[NAME_SIZE], last[NAME_SIZE] = "";
    for (int i = 0; i < 22; i++) {
        snprintf(level, sizeof level, "%02d", i + 1);
        store_put_row(rig->store, TABLE_FINISHES, &(Finish){.level = level});
    }
    for (uint32_t random = 0; random < 3000; random += 37) {
        Party party = party_new(PARTY_CUP, 2);
        assert_true(party_next_round(&party, store_view(rig->store), "", random));
        for (int i = 1; i < CUP_ROUNDS; i++) assert_true(strcmp(party.levels[i - 1], party.levels[i]) < 0);
        if (strcmp(party.levels[CUP_ROUNDS - 1], last) > 0) memcpy(last, party.levels[CUP_ROUNDS - 1], NAME_SIZE);
    }
    assert_string_equal(last, "23");
}

static void a_race_pays_each_riders_coins_once_and_opens_nothing(void **state)
{
    StoreRig *rig = *state;
    Party party = party_new(PARTY_RACE, 2);
    assert_false(party_next_round(&party, store_view(rig->store), "02", 0));
    assert_true(party_next_round(&party, store_view(rig->store), "01", 0));
    settle_round(&party, rig, 0, false);
    settle_round(&party, rig, 1, false);
    assert_int_equal(party.coins, 6);
    assert_int_equal(earned(rig->store), 6);
    assert_int_equal(party.players[0].wins - party.players[1].wins, 1);
    assert_int_equal(rows_in(rig->store, TABLE_REPLAYS), 2);
    assert_int_equal(rows_in(rig->store, TABLE_RECORDS) + rows_in(rig->store, TABLE_FINISHES), 0);
    assert_false(campaign_is_unlocked(store_view(rig->store), "02"));
}

static void each_turn_is_against_the_named_ghosts_of_those_before(void **state)
{
    StoreRig *rig = *state;
    Party party = party_new(PARTY_TURNS, 99);
    assert_int_equal(party.player_count, 8);
    assert_true(party_next_round(&party, store_view(rig->store), "01", 0));
    Ride *ride = ride_new((SessionListener){0});
    const Ghosts *ghosts = &ride->session.ghosts;
    for (int i = 0; i < party.player_count; i++) {
        snprintf(party.players[i].name, TEXT_SIZE, "Rider %d", i);
        assert_true(party_begin_turn(&party, ride, &error));
        assert_int_equal(ghosts->count, i);
        if (i > 0) assert_string_equal(ghosts->list[i - 1].label, party.players[i - 1].name);
        // Two of them ride exactly alike, and the rest give up ever further on.
        if (i == 2 || i == 3)
            riding_finish(ride);
        else
            riding_hold(ride, THROTTLE, 60 + 20 * i);
        party_end_turn(&party, rig->store, ride);
    }
    assert_true(party_round_is_over(&party));
    const int places[] = {8, 7, 1, 1, 6, 5, 4, 3};
    for (int i = 0; i < party.player_count; i++) assert_int_equal(party.players[i].placing.place, places[i]);
    assert_true(earned(rig->store) > 0);
    assert_int_equal(rows_in(rig->store, TABLE_RECORDS), 0);
    assert_true(party_next_round(&party, store_view(rig->store), "01", 0) && party_begin_turn(&party, ride, &error));
    assert_int_equal(ghosts->count, 0);
    ride_free(ride);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_is_ranked_by_how_each_run_ended),
        cmocka_unit_test(nobody_moves_until_the_countdown_is_over),
        cmocka_unit_test(each_run_is_the_one_that_its_rider_would_have_had_alone),
        cmocka_unit_test(the_other_has_ten_seconds_once_one_has_finished),
        cmocka_unit_test(a_jump_lands_on_the_leaders_checkpoint_and_is_replayed_with_the_rest),
        cmocka_unit_test(without_an_offer_the_same_button_only_respawns),
        cmocka_unit_test(a_race_that_is_stopped_goes_to_whoever_is_further_on_and_its_replay_stops_there_too),
        cmocka_unit_test(landing_help_is_one_racers_alone),
        cmocka_unit_test(outrun_is_won_by_whoever_lasts),
        cmocka_unit_test(the_brake_works_by_itself_at_a_trapdoor_and_a_hairpin_but_not_in_a_pipe),
        STORE_TEST(a_cup_is_five_levels_and_goes_to_the_most_points),
        STORE_TEST(a_cup_draws_ever_later_levels_from_those_that_are_open),
        STORE_TEST(a_race_pays_each_riders_coins_once_and_opens_nothing),
        STORE_TEST(each_turn_is_against_the_named_ghosts_of_those_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
