#include "game/career/progress.h"

#include "game/career/campaign.h"
#include "game/career/finishes.h"
#include "game/career/loadout.h"
#include "game/career/riders.h"
#include "game/run/loaded_level.h"
#include "game/run/worlds.h"
#include "save/tables/ledger.h"
#include "sim/bullets/duel.h"
#include "sim/course/item.h"
#include "sim/tick.h"

int64_t progress_coins(const Save *save)
{
    return ledger_wallet(save);
}

bool progress_is_newcomer(const Save *save)
{
    static const TableName signs[] = {TABLE_FINISHES, TABLE_RECORDS, TABLE_DISTANCES, TABLE_SKIPS, TABLE_TRACKS};
    for (int i = 0; i < COUNT_OF(signs); i++)
        if (save->tables[signs[i]].count > 0) return false;
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS)
        if (entry->own) return false;
    return true;
}

/// An assist costs the record, the medal and the goals, but not the way forward. Anything that the player did not ride
/// from the start, or rode on a level or tuning of their own making, earns nothing.
static const char *reason_to_earn_nothing(const Replay *replay)
{
    if (!mode_of(replay->setup.level)->pays) return REASON_CUSTOM_TRACK;
    if (!replay->result.finished) return REASON_UNFINISHED;
    Replay unassisted = *replay;
    unassisted.marks &= ~(uint32_t)MARK_ASSISTED;
    return origin_unranked_reason(&unassisted);
}

static void advance(const Save *save, const Replay *replay, unsigned goals, Save *gains, RunOutcome *outcome)
{
    const char *level = replay->setup.level;
    outcome->mission_count = missions_complete(save, replay, gains, outcome->missions);
    outcome->coins = replay->result.coins;
    outcome->can_double = outcome->coins > 0;
    if (!mode_of(level)->keeps_finishes || replay->result.caught) return;
    // A challenge link can lead to a locked level, but not past the ones before it.
    outcome->is_locked = !campaign_is_unlocked(save, level);
    if (outcome->is_locked) {
        outcome->medal = MEDAL_NONE;
        return;
    }
    outcome->new_medal = outcome->medal > finishes_medal(save, level);
    outcome->new_goals = goals & ~finishes_goals(save, level);
    Finish finish = {level, outcome->medal, (goals & GOAL_SCORE) != 0, (goals & GOAL_COINS) != 0,
                     (goals & GOAL_CARROT) != 0};
    save_put(gains, TABLE_FINISHES, &finish);
}

/// A challenge can lead to a level as it once was, whose medals and goals were easier.
static bool can_win_medals(const Replay *replay)
{
    return replay_unranked_reason(replay) == NULL && level_is_usually_on(replay->setup.level, replay->sim);
}

/// A file does not say whether the boss got away, so the run is ridden again.
static bool boss_escapes(const Course *course, const Replay *replay)
{
    World *world = world_new();
    world_start(world, course);
    for (int tick = 0; tick < replay->result.ticks; tick++) world_step(world, course, replay->inputs[tick]);
    bool escapes = duel_is_lost(world, course);
    world_free(world);
    return escapes;
}

bool course_has_boss(const Course *course)
{
    for (int i = 0; i < course->item_count; i++)
        if (course->items[i].kind == &item_boss) return true;
    return false;
}

Medal progress_medal_of(const Save *save, const Course *course, const Replay *replay)
{
    const char *level = replay->setup.level;
    bool is_locked = mode_of(level)->keeps_finishes && !campaign_is_unlocked(save, level);
    if (is_locked || !can_win_medals(replay) || replay->content != course->content_hash) return MEDAL_NONE;
    Arena scratch = {0};
    bool is_garage = loadout_write(&scratch, &replay->setup.loadout, course->vehicles_used)[0] != '\0';
    arena_free(&scratch);
    Replay run = *replay;
    if (medal_for_run(course, &run, is_garage) > MEDAL_BRONZE && course_has_boss(course))
        run.boss_escaped = boss_escapes(course, replay);
    return medal_for_run(course, &run, is_garage);
}

/// A table may be full of rows that cannot give way.
static void drop_unstored_claims(const Save *save, const Save *gains, RunOutcome *outcome)
{
    if (save_count_missing(save, TABLE_RECORDS, gains) + save_count_missing(save, TABLE_DISTANCES, gains) > 0)
        outcome->records.best_time = outcome->records.best_score = false;
    if (save_count_missing(save, TABLE_MISSIONS, gains) > 0) outcome->mission_count = 0;
    if (save_count_missing(save, TABLE_FINISHES, gains) == 0) return;
    outcome->medal = MEDAL_NONE;
    outcome->new_medal = false;
    outcome->new_goals = 0;
}

/// Holds the outcome to what the wallet has really gained since it held `before`.
static void count_coins(const Save *save, int64_t before, RunOutcome *outcome)
{
    int gained = (int)(ledger_wallet(save) - before);
    if (gained >= outcome->coins) return;
    bool is_stored = ledger_lists(save, outcome->run);
    outcome->unpaid = is_stored ? REASON_OVERSPENT : REASON_SAVE_FULL;
    outcome->owed = is_stored ? ledger_owed(save) : 0;
    outcome->coins = gained;
    outcome->can_double = false;
}

RunOutcome progress_record_run(Store *store, const Course *course, const Replay *replay)
{
    Arena arena = {0};
    const Save *save = store_view(store);
    const char *text = replay_write(&arena, replay).data;
    Save gains = {.arena = &arena};
    RunOutcome outcome = {.replay = replay_list_id(text)};
    outcome.records = records_claim(save, course, replay, outcome.replay, &gains);
    bool earns = can_win_medals(replay);
    if (earns) outcome.medal = medal_for_run(course, replay, outcome.records.is_garage);
    const char *refusal = reason_to_earn_nothing(replay);
    if (refusal == NULL) advance(save, replay, earns ? goals_met(course, replay) : 0, &gains, &outcome);
    if (replay->result.coins > 0) outcome.unpaid = refusal;
    int64_t wallet = ledger_wallet(save);
    int last_rider = riders_last_open(save);
    outcome.run = store_record_run(store, &gains, outcome.coins, replay, text);
    drop_unstored_claims(store_view(store), &gains, &outcome);
    count_coins(store_view(store), wallet, &outcome);
    if (riders_last_open(store_view(store)) > last_rider) outcome.new_rider = last_rider + 1;
    arena_free(&arena);
    return outcome;
}

bool progress_double_coins(Store *store, RunOutcome *outcome)
{
    bool paid = outcome->can_double && store_grant_reward(store, outcome->run, outcome->coins);
    outcome->can_double = false;
    if (paid) outcome->coins *= 2;
    return paid;
}
