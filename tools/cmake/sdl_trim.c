/// Stand-ins for two parts of SDL that the browser game never runs. game.flags points the linker at them, to keep
/// the download small.
#include <SDL.h>

/// The game calls OpenGL directly. Looking functions up by name would keep the JavaScript for all of WebGL.
void *__wrap_eglGetProcAddress(const char *name)
{
    (void)name;
    return NULL;
}

/// The game mixes in the browser's own format and rate, so SDL needs no converter and none of its filter tables.
SDL_AudioStream *__wrap_SDL_NewAudioStream(SDL_AudioFormat from_format, Uint8 from_channels, int from_rate,
                                           SDL_AudioFormat to_format, Uint8 to_channels, int to_rate)
{
    SDL_SetError("cannot convert sound from format %x, %d channels at %d Hz, to format %x, %d channels at %d Hz",
                 from_format, from_channels, from_rate, to_format, to_channels, to_rate);
    return NULL;
}
