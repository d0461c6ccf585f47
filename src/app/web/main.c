// The browser's entry and its frame. web/game.js runs the loop, and calls the plain exports here on every frame.

#include "app/app.h"
#include "app/speaker.h"
#include "app/web/bridge.h"
#include "app/web/heap.h"

#include <SDL.h>
#include <emscripten/html5.h>

/// SDL reports each key as it happens, so one that goes down and up between two frames is still latched. Returning 0
/// keeps the event out of SDL's queue, which would allocate.
static int on_event(void *context, SDL_Event *event)
{
    (void)context;
    bool is_key = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP;
    if (is_key && controls_set_key(app_controls(), event->key.keysym.scancode, event->type == SDL_KEYDOWN)) {
        app_send_input();
    }
    return 0;
}

int main(void)
{
    return 0;
}

BRIDGE_CALL(start)
{
    if (!app_start(&call->error)) return false;
    SDL_SetEventFilter(on_event, NULL);
    return true;
}

BRIDGE_CALL(restore_context)
{
    return render_restore(app_renderer(), &call->error);
}

static void size_canvas(float width, float height, float device_ratio)
{
    View *view = app_view();
    float ratio = auto_quality_pixel_ratio(app_auto_quality(), width, height, device_ratio);
    int across = max_int((int)roundf(width * ratio), 1), down = max_int((int)roundf(height * ratio), 1);
    if (across != view->width || down != view->height) emscripten_set_canvas_element_size("#canvas", across, down);
    view->width = across;
    view->height = down;
    view->pixel_ratio = ratio;
}

/// Runs and draws a frame on a canvas of this CSS size, and returns its News bits. 0 seconds holds the game.
EMSCRIPTEN_KEEPALIVE unsigned page_frame(double seconds, float width, float height, float device_ratio)
{
    auto_quality_note_frame(app_auto_quality(), (float)seconds);
    size_canvas(width, height, device_ratio);
    unsigned before = heap_counts.in_all;
    app_frame(seconds);
    heap_counts.in_frames += heap_counts.in_all - before;
    return app_take_news();
}

/// The page reads the pad itself, because SDL's browser driver makes the analogue triggers digital.
EMSCRIPTEN_KEEPALIVE void page_set_pad(float stick_x, float stick_y, float left, float right, uint32_t buttons)
{
    app_controls()->pad = (Pad){stick_x, stick_y, left, right, buttons};
    app_send_input();
}

/// `touches` has bit 1 << Control for each one under a finger.
EMSCRIPTEN_KEEPALIVE void page_set_touches(uint32_t touches, bool auto_throttle)
{
    app_controls()->touches = touches;
    app_controls()->auto_throttle = auto_throttle;
    app_send_input();
}

EMSCRIPTEN_KEEPALIVE void page_release_controls(void)
{
    *app_controls() = (Controls){0};
    app_send_input();
}

BRIDGE_CALL(open_speaker)
{
    speaker_open();
    return true;
}

BRIDGE_CALL(set_sound)
{
    speaker_set_volumes((float)call_number(call, "music", 1), (float)call_number(call, "effects", 1));
    speaker_set_muted(call_flag(call, "muted", false));
    return true;
}

BRIDGE_CALL(play_sound)
{
    static const char *const names[] = {[SOUND_MOVE] = "move", [SOUND_CHOOSE] = "choose", [SOUND_MEDAL] = "medal"};
    for (int sound = 0; sound < COUNT_OF(names); sound++) {
        if (name_equals(names[sound], call_string(call, "name", ""))) speaker_play((Sound)sound);
    }
    return true;
}
