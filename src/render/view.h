#pragma once

// What the app asks of one frame.

#include "base/stopwatch.h"
#include "render/camera/camera.h"
#include "render/colour.h"
#include "sim/motion.h"

typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;

typedef enum {
    CAMERA_CHASE,    // the one for play: behind a vehicle, beside the runner, and round the rider at the finish
    CAMERA_SIDE,     // beside the rider, whatever they ride
    CAMERA_FREE,     // round the rider, at the view's `orbit`
    CAMERA_SHOWCASE, // drifts round the rider by itself, behind menus
    CAMERA_POSTER,   // close, low and from the side, for thumbnails
    CAMERA_FILM,     // whichever `shot` the app has cut to
} CameraMode;

enum { VIEW_MAX_GHOSTS = 8 };

typedef struct {
    Motion motion;     // at the frame's moment. Kind, position, rotation and velocity are enough; the rest may be zero
    const char *label; // or NULL
    Colour colour;
} GhostView;

typedef struct {
    float yaw;      // radians round the rider; 0 is behind
    float pitch;    // radians above them
    float distance; // m
} Orbit;

/// What the player has won from missions and carrots. Each is 0 for the usual.
typedef struct {
    Colour trail, suit, scarf;
    int pose;
    int rider;    // HeroKind
    Colour paint; // in place of the vehicle's own, to tell two players apart
} Looks;

enum { PORTRAIT_SIZE = 160 }; // pixels each way

/// An eye that the app places itself.
typedef struct {
    Vec3 eye, target;
    float field; // radians: the vertical field of view
    float far;   // m that it wishes to see, if the tier sees less
} Lens;

typedef struct {
    int width, height; // of the picture, in the framebuffer's pixels
    /// With two players, each picture is half of the framebuffer.
    struct {
        bool is_on;
        int x, y;    // of this half's lower left corner
        Looks other; // of the rider in the other half
    } split;
    float pixel_ratio; // framebuffer pixels to a CSS pixel; 0 means 1
    float alpha;       // from 0 at the last tick but one to 1 at the last
    float seconds;     // since the last frame; 0 holds the picture still
    Quality quality;
    CameraMode camera;
    CameraMode shot;
    Lens trackside; // takes the place of `shot` while its field is over 0
    Orbit orbit;
    float showcase_turn;         // radians by which CAMERA_SHOWCASE has gone round the rider, for a turntable
    Lens lens;                   // takes the place of `camera` while its field is over 0
    const struct Editor *editor; // whose selection, ride line and warnings to draw, or NULL
    Looks looks;
    bool shows_pose;                     // though the run is not over
    float best_distance, rival_distance; // m at which a flag stands in Outrun, or 0
    GhostView ghosts[VIEW_MAX_GHOSTS];
    int ghost_count;
    float time_stretch; // multiplies the clock; 0 means 1
    bool hud;
    bool gauges;  // The HUD shows all its gauges, and not only those that matter just now.
    bool is_bare; // nothing grows or stands on the landscape, so that a level can be judged by what is ridden
    /// CSS pixels that the HUD keeps clear, for notches and the page's own controls.
    struct {
        float top, right, bottom, left;
        float corner;   // more at the right of the top row alone
        float aloft;    // the y above which the columns at the sides may not begin
        bool is_docked; // the bottom is covered from side to side, so the shot is framed above it
    } inset;
    bool debug, reduced_motion, high_contrast;
    const Stopwatch *tick_watch; // for the debug overlay, or NULL
    /// If set, nothing but this drawer draws, on a plain ground and through this camera.
    struct {
        const struct Drawer *drawer;
        Camera (*camera)(float aspect);
    } solo;
} View;

static inline float view_pixel_ratio(const View *view)
{
    return view->pixel_ratio > 0 ? view->pixel_ratio : 1;
}

/// Something on the HUD, in its units.
typedef struct {
    float left, top, right, bottom;
    char text[32]; // its start; empty for a meter
} HudBox;

enum { MAX_HUD_BOXES = 96 };

typedef struct {
    int draw_calls, bullet_draw_calls, triangles; // in the last frame
    int gl_objects;                               // alive now
} RenderStats;
