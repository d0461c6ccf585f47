// The page's keys, pad and touches. Keys and touches come as bit 1 << Action for each one held.

#include "app/web/bridge.h"

void page_set_keys(uint32_t actions)
{
    app_controls()->keys = actions;
    app_send_input();
}

/// The page reads the pad itself, because SDL's browser driver makes the analogue triggers digital.
void page_set_pad(float stick_x, float stick_y, float left, float right, uint32_t buttons)
{
    app_controls()->pad = (Pad){stick_x, stick_y, left, right, buttons};
    app_send_input();
}

void page_set_touches(uint32_t actions, bool auto_throttle)
{
    app_controls()->touches = actions;
    app_controls()->auto_throttle = auto_throttle;
    app_send_input();
}

void page_set_thumb(bool is_down, bool is_on_button)
{
    thumb_set(&app_controls()->thumb, is_down, is_on_button);
    app_send_input();
}

float page_move_thumb(float pixels)
{
    thumb_move(&app_controls()->thumb, pixels);
    app_send_input();
    return thumb_steer(&app_controls()->thumb);
}

bool page_thumb_flips(void)
{
    return app_controls()->thumb.flips;
}

void page_release_controls(void)
{
    *app_controls() = (Controls){0};
    app_send_input();
}

BRIDGE_CALL(keys)
{
    Bindings bindings = bindings_read(store_view(store_home()));
    bindings_write(reply, &bindings);
    return true;
}

BRIDGE_CALL(bind_key)
{
    Action action = (Action)request_choice(call, args->action, action_names, ACTION_COUNT);
    if (action == ACTION_COUNT) return false;
    json_put_flag(reply, NULL, bindings_change(store_home(), action, args->slot != 0, args->code));
    return true;
}
