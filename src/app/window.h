#pragma once

// The SDL window and its GLES 3 context. In a browser it is the page's canvas, which the page sizes.

#include "base/error.h"

#include <SDL_video.h>

bool window_open(Error *error);
void window_close(void);

SDL_Window *window_handle(void);

/// Whether the processor does the drawing, for want of a GPU.
bool window_is_software(void);
