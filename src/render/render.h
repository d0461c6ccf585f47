#pragma once

// Draws a world with OpenGL ES 3 or WebGL 2. It reads the world and never changes it.
//
//     render_set_course, render_cut            to begin a level
//     world_step, render_observe               every tick
//     render_draw                              every frame
//
// The context needs a 24-bit depth buffer, and no stencil or alpha. Ask for no multisampling: the tiers that want it
// bring their own.

#include "render/view.h"
#include "sim/world.h"

typedef struct Renderer Renderer;

typedef struct {
    int draw_calls, bullet_draw_calls, triangles; // in the last frame
    int gl_objects;                               // alive now
} RenderStats;

/// Needs a current context. Returns NULL and fills in `error` if a shader is refused.
Renderer *render_create(Error *error);
void render_destroy(Renderer *renderer);

/// Call once a lost context is back. The course, camera and effects carry on as they were.
bool render_restore(Renderer *renderer, Error *error);

/// The course must last until the next call. Follow it with render_cut.
void render_set_course(Renderer *renderer, const Course *course);

/// Call after every tick.
void render_observe(Renderer *renderer, const World *world);

/// Call after a start, restart or seek, in place of render_observe. It drops all effects and settles the camera. For
/// a still with its dust and trick names, cut a second or two early and observe the ticks that lead up to it.
void render_cut(Renderer *renderer, const World *world);

/// Draws into the default framebuffer. `world` is the one last observed or cut to.
void render_draw(Renderer *renderer, const World *world, const View *view);

RenderStats render_stats(const Renderer *renderer);
