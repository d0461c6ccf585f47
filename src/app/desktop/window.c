#include "app/window.h"

#include <GLES3/gl3.h>
#include <SDL.h>
#include <string.h>

enum { START_WIDTH = 1280, START_HEIGHT = 720 };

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
                              SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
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

const char *window_renderer(void)
{
    return (const char *)glGetString(GL_RENDERER);
}
