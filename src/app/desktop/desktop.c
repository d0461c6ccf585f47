#include "app/desktop/desktop.h"

#include "app/app.h"
#include "app/desktop/keys.h"
#include "app/desktop/pads.h"
#include "app/speaker.h"
#include "app/window.h"
#include "game/career/progress.h"
#include "game/career/shop.h"
#include "game/editor/old_fronts.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, SEEK_LEAD_IN_TICKS = 30, PAUSED_FRAME_MS = 50, TITLE_SIZE = 384 };

typedef struct {
    const DesktopRide *ride; // NULL while watching
    Keys keys;
    bool closing, paused;
    int runs_ended;
    char note[TEXT_SIZE]; // about the last run, for the title bar
    char title[TITLE_SIZE];
} Desk;

static void restart(Desk *desk)
{
    Viewer *viewer = app_seat()->viewer;
    desk->paused = false;
    if (viewer == NULL) {
        ride_restart(app_ride());
        return;
    }
    viewer_seek(viewer, 0, 0);
    viewer_set_playing(viewer, true);
}

static void on_watching_key(SDL_Scancode key)
{
    Viewer *viewer = app_seat()->viewer;
    int tick = viewer_sought_tick(viewer);
    View *view = app_view();
    switch (key) {
    case SDL_SCANCODE_SPACE: viewer_set_playing(viewer, !viewer->playing); break;
    case SDL_SCANCODE_LEFT: viewer_seek(viewer, tick - SEEK_TICKS, SEEK_LEAD_IN_TICKS); break;
    case SDL_SCANCODE_RIGHT: viewer_seek(viewer, tick + SEEK_TICKS, SEEK_LEAD_IN_TICKS); break;
    case SDL_SCANCODE_COMMA: viewer_step(viewer, -1, SEEK_LEAD_IN_TICKS); break;
    case SDL_SCANCODE_PERIOD: viewer_step(viewer, 1, SEEK_LEAD_IN_TICKS); break;
    case SDL_SCANCODE_UP: viewer_set_speed(viewer, viewer->speed * 2); break;
    case SDL_SCANCODE_DOWN: viewer_set_speed(viewer, viewer->speed / 2); break;
    case SDL_SCANCODE_C: view->camera = view->camera == CAMERA_CHASE ? CAMERA_SIDE : CAMERA_CHASE; break;
    default: break;
    }
}

static void toggle_fullscreen(void)
{
    bool full = (SDL_GetWindowFlags(window_handle()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_handle(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

static void on_key_press(Desk *desk, SDL_Scancode key, Action action)
{
    // Past the finish there is no checkpoint to go back to.
    if (action == ACTION_RESTART || (action == ACTION_RESPAWN && app_session()->state == SESSION_FINISHED))
        restart(desk);
    if (action == ACTION_PAUSE) desk->paused = !desk->paused;
    switch (key) {
    case SDL_SCANCODE_ESCAPE: desk->closing = true; break;
    case SDL_SCANCODE_F11: toggle_fullscreen(); break;
    case SDL_SCANCODE_F3: app_view()->debug = !app_view()->debug; break;
    default:
        if (desk->ride == NULL) on_watching_key(key);
        break;
    }
}

static void on_key(Desk *desk, SDL_Scancode key, bool down)
{
    Action action = keys_set(&desk->keys, key, down);
    app_controls()->keys = keys_held(&desk->keys);
    if (!desk->paused) app_send_input();
    if (down) on_key_press(desk, key, action);
}

static void on_event(Desk *desk, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT: desk->closing = true; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat) on_key(desk, event->key.keysym.scancode, event->type == SDL_KEYDOWN);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        if (event->cbutton.button == SDL_CONTROLLER_BUTTON_START) desk->paused = !desk->paused;
        if (event->cbutton.button == SDL_CONTROLLER_BUTTON_BACK) restart(desk);
        break;
    case SDL_WINDOWEVENT:
        // SDL releases the keys itself.
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST && app_session()->state == SESSION_RIDING) {
            desk->paused = true;
        }
        break;
    default: pads_on_event(event); break;
    }
}

static void end_run(Desk *desk)
{
    Session *session = app_session();
    const Replay *replay = ride_replay(app_ride());
    desk->note[0] = '\0';
    if (replay->result.finished) {
        RunOutcome outcome = progress_record_run(store_home(), session->course, replay);
        char measure[NAME_SIZE];
        if (replay->result.caught)
            (void)snprintf(measure, sizeof measure, "Caught at %d m", replay->result.distance);
        else
            (void)snprintf(measure, sizeof measure, "%.2f s", (double)replay->result.ticks / TICKS_PER_SECOND);
        (void)snprintf(desk->note, sizeof desk->note, "%s, %d points%s, %s. ", measure, replay->result.score,
                       !outcome.records.best_time ? ""
                       : replay->result.caught    ? ", furthest"
                                                  : ", best time",
                       store_waiting(store_home()) == 0 ? "saved" : "not saved");
    }
    desk->runs_ended++;
    if (desk->ride->on_run != NULL) desk->ride->on_run(desk->ride->context, replay);
}

static const char *advice(const Desk *desk)
{
    const Session *session = app_session();
    if (desk->paused && ride_is_assisted(app_ride())) return "Paused too often for a record: P resumes, T restarts";
    if (desk->paused) return "Paused: P resumes";
    switch (session->state) {
    case SESSION_READY: return "Ready: arrows ride, Space and X lean, C focuses";
    case SESSION_FINISHED: return "T rides again, Esc quits";
    case SESSION_WATCHING:
        return app_seat()->viewer->playing ? "Replay: Space stops, arrows seek" : "Replay stopped: T starts over";
    default: return "Riding: R checkpoint, T restart, P pause";
    }
}

/// The desktop has no menus, so the title bar says what the keys do.
static void update_title(Desk *desk)
{
    const Session *session = app_session();
    char title[TITLE_SIZE];
    (void)snprintf(title, sizeof title, "%s - %s - %s%s%s", GAME_NAME, session->course->level.name,
                   desk->ride != NULL && app_ride()->practising ? "Practice on what you do not own - " : "",
                   session->state == SESSION_FINISHED ? desk->note : "", advice(desk));
    if (strcmp(title, desk->title) == 0) return;
    memcpy(desk->title, title, sizeof title);
    SDL_SetWindowTitle(window_handle(), title);
}

static void size_view(View *view)
{
    int width = 0;
    SDL_GetWindowSize(window_handle(), &width, NULL);
    SDL_GL_GetDrawableSize(window_handle(), &view->width, &view->height);
    view->pixel_ratio = (float)view->width / (float)max_int(width, 1);
}

static void run_until_closed(Desk *desk)
{
    SDL_GL_SetSwapInterval(1);
    Bindings bindings = bindings_read(store_view(store_home()));
    desk->keys = keys_bind(&bindings);
    pads_start();
    speaker_open();
    Uint64 last = SDL_GetPerformanceCounter();
    while (!desk->closing) {
        SDL_Event event;
        while (SDL_PollEvent(&event)) on_event(desk, &event);
        app_controls()->pad = pads_read();
        if (desk->paused) ride_note_pause(app_ride());

        Uint64 now = SDL_GetPerformanceCounter();
        double seconds = desk->paused ? 0 : (double)(now - last) / (double)SDL_GetPerformanceFrequency();
        last = now;
        auto_quality_note_frame(app_auto_quality(), (float)seconds);
        size_view(app_view());
        app_frame(seconds);
        SDL_GL_SwapWindow(window_handle());

        if ((app_take_news() & NEWS_FINISH) && desk->ride != NULL) end_run(desk);
        update_title(desk);
        if (desk->paused) SDL_Delay(PAUSED_FRAME_MS);
    }
}

bool desktop_play(const DesktopRide *ride, Error *error)
{
    if (!app_start(error)) return false;
    Session *session = app_session();
    bool opened = ride_open(app_ride(), ride->setup, error);
    if (opened) {
        for (int i = 0; i < ride->ghost_count; i++) ghosts_add(&session->ghosts, ride->ghosts[i], "Ghost");
        old_fronts_repair(store_home());
        if (!shop_owns_loadout(store_view(store_home()), &ride->setup->loadout, session->course->vehicles_used))
            ride_practise(app_ride());
        Desk desk = {.ride = ride};
        run_until_closed(&desk);
        if (desk.runs_ended == 0 && session->state == SESSION_RIDING) end_run(&desk);
        store_home_flush();
    }
    app_stop();
    return opened;
}

bool desktop_watch(const Replay *replay, Error *error)
{
    if (!app_start(error)) return false;
    bool opened = seat_watch(app_seat(), replay, replay->result.ticks, error);
    if (opened) run_until_closed(&(Desk){0});
    app_stop();
    return opened;
}
