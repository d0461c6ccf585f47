#include "app/window.h"

#include <GLES3/gl3.h>
#include <SDL.h>
#include <string.h>

enum { START_WIDTH = 1280, START_HEIGHT = 720, UNMASKED_RENDERER_WEBGL = 0x9246 };

#ifdef __EMSCRIPTEN__
#include <emscripten/html5_webgl.h>
enum { WINDOW_FLAGS = SDL_WINDOW_OPENGL };
#else
enum { WINDOW_FLAGS = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI };
#endif

static SDL_Window *window;
static SDL_GLContext context;

static bool fail(Error *error, const char *what)
{
    error_set(error, "%s: %s", what, SDL_GetError());
    window_close();
    return false;
}

/// Without a display, SDL falls back on a driver whose window nobody could see or close.
static bool is_unseen(void)
{
    return SDL_GetHint(SDL_HINT_VIDEODRIVER) == NULL && strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0;
}

bool window_open(Error *error)
{
    // The page reads the keyboard itself, so SDL is told to listen to an element that does not exist.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#none");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return fail(error, "cannot open a window");
    if (is_unseen()) {
        SDL_SetError("there is no display");
        return fail(error, "cannot open a window");
    }

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
    window = SDL_CreateWindow(GAME_NAME, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, START_WIDTH, START_HEIGHT,
                              WINDOW_FLAGS);
    if (window == NULL) return fail(error, "cannot open a window");
    context = SDL_GL_CreateContext(window);
    if (context == NULL) return fail(error, "the game needs OpenGL ES 3");
    SDL_StopTextInput();
    return true;
}

void window_close(void)
{
    if (context != NULL) SDL_GL_DeleteContext(context);
    if (window != NULL) SDL_DestroyWindow(window);
    context = NULL;
    window = NULL;
    SDL_Quit();
}

SDL_Window *window_handle(void)
{
    return window;
}

bool window_is_software(void)
{
    GLenum query = GL_RENDERER;
#ifdef __EMSCRIPTEN__
    if (emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), "WEBGL_debug_renderer_info")) {
        query = UNMASKED_RENDERER_WEBGL;
    }
#endif
    const char *name = (const char *)glGetString(query);
    return name != NULL && (strstr(name, "SwiftShader") || strstr(name, "llvmpipe") || strstr(name, "Basic Render"));
}
