// The rules of the server's boards.

#include "tests/support/riding.h"

#include "server/boards.h"

enum { DAY = 24 * 60 * 60, NEW_YEAR = 1798761600 }; // s; the start of 2027 in UTC

static int sign(int64_t value)
{
    return (value > 0) - (value < 0);
}

static void merit_orders_runs_as_the_records_do(void **state)
{
    (void)state;
    const RunResult runs[] = {
        {.finished = true, .ticks = 1},
        {.finished = true, .ticks = BOARD_MOST_TICKS},
        {.finished = true, .ticks = 500, .distance = 90},
        {.finished = true, .ticks = 500, .distance = 20000, .caught = true},
        {.finished = true, .ticks = BOARD_MOST_TICKS, .distance = 301, .caught = true},
        {.finished = true, .ticks = 499, .distance = 300, .caught = true},
        {.finished = true, .ticks = 500, .distance = 300, .caught = true},
        {.finished = true, .ticks = 9, .distance = 0, .caught = true},
    };
    for (const RunResult *a = runs; a < runs + COUNT_OF(runs); a++)
        for (const RunResult *b = runs; b < runs + COUNT_OF(runs); b++)
            assert_int_equal(sign((int64_t)board_merit(a) - board_merit(b)), sign(result_compare(a, b)));
}

/// The code with which a board refuses a short ride on this setup at a moment, or "". It also writes the board's name.
static const char *refusal_at(Setup setup, int64_t seconds, char board[BOARD_NAME_SIZE])
{
    Arena arena = {0};
    Ride *ride = ride_new((SessionListener){0});
    assert_true(ride_open(ride, &setup, &(Error){0}));
    riding_hold(ride, THROTTLE, 5);
    Text text = replay_write(&arena, ride_replay(ride));
    Verification *verification = verify_start("run", text.data, text.size, (AssetList){0});
    verify_work(verification, NO_DEADLINE);
    const char *code = board_judge(&arena, verification, seconds).code;
    assert_true(board_of_run(verification->replay, board));
    verify_free(verification);
    ride_free(ride);
    arena_free(&arena);
    return code ? code : "";
}

static void a_daily_board_takes_runs_from_midnight_to_midnight(void **state)
{
    (void)state;
    char board[BOARD_NAME_SIZE], expected[BOARD_NAME_SIZE];
    Setup daily = setup_for_level("daily-2027-01-01");
    assert_string_equal(refusal_at(daily, NEW_YEAR - 1, board), "other-day");
    assert_string_equal(refusal_at(daily, NEW_YEAR, board), "");
    assert_string_equal(refusal_at(daily, NEW_YEAR + DAY - 1, board), "");
    assert_string_equal(refusal_at(daily, NEW_YEAR + DAY, board), "other-day");
    assert_true(board_of_level(daily.level, expected));
    assert_string_equal(board, expected);
}

static void only_the_vehicles_that_a_level_rides_must_be_starters(void **state)
{
    (void)state;
    char board[BOARD_NAME_SIZE], expected[BOARD_NAME_SIZE];
    assert_true(board_of_level("01", expected));
    Setup setup = setup_for_level("01");
    setup.loadout.upgrades[VEHICLE_CAR][0] = 3;
    setup.loadout.paints[VEHICLE_BIKE] = 2;
    assert_string_equal(refusal_at(setup, NEW_YEAR, board), "");
    assert_string_equal(board, expected);
    setup.loadout.upgrades[VEHICLE_BIKE][0] = 1;
    assert_string_equal(refusal_at(setup, NEW_YEAR, board), "vehicles");
}

static void each_version_of_the_rules_has_a_board_of_its_own(void **state)
{
    (void)state;
    char old[BOARD_NAME_SIZE], newest[BOARD_NAME_SIZE];
    Setup setup = setup_for_level("01");
    setup.sim = 1;
    assert_string_equal(refusal_at(setup, NEW_YEAR, old), "");
    assert_true(board_of_level("01", newest));
    assert_string_not_equal(old, newest);
    assert_false(board_of_level("outrun-7", newest));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(merit_orders_runs_as_the_records_do),
        cmocka_unit_test(a_daily_board_takes_runs_from_midnight_to_midnight),
        cmocka_unit_test(only_the_vehicles_that_a_level_rides_must_be_starters),
        cmocka_unit_test(each_version_of_the_rules_has_a_board_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
