#pragma once

// Steps a world and writes the run down as it goes. It allocates only when it is made.

#include "base/stopwatch.h"
#include "game/replay/feats.h"
#include "game/run/loaded_level.h"
#include "game/run/worlds.h"

typedef struct {
    Replay replay; // its lists are those below; recorder_replay completes it
    Hash input_hash;
    FeatTally tally;
    int capacity; // ticks
    Input *inputs;
    PackedPose *poses;
    uint32_t *hashes;
    ReplayTrick *tricks;
    int32_t *crashes, *checkpoints;
    Stopwatch *watch; // times its ticks, or NULL
} Recorder;

/// Takes room for runs of up to `ticks`.
void recorder_init(Recorder *recorder, Arena *arena, int ticks);

/// Starts `world` on the level, and an empty recording of it. The level must outlive the recording.
void recorder_start(Recorder *recorder, World *world, const LoadedLevel *loaded, Rider rider);

/// Whether the run has finished or used all its room. No step may follow.
bool recorder_is_over(const Recorder *recorder, const World *world);

void recorder_step(Recorder *recorder, World *world, const Course *course, Input input);

/// The run so far, with its result. It lasts until the next step; recording may go on.
const Replay *recorder_replay(Recorder *recorder, const World *world);

/// Makes this the first `ticks` of another recording, or of itself.
void recorder_copy_start(Recorder *recorder, const Recorder *source, int ticks);

/// Points the recording at a level that has replaced its own.
void recorder_move_to(Recorder *recorder, const LoadedLevel *loaded);
