#include "game/solver/hands.h"

enum { STEERING, THROTTLE, BRAKE, ACTION, SECOND };

static int change(Hands *hands, int key, int now, int wanted)
{
    hands->waits[key] = max_int(hands->waits[key] - 1, 0);
    if (wanted == now || hands->waits[key] > 0) return now;
    hands->waits[key] = LEAST_KEY_TICKS;
    return wanted;
}

Input hands_press(Hands *hands, Input wanted, bool exact_presses)
{
    Input was = hands->keys;
    // Taps come on average to the steering that is wanted.
    float steer = input_steer(wanted), urge = steer;
    if (fabsf(steer) < 1 && steer != 0) urge += 0.2f * hands->steer_owed;
    int aim = (urge > 0.5f) - (urge < -0.5f);
    int side = change(hands, STEERING, was.steer / STEER_FULL, aim);
    hands->steer_owed = clamp(0.85f * hands->steer_owed + steer - (float)side, -3, 3);

    bool may_press = !exact_presses || side == aim;
    int throttle = change(hands, THROTTLE, was.throttle > 0, wanted.throttle > PEDAL_FULL / 2);
    int brake = change(hands, BRAKE, was.brake > 0, wanted.brake > PEDAL_FULL / 2 && (may_press || was.brake > 0));
    unsigned buttons = 0;
    for (int key = ACTION; key <= SECOND; key++) {
        Button button = key == ACTION ? BUTTON_ACTION : BUTTON_SECOND;
        bool held = input_holds(was, button);
        if (change(hands, key, held, input_holds(wanted, button) && (may_press || held))) buttons |= button;
    }
    return hands->keys = input_make((float)throttle, (float)brake, (float)side, buttons);
}
