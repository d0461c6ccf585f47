#pragma once

// To draw something new, write src/render/drawers/NAME.c and define `const Drawer drawer_NAME` there. The build finds
// it. Most drawers need only `init` to shape their models, and `compose` to put them on the stage.

#include "render/stage.h"

struct Gpu;

typedef enum {
    PASS_SOLID, // before the sky. Depth is tested and written, back faces are culled, and blending is off
    PASS_CLEAR, // after the stage's sprites. Depth is only tested, nothing is culled, and blending is premultiplied
} Pass;

/// Every hook may be NULL. `state` is the drawer's own `state_size` bytes, at first zero. Only `init` and `set_course`
/// may allocate, and only `init_gpu` and `draw` may call GL.
typedef struct Drawer {
    size_t state_size;
    /// Once. The shaper's arena lasts as long as the renderer.
    void (*init)(void *state, Shaper *shaper);
    /// After `init`, and again after a lost context, when every earlier object is gone.
    void (*init_gpu)(void *state, struct Gpu *gpu);
    /// The shaper's arena lasts until the next course.
    void (*set_course)(void *state, const Course *course, Shaper *shaper);
    /// The world has jumped to another tick: forget the past. `observe` is not called for that tick.
    void (*cut)(void *state, Stage *stage);
    /// After each tick: keep poses to interpolate, read `stage->world->events`, add particles.
    void (*observe)(void *state, Stage *stage);

    // The hooks of a frame, in order.
    /// Puts models and sprites on the stage.
    void (*compose)(void *state, Stage *stage);
    /// Composes one vehicle of the kinds in `mounts`, with its rider, from the mount alone.
    void (*mount)(void *state, Stage *stage, const Mount *mount);
    unsigned mounts; // bit 1 << VehicleKind
    /// Draws with shaders of its own. It puts back any depth, cull or blend state that it changes.
    void (*draw)(void *state, Stage *stage, struct Gpu *gpu, Pass pass);
    /// Called if the view has its HUD or the debug overlay on.
    void (*hud)(void *state, Stage *stage);
} Drawer;
