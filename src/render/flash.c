#include "render/flash.h"

#include "render/gpu/batches.h"

float flash_beat(const Stage *stage, float hertz, float phase)
{
    if (stage->view.reduced_motion) return 0;
    return sine(wrap_angle(TAU * lesser(hertz, (float)TICKS_PER_SECOND / FLASH_PERIOD_TICKS) * stage->time + phase));
}

bool flash_claim(Stage *stage)
{
    int *last = &stage->batches->traces.flash_tick, since = stage->world->tick - *last;
    if (stage->view.reduced_motion || (*last > 0 && since > 0 && since < FLASH_PERIOD_TICKS)) return false;
    *last = stage->world->tick;
    return true;
}
