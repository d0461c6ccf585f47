#include "app/app.h"

#include <string.h>

#include "app/film.h"
#include "app/speaker.h"
#include "app/window.h"
#include "game/career/campaign.h"
#include "game/run/deadline.h"

#define LONGEST_FRAME 0.25 // s

static struct {
    Seat seat;
    Renderer *renderer;
    View view;
    Controls controls;
    AutoQuality auto_quality;
    Coach coach;
    LiveRiders live_riders;
    Exhibit exhibit;
    Split split;          // open while it owns the scene
    double exhibit_ticks; // the share of a tick that it is owed
    unsigned news;
    unsigned outline; // what NEWS_CHANGE watches, packed
    unsigned coach_outline;
    int frames;
    bool marking;  // its control is held
    int mark_tick; // as of the last frame
} app;

static void on_course(void *context, const Session *session)
{
    (void)context;
    if (app.exhibit.owner != SCENE_SPLIT) render_set_course(app.renderer, session->course);
}

static void hand_over_scene(Exhibit exhibit)
{
    if (exhibit.owner != app.exhibit.owner) {
        app.view.editor = NULL;
        app.view.lens = (Lens){0};
        app.view.showcase_turn = 0;
    }
    if (exhibit.owner != SCENE_SPLIT) split_close(&app.split);
    app.exhibit = exhibit;
}

static void show_session(void *context, const Session *session)
{
    (void)context;
    if (app.exhibit.owner != SCENE_SESSION) render_set_course(app.renderer, session->course);
    hand_over_scene((Exhibit){.owner = SCENE_SESSION});
    render_cut(app.renderer, session->world);
    speaker_cut(session->world, session->course);
}

static void on_cut(void *context, const Session *session)
{
    show_session(context, session);
    if (!app.seat.viewer) coach_restart(&app.coach, session->course, campaign_world(session->loaded->setup.level) == 1);
    app.controls.auto_throttle = false;
    app.news |= NEWS_CUT;
}

static void on_tick(void *context, const Session *session)
{
    (void)context;
    const Viewer *viewer = app.seat.viewer;
    render_observe(app.renderer, session->world);
    if (!viewer || !viewer->seeking) speaker_observe(session->world, session->course, render_gag_sound(app.renderer));
    if (!viewer) coach_observe(&app.coach, session->world, session->course);
}

static void on_finish(void *context, const Session *session, const Replay *replay)
{
    (void)context, (void)session, (void)replay;
    // Storing the run allocates, so it waits until the frame is over.
    app.news |= NEWS_FINISH;
}

bool app_start(Error *error)
{
    if (!window_open(error)) return false;
    const char *gpu = window_renderer();
    bool is_software = gpu && (strstr(gpu, "SwiftShader") || strstr(gpu, "llvmpipe") || strstr(gpu, "Basic Render"));
    app.renderer = render_create(is_software, error);
    if (app.renderer == NULL) {
        window_close();
        return false;
    }
    seat_start(&app.seat, (SeatListener){{NULL, on_course, on_cut, on_tick, on_finish}, .on_return = show_session});
    app.seat.ride->holds_frames = true;
    app.view = (View){.hud = true};
    auto_quality_start(&app.auto_quality, is_software ? QUALITY_LOW : QUALITY_MEDIUM, true);
    return true;
}

void app_stop(void)
{
    speaker_close();
    render_destroy(app.renderer);
    split_close(&app.split);
    seat_stop(&app.seat);
    guide_free(app.coach.guide);
    app.coach.guide = NULL;
    window_close();
    app.renderer = NULL;
}

Seat *app_seat(void)
{
    return &app.seat;
}

Ride *app_ride(void)
{
    return app.seat.ride;
}

Session *app_session(void)
{
    return app.split.match ? split_session(&app.split) : seat_shown(&app.seat);
}

Renderer *app_renderer(void)
{
    return app.renderer;
}

Controls *app_controls(void)
{
    return &app.controls;
}

AutoQuality *app_auto_quality(void)
{
    return &app.auto_quality;
}

Coach *app_coach(void)
{
    return &app.coach;
}

LiveRiders *app_live_riders(void)
{
    return &app.live_riders;
}

const Library *app_library(void)
{
    const Course *course = app.seat.ride != NULL ? app.seat.ride->session.course : NULL;
    return course != NULL ? course->library : NULL;
}

View *app_view(void)
{
    return &app.view;
}

const World *app_world(void)
{
    return app.exhibit.world ? app.exhibit.world : app_session()->world;
}

int app_frames(void)
{
    return app.frames;
}

void app_exhibit(Exhibit exhibit)
{
    hand_over_scene(exhibit);
    render_set_course(app.renderer, exhibit.course);
    render_cut(app.renderer, exhibit.world);
}

bool app_show_split(const char *level, Error *error)
{
    hand_over_scene((Exhibit){.owner = SCENE_SPLIT});
    if (split_open(&app.split, app.renderer, level, error)) return true;
    show_session(NULL, seat_shown(&app.seat));
    return false;
}

Split *app_split(void)
{
    return &app.split;
}

SceneOwner app_scene_owner(void)
{
    return app.exhibit.owner;
}

void app_send_input(void)
{
    Ride *ride = app.seat.ride;
    if (app.seat.viewer || ride->session.state == SESSION_EMPTY) return;
    app.controls.practising = ride->practising;
    ride->rewinding = controls_hold(&app.controls, ACTION_REWIND);
    bool marking = controls_hold(&app.controls, ACTION_MARK);
    if (marking && !app.marking) ride_set_mark(ride);
    app.marking = marking;
    ride_set_input(ride, controls_input(&app.controls, (VehicleKind)ride->session.world->player.motion.kind));
}

bool app_focus_is_ready(void)
{
    return app_session()->state == SESSION_RIDING && app_session()->world->score.focus >= FOCUS_READY;
}

static void view_ghosts(View *view, const Ghosts *ghosts)
{
    view->ghost_count = 0;
    view->rival_distance = 0;
    for (int i = 0; i < LIVE_SEATS; i++) {
        const LiveRider *rider = &app.live_riders.seats[i];
        if (rider->is_drawn)
            view->ghosts[view->ghost_count++] = (GhostView){rider->motion, rider->label, live_rider_colour(i)};
    }
    for (int i = 0; i < ghosts->count; i++) {
        const Ghost *ghost = &ghosts->list[i];
        if (ghost->role == GHOST_CHALLENGER) view->rival_distance = (float)result_metres(&ghost->replay->result);
        if (ghost->visible && view->ghost_count < VIEW_MAX_GHOSTS) {
            view->ghosts[view->ghost_count++] = (GhostView){ghost->motion, ghost->label, ghost_palette[ghost->colour]};
        }
    }
}

static void view_guide(View *view)
{
    if (app.seat.viewer || !guide_hands(app.coach.guide).is_shown) return;
    view->ghost_count = min_int(view->ghost_count + 1, VIEW_MAX_GHOSTS);
    view->ghosts[view->ghost_count - 1] = (GhostView){guide_motion(app.coach.guide, view->alpha), NULL, GUIDE_COLOUR};
}

static void play_ticks(double seconds)
{
    const World *world = app_session()->world;
    thumb_follow(&app.controls.thumb, world, (float)seconds);
    app_send_input();
    if (app.seat.viewer)
        viewer_advance(app.seat.viewer, seconds);
    else if (!app.live_riders.is_gated)
        ride_advance(app.seat.ride, seconds * (double)coach_pace(&app.coach, world, (float)seconds));
}

static void advance_session(double seconds)
{
    Session *session = app_session();
    session->tick_watch.now = app.view.debug ? steady_seconds : NULL;
    app.view.tick_watch = &session->tick_watch;
    if (seconds > 0) play_ticks(seconds);
    bool idling = session->state == SESSION_READY && app.view.hud;
    speaker_set_rate(seconds == 0 ? 0 : idling ? 1 : session->rate * (app.seat.viewer ? 1 : 1 - app.coach.slowness));
    app.view.alpha = session->alpha;
    app.view.time_stretch = session->stretch;
    if (app.view.camera == CAMERA_FILM) film_direct(&app.view, app.seat.viewer);
    live_riders_advance(&app.live_riders, session, seconds);
    view_ghosts(&app.view, &session->ghosts);
    view_guide(&app.view);

    if (coach_outline(&app.coach) != app.coach_outline) app.news |= NEWS_CHANGE;
    app.coach_outline = coach_outline(&app.coach);
    unsigned kind = (unsigned)session->world->player.motion.kind;
    unsigned outline =
        (unsigned)session->world->faults << 24 | kind << 8 | (unsigned)session->state << 1 | app_focus_is_ready();
    if (outline != app.outline || app.seat.ride->practice.mark_tick != app.mark_tick) app.news |= NEWS_CHANGE;
    app.mark_tick = app.seat.ride->practice.mark_tick;
    app.outline = outline;
}

static void advance_exhibit(double seconds)
{
    const Exhibit *exhibit = &app.exhibit;
    app.exhibit_ticks += session_ticks_in(seconds);
    int ticks = (int)app.exhibit_ticks;
    app.exhibit_ticks -= ticks;
    // A benchmark weighs frames, so each of them does one tick's work.
    if (exhibit->owner == SCENE_BENCH) ticks = seconds > 0;
    for (int i = 0; i < ticks; i++) {
        if (exhibit->tick) exhibit->tick(exhibit->context);
        render_observe(app.renderer, exhibit->world);
    }
    if (seconds > 0 && exhibit->frame) exhibit->frame(exhibit->context);
    speaker_set_rate(0);
    app.view.alpha = 1;
    app.view.ghost_count = 0;
}

void app_frame(double seconds)
{
    if (app.exhibit.owner == SCENE_SPLIT)
        app.news |= split_advance(&app.split, seconds) ? NEWS_CHANGE : 0;
    else if (app.exhibit.owner != SCENE_SESSION)
        advance_exhibit(seconds);
    else if (app_session()->state != SESSION_EMPTY)
        advance_session(seconds);
    else
        return;

    app.view.seconds = (float)(seconds < LONGEST_FRAME ? seconds : LONGEST_FRAME);
    app.view.quality = auto_quality_tier(&app.auto_quality);
    if (app.exhibit.owner == SCENE_SPLIT)
        split_draw(&app.split, &app.view);
    else
        render_draw(app.renderer, app_world(), &app.view);
    app.frames++;
}

unsigned app_take_news(void)
{
    unsigned news = app.news;
    app.news = 0;
    return news;
}
