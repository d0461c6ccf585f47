// The browser's entry and its frame. web/services/game.js runs the loop, and calls the plain exports here on every
// frame.

#include "app/web/bridge.h"
#include "app/web/heap.h"

#include <emscripten/html5.h>

Page page;

int main(void)
{
    return 0;
}

BRIDGE_CALL(start)
{
    level_keep_to_budget();
    return app_start(&call->error);
}

BRIDGE_CALL(restore_context)
{
    return render_restore(app_renderer(), &call->error);
}

void page_size_canvas(int width, int height, float ratio)
{
    View *view = app_view();
    if (width != view->width || height != view->height) emscripten_set_canvas_element_size("#canvas", width, height);
    view->width = width;
    view->height = height;
    view->pixel_ratio = ratio;
}

/// Runs and draws a frame on a canvas of this CSS size, and returns its News bits. 0 seconds holds the game.
unsigned page_frame(double seconds, float width, float height, float device_ratio)
{
    auto_quality_note_frame(app_auto_quality(), (float)seconds);
    float ratio = auto_quality_pixel_ratio(app_auto_quality(), width, height, device_ratio);
    page_size_canvas(max_int((int)roundf(width * ratio), 1), max_int((int)roundf(height * ratio), 1), ratio);
    unsigned before = heap_counts.in_all;
    app_frame(seconds);
    heap_counts.in_frames += heap_counts.in_all - before;
    return app_take_news();
}
