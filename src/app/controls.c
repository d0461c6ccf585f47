#include "app/controls.h"

#define STICK_DEAD_ZONE 0.18f
#define STICK_FULL 0.95f // a worn stick never quite reaches 1
#define TRIGGER_DEAD_ZONE 0.06f
#define STICK_DROP 0.7f // pushed down this far, it drops the runner through a platform

typedef struct {
    int source; // an SDL_Scancode or a PadButton
    Control control;
} ControlBinding;

static const ControlBinding key_bindings[] = {
    {SDL_SCANCODE_UP, CONTROL_THROTTLE},  {SDL_SCANCODE_W, CONTROL_THROTTLE}, {SDL_SCANCODE_DOWN, CONTROL_BRAKE},
    {SDL_SCANCODE_S, CONTROL_BRAKE},      {SDL_SCANCODE_LEFT, CONTROL_LEFT},  {SDL_SCANCODE_A, CONTROL_LEFT},
    {SDL_SCANCODE_RIGHT, CONTROL_RIGHT},  {SDL_SCANCODE_D, CONTROL_RIGHT},    {SDL_SCANCODE_X, CONTROL_SECOND},
    {SDL_SCANCODE_J, CONTROL_SECOND},     {SDL_SCANCODE_C, CONTROL_FOCUS},    {SDL_SCANCODE_K, CONTROL_FOCUS},
    {SDL_SCANCODE_SPACE, CONTROL_ACTION}, {SDL_SCANCODE_R, CONTROL_RESPAWN},
};

static const ControlBinding pad_bindings[] = {
    {PAD_UP, CONTROL_THROTTLE},
    {PAD_DOWN, CONTROL_BRAKE},
    {PAD_LEFT, CONTROL_LEFT},
    {PAD_RIGHT, CONTROL_RIGHT},
    {PAD_A, CONTROL_ACTION},
    {PAD_X, CONTROL_SECOND},
    {PAD_B, CONTROL_SECOND},
    {PAD_Y, CONTROL_RESPAWN},
    {PAD_LEFT_SHOULDER, CONTROL_FOCUS},
    {PAD_RIGHT_SHOULDER, CONTROL_FOCUS},
};

bool controls_set_key(Controls *controls, SDL_Scancode key, bool down)
{
    for (int i = 0; i < COUNT_OF(key_bindings); i++) {
        if (key_bindings[i].source != (int)key) continue;
        controls->keys = down ? controls->keys | 1u << i : controls->keys & ~(1u << i);
        return true;
    }
    return false;
}

static bool has_bit(uint32_t bits, int index)
{
    return (bits >> index & 1) != 0;
}

/// A bit for each Control that any key, button or finger holds.
static uint32_t held_controls(const Controls *controls)
{
    uint32_t held = controls->touches;
    for (int i = 0; i < COUNT_OF(key_bindings); i++) {
        if (has_bit(controls->keys, i)) held |= 1u << key_bindings[i].control;
    }
    for (int i = 0; i < COUNT_OF(pad_bindings); i++) {
        if (has_bit(controls->pad.buttons, pad_bindings[i].source)) held |= 1u << pad_bindings[i].control;
    }
    return held;
}

Input controls_input(const Controls *controls, VehicleKind vehicle)
{
    const Pad *pad = &controls->pad;
    uint32_t held = held_controls(controls);
    float throttle = has_bit(held, CONTROL_THROTTLE) ? 1 : share_between(pad->right_trigger, TRIGGER_DEAD_ZONE, 1);
    float brake = has_bit(held, CONTROL_BRAKE) ? 1 : share_between(pad->left_trigger, TRIGGER_DEAD_ZONE, 1);
    float stick = copysignf(share_between(fabsf(pad->stick_x), STICK_DEAD_ZONE, STICK_FULL), pad->stick_x);
    float steer = stick + (float)(has_bit(held, CONTROL_RIGHT) - has_bit(held, CONTROL_LEFT));

    // On foot the throttle is a jump, which must never be automatic.
    if (vehicle == VEHICLE_RUNNER) {
        if (pad->stick_y > STICK_DROP) brake = 1;
    } else if (controls->auto_throttle && brake == 0) {
        throttle = 1;
    }

    unsigned buttons = 0;
    if (has_bit(held, CONTROL_ACTION)) buttons |= BUTTON_ACTION;
    if (has_bit(held, CONTROL_SECOND)) buttons |= BUTTON_SECOND;
    if (has_bit(held, CONTROL_FOCUS)) buttons |= BUTTON_FOCUS;
    if (has_bit(held, CONTROL_RESPAWN)) buttons |= BUTTON_RESPAWN;
    return input_make(throttle, brake, steer, buttons);
}
