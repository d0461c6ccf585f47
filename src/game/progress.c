#include "game/progress.h"

#include "game/stage.h"
#include "save/ledger.h"

#include <stdio.h>
#include <string.h>

Medal medal_for_time(const Medals *medals, int ticks)
{
    const int32_t limits[] = {0, medals->bronze, medals->silver, medals->gold, medals->author};
    for (Medal medal = MEDAL_AUTHOR; medal > MEDAL_NONE; medal--)
        if (limits[medal] > 0 && ticks <= limits[medal]) return medal;
    return MEDAL_NONE;
}

const char *medal_name(Medal medal)
{
    static const char *const names[] = {"", "bronze", "silver", "gold", "author"};
    return names[medal];
}

int64_t progress_coins(const Save *save)
{
    int64_t balance = ledger_balance(save);
    return balance > 0 ? balance : 0;
}

static const Finish *find_finish(const Save *save, const char *level)
{
    return save_find(save, TABLE_FINISHES, &(Finish){.level = level});
}

bool progress_is_finished(const Save *save, const char *level)
{
    return find_finish(save, level) != NULL;
}

Medal progress_medal(const Save *save, const char *level)
{
    const Finish *finish = find_finish(save, level);
    return finish != NULL ? (Medal)finish->medal : MEDAL_NONE;
}

/// Writes the campaign level just before (-1) or just after (+1) this one. False if there is none.
static bool campaign_neighbour(const char *level, int direction, char neighbour[NAME_SIZE])
{
    bool found = false;
    for (int i = 0; i < built_in_asset_count; i++) {
        const Asset *asset = &built_in_assets[direction < 0 ? built_in_asset_count - 1 - i : i];
        char name[NAME_SIZE];
        found = asset_name_in(asset, "levels", name) && level_is_campaign(name) &&
                (direction < 0 ? strcmp(name, level) < 0 : strcmp(name, level) > 0);
        if (!found) continue;
        memcpy(neighbour, name, NAME_SIZE);
        break;
    }
    return found;
}

bool progress_is_unlocked(const Save *save, const char *level)
{
    char before[NAME_SIZE];
    if (!level_is_campaign(level) || !campaign_neighbour(level, -1, before)) return true;
    // Any later finish counts too, so that a level added to the campaign takes no open level away.
    SAVE_EACH (Finish, finish, save, TABLE_FINISHES)
        if (level_is_campaign(finish->level) && strcmp(finish->level, before) >= 0) return true;
    return false;
}

const Record *progress_record(const Save *save, const char *level, const Course *course)
{
    // The content hash covers the vehicles, so at most one of the two exists.
    Record key = {.level = level, .sim = SIM_VERSION, .content = course->content_hash};
    const Record *record = save_find(save, TABLE_RECORDS, &key);
    key.garage = true;
    return record != NULL ? record : save_find(save, TABLE_RECORDS, &key);
}

const Record *progress_old_record(const Save *save, const char *level, const Course *course)
{
    const Record *fastest = NULL;
    // A custom level has no name by which to know it once it has changed.
    if (level[0] == '\0') return NULL;
    SAVE_EACH (Record, record, save, TABLE_RECORDS) {
        bool current = record->sim == SIM_VERSION && record->content == course->content_hash;
        if (current || record->garage || strcmp(record->level, level) != 0) continue;
        if (fastest == NULL || record->ticks < fastest->ticks) fastest = record;
    }
    return fastest;
}

/// The content hash of a built-in level with starter vehicles, or 0 if there is no such level.
static Hash current_content(const char *level)
{
    static Arena arena;
    static Hash *by_asset;
    const Asset *asset = level_find(BUILT_IN_ASSETS, level);
    if (asset == NULL) return 0;
    if (by_asset == NULL) by_asset = ARENA_NEW(&arena, Hash, built_in_asset_count);
    Hash *content = &by_asset[asset - built_in_assets];
    if (*content == 0) {
        Error ignored;
        Setup setup = setup_for_level(level);
        Stage *stage = stage_open(&setup, &ignored);
        if (stage != NULL) *content = stage->course->content_hash;
        stage_close(stage);
    }
    return *content;
}

bool progress_is_outdated(const ReplayEntry *entry)
{
    return entry->sim != SIM_VERSION || (entry->stock && entry->content != current_content(entry->level));
}

static void set_record(const Save *save, const Course *course, const Replay *replay, Save *gains, RunOutcome *outcome)
{
    const RunResult *result = &replay->result;
    Record record = {
        .level = replay->setup.level,
        .sim = replay->sim,
        .content = replay->content,
        .garage = !loadout_is_stock(&replay->setup.loadout),
        .ticks = result->ticks,
        .ticks_replay = outcome->replay,
        .score = result->score,
        .score_replay = outcome->replay,
    };
    const Record *old = save_find(save, TABLE_RECORDS, &record);
    outcome->best_time = old == NULL || result->ticks < old->ticks;
    outcome->best_score = old == NULL || result->score > old->score;
    outcome->medal = medal_for_time(&course->level.medals, result->ticks);
    // A tie leaves the record with the run that set it.
    if (old != NULL && result->ticks == old->ticks) record.ticks_replay = old->ticks_replay;
    if (old != NULL && result->score == old->score) record.score_replay = old->score_replay;
    save_put(gains, TABLE_RECORDS, &record);
}

/// An assist costs the record and the medal, but not the way forward. Anything that the player did not ride from the
/// start, or rode on a level or tuning of their own making, earns nothing.
static bool advances_the_player(const Replay *replay)
{
    return replay->result.finished && replay->rider == RIDER_PLAYER &&
           (replay->marks & ~(uint32_t)MARK_ASSISTED) == 0 && replay->setup.level[0] != '\0' &&
           replay->setup.tuning.count == 0;
}

static void advance(const Save *save, const Replay *replay, Save *gains, RunOutcome *outcome)
{
    const char *level = replay->setup.level;
    outcome->coins = replay->result.coins;
    outcome->can_double = outcome->coins > 0;
    // A challenge link can lead to a locked level, but not past the ones before it.
    if (!progress_is_unlocked(save, level)) return;
    outcome->new_medal = outcome->medal > progress_medal(save, level);
    save_put(gains, TABLE_FINISHES, &(Finish){level, outcome->medal});
    char next[NAME_SIZE];
    if (level_is_campaign(level) && campaign_neighbour(level, +1, next) && !progress_is_unlocked(save, next))
        memcpy(outcome->unlocked, next, NAME_SIZE);
}

RunOutcome progress_record_run(Store *store, const Course *course, const Replay *replay)
{
    Arena arena = {0};
    const Save *save = store_view(store);
    const char *text = replay_write(&arena, replay).data;
    Save gains = {.arena = &arena};
    RunOutcome outcome = {.replay = shelf_id(text)};
    const Record *old = progress_record(save, replay->setup.level, course);
    if (old != NULL) {
        outcome.previous_ticks = (int)old->ticks;
        outcome.previous_score = (int)old->score;
    }
    if (replay->result.finished && replay_unranked_reason(replay) == NULL)
        set_record(save, course, replay, &gains, &outcome);
    if (advances_the_player(replay)) advance(save, replay, &gains, &outcome);
    outcome.run = store_record_run(store, &gains, outcome.coins, replay, text);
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
