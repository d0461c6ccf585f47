#pragma once

// The desktop window, behind the tool's `play` and `watch`. Both return when it closes.

#include "save/replay/replay.h"

typedef struct {
    const Setup *setup;
    const Replay *const *ghosts;
    int ghost_count;
    /// Called with each run that ends, after a finished one has been put in the store. When the window closes in
    /// mid-run and no run has ended yet, it gets that unfinished run. May be NULL.
    void (*on_run)(void *context, const Replay *replay);
    void *context;
} DesktopRide;

/// Each returns false and fills in `error` if the level is refused or no window can be opened.
bool desktop_play(const DesktopRide *ride, Error *error);
bool desktop_watch(const Replay *replay, Error *error);
