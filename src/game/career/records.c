#include "game/career/records.h"

#include "content/mode.h"
#include "game/career/loadout.h"
#include "game/career/outdated.h"
#include "game/career/outrun.h"
#include "game/replay/sectors.h"
#include "sim/course/survey.h"

#include <string.h>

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

/// A run's claim to a record, with its loadout written in `arena`.
static Record claim_of(Arena *arena, const Course *course, const Replay *replay, Id id)
{
    const Setup *setup = &replay->setup;
    // What stands in the garage for the kinds that this level never rides makes no difference.
    const char *loadout = loadout_write(arena, &setup->loadout, course->vehicles_used);
    bool garage = loadout[0] != '\0';
    Hash content = replay->content;
    if (garage) content = starter_content_of(setup);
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

static void set_record(const Save *save, Record claim, Save *gains, RecordOutcome *outcome)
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

int records_distance(const Save *save, const char *level)
{
    int best = 0;
    SAVE_EACH (Record, record, save, TABLE_RECORDS)
        if (strcmp(record->level, level) == 0) best = max_int(best, TRACK_MAX_LENGTH - (int)record->ticks);
    return best;
}

static void set_distance_records(const Save *save, Record claim, int distance, Save *gains, RecordOutcome *outcome)
{
    outcome->best_time = distance > outcome->previous_distance;
    claim.ticks = TRACK_MAX_LENGTH - distance;
    if (outrun_is_of_a_day(claim.level)) set_record(save, claim, gains, &(RecordOutcome){0});
    claim.level = OUTRUN_RECORD;
    claim.content = 0;
    set_record(save, claim, gains, &(RecordOutcome){0});
}

static void set_sectors(const Save *save, const Replay *replay, Save *gains)
{
    enum { MOST_SECTORS = 40 };
    if (save->tables[TABLE_SECTORS].count >= SAVE_MAX_ROWS / 4) return;
    for (int i = 0; i < min_int(sector_count(replay), MOST_SECTORS); i++)
        save_put(gains, TABLE_SECTORS, &(SectorBest){replay->content, i, sector_ticks(replay, i)});
}

RecordOutcome records_claim(const Save *save, const Course *course, const Replay *replay, Id id, Save *gains)
{
    const Mode *mode = mode_of(replay->setup.level);
    Record claim = claim_of(gains->arena, course, replay, id);
    RecordOutcome outcome = {.is_garage = claim.garage};
    bool is_ranked = replay_unranked_reason(replay) == NULL;
    if (mode->ranking == RANK_BY_DISTANCE) {
        outcome.previous_distance = records_distance(save, OUTRUN_RECORD);
        if (is_ranked) set_distance_records(save, claim, replay->result.distance, gains, &outcome);
    } else {
        note_previous(save, claim, &outcome);
        if (is_ranked) set_record(save, claim, gains, &outcome);
    }
    if (is_ranked && mode->keeps_sectors) set_sectors(save, replay, gains);
    return outcome;
}
