#include "save/replay/replay.h"

#include <string.h>

const char *const rider_names[] = {"player", "expert", "casual", "script", "author",
                                   "solver", "blind",  "secret", "uncut",  NULL};
const char *const mark_names[] = {"assisted", "taken-over", "retuned", "practice", NULL};

static void *copy_array(Arena *arena, const void *array, int count, size_t element_size)
{
    return arena_copy(arena, array, (size_t)count * element_size);
}

Setup setup_copy(Arena *arena, const Setup *setup)
{
    Setup copy = *setup;
    if (!copy.custom.path) copy.custom.path = CUSTOM_LEVEL_PATH;
    if (copy.custom.text) copy.custom = asset_copy(arena, copy.custom);
    copy.tuning = assets_copy(arena, setup->tuning);
    return copy;
}

Replay *replay_copy(Arena *arena, const Replay *replay)
{
    Replay *copy = copy_array(arena, replay, 1, sizeof *replay);
    copy->setup = setup_copy(arena, &replay->setup);
    copy->inputs = copy_array(arena, replay->inputs, replay->result.ticks, sizeof(Input));
    copy->path.poses = copy_array(arena, replay->path.poses, replay->path.count, sizeof(PackedPose));
    copy->hashes = copy_array(arena, replay->hashes, replay->hash_count, sizeof(uint32_t));
    copy->tricks = copy_array(arena, replay->tricks, replay->trick_count, sizeof(ReplayTrick));
    copy->crashes = copy_array(arena, replay->crashes, replay->crash_count, sizeof(int32_t));
    copy->checkpoints = copy_array(arena, replay->checkpoints, replay->checkpoint_count, sizeof(int32_t));
    return copy;
}

Hash replay_seal(const Replay *replay)
{
    const RunResult *result = &replay->result;
    const int32_t figures[] = {result->finished, result->score,        result->faults,
                               result->coins,    result->peak_bullets, (int32_t)replay->marks};
    Hash hash = hash_string(hash_string(HASH_START, replay->setup.level), rider_names[replay->rider]);
    hash = hash_word(hash_bytes(hash, figures, sizeof figures), result->hash);
    if (result->distance > 0) hash = hash_word(hash, (Hash)result->distance);
    return hash_bytes(hash, replay->inputs, (size_t)result->ticks * sizeof(Input));
}

bool result_crossed_line(const RunResult *result)
{
    return result->finished && !result->caught;
}

int result_metres(const RunResult *result)
{
    return result_crossed_line(result) ? 0 : result->distance;
}

int result_compare(const RunResult *a, const RunResult *b)
{
    int order = (b->finished + result_crossed_line(b)) - (a->finished + result_crossed_line(a));
    if (order == 0) order = result_metres(b) - result_metres(a);
    return order != 0 ? order : a->ticks - b->ticks;
}

const char *origin_unranked_reason(const Replay *replay)
{
    if (replay->marks & MARK_PRACTICE) return REASON_PRACTICE;
    if (replay->marks & MARK_TAKEN_OVER) return REASON_TAKEN_OVER;
    if (replay->rider == RIDER_SCRIPT) return REASON_SCRIPT;
    if (replay->rider != RIDER_PLAYER) return REASON_BOT;
    if (replay->marks & MARK_RETUNED) return REASON_RETUNED;
    if (replay->setup.tuning.count > 0) return REASON_TUNED;
    return replay->marks & MARK_ASSISTED ? REASON_ASSISTED : NULL;
}

const char *replay_unranked_reason(const Replay *replay)
{
    if (replay->seal != replay_seal(replay)) return REASON_EDITED;
    const char *reason = origin_unranked_reason(replay);
    return reason || replay->result.finished ? reason : REASON_UNFINISHED;
}

static const char *vehicle_name(const Loadout *loadout, int kind)
{
    return *loadout->vehicles[kind] ? loadout->vehicles[kind] : vehicle_kind_names[kind];
}

bool loadout_rides_like(const Loadout *a, const Loadout *b)
{
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        if (!name_equals(vehicle_name(a, kind), vehicle_name(b, kind))) return false;
    }
    return memcmp(a->upgrades, b->upgrades, sizeof a->upgrades) == 0;
}

bool loadout_is_stock(const Loadout *loadout)
{
    return loadout_rides_like(loadout, &(Loadout){0});
}
