#pragma once

// The director of clips and preview videos. Its cuts follow from the run alone, so any stretch can be filmed.

#include "game/run/viewer.h"
#include "render/view.h"

/// Sets the shot, and the speed of play, for the tick that is being watched. With no viewer, it is the chase camera.
void film_direct(View *view, Viewer *viewer);

/// The first tick of the stretch of this length in which the run scores most.
int film_best_start(const Replay *replay, int ticks);
