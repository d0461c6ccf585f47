// The page sizes its canvas and reads all input, so SDL's video and events would only add to the download.

#include "app/window.h"

#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>

enum { UNMASKED_RENDERER_WEBGL = 0x9246 };

static EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context;

bool window_open(Error *error)
{
    EmscriptenWebGLContextAttributes wanted = {
        .depth = true, .premultipliedAlpha = true, .majorVersion = 2, .enableExtensionsByDefault = true};
    context = emscripten_webgl_create_context("#canvas", &wanted);
    if (context == 0) return error_set(error, "the game needs WebGL 2");
    emscripten_webgl_make_context_current(context);
    return true;
}

void window_close(void)
{
    emscripten_webgl_destroy_context(context);
}

const char *window_renderer(void)
{
    bool tells = emscripten_webgl_enable_extension(context, "WEBGL_debug_renderer_info");
    return (const char *)glGetString(tells ? UNMASKED_RENDERER_WEBGL : GL_RENDERER);
}
