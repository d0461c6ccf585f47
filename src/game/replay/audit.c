#include "game/replay/audit.h"

#include <string.h>

enum { NO_TICK = -1 };

static void expect(Audit *audit, bool holds, int tick, const char *fault)
{
    if (holds || audit->fault) return;
    audit->fault = fault;
    audit->first_bad_tick = tick;
}

static bool pose_agrees(const Audit *audit)
{
    Path claimed = audit->claimed->path;
    Path fresh = audit->recorder.replay.path;
    PackedPose pose = fresh.poses[fresh.count - 1];
    if (claimed.coarse) pose = pose_coarsen(pose);
    return memcmp(&pose, &claimed.poses[path_count(audit->world->tick, claimed.coarse) - 1], sizeof pose) == 0;
}

static bool tricks_agree(Audit *audit)
{
    const Replay *claimed = audit->claimed;
    const Replay *fresh = &audit->recorder.replay;
    int *next = &audit->tricks_checked;
    for (; *next < fresh->trick_count; ++*next) {
        if (*next >= claimed->trick_count) return false;
        const ReplayTrick *a = &claimed->tricks[*next];
        const ReplayTrick *b = &fresh->tricks[*next];
        if (a->tick != b->tick || a->count != b->count || strcmp(a->name, b->name) != 0) return false;
    }
    return *next == claimed->trick_count || claimed->tricks[*next].tick > audit->world->tick;
}

static bool ticks_agree(const int32_t *claimed, int claimed_count, const int32_t *fresh, int fresh_count, int *next,
                        int now)
{
    for (; *next < fresh_count; ++*next) {
        if (*next >= claimed_count || claimed[*next] != fresh[*next]) return false;
    }
    return *next == claimed_count || claimed[*next] > now;
}

static void check_tick(Audit *audit)
{
    const Replay *claimed = audit->claimed;
    const Replay *fresh = &audit->recorder.replay;
    int tick = audit->world->tick;
    if (tick > 0 && tick % REPLAY_HASH_TICKS == 0 && !claimed->path.coarse) {
        int last = fresh->hash_count - 1;
        expect(audit, last < claimed->hash_count && claimed->hashes[last] == fresh->hashes[last], tick,
               "a periodic hash differs");
    }
    if (tick % path_interval(claimed->path.coarse) == 0)
        expect(audit, pose_agrees(audit), tick, "the pose path differs");
    expect(audit, tricks_agree(audit), tick, "the tricks differ");
    expect(audit,
           ticks_agree(claimed->crashes, claimed->crash_count, fresh->crashes, fresh->crash_count,
                       &audit->crashes_checked, tick),
           tick, "the crashes differ");
    expect(audit,
           ticks_agree(claimed->checkpoints, claimed->checkpoint_count, fresh->checkpoints, fresh->checkpoint_count,
                       &audit->checkpoints_checked, tick),
           tick, "the checkpoint times differ");
}

/// The first is the claim.
static bool results_agree(const RunResult *a, const RunResult *b)
{
    if (a->ending_source == ENDING_RECORDED && a->caught != b->caught) return false;
    return a->finished == b->finished && a->score == b->score && a->faults == b->faults && a->coins == b->coins &&
           a->peak_bullets == b->peak_bullets && a->distance == b->distance && a->hash == b->hash;
}

static void check_end(Audit *audit)
{
    const Replay *claimed = audit->claimed;
    const Replay *fresh = recorder_replay(&audit->recorder, audit->world);
    int tick = audit->world->tick;
    expect(audit, claimed->result.ticks == tick, tick, "the run finishes sooner than its result says");
    expect(audit, pose_agrees(audit), tick, "the pose path differs");
    expect(audit, results_agree(&claimed->result, &fresh->result), NO_TICK, "the result differs");
    expect(audit,
           claimed->trick_count == fresh->trick_count && claimed->crash_count == fresh->crash_count &&
               claimed->checkpoint_count == fresh->checkpoint_count &&
               claimed->hash_count == (claimed->path.coarse ? 0 : fresh->hash_count),
           NO_TICK, "it lists tricks, crashes, checkpoints or hashes past its end");
    expect(audit, !claimed->irregular, NO_TICK, "its inputs or its pose path were edited");
    expect(audit, claimed->seal == fresh->seal, NO_TICK, "its seal does not fit its level, rider, marks and inputs");
    audit->done = true;
}

static void check(Audit *audit)
{
    if (!audit->fault) check_tick(audit);
    if (recorder_is_over(&audit->recorder, audit->world)) check_end(audit);
}

void audit_start(Audit *audit, Arena *arena, const Replay *claimed, const LoadedLevel *loaded, World *world)
{
    *audit = (Audit){.claimed = claimed, .course = loaded->course, .world = world, .first_bad_tick = NO_TICK};
    recorder_init(&audit->recorder, arena, claimed->result.ticks);
    recorder_start(&audit->recorder, world, loaded, claimed->rider);
    audit->recorder.replay.marks |= claimed->marks;
    memcpy(audit->recorder.replay.name, claimed->name, TEXT_SIZE);
    check(audit);
}

void audit_step(Audit *audit)
{
    if (audit->done) return;
    recorder_step(&audit->recorder, audit->world, audit->course, audit->claimed->inputs[audit->world->tick]);
    check(audit);
}
