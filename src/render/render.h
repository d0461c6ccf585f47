#pragma once

// Draws a world with OpenGL ES 3 or WebGL 2. It reads the world and never changes it.
//
//     render_set_course, render_cut            to begin a level
//     world_step, render_observe               every tick
//     render_draw                              every frame
//
// The context needs a 24-bit depth buffer, and no stencil or alpha. Ask for no multisampling: the tiers that want it
// bring their own.

#include "game/run/moments.h"
#include "render/view.h"
#include "sim/world.h"

typedef struct Renderer Renderer;

/// Needs a current context. Returns NULL and fills in `error` if a shader is refused.
Renderer *render_create(bool is_software, Error *error);
void render_destroy(Renderer *renderer);

/// Call once a lost context is back. The course, camera and effects carry on as they were.
bool render_restore(Renderer *renderer, Error *error);

/// Rebuilds the programs with these files, such as "shaders/sky.glsl", in place of the built-in ones. They are copied.
/// If one is refused it fills in `error` and keeps the last good set.
bool render_reload_shaders(Renderer *renderer, AssetList files, Error *error);

/// The course must last until the next call. Follow it with render_cut.
void render_set_course(Renderer *renderer, const Course *course);

/// The renderer of a split screen's second half, on the course that this one has now. It shares this one's models and
/// programs, and is good until the next render_set_course. Cut, observe and draw it like this one, and after this one.
Renderer *render_twin(Renderer *renderer);

/// Call after every tick.
void render_observe(Renderer *renderer, const World *world);

/// What a crash's joke sounded like on the tick last observed.
GagSound render_gag_sound(const Renderer *renderer);

/// Call after a start, restart or seek, in place of render_observe. It drops all effects and settles the camera. For
/// a still with its dust and trick names, cut a second or two early and observe the ticks that lead up to it.
void render_cut(Renderer *renderer, const World *world);

/// Draws into the default framebuffer. `world` is the one last observed or cut to.
void render_draw(Renderer *renderer, const World *world, const View *view);

/// Between frames: a square of PORTRAIT_SIZE that shows the rider in these looks on a clear ground. It is in the arena,
/// as red, green, blue and alpha bytes, top row first.
const uint32_t *render_portrait(Renderer *renderer, Looks looks, Arena *arena);

RenderStats render_stats(const Renderer *renderer);

// The HUD's language. Call these between frames.

/// Back to English, with no added glyphs.
void render_clear_phrases(Renderer *renderer);

/// From now on the HUD shows `local` wherever it would show the whole words `english`, in any letter case. Both are
/// UTF-8, of under 64 bytes. False if either is longer, or there is no room for another.
bool render_set_phrase(Renderer *renderer, const char *english, const char *local);

enum { RENDER_GLYPH_SIZE = 48 };

/// Teaches the HUD a character other than ASCII and Spanish's. `coverage` is a square, top row first, that holds it
/// upright in a 40 px font, from x = 4 and centred on y = 24. `advance` is in those pixels. False if there is no room.
bool render_add_glyph(Renderer *renderer, uint32_t code_point, const uint8_t *coverage, float advance);

/// The same for the whole of a name, RENDER_NAME_WIDTH pixels wide, in place of the last one in this slot.
enum { RENDER_NAME_WIDTH = 768 };
bool render_add_name(Renderer *renderer, int slot, const char *name, const uint8_t *coverage, float advance);

typedef struct {
    const HudBox *boxes;
    int count;
    HudBox rider; // roughly
    float width;  // of the picture
} HudLayout;

/// Where the last frame put things.
HudLayout render_hud_layout(const Renderer *renderer);
