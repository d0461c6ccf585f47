#pragma once

// The desktop's game controllers, which may come and go.

#include "app/controls.h"

#include <SDL_events.h>

void pads_start(void);
void pads_on_event(const SDL_Event *event);

/// The controller that was plugged in last, or one at rest if there is none.
Pad pads_read(void);
