/// Stand-ins for parts of SDL that the browser game never runs. game.flags points the linker at them, to keep
/// the download small.
#include <SDL.h>

/// SDL's audio reports devices as events, which nothing reads.
int __wrap_SDL_PushEvent(SDL_Event *event)
{
    (void)event;
    return 0;
}

Uint8 __wrap_SDL_EventState(Uint32 type, int state)
{
    (void)type, (void)state;
    return SDL_DISABLE;
}

/// Sound is the only subsystem, and the real ones would keep all the others.
int __wrap_SDL_InitSubSystem(Uint32 flags)
{
    (void)flags;
    return SDL_AudioInit(NULL);
}

Uint32 __wrap_SDL_WasInit(Uint32 flags)
{
    return flags & SDL_INIT_AUDIO;
}

/// The game mixes in the browser's own format and rate, so SDL needs no converter and none of its filter tables.
SDL_AudioStream *__wrap_SDL_NewAudioStream(SDL_AudioFormat from_format, Uint8 from_channels, int from_rate,
                                           SDL_AudioFormat to_format, Uint8 to_channels, int to_rate)
{
    SDL_SetError("cannot convert sound from format %x, %d channels at %d Hz, to format %x, %d channels at %d Hz",
                 from_format, from_channels, from_rate, to_format, to_channels, to_rate);
    return NULL;
}
