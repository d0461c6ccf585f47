#include "app/controls.h"

#define STICK_DEAD_ZONE 0.18f
#define STICK_FULL 0.95f // a worn stick never quite reaches 1
#define TRIGGER_DEAD_ZONE 0.06f
#define STICK_DROP 0.7f // pushed down this far, it drops the runner through a platform

#define THUMB_DEAD_ZONE 6.0f // CSS px
#define THUMB_FULL 44.0f
// Seconds after a press. It waits to see whether it is a drag, is still taken for one a little later, and grows stale.
#define THUMB_WAIT 0.07f
#define THUMB_DOUBT 0.22f
#define THUMB_STALE 2.5f
#define SHORTEST_FLIP 0.7f // s of flight

static const struct {
    PadButton button;
    Action action, in_practice;
} pad_bindings[] = {
    {PAD_UP, ACTION_THROTTLE, ACTION_THROTTLE},
    {PAD_DOWN, ACTION_BRAKE, ACTION_BRAKE},
    {PAD_LEFT, ACTION_LEFT, ACTION_LEFT},
    {PAD_RIGHT, ACTION_RIGHT, ACTION_RIGHT},
    {PAD_A, ACTION_ACTION, ACTION_ACTION},
    {PAD_X, ACTION_SECOND, ACTION_SECOND},
    {PAD_B, ACTION_SECOND, ACTION_MARK},
    {PAD_Y, ACTION_RESPAWN, ACTION_RESPAWN},
    {PAD_LEFT_SHOULDER, ACTION_FOCUS, ACTION_REWIND},
    {PAD_RIGHT_SHOULDER, ACTION_FOCUS, ACTION_FOCUS},
};

static bool has_bit(uint32_t bits, int index)
{
    return (bits >> index & 1) != 0;
}

/// A bit for each Action that any key, button or finger holds.
static uint32_t held_actions(const Controls *controls)
{
    uint32_t held = controls->keys | controls->touches | (uint32_t)controls->thumb.flips << ACTION_ACTION;
    for (int i = 0; i < COUNT_OF(pad_bindings); i++) {
        Action action = controls->practising ? pad_bindings[i].in_practice : pad_bindings[i].action;
        if (has_bit(controls->pad.buttons, pad_bindings[i].button)) held |= 1u << action;
    }
    return held;
}

bool controls_hold(const Controls *controls, Action action)
{
    return has_bit(held_actions(controls), action);
}

void thumb_set(Thumb *thumb, bool is_down, bool is_on_button)
{
    *thumb = (Thumb){.is_down = is_down, .has_flipped = is_on_button};
}

void thumb_move(Thumb *thumb, float pixels)
{
    // Its centre trails a long drag, so turning back never takes more than the same short way.
    if (thumb->is_down) thumb->drag = clamp(thumb->drag + pixels, -THUMB_FULL, THUMB_FULL);
    thumb->has_dragged |= thumb_steer(thumb) != 0;
    if (thumb->has_dragged && thumb->seconds < THUMB_DOUBT) thumb->flips = false;
}

void thumb_follow(Thumb *thumb, const World *world, float seconds)
{
    const Motion *motion = &world->player.motion;
    bool is_flying = motion->kind == VEHICLE_BIKE && motion->stance == STANCE_AIR;
    thumb->seconds += seconds;
    bool is_fresh = thumb->is_down && !thumb->has_dragged && !thumb->has_flipped && thumb->seconds >= THUMB_WAIT &&
                    thumb->seconds < THUMB_STALE;
    thumb->flips = is_flying && (thumb->flips || (is_fresh && world->player.bike.landing.seconds > SHORTEST_FLIP));
    thumb->has_flipped |= thumb->flips;
}

float thumb_steer(const Thumb *thumb)
{
    return copysignf(share_between(fabsf(thumb->drag), THUMB_DEAD_ZONE, THUMB_FULL), thumb->drag);
}

Input controls_input(const Controls *controls, VehicleKind vehicle)
{
    const Pad *pad = &controls->pad;
    uint32_t held = held_actions(controls);
    float throttle = has_bit(held, ACTION_THROTTLE) ? 1 : share_between(pad->right_trigger, TRIGGER_DEAD_ZONE, 1);
    float brake = has_bit(held, ACTION_BRAKE) ? 1 : share_between(pad->left_trigger, TRIGGER_DEAD_ZONE, 1);
    float stick = copysignf(share_between(fabsf(pad->stick_x), STICK_DEAD_ZONE, STICK_FULL), pad->stick_x);
    float steer =
        stick + thumb_steer(&controls->thumb) + (float)(has_bit(held, ACTION_RIGHT) - has_bit(held, ACTION_LEFT));

    // On foot the throttle is a jump, which must never be automatic.
    if (vehicle == VEHICLE_RUNNER) {
        if (pad->stick_y > STICK_DROP) brake = 1;
    } else if (controls->auto_throttle && brake == 0) {
        throttle = 1;
    }

    unsigned buttons = 0;
    if (has_bit(held, ACTION_ACTION)) buttons |= BUTTON_ACTION;
    if (has_bit(held, ACTION_SECOND)) buttons |= BUTTON_SECOND;
    if (has_bit(held, ACTION_FOCUS)) buttons |= BUTTON_FOCUS;
    if (has_bit(held, ACTION_RESPAWN)) buttons |= BUTTON_RESPAWN;
    return input_make(throttle, brake, steer, buttons);
}
