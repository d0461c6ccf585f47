#include "game/career/progress.h"

#include "game/career/daily.h"
#include "game/career/loadout.h"
#include "game/replay/sectors.h"
#include "game/run/loaded_level.h"
#include "save/tables/ledger.h"
#include "sim/course/survey.h"

#include <stdio.h>
#include <string.h>

// A skip is stored as a purchase that costs nothing, such as "skip/07".
#define SKIP_PREFIX "skip/"

const char *const goal_names[] = {"score", "coins", NULL};

void goals_write_targets(JsonWriter *json, const Course *course)
{
    json_begin_object(json, "targets");
    json_put_int(json, "score", course->level.target_score);
    json_put_int(json, "coins", course->coin_count);
    json_end_object(json);
}

/// 0 if the level has no such medal.
static int medal_time(const Medals *medals, Medal medal)
{
    return (int32_t[]){0, medals->bronze, medals->silver, medals->gold, medals->author}[medal];
}

Medal medal_for_time(const Medals *medals, int ticks)
{
    for (Medal medal = MEDAL_AUTHOR; medal > MEDAL_NONE; medal--)
        if (medal_time(medals, medal) > 0 && ticks <= medal_time(medals, medal)) return medal;
    return MEDAL_NONE;
}

Medal medal_to_aim_for(const Medals *medals, int ticks)
{
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_AUTHOR; medal++)
        if (medal_time(medals, medal) > 0 && ticks > medal_time(medals, medal)) return medal;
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

unsigned progress_goals(const Save *save, const char *level)
{
    const Finish *finish = find_finish(save, level);
    return finish == NULL ? 0 : (finish->score_goal ? GOAL_SCORE : 0) | (finish->coin_goal ? GOAL_COINS : 0);
}

static bool is_campaign(const char *level)
{
    return mode_of(level)->kind == MODE_CAMPAIGN;
}

/// Writes the campaign level just before (-1) or just after (+1) this one. False if there is none.
static bool campaign_neighbour(const char *level, int direction, char neighbour[NAME_SIZE])
{
    bool found = false;
    for (int i = 0; i < built_in_asset_count; i++) {
        const Asset *asset = &built_in_assets[direction < 0 ? built_in_asset_count - 1 - i : i];
        char name[NAME_SIZE];
        found = asset_name_in(asset, "levels", name) && is_campaign(name) &&
                (direction < 0 ? strcmp(name, level) < 0 : strcmp(name, level) > 0);
        if (!found) continue;
        memcpy(neighbour, name, NAME_SIZE);
        break;
    }
    return found;
}

/// The level that a purchase skipped, or NULL if it is of something else.
static const char *skipped_level(const Purchase *purchase)
{
    size_t size = strlen(SKIP_PREFIX);
    bool is_skip = strncmp(purchase->item, SKIP_PREFIX, size) == 0 && is_campaign(purchase->item + size);
    return is_skip ? purchase->item + size : NULL;
}

bool progress_is_unlocked(const Save *save, const char *level)
{
    char before[NAME_SIZE];
    const Mode *mode = mode_of(level);
    if (mode->opener != NULL) return campaign_neighbour(mode->opener, +1, before) && progress_is_unlocked(save, before);
    if (!mode->opens_in_order || !campaign_neighbour(level, -1, before)) return true;
    // Any later finish counts too, so that a level added to the campaign takes no open level away.
    SAVE_EACH (Finish, finish, save, TABLE_FINISHES)
        if (is_campaign(finish->level) && strcmp(finish->level, before) >= 0) return true;
    return progress_is_skipped(save, before);
}

bool progress_is_skipped(const Save *save, const char *level)
{
    SAVE_EACH (Purchase, purchase, save, TABLE_PURCHASES) {
        const char *skipped = skipped_level(purchase);
        if (skipped != NULL && strcmp(skipped, level) == 0) return true;
    }
    return false;
}

int progress_world(const char *level)
{
    if (!is_campaign(level)) return 0;
    int number = 10 * (level[0] - '0') + level[1] - '0';
    return (number - 1) / LEVELS_IN_A_WORLD + 1;
}

const char *progress_next_level(const Save *save, const char *level, char out[NAME_SIZE])
{
    if (!is_campaign(level) || !campaign_neighbour(level, +1, out) || !progress_is_unlocked(save, out)) out[0] = '\0';
    return out;
}

bool progress_is_last_level(const char *level)
{
    char next[NAME_SIZE];
    return is_campaign(level) && !campaign_neighbour(level, +1, next);
}

const char *progress_suggested_level(const Save *save, char out[NAME_SIZE])
{
    char next[NAME_SIZE];
    campaign_neighbour("", +1, out);
    while ((progress_is_finished(save, out) || progress_is_skipped(save, out)) && campaign_neighbour(out, +1, next))
        memcpy(out, next, NAME_SIZE);
    return out;
}

bool progress_can_skip(const Save *save, const char *level)
{
    char next[NAME_SIZE];
    if (!is_campaign(level) || !campaign_neighbour(level, +1, next)) return false;
    SAVE_EACH (Purchase, purchase, save, TABLE_PURCHASES) {
        const char *skipped = skipped_level(purchase);
        if (skipped != NULL && progress_world(skipped) == progress_world(level)) return false;
    }
    return progress_is_unlocked(save, level) && !progress_is_unlocked(save, next);
}

bool progress_skip(Store *store, const char *level)
{
    char item[NAME_SIZE];
    snprintf(item, sizeof item, SKIP_PREFIX "%.2s", level);
    return progress_can_skip(store_view(store), level) && store_spend(store, item, 0);
}

/// Each version's content hashes are its own, so at most one matches.
static const Record *find_record(const Save *save, const char *level, Hash content, bool garage)
{
    const Record *found = NULL;
    for (int sim = SIM_VERSION; sim >= 1 && found == NULL; sim--)
        found =
            save_find(save, TABLE_RECORDS, &(Record){.level = level, .sim = sim, .content = content, .garage = garage});
    return found;
}

/// Either may be NULL. The first wins a tie.
static const Record *faster(const Record *first, const Record *second)
{
    return first == NULL || (second != NULL && second->ticks < first->ticks) ? second : first;
}

const Record *progress_starter_record(const Save *save, const char *level, Hash content)
{
    return find_record(save, level, content, false);
}

const Record *progress_record(const Save *save, const char *level, Hash content)
{
    return faster(progress_starter_record(save, level, content), find_record(save, level, content, true));
}

int progress_best_score(const Save *save, const char *level, Hash content)
{
    int score = 0;
    for (int garage = 0; garage <= 1; garage++) {
        const Record *record = find_record(save, level, content, garage);
        if (record != NULL) score = max_int(score, (int)record->score);
    }
    return score;
}

const Record *progress_old_record(const Save *save, const char *level, Hash content)
{
    const Record *fastest = NULL;
    // A custom level has no name by which to know it once it has changed.
    if (mode_is_custom(level)) return NULL;
    SAVE_EACH (Record, record, save, TABLE_RECORDS) {
        bool current = sim_is_known(record->sim) && record->content == content;
        if (!current && strcmp(record->level, level) == 0) fastest = faster(fastest, record);
    }
    return fastest;
}

/// The content hash of a setup's level with starter vehicles, or 0 if it does not open.
static Hash starter_content(Setup setup)
{
    Error ignored;
    setup.loadout = (Loadout){0};
    LoadedLevel *loaded = level_load(&setup, &ignored);
    Hash content = loaded != NULL ? loaded->course->content_hash : 0;
    level_unload(loaded);
    return content;
}

/// The same for a built-in level or a daily course, each of which is built only once.
static Hash current_content(const char *level)
{
    typedef struct {
        const char *level;
        Hash content;
    } Known;
    static Arena arena;
    static Known *known;
    static int count;
    for (int i = 0; i < count; i++)
        if (strcmp(known[i].level, level) == 0) return known[i].content;
    Known added = {arena_copy(&arena, level, strlen(level)), starter_content(setup_for_level(level))};
    *ARENA_PUSH(&arena, known, count) = added;
    return added.content;
}

bool progress_is_outdated(const ReplayEntry *entry)
{
    bool is_other = !mode_is_custom(entry->level) && !daily_is_early(entry->level) ? entry->sim != SIM_VERSION
                                                                                   : !sim_is_known(entry->sim);
    // A generated course follows from its name and its version, and there are too many to build them all.
    return is_other || (entry->stock && level_find(BUILT_IN_ASSETS, entry->level) &&
                        entry->content != current_content(entry->level));
}

/// A run's claim to a record, with its loadout written in `arena`.
static Record claim_of(Arena *arena, const Course *course, const Replay *replay, Id id)
{
    const Setup *setup = &replay->setup;
    // What stands in the garage for the kinds that this level never rides makes no difference.
    const char *loadout = loadout_write(arena, &setup->loadout, course->vehicles_used);
    bool garage = loadout[0] != '\0';
    Hash content = replay->content;
    if (garage)
        content =
            setup->custom.text != NULL || setup->sim != 0 ? starter_content(*setup) : current_content(setup->level);
    return (Record){
        .level = setup->level,
        .sim = replay->sim,
        .content = content,
        .garage = garage,
        .ticks = replay->result.ticks,
        .ticks_replay = id,
        .ticks_loadout = loadout,
        .score = replay->result.score,
        .score_replay = id,
        .score_loadout = loadout,
    };
}

/// Fills in what a claim has to beat: the starters' record, and for a garage vehicle the garage's as well.
static void note_previous(const Save *save, Record claim, RunOutcome *outcome)
{
    for (; claim.garage >= 0; claim.garage--) {
        const Record *old = save_find(save, TABLE_RECORDS, &claim);
        if (old == NULL) continue;
        if (outcome->previous_ticks == 0 || old->ticks < outcome->previous_ticks)
            outcome->previous_ticks = (int)old->ticks;
        outcome->previous_score = max_int(outcome->previous_score, (int)old->score);
    }
}

static void set_record(const Save *save, Record claim, Save *gains, RunOutcome *outcome)
{
    bool is_first = outcome->previous_ticks == 0;
    outcome->best_time = is_first || claim.ticks < outcome->previous_ticks;
    outcome->best_score = is_first || claim.score > outcome->previous_score;
    // A tie leaves the record with the run that set it.
    const Record *old = save_find(save, TABLE_RECORDS, &claim);
    if (old != NULL && claim.ticks == old->ticks) {
        claim.ticks_replay = old->ticks_replay;
        claim.ticks_loadout = old->ticks_loadout;
    }
    if (old != NULL && claim.score == old->score) {
        claim.score_replay = old->score_replay;
        claim.score_loadout = old->score_loadout;
    }
    save_put(gains, TABLE_RECORDS, &claim);
}

int progress_distance(const Save *save, const char *level)
{
    int best = 0;
    SAVE_EACH (Record, record, save, TABLE_RECORDS)
        if (strcmp(record->level, level) == 0) best = max_int(best, TRACK_MAX_LENGTH - (int)record->ticks);
    return best;
}

static void set_distance_records(const Save *save, Record claim, int distance, Save *gains, RunOutcome *outcome)
{
    outcome->best_time = distance > outcome->previous_distance;
    claim.ticks = TRACK_MAX_LENGTH - distance;
    if (outrun_is_of_a_day(claim.level)) set_record(save, claim, gains, &(RunOutcome){0});
    claim.level = OUTRUN_RECORD;
    claim.content = 0;
    set_record(save, claim, gains, &(RunOutcome){0});
}

static unsigned goals_met(const Course *course, const RunResult *result)
{
    int target = course->level.target_score;
    return (target > 0 && result->score >= target ? GOAL_SCORE : 0) |
           (course->coin_count > 0 && result->coins >= course->coin_count ? GOAL_COINS : 0);
}

/// An assist costs the record, the medal and the goals, but not the way forward. Anything that the player did not ride
/// from the start, or rode on a level or tuning of their own making, earns nothing.
static bool advances_the_player(const Replay *replay)
{
    return replay->result.finished && replay->rider == RIDER_PLAYER &&
           (replay->marks & ~(uint32_t)MARK_ASSISTED) == 0 && mode_of(replay->setup.level)->pays &&
           replay->setup.tuning.count == 0;
}

static void advance(const Save *save, const Replay *replay, unsigned goals, Save *gains, RunOutcome *outcome)
{
    const char *level = replay->setup.level;
    outcome->mission_count = missions_complete(save, replay, gains, outcome->missions);
    outcome->coins = replay->result.coins;
    outcome->can_double = outcome->coins > 0;
    // A challenge link can lead to a locked level, but not past the ones before it.
    if (!mode_of(level)->keeps_finishes) return;
    outcome->is_locked = !progress_is_unlocked(save, level);
    if (outcome->is_locked) {
        outcome->medal = MEDAL_NONE;
        return;
    }
    outcome->new_medal = outcome->medal > progress_medal(save, level);
    outcome->new_goals = goals & ~progress_goals(save, level);
    Finish finish = {level, outcome->medal, (goals & GOAL_SCORE) != 0, (goals & GOAL_COINS) != 0};
    save_put(gains, TABLE_FINISHES, &finish);
    char next[NAME_SIZE];
    if (is_campaign(level) && campaign_neighbour(level, +1, next) && !progress_is_unlocked(save, next))
        memcpy(outcome->unlocked, next, NAME_SIZE);
}

RunOutcome progress_record_run(Store *store, const Course *course, const Replay *replay)
{
    enum { MOST_SECTORS = 40 };
    Arena arena = {0};
    const Save *save = store_view(store);
    const char *text = replay_write(&arena, replay).data;
    Save gains = {.arena = &arena};
    RunOutcome outcome = {.replay = replay_list_id(text)};
    Record claim = claim_of(&arena, course, replay, outcome.replay);
    const Mode *mode = mode_of(replay->setup.level);
    bool is_outrun = mode->ranking == RANK_BY_DISTANCE;
    if (is_outrun)
        outcome.previous_distance = progress_distance(save, OUTRUN_RECORD);
    else
        note_previous(save, claim, &outcome);
    bool ranked = replay->result.finished && replay_unranked_reason(replay) == NULL;
    if (ranked && is_outrun) set_distance_records(save, claim, replay->result.distance, &gains, &outcome);
    if (ranked && !is_outrun) set_record(save, claim, &gains, &outcome);
    bool has_room = save->tables[TABLE_SECTORS].count < SAVE_MAX_ROWS / 4;
    // A generated course is ridden for a day, and its rows would stay for good.
    for (int i = 0; ranked && has_room && mode->keeps_sectors && i < min_int(sector_count(replay), MOST_SECTORS); i++)
        save_put(&gains, TABLE_SECTORS, &(SectorBest){replay->content, i, sector_ticks(replay, i)});
    // A challenge can lead to a level as it once was, whose medals and goals were easier.
    bool earns = ranked && (mode->kind == MODE_CUSTOM || replay->sim == SIM_VERSION);
    if (earns) outcome.medal = medal_for_time(&course->level.medals, replay->result.ticks);
    if (outcome.medal == MEDAL_AUTHOR && claim.garage) outcome.medal = MEDAL_GOLD;
    if (outcome.medal > MEDAL_BRONZE && replay->boss_escaped) outcome.medal = MEDAL_BRONZE;
    if (advances_the_player(replay))
        advance(save, replay, earns ? goals_met(course, &replay->result) : 0, &gains, &outcome);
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
