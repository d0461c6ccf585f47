#pragma once

#include "base/maths.h"

PLAIN_DATA_BEGIN
typedef struct {
    int32_t air_ticks;
} RunnerState;
PLAIN_DATA_END
