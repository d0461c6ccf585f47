#pragma once

// The window and its GLES 3 context: SDL's on a desktop, and the page's canvas in a browser.

#include "base/error.h"

bool window_open(Error *error);
void window_close(void);

/// The name of what does the drawing, or NULL.
const char *window_renderer(void);

/// Only the desktop has one.
struct SDL_Window *window_handle(void);
