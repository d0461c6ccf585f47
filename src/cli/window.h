#pragma once

// The desktop window, which the wasm build of the tool does not have.

#include "app/desktop/desktop.h"

bool window_play(const DesktopRide *ride, Error *error);
bool window_watch(const Replay *replay, Error *error);
