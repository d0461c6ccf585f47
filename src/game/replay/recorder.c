#include "game/replay/recorder.h"

#include "sim/snapshot.h"
#include "sim/tick.h"

#include "sim/bullets/duel.h"
#include <stdio.h>
#include <string.h>

static RunResult result_of(const World *world)
{
    return (RunResult){
        .finished = world->phase == PHASE_FINISHED,
        .ticks = world->tick,
        .score = world->score.points,
        .faults = world->faults,
        .coins = world->coins,
        .peak_bullets = world->storm.peak,
        .distance = (int)world->front.reached,
        .caught = world->front.has_caught,
        .hash = world_hash(world),
    };
}

void recorder_init(Recorder *recorder, Arena *arena, int ticks)
{
    *recorder = (Recorder){.capacity = ticks};
    recorder->inputs = ARENA_NEW(arena, Input, ticks);
    recorder->poses = ARENA_NEW(arena, PackedPose, path_count(ticks, false));
    recorder->hashes = ARENA_NEW(arena, uint32_t, ticks / REPLAY_HASH_TICKS);
    recorder->tricks = ARENA_NEW(arena, ReplayTrick, REPLAY_MAX_TRICKS);
    recorder->crashes = ARENA_NEW(arena, int32_t, REPLAY_MAX_TRICKS);
    recorder->checkpoints = ARENA_NEW(arena, int32_t, REPLAY_MAX_TRICKS);
}

static void use_own_lists(Recorder *recorder)
{
    Replay *replay = &recorder->replay;
    replay->inputs = recorder->inputs;
    replay->path.poses = recorder->poses;
    replay->hashes = recorder->hashes;
    replay->tricks = recorder->tricks;
    replay->crashes = recorder->crashes;
    replay->checkpoints = recorder->checkpoints;
}

/// The pose that ends the path. Between two regular poses it is provisional, and the next one takes its place.
static void note_pose(Recorder *recorder, const World *world)
{
    int index = path_count(world->tick, false) - 1;
    const PackedPose *previous = index > 0 ? &recorder->poses[index - 1] : NULL;
    recorder->poses[index] = pose_capture(&world->player.motion, world->score.points, previous);
    recorder->replay.path.count = index + 1;
}

void recorder_move_to(Recorder *recorder, const LoadedLevel *loaded)
{
    Replay *replay = &recorder->replay;
    replay->sim = loaded->course->rules->version;
    replay->content = loaded->course->content_hash;
    replay->setup = loaded->setup;
    memcpy(replay->title, loaded->course->level.name, TEXT_SIZE);
}

void recorder_start(Recorder *recorder, World *world, const LoadedLevel *loaded, Rider rider)
{
    world_start(world, loaded->course);
    recorder->replay = (Replay){.rider = rider, .marks = loaded->setup.loadout.landing_help ? MARK_ASSISTED : 0};
    recorder->input_hash = HASH_START;
    recorder->tally = (FeatTally){0};
    recorder_move_to(recorder, loaded);
    use_own_lists(recorder);
    note_pose(recorder, world);
}

bool recorder_is_over(const Recorder *recorder, const World *world)
{
    return world->phase == PHASE_FINISHED || world->tick >= recorder->capacity;
}

static void note_event(Recorder *recorder, const Event *event)
{
    Replay *replay = &recorder->replay;
    if (event->type == EVENT_TRICK && replay->trick_count < REPLAY_MAX_TRICKS) {
        ReplayTrick *trick = &recorder->tricks[replay->trick_count++];
        *trick = (ReplayTrick){.tick = event->tick, .count = max_int(event->count, 0)};
        snprintf(trick->name, sizeof trick->name, "%s", trick_names[event->detail]);
    }
    if (event->type == EVENT_CRASH && replay->crash_count < REPLAY_MAX_TRICKS)
        recorder->crashes[replay->crash_count++] = event->tick;
    while (event->type == EVENT_CHECKPOINT && replay->checkpoint_count < min_int(event->detail, REPLAY_MAX_TRICKS))
        recorder->checkpoints[replay->checkpoint_count++] = event->tick;
}

static void note_input(Recorder *recorder, int index, Input input)
{
    assert(index < recorder->capacity);
    recorder->inputs[index] = input;
    recorder->input_hash = hash_bytes(recorder->input_hash, &input, sizeof input);
}

void recorder_step(Recorder *recorder, World *world, const Course *course, Input input)
{
    // Only what a replay can hold may reach the world.
    input.steer = (int8_t)max_int(input.steer, -STEER_FULL);
    input.buttons &= BUTTON_ACTION | BUTTON_SECOND | BUTTON_FOCUS | BUTTON_RESPAWN;
    note_input(recorder, world->tick, input);
    world_step_timed(world, course, input, recorder->watch);
    for (int i = 0; i < world->event_count; i++) note_event(recorder, &world->events[i]);
    feats_note(recorder->replay.feats, &recorder->tally, world, course);
    recorder->replay.boss_escaped = duel_is_lost(world, course);
    if (world->tick % POSE_TICKS == 0) note_pose(recorder, world);
    // Mixing the inputs in shows an edit even where it changes nothing, as during a crash.
    if (world->tick % REPLAY_HASH_TICKS == 0)
        recorder->hashes[recorder->replay.hash_count++] = (uint32_t)hash_word(recorder->input_hash, world_hash(world));
}

const Replay *recorder_replay(Recorder *recorder, const World *world)
{
    note_pose(recorder, world);
    recorder->replay.result = result_of(world);
    recorder->replay.seal = replay_seal(&recorder->replay);
    return &recorder->replay;
}

static int copy_ticks_until(int32_t *to, const int32_t *from, int count, int last_tick)
{
    int copied = 0;
    for (; copied < count && from[copied] <= last_tick; copied++) to[copied] = from[copied];
    return copied;
}

void recorder_copy_start(Recorder *recorder, const Recorder *source, int ticks)
{
    const Replay whole = source->replay, *from = &whole;
    Replay *to = &recorder->replay;
    *to = *from;
    use_own_lists(recorder);
    recorder->input_hash = HASH_START;
    for (int i = 0; i < ticks; i++) note_input(recorder, i, from->inputs[i]);
    to->path.count = ticks / POSE_TICKS + 1;
    memmove(recorder->poses, from->path.poses, (size_t)to->path.count * sizeof(PackedPose));
    to->hash_count = ticks / REPLAY_HASH_TICKS;
    memmove(recorder->hashes, from->hashes, (size_t)to->hash_count * sizeof(uint32_t));
    for (to->trick_count = 0; to->trick_count < from->trick_count; to->trick_count++) {
        if (from->tricks[to->trick_count].tick > ticks) break;
        recorder->tricks[to->trick_count] = from->tricks[to->trick_count];
    }
    to->crash_count = copy_ticks_until(recorder->crashes, from->crashes, from->crash_count, ticks);
    to->checkpoint_count = copy_ticks_until(recorder->checkpoints, from->checkpoints, from->checkpoint_count, ticks);
}
