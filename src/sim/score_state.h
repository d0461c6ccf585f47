#pragma once

#include "base/util.h"

PLAIN_DATA_BEGIN
typedef struct {
    int32_t points;
    float combo;         // the multiplier is 1 more than its whole part
    int32_t combo_ticks; // until the combo lapses; it does not run down during a stunt
    float focus;         // the meter, from 0 to 1
    Flag focusing;
    float furthest; // m along the track
    float credit;   // ticks for which score may still be earned; new ground buys more
} Score;
PLAIN_DATA_END
