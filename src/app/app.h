#pragma once

// The running game, in a browser or on a desktop: one window, one seat, and what draws and sounds it.
//
// Open levels and replays on app_seat() with the functions of game/run/seat.h. The picture, the sound and the
// hints follow by themselves.

#include "app/auto_quality.h"
#include "app/coach.h"
#include "app/controls.h"
#include "app/split.h"
#include "game/rooms/live_riders.h"
#include "game/run/seat.h"
#include "render/render.h"

/// Opens the window, with an empty seat. Returns false and fills in `error` if there is no display or no GLES 3.
bool app_start(Error *error);
void app_stop(void);

Seat *app_seat(void);
Ride *app_ride(void);
/// The session on show: one of the split screen's, or the viewer's, or else the ride's.
Session *app_session(void);
Renderer *app_renderer(void);
Controls *app_controls(void);
AutoQuality *app_auto_quality(void);
Coach *app_coach(void);
LiveRiders *app_live_riders(void);

/// The content of the ride's level, with any tuning. NULL until a level is open.
const Library *app_library(void);

/// Edit `camera`, `orbit`, `hud`, `inset`, `debug` and the comfort settings freely. Each frame overwrites the rest.
View *app_view(void);

/// Passes the controls on to the ride, unless a replay is being watched. Call it after every change to them.
void app_send_input(void);

/// Bits for what a frame brought.
typedef enum {
    NEWS_CUT = 1,    // a level opened, the run restarted, or a replay jumped
    NEWS_FINISH = 2, // the player's ride ended; ride_replay has it
    NEWS_CHANGE = 4, // the session's state, the vehicle, the hint, or whether focus is ready
} News;

/// Plays the ticks that this much real time is worth, and draws at the size in app_view(). With 0, nothing moves and
/// only the music sounds. It allocates nothing.
void app_frame(double seconds);

typedef enum { SCENE_SESSION, SCENE_EDITOR, SCENE_GARAGE, SCENE_BENCH, SCENE_SPLIT } SceneOwner;

/// Something to show in place of the session's world.
typedef struct {
    SceneOwner owner;
    void *context;
    const Course *course;
    const World *world;
    void (*frame)(void *context); // is called once a frame, and may be NULL
    void (*tick)(void *context);  // is called 60 times a second on any display, and may be NULL
} Exhibit;

/// It stays until the next one, or until the session cuts or comes back on show. What it put in the view goes with it.
void app_exhibit(Exhibit exhibit);
/// Splits the screen between two players on this level. That lasts as an exhibit does, and the ride waits as it was.
/// A level must be open on the seat, which is shown again if this one is refused.
bool app_show_split(const char *level, Error *error);
Split *app_split(void);
SceneOwner app_scene_owner(void);

/// The world on show: the session's, or an exhibit's.
const World *app_world(void);

/// The News bits since the last call.
unsigned app_take_news(void);

bool app_focus_is_ready(void);

/// How many frames have been drawn.
int app_frames(void);
