#include "game/career/records.h"

#include "game/career/loadout.h"
#include "game/career/outdated.h"
#include "game/career/outrun.h"
#include "game/replay/sectors.h"

#include <string.h>

/// Each version's content hashes are its own, so at most one matches.
static const Record *find_record(const Save *save, const char *level, Hash content, bool garage)
{
    const Record *found = NULL;
    for (const Rules *rules = rules_newest(); rules != NULL && found == NULL; rules = rules_before(rules)) {
        Record key = {.level = level, .sim = rules->version, .content = content, .garage = garage};
        found = save_find(save, TABLE_RECORDS, &key);
    }
    return found;
}

/// Either may be NULL. The first wins a tie.
static const Record *faster(const Record *first, const Record *second)
{
    return first == NULL || (second != NULL && second->ticks < first->ticks) ? second : first;
}

const Record *records_on_starters(const Save *save, const char *level, Hash content)
{
    return find_record(save, level, content, false);
}

const Record *records_best(const Save *save, const char *level, Hash content)
{
    return faster(records_on_starters(save, level, content), find_record(save, level, content, true));
}

int records_best_score(const Save *save, const char *level, Hash content)
{
    int score = 0;
    for (int garage = 0; garage <= 1; garage++) {
        const Record *record = find_record(save, level, content, garage);
        if (record != NULL) score = max_int(score, (int)record->score);
    }
    return score;
}

const Record *records_outdated(const Save *save, const char *level, Hash content)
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

/// A run that has just ended.
typedef struct {
    const Replay *replay;
    Id id;
    const char *loadout;
    bool is_garage, is_ranked;
} Claimant;

/// Fills in what a claim has to beat: the starters' record, and for a garage vehicle the garage's as well.
static void note_previous(const Save *save, Record claim, RecordOutcome *outcome)
{
    for (; claim.garage >= 0; claim.garage--) {
        const Record *old = save_find(save, TABLE_RECORDS, &claim);
        if (old == NULL) continue;
        if (outcome->previous_ticks == 0 || old->ticks < outcome->previous_ticks)
            outcome->previous_ticks = (int)old->ticks;
        outcome->previous_score = max_int(outcome->previous_score, (int)old->score);
    }
}

static void put_time(const Save *save, Record claim, Save *gains)
{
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

static Record time_claim(const Claimant *run)
{
    const Replay *replay = run->replay;
    return (Record){
        .level = replay->setup.level,
        .sim = replay->sim,
        .content = run->is_garage ? replay_starter_content(replay) : replay->content,
        .garage = run->is_garage,
        .ticks = replay->result.ticks,
        .ticks_replay = run->id,
        .ticks_loadout = run->loadout,
        .score = replay->result.score,
        .score_replay = run->id,
        .score_loadout = run->loadout,
    };
}

static RecordOutcome claim_time(const Save *save, const Claimant *run, Save *gains)
{
    Record claim = time_claim(run);
    RecordOutcome outcome = {.is_garage = run->is_garage};
    note_previous(save, claim, &outcome);
    if (!run->is_ranked) return outcome;
    bool is_first = outcome.previous_ticks == 0;
    outcome.best_time = is_first || claim.ticks < outcome.previous_ticks;
    outcome.best_score = is_first || claim.score > outcome.previous_score;
    put_time(save, claim, gains);
    return outcome;
}

static int furthest(const Save *save, const Mode *mode, const char *level)
{
    int best = 0;
    SAVE_EACH (DistanceRecord, record, save, TABLE_DISTANCES)
        if (strcmp(record->mode, mode->name) == 0 && strcmp(record->level, level) == 0)
            best = max_int(best, (int)record->distance);
    return best;
}

const char *records_distance_key(const char *level, Hash content, char out[ID_TEXT_SIZE])
{
    return mode_is_custom(level) ? id_format(content, out) : level;
}

int records_distance_to_beat(const Save *save, const char *level, Hash content)
{
    char key[ID_TEXT_SIZE];
    const Mode *mode = mode_of(level);
    if (mode->ranking == RANK_BY_DISTANCE) return records_distance_in_mode(save, mode);
    return records_best(save, level, content) ? 0 : furthest(save, mode, records_distance_key(level, content, key));
}

int records_distance(const Save *save, const char *level)
{
    return furthest(save, mode_of(level), level);
}

int records_distance_in_mode(const Save *save, const Mode *mode)
{
    return furthest(save, mode, "");
}

static void put_distance(const Save *save, DistanceRecord claim, Save *gains)
{
    // A tie leaves the record with the run that set it.
    const DistanceRecord *old = save_find(save, TABLE_DISTANCES, &claim);
    if (old != NULL && claim.distance == old->distance && claim.ticks == old->ticks) {
        claim.distance_replay = old->distance_replay;
        claim.distance_loadout = old->distance_loadout;
    }
    if (old != NULL && claim.score == old->score) {
        claim.score_replay = old->score_replay;
        claim.score_loadout = old->score_loadout;
    }
    save_put(gains, TABLE_DISTANCES, &claim);
}

static DistanceRecord distance_claim(const Claimant *run, const char *level)
{
    const Replay *replay = run->replay;
    return (DistanceRecord){
        .mode = mode_of(replay->setup.level)->name,
        .level = level,
        .sim = replay->sim,
        .garage = run->is_garage,
        .distance = replay->result.distance,
        .ticks = replay->result.ticks,
        .distance_replay = run->id,
        .distance_loadout = run->loadout,
        .score = replay->result.score,
        .score_replay = run->id,
        .score_loadout = run->loadout,
    };
}

static RecordOutcome claim_distance(const Save *save, const Claimant *run, Save *gains)
{
    const char *level = run->replay->setup.level;
    RecordOutcome outcome = {.is_garage = run->is_garage,
                             .previous_distance = records_distance_in_mode(save, mode_of(level))};
    if (!run->is_ranked) return outcome;
    outcome.best_time = run->replay->result.distance > outcome.previous_distance;
    put_distance(save, distance_claim(run, ""), gains);
    if (outrun_is_of_a_day(level)) put_distance(save, distance_claim(run, level), gains);
    return outcome;
}

/// A run that was caught short of a finish line claims a distance, and only while no run has reached that line. It is
/// a new best only if it got further than an earlier one.
static RecordOutcome claim_caught(const Save *save, const Claimant *run, Save *gains)
{
    char buffer[ID_TEXT_SIZE];
    Record time = time_claim(run);
    RecordOutcome outcome = {.is_garage = run->is_garage};
    note_previous(save, time, &outcome);
    if (outcome.previous_ticks > 0) return outcome;
    const char *key = records_distance_key(time.level, time.content, buffer);
    outcome.previous_distance = furthest(save, mode_of(time.level), key);
    if (!run->is_ranked) return outcome;
    outcome.best_time = outcome.previous_distance > 0 && run->replay->result.distance > outcome.previous_distance;
    put_distance(save, distance_claim(run, key), gains);
    return outcome;
}

const char *records_loadout(const Save *save, Id replay)
{
    SAVE_EACH (Record, record, save, TABLE_RECORDS) {
        if (record->ticks_replay == replay) return record->ticks_loadout;
        if (record->score_replay == replay) return record->score_loadout;
    }
    SAVE_EACH (DistanceRecord, record, save, TABLE_DISTANCES) {
        if (record->distance_replay == replay) return record->distance_loadout;
        if (record->score_replay == replay) return record->score_loadout;
    }
    return "";
}

static void set_sectors(const Replay *replay, Save *gains)
{
    enum { MOST_SECTORS = 40 };
    for (int i = 0; i < min_int(sector_count(replay), MOST_SECTORS); i++)
        save_put(gains, TABLE_SECTORS, &(SectorBest){replay->content, i, sector_ticks(replay, i)});
}

RecordOutcome records_claim(const Save *save, const Course *course, const Replay *replay, Id id, Save *gains)
{
    const Mode *mode = mode_of(replay->setup.level);
    // What stands in the garage for the kinds that this level never rides makes no difference.
    const char *loadout = loadout_write(gains->arena, &replay->setup.loadout, course->vehicles_used);
    Claimant run = {replay, id, loadout, loadout[0] != '\0', replay_unranked_reason(replay) == NULL};
    if (run.is_ranked && mode->keeps_sectors) set_sectors(replay, gains);
    if (mode->ranking == RANK_BY_DISTANCE) return claim_distance(save, &run, gains);
    return (replay->result.caught ? claim_caught : claim_time)(save, &run, gains);
}
