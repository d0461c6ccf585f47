#pragma once

// The programs, textures and targets of a frame, and the passes that use them.

#include "render/gpu/batches.h"
#include "render/landscape/backdrop.h"
#include "render/stage.h"

/// What a quality setting buys.
typedef struct {
    float far;          // m
    float detail_range; // m within which small scenery is drawn
    int shadow_size;    // texels each way; with 0 there are only blobs, and no multisampling or finishing pass either
    float shadow_reach; // m from the middle of the shadowed ground to its edge
    float anisotropy;   // of the patterns' filter, on a GPU that has it
} Tier;

extern const Tier tiers[QUALITY_COUNT];

typedef struct {
    GLuint models, scenery, deck;
    PlacedProgram structures;
} LitPrograms;

typedef struct {
    Gpu gpu;
    GLuint frame_buffer; // the Frame uniform block
    LitPrograms plain, shadowed;
    GLuint sky, sprites, hud;
    int font_edition; // the one uploaded
    GpuMesh solid_mesh, faded_mesh, sprite_mesh, line_mesh, hud_mesh;
    float most_anisotropy;
    /// For the tiers with shadows. They are made at the start, since automatic quality may step up in mid-run.
    struct {
        bool ready;
        GLuint depth_program, finish_program, no_vertices;
        PlacedProgram structure_depth;
        GLint mood;
        GLuint shadow_texture, shadow_target;
        int shadow_size;
        GLuint colour_samples, depth_samples, sampled_target, picture, picture_target;
        int width, height;
    } rich;
    const Tier *tier; // of the frame being drawn
    Sight shadow_sight;
} Pipeline;

/// Makes its GL objects, forgetting any that it had. `pipeline->gpu.failed` says whether that worked.
void pipeline_init(Pipeline *pipeline, AssetList shaders, bool is_software);

/// Picks the tier for a view: the one it asks for, unless this GPU has refused that.
const Tier *pipeline_choose_tier(Pipeline *pipeline, const View *view);

// The steps of a frame, in order. Without a backdrop there is only a plain ground for drawers to draw on.
/// Uploads the batches, casts the shadows and draws all that is solid.
void pipeline_draw_solids(Pipeline *pipeline, const Stage *stage, const Backdrop *backdrop);
/// Draws the sky and the sprites, and leaves the state that PASS_CLEAR promises.
void pipeline_draw_sky_and_sprites(Pipeline *pipeline, const Stage *stage, const Backdrop *backdrop);
/// Draws the ghosts, debug lines and HUD, and delivers the picture. `focus` and `rush` run from 0 to 1.
void pipeline_finish(Pipeline *pipeline, const Stage *stage, float focus, float rush);
