#pragma once

#include "content/assets.h"
#include "sim/event.h"

/// A trick as the HUD names it, such as "Backflip x2". `count` is as in EVENT_TRICK.
void trick_words(char text[NAME_SIZE], Trick trick, int count);
