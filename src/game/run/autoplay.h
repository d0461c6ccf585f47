#pragma once

// Records a bot's run, in slices.

#include "game/replay/recorder.h"
#include "game/run/deadline.h"
#include "game/run/script.h"
#include "sim/bots/bot.h"

typedef struct {
    Arena arena;
    LoadedLevel *loaded;
    World *world;
    Bot *bot; // or else
    Script script;
    Recorder recorder;
} Autoplay;

/// `rider` is the expert, the casual bot, or the author with or without the cut.
/// Returns NULL and fills in `error` if the setup is refused.
Autoplay *autoplay_start(const Setup *setup, Rider rider, Error *error);
/// `autoplay` may be NULL.
void autoplay_free(Autoplay *autoplay);

/// Rides on until the deadline. Returns whether the run has reached `tick` or its end.
bool autoplay_work(Autoplay *autoplay, int tick, Deadline deadline);

const Replay *autoplay_replay(Autoplay *autoplay);
