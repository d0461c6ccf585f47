#include "game/career/best_runs.h"
#include "game/career/finishes.h"
#include "game/career/outdated.h"
#include "game/career/progress.h"
#include "game/career/riders.h"
#include "game/career/shelves.h"
#include "game/career/world_run.h"
#include "game/run/loaded_level.h"
#include "save/store/tracks.h"
#include "tests/support/disk.h"

#include <string.h>

/// Only what the rules read of a course.
static Course course = {.level.target_score = 1000, .coin_count = 5, .vehicles_used = 1 << VEHICLE_BIKE};

static Replay *run_of(StoreRig *bench, const char *level, int ticks, int score)
{
    return made_up_run(&bench->arena, level, ticks, score, 4);
}

static RunOutcome finish(StoreRig *bench, Replay *replay)
{
    course.content_hash = replay->content;
    course.level.medals = (Medals){.bronze = 100, .silver = 80, .gold = 60, .author = 40};
    replay->seal = replay_seal(replay);
    return progress_record_run(bench->store, &course, replay);
}

static void a_time_earns_the_best_medal_that_it_meets(void **state)
{
    (void)state;
    Medals medals = {.bronze = 100, .silver = 80, .gold = 60};
    assert_int_equal(medal_for_time(&medals, 101), MEDAL_NONE);
    assert_int_equal(medal_for_time(&medals, 100), MEDAL_BRONZE);
    assert_int_equal(medal_for_time(&medals, 61), MEDAL_SILVER);
    assert_int_equal(medal_for_time(&medals, 1), MEDAL_GOLD);
    assert_int_equal(medal_for_time(&(Medals){0}, 0), MEDAL_NONE);
    assert_int_equal(medal_to_aim_for(&medals, 101), MEDAL_BRONZE);
    assert_int_equal(medal_to_aim_for(&medals, 80), MEDAL_GOLD);
    assert_int_equal(medal_to_aim_for(&medals, 60), MEDAL_NONE);
}

static void the_author_medal_needs_the_starter_and_todays_rules(void **state)
{
    StoreRig *bench = *state;
    Replay *old = run_of(bench, "01", 30, 0), *upgraded = run_of(bench, "01", 30, 0);
    old->sim = 1;
    upgraded->setup.loadout.upgrades[VEHICLE_BIKE][UPGRADE_ENGINE] = 1;
    assert_int_equal(finish(bench, old).medal, MEDAL_NONE);
    Replay *escaped = run_of(bench, "01", 31, 0);
    escaped->boss_escaped = true;
    assert_int_equal(finish(bench, escaped).medal, MEDAL_BRONZE);
    assert_int_equal(finish(bench, upgraded).medal, MEDAL_GOLD);
    assert_int_equal(finish(bench, run_of(bench, "01", 40, 0)).medal, MEDAL_AUTHOR);
}

static void a_finish_opens_the_next_level_and_no_more(void **state)
{
    StoreRig *bench = *state;
    assert_true(campaign_is_unlocked(store_view(bench->store), "01"));
    assert_false(campaign_is_unlocked(store_view(bench->store), "02"));
    finish(bench, run_of(bench, "01", 200, 0));
    assert_true(campaign_is_unlocked(store_view(bench->store), "02"));
    assert_false(campaign_is_unlocked(store_view(bench->store), "03"));
    finish(bench, run_of(bench, "01", 190, 0));
    assert_false(campaign_is_unlocked(store_view(bench->store), "03"));
}

static void the_suggested_level_is_the_first_that_is_neither_finished_nor_skipped(void **state)
{
    StoreRig *bench = *state;
    char name[NAME_SIZE];
    assert_string_equal(campaign_suggested_level(store_view(bench->store), name), "01");
    assert_string_equal(campaign_next_level(store_view(bench->store), "01", name), "");
    finish(bench, run_of(bench, "01", 200, 0));
    assert_true(campaign_skip(bench->store, "02"));
    assert_string_equal(campaign_suggested_level(store_view(bench->store), name), "03");
    assert_string_equal(campaign_next_level(store_view(bench->store), "01", name), "02");
    assert_int_equal(campaign_world("08"), 1);
    assert_int_equal(campaign_world("09"), 2);
    assert_int_equal(campaign_world("daily-2027-01-01"), 0);
}

static void the_best_replay_is_the_fastest_on_todays_level_and_heads_the_list(void **state)
{
    StoreRig *bench = *state;
    assert_string_equal(best_runs_latest_level(store_view(bench->store), ""), "");
    // A made-up run is of a level that has since changed, but an upgraded one is filed under today's.
    finish(bench, run_of(bench, "01", 70, 100));
    Replay *upgraded = run_of(bench, "01", 80, 0);
    upgraded->setup.loadout.upgrades[VEHICLE_BIKE][UPGRADE_ENGINE] = 1;
    Id fastest = finish(bench, upgraded).replay;
    test_clock++;
    finish(bench, run_of(bench, "01", 90, 0));
    test_clock++;
    finish(bench, run_of(bench, "02", 50, 0));
    const Save *save = store_view(bench->store);
    assert_int_equal(best_runs_of_level(save, "01", 0), fastest);
    assert_int_equal(best_runs_of_level(save, "03", 0), 0);
    assert_string_equal(best_runs_latest_level(save, ""), "02");
    int count = 0;
    assert_int_equal(shelves_replays(&bench->arena, save, (ReplayFilter){.level = "01"}, &count)->entry->id, fastest);
    assert_int_equal(count, 3);
}

static void a_locked_level_reached_by_a_link_keeps_its_record_but_opens_nothing(void **state)
{
    StoreRig *bench = *state;
    RunOutcome outcome = finish(bench, run_of(bench, "02", 50, 0));
    const Save *save = store_view(bench->store);
    assert_true(outcome.records.best_time);
    assert_false(campaign_is_unlocked(save, "02") || campaign_is_unlocked(save, "03"));
}

static void time_and_score_are_separate_bests(void **state)
{
    StoreRig *bench = *state;
    RunOutcome first = finish(bench, run_of(bench, "01", 70, 100));
    assert_true(first.records.best_time && first.records.best_score && first.new_medal);
    assert_int_equal(first.records.previous_ticks, 0);

    RunOutcome second = finish(bench, run_of(bench, "01", 90, 500));
    assert_true(!second.records.best_time && second.records.best_score && !second.new_medal);
    assert_int_equal(second.medal, MEDAL_BRONZE);
    assert_int_equal(second.records.previous_ticks, 70);

    for (int score = 0; score < 8; score++)
        assert_false(finish(bench, run_of(bench, "01", 70, score)).records.best_time);
    const Record *record = records_best(store_view(bench->store), "01", course.content_hash);
    assert_int_equal(record->ticks_replay, first.replay);
    assert_int_equal(record->score_replay, second.replay);
    assert_int_equal(finishes_medal(store_view(bench->store), "01"), MEDAL_SILVER);
}

static void a_change_of_physics_or_level_starts_a_new_record_and_keeps_the_rest(void **state)
{
    StoreRig *bench = *state;
    Replay *other_physics = run_of(bench, "01", 50, 900), *other_level = run_of(bench, "01", 55, 900);
    other_physics->sim = SIM_VERSION + 1;
    other_level->content++;
    Id old_best = finish(bench, other_physics).replay;
    finish(bench, other_level);

    RunOutcome outcome = finish(bench, run_of(bench, "01", 95, 1));
    assert_true(outcome.records.best_time && !outcome.new_medal);
    const Save *save = store_view(bench->store);
    assert_int_equal(records_best(save, "01", course.content_hash)->ticks, 95);
    assert_int_equal(records_outdated(save, "01", course.content_hash)->ticks, 50);
    assert_int_equal(finishes_medal(save, "01"), MEDAL_GOLD);
    assert_int_equal(progress_coins(save), 12);
    RecordHolders holders = replay_list_holders(&bench->arena, save);
    assert_true(id_set_has(&holders.runs, old_best));
}

/// A run on level 01 as it ships, with the bike's engine at this level.
static Replay *tuned_up(StoreRig *bench, int engine, int ticks)
{
    Error error;
    Setup setup = setup_for_level("01");
    Replay *replay = run_of(bench, "01", ticks, 0);
    setup.loadout.upgrades[VEHICLE_BIKE][UPGRADE_ENGINE] = engine;
    setup.loadout.upgrades[VEHICLE_CAR][UPGRADE_GRIP] = 1; // which this level never rides
    LoadedLevel *loaded = level_load(&setup, &error);
    replay->setup = setup;
    replay->content = loaded->course->content_hash;
    level_unload(loaded);
    return replay;
}

static void garage_vehicles_share_a_record_that_names_them_and_leave_the_starters_alone(void **state)
{
    StoreRig *bench = *state;
    assert_true(finish(bench, tuned_up(bench, 0, 90)).records.best_time);
    Course starters = course;
    assert_false(finish(bench, tuned_up(bench, 1, 95)).records.best_time);
    assert_string_equal(records_best(store_view(bench->store), "01", starters.content_hash)->ticks_loadout, "");
    assert_int_equal(finish(bench, tuned_up(bench, 2, 50)).records.previous_ticks, 90);
    assert_false(finish(bench, tuned_up(bench, 3, 50)).records.best_time);
    assert_true(finish(bench, tuned_up(bench, 0, 80)).records.best_time);

    const Save *save = store_view(bench->store);
    assert_int_equal(rows_in(bench->store, TABLE_RECORDS), 2);
    assert_string_equal(records_best(save, "01", starters.content_hash)->ticks_loadout, "bike:200");
    assert_int_equal(records_on_starters(save, "01", starters.content_hash)->ticks, 80);
    assert_null(records_outdated(save, "01", starters.content_hash));
}

static void a_goal_is_met_within_one_ranked_run_and_then_kept(void **state)
{
    StoreRig *bench = *state;
    Replay *assisted = made_up_run(&bench->arena, "01", 70, 1000, 5);
    assisted->marks = MARK_ASSISTED;
    assert_int_equal(finish(bench, assisted).new_goals, 0);
    for (int i = 0; i < 2; i++) assert_int_equal(finish(bench, run_of(bench, "01", 70, 999)).new_goals, 0);
    assert_int_equal(finish(bench, run_of(bench, "01", 70, 1000)).new_goals, GOAL_SCORE);
    assert_int_equal(finish(bench, made_up_run(&bench->arena, "01", 70, 2000, 5)).new_goals, GOAL_COINS);
    Replay *with_carrot = made_up_run(&bench->arena, "01", 80, 0, 0);
    with_carrot->feats[FEAT_CARROTS] = 1;
    assert_int_equal(finish(bench, with_carrot).new_goals, GOAL_CARROT);
    finish(bench, run_of(bench, "01", 60, 0));
    must_sync(bench->store);
    reopen(bench);
    assert_int_equal(finishes_goals(store_view(bench->store), "01"), GOAL_SCORE | GOAL_COINS | GOAL_CARROT);
}

static void a_skip_opens_the_next_level_once_in_a_world(void **state)
{
    StoreRig *bench = *state;
    assert_false(campaign_skip(bench->store, "02") || campaign_skip(bench->store, "storm"));
    assert_true(campaign_skip(bench->store, "01"));
    must_sync(bench->store);
    reopen(bench);
    const Save *save = store_view(bench->store);
    assert_true(campaign_is_unlocked(save, "02") && !campaign_is_unlocked(save, "03"));
    assert_false(finishes_has(save, "01") || campaign_skip(bench->store, "02"));
    finish(bench, run_of(bench, "01", 70, 0));
    assert_false(campaign_skip(bench->store, "02"));
}

static void each_world_has_a_skip_and_the_last_level_has_none(void **state)
{
    StoreRig *bench = *state;
    record_run(bench->store, "07", 70, 0, 0);
    assert_false(campaign_skip(bench->store, "07"));
    assert_true(campaign_skip(bench->store, "08") && campaign_skip(bench->store, "09"));
    assert_false(campaign_skip(bench->store, "10"));
    record_run(bench->store, "39", 70, 0, 0);
    assert_false(campaign_skip(bench->store, "40"));
}

static void unranked_runs_are_filed_and_earn_nothing(void **state)
{
    StoreRig *bench = *state;
    static const Asset tuned = {"vehicles/bike.json", "{}", 2};
    Replay *runs[5];
    for (int i = 0; i < COUNT_OF(runs); i++) runs[i] = run_of(bench, "01", 30, i);
    runs[0]->rider = RIDER_EXPERT;
    runs[1]->marks = MARK_TAKEN_OVER;
    runs[2]->marks = MARK_RETUNED;
    runs[3]->setup.tuning = (AssetList){&tuned, 1};
    runs[4]->result.finished = false;
    for (int i = 0; i < COUNT_OF(runs); i++) {
        RunOutcome outcome = finish(bench, runs[i]);
        assert_false(outcome.records.best_time || outcome.medal || outcome.coins || outcome.can_double);
        assert_true(has_replay(bench->store, outcome.replay));
    }
    assert_int_equal(earned(bench->store) + rows_in(bench->store, TABLE_RECORDS), 0);
    assert_false(finishes_has(store_view(bench->store), "01"));
}

static void an_assisted_run_opens_the_next_level_but_sets_no_record(void **state)
{
    StoreRig *bench = *state;
    Replay *replay = run_of(bench, "01", 30, 0);
    replay->marks = MARK_ASSISTED;
    RunOutcome outcome = finish(bench, replay);
    assert_true(campaign_is_unlocked(store_view(bench->store), "02"));
    assert_int_equal(outcome.coins, 4);
    assert_int_equal(finishes_medal(store_view(bench->store), "01"), MEDAL_NONE);
    assert_null(records_best(store_view(bench->store), "01", course.content_hash));
}

static void a_custom_level_has_a_record_but_pays_no_coins(void **state)
{
    StoreRig *bench = *state;
    RunOutcome outcome = finish(bench, run_of(bench, "", 30, 0));
    assert_true(outcome.records.best_time);
    assert_int_equal(earned(bench->store), 0);
}

static void coins_double_once_even_through_a_copy_of_the_outcome(void **state)
{
    StoreRig *bench = *state;
    RunOutcome outcome = finish(bench, run_of(bench, "01", 30, 0)), copy = outcome;
    assert_true(progress_double_coins(bench->store, &outcome));
    assert_false(progress_double_coins(bench->store, &outcome));
    assert_false(progress_double_coins(bench->store, &copy));
    assert_int_equal(progress_coins(store_view(bench->store)), 8);
}

static void a_replay_is_outdated_once_the_physics_or_its_level_changes(void **state)
{
    (void)state;
    Error error;
    Setup setup = setup_for_level("01");
    LoadedLevel *loaded = level_load(&setup, &error);
    assert_non_null(loaded);
    Hash content = loaded->course->content_hash;
    level_unload(loaded);
    assert_false(replay_is_outdated(
        &(ReplayEntry){.level = "01", .sim = level_usual_rules("01")->version, .content = content, .stock = true}));
    assert_true(replay_is_outdated(
        &(ReplayEntry){.level = "01", .sim = level_usual_rules("01")->version + 1, .content = content, .stock = true}));
    assert_true(replay_is_outdated(
        &(ReplayEntry){.level = "01", .sim = level_usual_rules("01")->version, .content = content + 1, .stock = true}));
    assert_false(replay_is_outdated(&(ReplayEntry){.level = "", .sim = SIM_VERSION, .content = 1}));
}

static RunOutcome outrun(StoreRig *bench, const char *level, int ticks, int distance)
{
    Replay *run = run_of(bench, level, ticks, 0);
    run->result.distance = distance;
    run->result.caught = true;
    return finish(bench, run);
}

static void outrun_opens_after_the_third_level_and_its_record_is_the_distance(void **state)
{
    StoreRig *bench = *state;
    finish(bench, run_of(bench, "01", 90, 0));
    finish(bench, run_of(bench, "02", 90, 0));
    assert_false(campaign_is_unlocked(store_view(bench->store), "outrun-7"));
    finish(bench, run_of(bench, "03", 90, 0));
    assert_true(campaign_is_unlocked(store_view(bench->store), "outrun-7"));
    assert_true(outrun(bench, "outrun-20270314", 300, 900).records.best_time);
    assert_true(outrun(bench, "outrun-7", 500, 1400).records.best_time);
    RunOutcome quick = outrun(bench, "outrun-20270314", 100, 300);
    assert_true(!quick.records.best_time && quick.records.previous_distance == 1400);
    assert_int_equal(records_distance(store_view(bench->store), "outrun-20270314"), 900);
    assert_int_equal(rows_in(bench->store, TABLE_RECORDS), 3);
}

static void the_furthest_run_keeps_its_record_through_a_tie_and_its_replay_for_good(void **state)
{
    StoreRig *bench = *state;
    Id furthest = outrun(bench, "outrun-20270314", 300, 900).replay;
    for (int i = 1; i <= RECENT_REPLAYS + 1; i++) {
        test_clock++;
        assert_false(outrun(bench, "outrun-20270314", 300 + i, i % 2 ? 900 : 100).records.best_time);
    }
    must_sync(bench->store);
    reopen(bench);
    assert_int_equal(best_runs_of_level(store_view(bench->store), "outrun-20270314", 0), furthest);
    assert_int_equal(best_runs_of_level(store_view(bench->store), "", 0), 0);
    assert_true(has_replay(bench->store, furthest));
}

static void being_caught_wins_no_medal_opens_no_level_and_is_a_best_only_past_an_earlier_distance(void **state)
{
    StoreRig *bench = *state;
    RunOutcome first = outrun(bench, "01", 10, 50);
    assert_true(!first.records.best_time && first.medal == MEDAL_NONE);
    assert_false(campaign_is_unlocked(store_view(bench->store), "02"));
    assert_true(outrun(bench, "01", 30, 80).records.best_time);
    Id sooner = outrun(bench, "01", 20, 80).replay;
    outrun(bench, "01", 25, 80);
    assert_int_equal(best_runs_of_level(store_view(bench->store), "01", 0), sooner);
    assert_int_equal(rows_in(bench->store, TABLE_SECTORS), 0);
    RunOutcome whole = finish(bench, run_of(bench, "01", 90, 0));
    assert_true(whole.records.best_time && whole.records.previous_ticks == 0);
    assert_false(outrun(bench, "01", 40, 99).records.best_time);
    assert_int_equal(best_runs_of_level(store_view(bench->store), "01", 0), whole.replay);
}

static void only_an_open_mission_is_done_and_its_look_is_worn_only_then(void **state)
{
    StoreRig *bench = *state;
    int count = 0, open[ACTIVE_MISSIONS];
    const Mission *missions = missions_all(&count);
    assert_int_equal(count, 42);
    store_set_setting(bench->store, "look.trail", "\"flips-2\"");
    assert_null(missions_worn(store_view(bench->store), REWARD_TRAIL));
    Replay *run = run_of(bench, "01", 90, 0), *tuned = run_of(bench, "01", 91, 0);
    run->feats[FEAT_FLIPS] = tuned->feats[FEAT_FLIPS] = 2;
    run->feats[FEAT_FRONTFLIPS] = 1;
    tuned->marks = MARK_RETUNED;
    assert_int_equal(finish(bench, tuned).mission_count, 0);
    assert_int_equal(finish(bench, run).mission_count, 1);
    assert_ptr_equal(missions_worn(store_view(bench->store), REWARD_TRAIL), &missions[0]);
    assert_int_equal(missions_open(store_view(bench->store), open), ACTIVE_MISSIONS);
    assert_true(open[0] == 1 && open[2] == 3);

    Store *elsewhere = disk_open(bench->disk);
    must_sync(bench->store);
    must_sync(elsewhere);
    assert_true(mission_is_done(store_view(elsewhere), &missions[0]));
    store_free(elsewhere);
}

static RunOutcome take_carrot(StoreRig *bench, const char *level)
{
    Replay *run = run_of(bench, level, 90, 0);
    run->feats[FEAT_CARROTS] = 1;
    return finish(bench, run);
}

static void campaign_carrots_open_riders_and_the_choice_reaches_another_device(void **state)
{
    StoreRig *bench = *state;
    store_set_setting(bench->store, "look.rider", "\"moose\"");
    take_carrot(bench, "daily-2027-01-01");
    for (int carrots = 1; carrots <= 40; carrots++) {
        char level[NAME_SIZE];
        campaign_level_id(1 + (carrots - 1) / LEVELS_IN_A_WORLD, (carrots - 1) % LEVELS_IN_A_WORLD, level);
        int opened = carrots == 3 ? 1 : carrots == 10 ? 2 : carrots == 20 ? 3 : carrots == 32 ? 4 : 0;
        assert_int_equal(take_carrot(bench, level).new_rider, opened);
        assert_int_equal(take_carrot(bench, level).new_rider, 0);
        assert_int_equal(riders_carrots(store_view(bench->store)), carrots);
        assert_int_equal(riders_worn(store_view(bench->store)), carrots < 10 ? 0 : 2);
    }
    Store *elsewhere = disk_open(bench->disk);
    must_sync(bench->store);
    must_sync(elsewhere);
    assert_int_equal(riders_worn(store_view(elsewhere)), 2);
    store_set_setting(elsewhere, "look.rider", "\"walrus\"");
    assert_int_equal(riders_worn(store_view(elsewhere)), 0);
    store_free(elsewhere);
}

static void a_mission_that_names_a_world_is_done_only_there(void **state)
{
    StoreRig *bench = *state;
    Save save = {.arena = &bench->arena}, gains = save;
    int places[ACTIVE_MISSIONS];
    for (const Mission *mission = missions_all(&(int){0}); strcmp(mission->id, "carrots-world-2") != 0; mission++)
        save_put(&save, TABLE_MISSIONS, &(FinishedMission){mission->id});
    Replay *harbour = run_of(bench, "08", 90, 0), *canyon = run_of(bench, "09", 90, 0);
    harbour->feats[FEAT_CARROTS] = canyon->feats[FEAT_CARROTS] = 1;
    assert_int_equal(missions_complete(&save, harbour, &gains, places), 0);
    assert_int_equal(missions_complete(&save, canyon, &gains, places), 1);
}

static void a_world_run_sets_a_record_after_its_eighth_level_and_ends_at_any_other_run(void **state)
{
    StoreRig *bench = *state;
    for (int strays = 1; strays >= 0; strays--) {
        WorldRun run = world_run_start(store_view(bench->store), 2, 1000);
        for (int i = 1; i <= LEVELS_IN_A_WORLD && run.world != 0; i++) {
            Replay *replay = run_of(bench, strays && i == 5 ? "01" : run.level, 90, 0);
            replay->seal = replay_seal(replay);
            world_run_note(&run, bench->store, replay, 1000 + 100 * i);
        }
        assert_int_equal(world_run_best(store_view(bench->store), 2), strays ? 0 : 800);
    }
}

static void each_sector_keeps_its_best_from_any_ranked_run(void **state)
{
    StoreRig *bench = *state;
    static const int32_t passed[][2] = {{30, 100}, {40, 90}, {5, 10}};
    Replay *run = NULL;
    for (int i = 0; i < COUNT_OF(passed); i++) {
        run = run_of(bench, "01", passed[i][1], 0);
        run->checkpoints = passed[i];
        run->checkpoint_count = 1;
        run->marks = i == 2 ? MARK_PRACTICE : 0;
        finish(bench, run);
    }
    must_sync(bench->store);
    reopen(bench);
    for (int i = 0; i < 2; i++) {
        const SectorBest *best = save_find(store_view(bench->store), TABLE_SECTORS, &(SectorBest){run->content, i, 0});
        assert_int_equal(best->ticks, i == 0 ? 30 : 50);
    }
}

static void coins_that_two_devices_spent_are_paid_off_and_each_run_says_so(void **state)
{
    StoreRig *bench = *state;
    record_run(bench->store, "01", 90, 0, 6);
    must_sync(bench->store);
    Disk *disk = disk_copy(bench->disk);
    Store *other = disk_open(disk);
    assert_true(store_spend(bench->store, "one", 6) && store_spend(other, "another", 6));
    assert_true(merge_mirror(bench->store, export_of(other, &bench->arena)));
    assert_int_equal(must_sync(bench->store), NOTICE_OVERSPENT);
    static const int paid[] = {0, 2, 4}, owed[] = {2, 0, 0};
    for (int i = 0; i < COUNT_OF(paid); i++) {
        int64_t before = progress_coins(store_view(bench->store));
        RunOutcome outcome = finish(bench, run_of(bench, "01", 90, i));
        assert_int_equal(progress_coins(store_view(bench->store)) - before, paid[i]);
        assert_true(outcome.coins == paid[i] && outcome.owed == owed[i] && outcome.can_double == (paid[i] == 4));
        assert_string_equal(outcome.unpaid ? outcome.unpaid : "", paid[i] < 4 ? REASON_OVERSPENT : "");
    }
    assert_int_equal(must_sync(bench->store), 0);
    store_free(other);
    disk_free(disk);
}

static void a_run_has_a_reason_exactly_when_its_coins_miss_the_wallet(void **state)
{
    StoreRig *bench = *state;
    static const char *const levels[] = {"01", "30", "", "dash", "daily-2027-01-01", "outrun-7"};
    enum { MARK_SETS = 16, UNFINISHED = MARK_SETS, BY_A_BOT, NO_COINS, KINDS };
    for (int i = 0; i < COUNT_OF(levels) * KINDS; i++) {
        int kind = i % KINDS;
        Replay *run = run_of(bench, levels[i / KINDS], 90, i);
        run->marks = kind < MARK_SETS ? (uint32_t)kind : kind == NO_COINS ? MARK_PRACTICE : 0;
        run->result.finished = kind != UNFINISHED;
        if (kind == BY_A_BOT) run->rider = RIDER_EXPERT;
        if (kind == NO_COINS) run->result.coins = 0;
        int64_t before = progress_coins(store_view(bench->store));
        RunOutcome outcome = finish(bench, run);
        assert_int_equal(progress_coins(store_view(bench->store)) - before, outcome.coins);
        assert_int_equal(outcome.unpaid != NULL, outcome.coins < run->result.coins);
    }
}

static void any_finish_or_track_ends_being_a_newcomer_and_a_friends_replay_does_not(void **state)
{
    StoreRig *bench = *state;
    static const char *const levels[] = {"daily-2020-01-01", "outrun-7", "", "30", NULL};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        store_free(bench->store);
        bench->store = disk_store(bench->disk);
        must_import(bench->store, replay_write(&bench->arena, run_of(bench, "01", 90, 0)).data);
        assert_true(progress_is_newcomer(store_view(bench->store)));
        if (levels[i] != NULL)
            finish(bench, run_of(bench, levels[i], 90, 0));
        else
            store_put_track(bench->store, &(Draft){0}, (TrackEntry){.name = "Sent"}, "track", &(Error){0});
        assert_false(progress_is_newcomer(store_view(bench->store)));
    }
    reopen(bench);
    assert_true(campaign_skip(bench->store, "01"));
    assert_false(progress_is_newcomer(store_view(bench->store)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_time_earns_the_best_medal_that_it_meets),
        STORE_TEST(the_author_medal_needs_the_starter_and_todays_rules),
        STORE_TEST(a_finish_opens_the_next_level_and_no_more),
        STORE_TEST(the_suggested_level_is_the_first_that_is_neither_finished_nor_skipped),
        STORE_TEST(the_best_replay_is_the_fastest_on_todays_level_and_heads_the_list),
        STORE_TEST(a_locked_level_reached_by_a_link_keeps_its_record_but_opens_nothing),
        STORE_TEST(time_and_score_are_separate_bests),
        STORE_TEST(a_change_of_physics_or_level_starts_a_new_record_and_keeps_the_rest),
        STORE_TEST(garage_vehicles_share_a_record_that_names_them_and_leave_the_starters_alone),
        STORE_TEST(a_goal_is_met_within_one_ranked_run_and_then_kept),
        STORE_TEST(a_skip_opens_the_next_level_once_in_a_world),
        STORE_TEST(each_world_has_a_skip_and_the_last_level_has_none),
        STORE_TEST(unranked_runs_are_filed_and_earn_nothing),
        STORE_TEST(an_assisted_run_opens_the_next_level_but_sets_no_record),
        STORE_TEST(a_custom_level_has_a_record_but_pays_no_coins),
        STORE_TEST(coins_double_once_even_through_a_copy_of_the_outcome),
        cmocka_unit_test(a_replay_is_outdated_once_the_physics_or_its_level_changes),
        STORE_TEST(outrun_opens_after_the_third_level_and_its_record_is_the_distance),
        STORE_TEST(the_furthest_run_keeps_its_record_through_a_tie_and_its_replay_for_good),
        STORE_TEST(being_caught_wins_no_medal_opens_no_level_and_is_a_best_only_past_an_earlier_distance),
        STORE_TEST(only_an_open_mission_is_done_and_its_look_is_worn_only_then),
        STORE_TEST(campaign_carrots_open_riders_and_the_choice_reaches_another_device),
        STORE_TEST(a_mission_that_names_a_world_is_done_only_there),
        STORE_TEST(a_world_run_sets_a_record_after_its_eighth_level_and_ends_at_any_other_run),
        STORE_TEST(each_sector_keeps_its_best_from_any_ranked_run),
        STORE_TEST(coins_that_two_devices_spent_are_paid_off_and_each_run_says_so),
        STORE_TEST(a_run_has_a_reason_exactly_when_its_coins_miss_the_wallet),
        STORE_TEST(any_finish_or_track_ends_being_a_newcomer_and_a_friends_replay_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
