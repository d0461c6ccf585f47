#include "cli/window.h"

#ifdef __EMSCRIPTEN__

static bool refuse(Error *error)
{
    return error_set(error, "hailrider: this build has no window; use the native one");
}

bool window_play(const DesktopRide *ride, Error *error)
{
    (void)ride;
    return refuse(error);
}

bool window_watch(const Replay *replay, Error *error)
{
    (void)replay;
    return refuse(error);
}

#else

bool window_play(const DesktopRide *ride, Error *error)
{
    return desktop_play(ride, error);
}

bool window_watch(const Replay *replay, Error *error)
{
    return desktop_watch(replay, error);
}

#endif
