// A room's rules: seats and the host, rounds, the table, points and the vote.

#include "game/rooms/room_messages.h"
#include "tests/support/rig.h"

#include <stdio.h>
#include <string.h>

static Room room;

static RoomAnswer try_join(int key, Hash tab, int *seat)
{
    RoomPlayer who = {.tab = tab, .name = "Ada"};
    snprintf(who.tag, sizeof who.tag, "%d", key);
    return room_join(&room, &who, seat);
}

static int join(int key, Hash tab)
{
    int seat = NO_SEAT;
    assert_int_equal(try_join(key, tab, &seat), ROOM_DONE);
    return seat;
}

/// The players' keys are from 100 up, and their seats from 0.
static void open_room(int players)
{
    room_start(&room, 1, 1800000000000);
    for (int i = 0; i < players; i++) assert_int_equal(join(100 + i, 1), i);
}

static RoomAnswer say(int seat, const char *text)
{
    return room_hear(&room, seat, text, strlen(text));
}

#define SAY(seat, ...) say(seat, #__VA_ARGS__)

static void pass(Millis time)
{
    room_advance(&room, room.now + time);
}

static void pass_to(RoomPhase phase)
{
    for (int i = 0; i < 8 && room.phase != (int32_t)phase; i++) room_advance(&room, room_due(&room));
    assert_int_equal(room.phase, phase);
}

static void start_race(int players)
{
    open_room(players);
    assert_int_equal(SAY(0, {"type" : "start"}), ROOM_DONE);
    pass_to(ROOM_RACE);
}

static RoomAnswer finish(int seat, int ticks)
{
    RoomAnswer answer = room_expect_finish(&room, seat, room.stage);
    RunResult result = {.finished = true, .ticks = ticks};
    return answer != ROOM_DONE ? answer : room_finish(&room, seat, room.stage, &room.level, &result);
}

static void a_round_is_three_minutes_of_best_runs_and_then_gives_points(void **state)
{
    (void)state;
    start_race(5);
    assert_int_equal(room_due(&room) - room.now, 180000);
    static const int runs[][2] = {{0, 1500}, {1, 1400}, {0, 1300}, {0, 1600}, {2, 1400}, {3, 1450}, {3, 1450}};
    for (int i = 0; i < COUNT_OF(runs); i++) assert_int_equal(finish(runs[i][0], runs[i][1]), ROOM_DONE);
    pass_to(ROOM_PODIUM);
    static const int places[] = {1, 2, 2, 4, 0}, points[] = {11, 9, 9, 5, 1};
    for (int seat = 0; seat < 5; seat++) {
        assert_int_equal(room_place(&room, seat), places[seat]);
        assert_int_equal(room.players[seat].points, points[seat]);
    }
    assert_int_equal(finish(4, 1), ROOM_NOT_NOW);
    pass_to(ROOM_RACE);
    assert_int_equal(room_place(&room, 0), 0);
    finish(1, 900);
    pass_to(ROOM_PODIUM);
    assert_int_equal(room.players[1].points, 9 + 11);
    assert_int_equal(room.players[0].points, 11 + 1);
}

static void the_farthest_wins_at_outrun(void **state)
{
    (void)state;
    open_room(2);
    assert_int_equal(SAY(0, {"type" : "pick", "level" : "outrun-5"}), ROOM_DONE);
    for (int seat = 0; seat < 2; seat++) {
        RunResult result = {.finished = true, .caught = true, .ticks = 900 + seat, .distance = 700 + seat};
        room_finish(&room, seat, room.stage, &room.level, &result);
    }
    assert_int_equal(room_place(&room, 1), 1);
    assert_int_equal(room_place(&room, 0), 2);
}

static void a_finish_counts_only_on_the_level_and_stage_in_hand(void **state)
{
    (void)state;
    open_room(1);
    RunResult result = {.finished = true, .ticks = 100};
    assert_int_equal(room_finish(&room, 0, room.stage, &(RoomLevel){.id = "02"}, &result), ROOM_OTHER_LEVEL);
    assert_int_equal(SAY(0, {"type" : "pick", "track" : "code", "content" : "00000000000000ff"}), ROOM_DONE);
    assert_int_equal(room_finish(&room, 0, room.stage, &(RoomLevel){.content = 1}, &result), ROOM_OTHER_LEVEL);
    assert_int_equal(room_finish(&room, 0, room.stage - 1, &room.level, &result), ROOM_NOT_NOW);
    assert_int_equal(room_place(&room, 0), 0);
    assert_int_equal(room_finish(&room, 0, room.stage, &(RoomLevel){.content = 255}, &result), ROOM_DONE);
    assert_int_equal(room_place(&room, 0), 1);
    SAY(0, {"type" : "start"});
    assert_int_equal(room_place(&room, 0), 0); // A warm-up is no part of the round.
}

static void the_podium_waits_for_a_run_that_is_being_verified_but_not_for_ever(void **state)
{
    (void)state;
    start_race(2);
    pass_to(ROOM_CLOSING);
    assert_int_equal(room_expect_finish(&room, 0, room.stage), ROOM_DONE);
    pass(5000);
    assert_int_equal(room.phase, ROOM_CLOSING);
    assert_int_equal(finish(1, 100), ROOM_NOT_NOW);
    Room waiting = room;
    room_finish(&room, 0, room.stage, &room.level, &(RunResult){.finished = true, .ticks = 100});
    pass(0);
    assert_int_equal(room.players[0].points, 5);
    room = waiting;
    pass(ROOM_VERIFYING_MS);
    assert_int_equal(room.phase, ROOM_PODIUM);
    room = waiting;
    SAY(0, {"type" : "leave"});
    pass(0);
    assert_int_equal(room.phase, ROOM_PODIUM);
}

static void the_most_votes_choose_the_next_level(void **state)
{
    (void)state;
    start_race(3);
    pass_to(ROOM_PODIUM);
    SAY(0, {"type" : "vote", "choice" : 0});
    for (int i = 0; i < 3; i++) SAY(1, {"type" : "vote", "choice" : 0});
    SAY(1, {"type" : "vote", "choice" : 2});
    assert_int_equal(room_due(&room) - room.now, ROOM_PODIUM_MS);
    SAY(2, {"type" : "vote", "choice" : 2});
    assert_int_equal(room_due(&room) - room.now, ROOM_LAST_LOOK_MS);
    pass_to(ROOM_COUNTDOWN);
    assert_int_equal(mode_of(room.level.id)->kind, MODE_OUTRUN);
}

static void every_choice_is_a_level_and_they_reach_the_last_world(void **state)
{
    (void)state;
    start_race(1);
    bool reaches_last = false;
    for (int round = 0; round < 40; round++) {
        finish(0, 100);
        pass_to(ROOM_PODIUM);
        char id[NAME_SIZE];
        for (int i = 0; i < ROOM_CHOICES; i++) assert_true(level_known_id(room.choices[i].id, id));
        assert_string_not_equal(room.choices[0].id, room.choices[1].id);
        reaches_last |= strcmp(room.choices[0].id, "32") > 0;
        pass_to(ROOM_RACE);
    }
    assert_true(reaches_last);
}

static void a_room_where_nobody_plays_goes_back_to_its_lobby_and_keeps_no_timer(void **state)
{
    (void)state;
    start_race(2);
    pass_to(ROOM_LOBBY);
    assert_int_equal(room_due(&room), 0);
    SAY(0, {"type" : "start"});
    room_drop(&room, 0);
    room_drop(&room, 1);
    assert_int_equal(room_due(&room), 0);
    pass(ROOM_EMPTY_MS);
    assert_int_equal(room.round, 0);
    assert_int_equal(join(7, 1), room_host(&room));
}

static void only_the_host_leads(void **state)
{
    (void)state;
    open_room(2);
    Room before = room;
    assert_int_equal(SAY(1, {"type" : "start"}), ROOM_NOT_HOST);
    assert_int_equal(SAY(1, {"type" : "end"}), ROOM_NOT_HOST);
    assert_int_equal(SAY(1, {"type" : "pick", "level" : "02"}), ROOM_NOT_HOST);
    assert_int_equal(SAY(1, {"type" : "length", "seconds" : 60}), ROOM_NOT_HOST);
    assert_int_equal(SAY(1, {"type" : "remove", "player" : 1, "seat" : 0, "host" : true}), ROOM_NOT_HOST);
    assert_int_equal(SAY(0, {"type" : "pick", "level" : "99"}), ROOM_MALFORMED);
    assert_int_equal(SAY(0, {"type" : "length", "seconds" : 1}), ROOM_MALFORMED);
    assert_memory_equal(&room, &before, sizeof room);
    assert_int_equal(SAY(0, {"type" : "length", "seconds" : 60}), ROOM_DONE);
    assert_int_equal(SAY(0, {"type" : "pick", "level" : "40"}), ROOM_DONE);
    SAY(0, {"type" : "start"});
    pass_to(ROOM_RACE);
    assert_int_equal(room_due(&room) - room.now, 60000);
    assert_int_equal(SAY(0, {"type" : "pick", "level" : "02"}), ROOM_NOT_NOW);
}

static void the_lead_waits_a_moment_for_a_dropped_host_and_passes_at_once_from_one_who_leaves(void **state)
{
    (void)state;
    start_race(3);
    finish(0, 100);
    room_drop(&room, 0);
    assert_int_equal(room_host(&room), 0);
    room_advance(&room, room_due(&room));
    assert_int_equal(room_host(&room), 1);
    assert_int_equal(join(100, 2), 0); // from a reloaded page
    assert_int_equal(room_host(&room), 0);
    assert_int_equal(room_place(&room, 0), 1);
    SAY(0, {"type" : "leave"});
    assert_int_equal(room_host(&room), 1);
    assert_int_equal(join(100, 3), 0);
    assert_int_equal(room_host(&room), 1);
}

static void a_removed_player_stays_out_in_every_tab(void **state)
{
    (void)state;
    open_room(2);
    int seat = join(101, 2);
    assert_int_equal(SAY(0, {"type" : "remove", "player" : 2}), ROOM_DONE);
    assert_false(room_is_here(&room, 1) || room_is_here(&room, seat));
    assert_int_equal(SAY(1, {"type" : "emote", "emote" : 1}), ROOM_NOT_NOW);
    assert_int_equal(try_join(101, 9, &seat), ROOM_REMOVED);
}

static void sixteen_fit_and_a_seat_that_was_left_goes_to_a_newcomer_without_its_points(void **state)
{
    (void)state;
    start_race(ROOM_SEATS);
    int seat;
    finish(5, 100);
    pass_to(ROOM_PODIUM);
    room_drop(&room, 5);
    assert_int_equal(try_join(1, 1, &seat), ROOM_FULL);
    pass(ROOM_GRACE_MS);
    assert_int_equal(join(1, 1), 5);
    assert_int_equal(room.players[5].points + room_place(&room, 5), 0);
    open_room(1);
    for (Hash tab = 2; tab <= ROOM_SEATS_PER_KEY; tab++) join(100, tab);
    assert_int_equal(try_join(100, 9, &seat), ROOM_FULL);
}

static void a_round_that_ran_out_while_the_server_was_down_still_takes_finishes(void **state)
{
    (void)state;
    start_race(2);
    finish(1, 200);
    Millis later = room.now + 200000;
    room_wake(&room, 0, later);
    room_advance(&room, later);
    assert_int_equal(join(101, 1), 1);
    assert_int_equal(room_host(&room), 0);
    assert_int_equal(join(100, 1), 0);
    assert_int_equal(finish(0, 100), ROOM_DONE);
    pass_to(ROOM_PODIUM);
    assert_int_equal(room.players[0].points + room.players[1].points, 5 + 3);
}

static void what_players_see_is_in_the_tables_order_with_names_as_text(void **state)
{
    (void)state;
    start_race(3);
    int seat;
    room_join(&room, &(RoomPlayer){.name = "\"<b>\\"}, &seat);
    finish(seat, 100);
    finish(1, 200);
    Arena arena = {0};
    JsonWriter json = json_writer(&arena);
    room_write(&json, NULL, &room);
    const Json *players = json_member(json_parse(&arena, "", json.text.data, json.text.size, &(Error){0}), "players");
    assert_string_equal(json_member(players->first, "name")->string, "\"<b>\\");
    int order = 0;
    JSON_EACH (player, players) order = order * 10 + (int)json_member(player, "id")->number;
    assert_int_equal(order, 4213);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_is_three_minutes_of_best_runs_and_then_gives_points),
        cmocka_unit_test(the_farthest_wins_at_outrun),
        cmocka_unit_test(a_finish_counts_only_on_the_level_and_stage_in_hand),
        cmocka_unit_test(the_podium_waits_for_a_run_that_is_being_verified_but_not_for_ever),
        cmocka_unit_test(the_most_votes_choose_the_next_level),
        cmocka_unit_test(every_choice_is_a_level_and_they_reach_the_last_world),
        cmocka_unit_test(a_room_where_nobody_plays_goes_back_to_its_lobby_and_keeps_no_timer),
        cmocka_unit_test(only_the_host_leads),
        cmocka_unit_test(the_lead_waits_a_moment_for_a_dropped_host_and_passes_at_once_from_one_who_leaves),
        cmocka_unit_test(a_removed_player_stays_out_in_every_tab),
        cmocka_unit_test(sixteen_fit_and_a_seat_that_was_left_goes_to_a_newcomer_without_its_points),
        cmocka_unit_test(a_round_that_ran_out_while_the_server_was_down_still_takes_finishes),
        cmocka_unit_test(what_players_see_is_in_the_tables_order_with_names_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
