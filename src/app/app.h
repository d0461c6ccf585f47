#pragma once

// The running game, in a browser or on a desktop: one window, one session, and what draws and sounds it.
//
// Open levels and replays on app_session() with the functions of game/run/session.h. The picture, the sound and the
// hints follow by themselves.

#include "app/auto_quality.h"
#include "app/coach.h"
#include "app/controls.h"
#include "game/run/session.h"
#include "render/render.h"

/// Opens the window, with an empty session. Returns false and fills in `error` if there is no display or no GLES 3.
bool app_start(Error *error);
void app_stop(void);

Session *app_session(void);
Renderer *app_renderer(void);
Controls *app_controls(void);
AutoQuality *app_auto_quality(void);
const Coach *app_coach(void);

/// The content of the open level, with any tuning. NULL until a level is open.
const Library *app_library(void);

/// Edit `camera`, `orbit`, `hud`, `inset`, `debug` and the comfort settings freely. Each frame overwrites the rest.
View *app_view(void);

/// Opens a built-in level, ready to ride, whether or not it is locked.
bool app_open_level(const char *name, Error *error);

/// The assist: plays a ride at this share of its speed, from a half to 1. Any less than 1 marks the run.
void app_set_assist(float speed);

/// Passes the controls on to the session. Call it after every change to them.
void app_send_input(void);

/// Bits for what a frame brought.
typedef enum {
    NEWS_CUT = 1,    // a level opened, the run restarted, or a replay jumped
    NEWS_FINISH = 2, // the player's ride ended; session_replay has it
    NEWS_CHANGE = 4, // the session's state, the vehicle, the hint, or whether focus is ready
} News;

/// Plays the ticks that this much real time is worth, and draws at the size in app_view(). With 0, nothing moves and
/// only the music sounds. It allocates nothing.
void app_frame(double seconds);

typedef enum { SCENE_SESSION, SCENE_EDITOR, SCENE_GARAGE, SCENE_BENCH } SceneOwner;

/// Something to show in place of the session's world.
typedef struct {
    SceneOwner owner;
    void *context;
    const Course *course;
    const World *world;
    void (*step)(void *context); // once a frame
} Exhibit;

/// It stays until the next one, or until the session cuts. What it put in the view goes with it.
void app_exhibit(Exhibit exhibit);
SceneOwner app_scene_owner(void);

/// The world on show: the session's, or an exhibit's.
const World *app_world(void);

/// The News bits since the last call.
unsigned app_take_news(void);

bool app_focus_is_ready(void);

/// How many frames have been drawn.
int app_frames(void);
