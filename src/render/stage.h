#pragma once

// What drawers draw on. Nothing here calls GL or allocates: it fills batches, each of which takes one draw call.
// A batch that is full drops what comes after.

#include "render/camera/camera.h"
#include "render/ink.h"
#include "render/models/model.h"
#include "render/view.h"
#include "sim/world.h"

typedef struct Stage {
    const Course *course;
    const World *world;          // as of the last tick
    const struct Scheme *scheme; // the world's colours and light: see scheme.h
    Motion player;               // of the last tick in `observe`; at the frame's moment in the hooks of a frame
    // These hold in the hooks of a frame. In `observe` they are the last frame's.
    View view;
    Camera camera;
    float time;  // s of the run at the frame's moment: it slows under focus, and stops in a pause
    float clock; // s of frames, for what moves behind menus too
    struct {
        float width, height;            // in HUD units, of which the shorter side has about 360
        float left, top, right, bottom; // the edges to keep within
        float corner;                   // the right edge of the top row
        float aloft;                    // where the page's own words end
        float scale;                    // framebuffer pixels to a unit
    } hud;
    struct Batches *batches;
} Stage;

/// How one copy of a model looks. All zeroes is plain and solid.
typedef struct {
    Colour paint; // of its FINISH_PAINT faces
    float fade;   // 0 is solid. Above that it is see-through and casts no shadow, and 1 is gone
    float flash;  // from 0 to 1, toward white
    bool ghost;   // tinted all over by `paint`
} Style;

/// Whether something of this size is worth composing: it, or its shadow, is in view, and is not a mere speck.
bool stage_sees(const Stage *stage, Vec3 centre, float radius);

/// A lit model, with fog and shadows. It is skipped if out of view. The low tier has room for about 5,000 triangles
/// of these in its frame time, so give far things simpler models.
void stage_model(Stage *stage, const Model *model, Pose pose, Style style);
void stage_model_scaled(Stage *stage, const Model *model, Pose pose, Vec3 scale, Style style);

/// Marks where the solid models that follow begin, for `stage_outline`.
int stage_mark(const Stage *stage);
/// Draws a white line, and a dark one inside it, round the models since a mark. One of the two shows on any ground.
void stage_outline(Stage *stage, int mark);

/// A soft round shadow on whatever is under `position`. The low tier has no others; on the rest this does nothing.
void stage_blob(Stage *stage, Vec3 position, float radius);

/// The y of the landscape or the water under a point, and which it is. Nothing collides with either.
float stage_landscape(Stage *stage, Vec3 position, bool *water);

/// Something to ride: the player's, a rival's or a ghost's.
typedef struct Mount {
    const Motion *motion; // a ghost's has no wheels (`wheel_count` is 0), and maybe no steer, bank or lean
    Style style;
    float cheer; // from 0 to 1 as its rider celebrates
    bool player;
    bool wrecked;     // its rider has come off
    bool lacks_wheel; // a front one
} Mount;

Colour stage_player_paint(const Stage *stage);

/// Hands it to the drawer that draws its kind. The renderer does this for the player and the ghosts.
void stage_mount(Stage *stage, const Mount *mount);

/// Faces the camera.
void stage_sprite(Stage *stage, Vec3 centre, float radius, Ink ink);
/// A streak from one point to another, flat to the camera.
void stage_beam(Stage *stage, Vec3 from, Vec3 to, float radius, Ink ink);
/// Lies in the pose's x-z plane, such as a mark on the ground. Lift it 2 cm or so.
void stage_decal(Stage *stage, Pose pose, float half_length, float half_width, Ink ink);
/// Any four corners, seen from both sides. Alpha runs from the ink's at corners 0 and 1 to `far_alpha` at 2 and 3.
void stage_sheet(Stage *stage, const Vec3 corners[4], Ink ink, float far_alpha);

/// Thin lines, for the debug overlay.
void stage_line(Stage *stage, Vec3 from, Vec3 to, Colour colour);
void stage_wire_sphere(Stage *stage, Vec3 centre, float radius, Colour colour);
void stage_wire_box(Stage *stage, const Box *box, Colour colour);
