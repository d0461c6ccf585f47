#include "game/run/latch.h"

void latch_set(Latch *latch, Input held)
{
    Input was = latch->held;
    Input *pressed = &latch->pressed;
    if (was.throttle == 0 && held.throttle != 0) pressed->throttle = held.throttle;
    if (was.brake == 0 && held.brake != 0) pressed->brake = held.brake;
    if (held.steer != 0 && was.steer * held.steer <= 0) pressed->steer = held.steer;
    pressed->buttons |= held.buttons & ~was.buttons;
    latch->released |= was.buttons & ~held.buttons;
    latch->held = held;
}

static Input latch_peek(const Latch *latch)
{
    Input held = latch->held;
    Input pressed = latch->pressed;
    // A button that was let go and pressed again spends one tick up, so that the second press counts.
    unsigned lifted = latch->released & latch->taken.buttons;
    return (Input){
        .throttle = held.throttle ? held.throttle : pressed.throttle,
        .brake = held.brake ? held.brake : pressed.brake,
        .steer = (int8_t)max_int(held.steer ? held.steer : pressed.steer, -STEER_FULL),
        .buttons = (uint8_t)((held.buttons | pressed.buttons) & ~lifted),
    };
}

bool latch_is_active(const Latch *latch)
{
    Input input = latch_peek(latch);
    return input.throttle || input.brake || input.steer || input.buttons;
}

Input latch_take(Latch *latch)
{
    Input input = latch_peek(latch);
    latch->pressed = (Input){.buttons = (uint8_t)(latch->pressed.buttons & ~input.buttons)};
    latch->released = 0;
    latch->taken = input;
    return input;
}
