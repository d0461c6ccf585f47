#pragma once

#include "base/maths.h"

PLAIN_DATA_BEGIN
typedef struct {
    int32_t air_ticks;
} KartState;
PLAIN_DATA_END
