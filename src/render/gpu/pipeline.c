#include "render/gpu/pipeline.h"

#include "render/gpu/textures.h"
#include "render/hud/font.h"

#include <cglm/cam.h>
#include <string.h>

#define SHADOW_DEPTH 140.0f // m toward the sun, and away from it, that the shadow map spans

enum { TEXTURE_ANISOTROPY = 0x84fe, MOST_ANISOTROPY }; // of EXT_texture_filter_anisotropic

const Tier tiers[QUALITY_COUNT] = {
    [QUALITY_LOW] = {.far = 250, .detail_range = 60, .anisotropy = 2},
    [QUALITY_MEDIUM] = {.far = 420, .detail_range = 160, .shadow_size = 1024, .shadow_reach = 34, .anisotropy = 4},
    [QUALITY_HIGH] = {.far = 500, .detail_range = 260, .shadow_size = 2048, .shadow_reach = 52, .anisotropy = 8},
};

/// Two halves fill no more pixels than one picture, but each has its own triangles and shadows, so they see less far.
static const Tier half_tiers[QUALITY_COUNT] = {
    [QUALITY_LOW] = {.far = 210, .detail_range = 40, .anisotropy = 2},
    [QUALITY_MEDIUM] = {.far = 320, .detail_range = 100, .shadow_size = 704, .shadow_reach = 26, .anisotropy = 4},
    [QUALITY_HIGH] = {.far = 400, .detail_range = 170, .shadow_size = 1408, .shadow_reach = 40, .anisotropy = 8},
};

/// The uniform block of assets/shaders/common.glsl, which explains it.
typedef struct {
    float view_projection[16], shadow_projection[16];
    struct {
        Vec3 xyz;
        float w;
    } eye, eye_right, eye_up, eye_forward, viewport, rider, sun, sun_colour, sky_light, ground_light, fog_colour,
        zenith, trim;
} FrameBlock;

static void make_textures(Gpu *gpu)
{
    uint8_t pixels[TEXTURE_SIZE * TEXTURE_SIZE];
    glActiveTexture(GL_TEXTURE0 + UNIT_FONT);
    gpu_texture(gpu, GL_LINEAR);

    glActiveTexture(GL_TEXTURE0 + UNIT_PATTERNS);
    glBindTexture(GL_TEXTURE_2D_ARRAY, gpu_object(gpu, GPU_TEXTURE));
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, TEXTURE_LEVELS, GL_R8, TEXTURE_SIZE, TEXTURE_SIZE, TEXTURE_COUNT);
    for (int layer = 0; layer < TEXTURE_COUNT; layer++) {
        texture_paint((Texture)layer, pixels);
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, TEXTURE_SIZE, TEXTURE_SIZE, 1, GL_RED, GL_UNSIGNED_BYTE,
                        pixels);
    }
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    glActiveTexture(GL_TEXTURE0);
}

static PlacedProgram placed_program(Gpu *gpu, const char *name, const char *defines)
{
    GLuint program = gpu_program(gpu, name, defines);
    return (PlacedProgram){program, program ? glGetUniformLocation(program, "places") : -1};
}

static LitPrograms lit_programs(Gpu *gpu, bool shadows)
{
    LitPrograms programs;
    programs.models = gpu_program(gpu, "scene", shadows ? "#define SHADOWS" : "");
    programs.scenery = gpu_program(gpu, "scene", shadows ? "#define SHADOWS\n#define SCENERY" : "#define SCENERY");
    programs.deck = gpu_program(gpu, "deck", shadows ? "#define SHADOWS" : "");
    programs.structures = placed_program(gpu, "scene", shadows ? "#define SHADOWS\n#define PLACED" : "#define PLACED");
    return programs;
}

static void make_rich_objects(Pipeline *pipeline)
{
    Gpu *gpu = &pipeline->gpu;
    pipeline->shadowed = lit_programs(gpu, true);
    pipeline->rich.depth_program = gpu_program(gpu, "shadow", NULL);
    pipeline->rich.structure_depth = placed_program(gpu, "shadow", "#define PLACED");
    pipeline->rich.finish_program = gpu_program(gpu, "finish", NULL);
    pipeline->rich.no_vertices = gpu_vertex_array(gpu);
    glActiveTexture(GL_TEXTURE0 + UNIT_SHADOW);
    pipeline->rich.shadow_texture = gpu_texture(gpu, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glActiveTexture(GL_TEXTURE0 + UNIT_PICTURE);
    pipeline->rich.picture = gpu_texture(gpu, GL_LINEAR);
    pipeline->rich.shadow_target = gpu_object(gpu, GPU_FRAMEBUFFER);
    pipeline->rich.sampled_target = gpu_object(gpu, GPU_FRAMEBUFFER);
    pipeline->rich.picture_target = gpu_object(gpu, GPU_FRAMEBUFFER);
    pipeline->rich.colour_samples = gpu_object(gpu, GPU_RENDERBUFFER);
    pipeline->rich.depth_samples = gpu_object(gpu, GPU_RENDERBUFFER);
    if (!gpu->failed) pipeline->rich.mood = glGetUniformLocation(pipeline->rich.finish_program, "mood");
}

static void size_shadow_map(Pipeline *pipeline, int size)
{
    if (pipeline->rich.shadow_size == size) return;
    pipeline->rich.shadow_size = size;
    glActiveTexture(GL_TEXTURE0 + UNIT_SHADOW);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size, size, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
    glBindFramebuffer(GL_FRAMEBUFFER, pipeline->rich.shadow_target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, pipeline->rich.shadow_texture, 0);
}

static void attach_samples(GLuint buffer, GLenum attachment, GLenum format, const View *view)
{
    enum { SAMPLES = 4 }; // which every OpenGL ES 3 device has
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, SAMPLES, format, view->width, view->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

static void size_picture(Pipeline *pipeline, const View *view)
{
    if (pipeline->rich.width == view->width && pipeline->rich.height == view->height) return;
    pipeline->rich.width = view->width;
    pipeline->rich.height = view->height;
    glActiveTexture(GL_TEXTURE0 + UNIT_PICTURE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, view->width, view->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glBindFramebuffer(GL_FRAMEBUFFER, pipeline->rich.picture_target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, pipeline->rich.picture, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, pipeline->rich.sampled_target);
    attach_samples(pipeline->rich.colour_samples, GL_COLOR_ATTACHMENT0, GL_RGBA8, view);
    attach_samples(pipeline->rich.depth_samples, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, view);
}

/// Asking waits for the GPU, so it is done once, on small ones.
static bool targets_work(Pipeline *pipeline)
{
    size_shadow_map(pipeline, 16);
    bool work = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    size_picture(pipeline, &(View){.width = 16, .height = 16});
    return work && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void pipeline_init(Pipeline *pipeline, AssetList shaders, bool is_software)
{
    memset(pipeline, 0, sizeof *pipeline);
    Gpu *gpu = &pipeline->gpu;
    gpu->shaders = shaders;
    pipeline->frame_buffer = gpu_buffer(gpu);
    pipeline->plain = lit_programs(gpu, false);
    pipeline->sky = gpu_program(gpu, "sky", NULL);
    pipeline->sprites = gpu_program(gpu, "sprite", NULL);
    pipeline->hud = gpu_program(gpu, "hud", NULL);
    pipeline->solid_mesh = gpu_mesh(gpu, LAYOUT_MODEL);
    pipeline->faded_mesh = gpu_mesh(gpu, LAYOUT_MODEL);
    pipeline->sprite_mesh = gpu_mesh(gpu, LAYOUT_FLAT);
    pipeline->line_mesh = gpu_mesh(gpu, LAYOUT_FLAT);
    pipeline->hud_mesh = gpu_mesh(gpu, LAYOUT_FLAT);
    make_textures(gpu);
    // In software it is slow, and it hangs Mesa's renderer on ground that runs to the horizon.
    const char *extensions = (const char *)glGetString(GL_EXTENSIONS);
    if (!is_software && extensions && strstr(extensions, "EXT_texture_filter_anisotropic"))
        glGetFloatv(MOST_ANISOTROPY, &pipeline->most_anisotropy);
    if (gpu->failed) return;
    make_rich_objects(pipeline);
    pipeline->rich.ready = !gpu->failed && targets_work(pipeline);
    // The low tier can do without them, but whoever edits a shader must hear of it.
    gpu->failed = gpu->failed && shaders.count > 0;
    glActiveTexture(GL_TEXTURE0);
}

static void filter_patterns(const Pipeline *pipeline, const Tier *tier)
{
    bool is_anisotropic = pipeline->most_anisotropy > 1;
    glActiveTexture(GL_TEXTURE0 + UNIT_PATTERNS);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                    tier->shadow_size > 0 || is_anisotropic ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    if (is_anisotropic)
        glTexParameterf(GL_TEXTURE_2D_ARRAY, TEXTURE_ANISOTROPY, lesser(tier->anisotropy, pipeline->most_anisotropy));
}

const Tier *pipeline_choose_tier(Pipeline *pipeline, const View *view)
{
    Quality quality = view->solo.drawer || !pipeline->rich.ready ? QUALITY_LOW : view->quality;
    const Tier *tier = view->split.is_on ? &half_tiers[quality] : &tiers[quality];
    if (tier->shadow_size > 0) {
        size_shadow_map(pipeline, tier->shadow_size);
        size_picture(pipeline, view);
    }
    if (tier != pipeline->tier) filter_patterns(pipeline, tier);
    glActiveTexture(GL_TEXTURE0);
    return pipeline->tier = tier;
}

static bool is_rich(const Pipeline *pipeline)
{
    return pipeline->tier->shadow_size > 0;
}

static void aim_shadows(Pipeline *pipeline, const Stage *stage, FrameBlock *block)
{
    float reach = pipeline->tier->shadow_reach, texel = 2 * reach / (float)pipeline->tier->shadow_size;
    Vec3 centre = vec_along(stage->player.position, vec_flatten(stage->camera.forward, AXIS_Y), 0.6f * reach);
    if (stage->view.lens.field > 0) centre = stage->view.lens.target;
    pipeline->shadow_sight = (Sight){.centre = centre, .radius = 1.6f * reach};
    mat4 view, projection;
    glm_look(GLM_VEC3_ZERO, vec_scale(stage->scheme->sun, -1).raw, GLM_XUP, view);
    glm_mat4_mulv3(view, centre.raw, 1, centre.raw);
    // Moving by whole texels keeps the shadows' edges from crawling.
    float x = roundf(centre.x / texel) * texel, y = roundf(centre.y / texel) * texel;
    glm_ortho(x - reach, x + reach, y - reach, y + reach, -centre.z - SHADOW_DEPTH, -centre.z + SHADOW_DEPTH,
              projection);
    glm_mat4_mul(projection, view, (vec4 *)block->shadow_projection);
    block->viewport.w = texel;
}

static void upload_frame(Pipeline *pipeline, const Stage *stage)
{
    const Camera *camera = &stage->camera;
    const Scheme *scheme = stage->scheme;
    float width = (float)stage->view.width, height = (float)stage->view.height;
    FrameBlock block = {.eye = {camera->eye, stage->time},
                        .eye_right = {camera->right, camera->tan_across},
                        .eye_up = {camera->up, camera->tan_up},
                        .eye_forward = {camera->forward, stage->clock},
                        .viewport = {vec(width, height, height / 2 / camera->tan_up), 0},
                        .rider = {stage->player.position,
                                  stage->view.lens.field > 0
                                      ? 0
                                      : share_between(vec_distance(camera->eye, stage->player.position), 10, 14)},
                        .sun = {scheme->sun, scheme->night},
                        .sun_colour = {scheme->sunlight, scheme->gloom},
                        .sky_light = {scheme->sky_light, 0},
                        .ground_light = {scheme->ground_light, pipeline->most_anisotropy > 1 ? -0.3f : -1},
                        .fog_colour = {colour_channels(scheme->fog), camera->far},
                        .zenith = {colour_channels(scheme->sky), scheme->wet},
                        .trim = {colour_channels(scheme->trim), stage->hud.scale}};
    memcpy(block.view_projection, camera->view_projection, sizeof block.view_projection);
    if (is_rich(pipeline)) aim_shadows(pipeline, stage, &block);
    glBindBufferBase(GL_UNIFORM_BUFFER, FRAME_BLOCK, pipeline->frame_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

static void draw_batch(Pipeline *pipeline, GpuMesh mesh, int count)
{
    glBindVertexArray(mesh.array);
    gpu_draw(&pipeline->gpu, 0, count);
}

static void draw_flat(Pipeline *pipeline, GLuint program, GpuMesh mesh, const FlatBatch *batch)
{
    if (batch->count == 0) return;
    gpu_mesh_fill(mesh, batch->vertices, (size_t)batch->count * sizeof(FlatVertex), GL_STREAM_DRAW);
    glUseProgram(program);
    draw_batch(pipeline, mesh, batch->count);
}

static void cast_shadows(Pipeline *pipeline, const Stage *stage, const Backdrop *backdrop)
{
    glBindFramebuffer(GL_FRAMEBUFFER, pipeline->rich.shadow_target);
    glViewport(0, 0, pipeline->tier->shadow_size, pipeline->tier->shadow_size);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDisable(GL_CULL_FACE);
    glUseProgram(pipeline->rich.depth_program);
    draw_batch(pipeline, pipeline->solid_mesh, stage->batches->solid.count);
    // The slab under the deck casts its shadow for it, so the deck never shades itself.
    backdrop_draw_track(backdrop, &pipeline->gpu, pipeline->shadow_sight, TRACK_BODY);
    backdrop_draw_land(backdrop, &pipeline->gpu, pipeline->shadow_sight, stage->view.is_bare ? 0 : INFINITY);
    structure_meshes_draw(&backdrop->structures, &pipeline->gpu, pipeline->rich.structure_depth,
                          pipeline->shadow_sight);
}

/// Clearing and large points heed no viewport, so a half is also cut out by the scissors.
static void draw_to_screen(const View *view)
{
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(view->split.x, view->split.y, view->width, view->height);
    if (!view->split.is_on) return;
    glScissor(view->split.x, view->split.y, view->width, view->height);
    glEnable(GL_SCISSOR_TEST);
}

void pipeline_draw_solids(Pipeline *pipeline, const Stage *stage, const Backdrop *backdrop)
{
    const ModelBatch *solid = &stage->batches->solid;
    upload_frame(pipeline, stage);
    gpu_mesh_fill(pipeline->solid_mesh, solid->vertices, (size_t)solid->count * sizeof(Vertex), GL_STREAM_DRAW);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    if (is_rich(pipeline)) {
        cast_shadows(pipeline, stage, backdrop);
        glBindFramebuffer(GL_FRAMEBUFFER, pipeline->rich.sampled_target);
        glViewport(0, 0, stage->view.width, stage->view.height);
    } else {
        draw_to_screen(&stage->view);
    }
    Vec3 ground = colour_channels(backdrop ? stage->scheme->fog : COLOUR_INK);
    glClearColor(ground.x, ground.y, ground.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_CULL_FACE);
    if (!backdrop) return;

    const LitPrograms *programs = is_rich(pipeline) ? &pipeline->shadowed : &pipeline->plain;
    Sight sight = {.camera = &stage->camera, .centre = stage->camera.eye, .radius = stage->camera.far};
    Sight near = {sight.camera, sight.centre, pipeline->tier->detail_range};
    glUseProgram(programs->models);
    draw_batch(pipeline, pipeline->solid_mesh, solid->count);
    structure_meshes_draw(&backdrop->structures, &pipeline->gpu, programs->structures, sight);
    glUseProgram(programs->deck);
    backdrop_draw_track(backdrop, &pipeline->gpu, sight, TRACK_DECK);
    glUseProgram(programs->models);
    backdrop_draw_track(backdrop, &pipeline->gpu, near, TRACK_DETAILS);
    backdrop_draw_track(backdrop, &pipeline->gpu, sight, TRACK_BODY);
    glUseProgram(programs->scenery);
    backdrop_draw_land(backdrop, &pipeline->gpu, sight, stage->view.is_bare ? 0 : pipeline->tier->detail_range);
}

void pipeline_draw_sky_and_sprites(Pipeline *pipeline, const Stage *stage, const Backdrop *backdrop)
{
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    if (backdrop) {
        glUseProgram(pipeline->sky);
        backdrop_draw_sky(backdrop, &pipeline->gpu);
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_flat(pipeline, pipeline->sprites, pipeline->sprite_mesh, &stage->batches->sprites);
}

// Depth goes first, so that a ghost shows only its nearest skin and not its insides.
static void draw_faded(Pipeline *pipeline, const ModelBatch *faded)
{
    if (faded->count == 0) return;
    gpu_mesh_fill(pipeline->faded_mesh, faded->vertices, (size_t)faded->count * sizeof(Vertex), GL_STREAM_DRAW);
    glUseProgram(pipeline->plain.models);
    glEnable(GL_CULL_FACE);
    glDepthMask(GL_TRUE);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_batch(pipeline, pipeline->faded_mesh, faded->count);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    draw_batch(pipeline, pipeline->faded_mesh, faded->count);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_CULL_FACE);
}

static void draw_lines(Pipeline *pipeline, const FlatBatch *lines)
{
    if (lines->count == 0) return;
    gpu_mesh_fill(pipeline->line_mesh, lines->vertices, (size_t)lines->count * sizeof(FlatVertex), GL_STREAM_DRAW);
    glUseProgram(pipeline->sprites);
    glBindVertexArray(pipeline->line_mesh.array);
    glDrawArrays(GL_LINES, 0, lines->count);
    gpu_count_draw(&pipeline->gpu, 0, false);
}

static void deliver_picture(Pipeline *pipeline, const View *view, float focus, float rush)
{
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, pipeline->rich.picture_target);
    glBlitFramebuffer(0, 0, view->width, view->height, 0, 0, view->width, view->height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    // Or a phone's GPU would write every sample out to memory.
    glInvalidateFramebuffer(GL_READ_FRAMEBUFFER, 2, (GLenum[]){GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT});
    draw_to_screen(view);
    glDisable(GL_BLEND);
    glUseProgram(pipeline->rich.finish_program);
    glUniform2f(pipeline->rich.mood, focus, rush);
    glBindVertexArray(pipeline->rich.no_vertices);
    gpu_draw(&pipeline->gpu, 0, 3);
    glEnable(GL_BLEND);
}

static void upload_font(Pipeline *pipeline, const Font *font)
{
    if (pipeline->font_edition == font->edition) return;
    pipeline->font_edition = font->edition;
    glActiveTexture(GL_TEXTURE0 + UNIT_FONT);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, FONT_ATLAS_WIDTH, FONT_ATLAS_HEIGHT, 0, GL_RED, GL_UNSIGNED_BYTE,
                 font->atlas);
    glActiveTexture(GL_TEXTURE0);
}

void pipeline_finish(Pipeline *pipeline, const Stage *stage, float focus, float rush)
{
    draw_faded(pipeline, &stage->batches->faded);
    glDisable(GL_DEPTH_TEST);
    draw_lines(pipeline, &stage->batches->lines);
    if (is_rich(pipeline)) deliver_picture(pipeline, &stage->view, focus, rush);
    upload_font(pipeline, &stage->batches->font);
    draw_flat(pipeline, pipeline->hud, pipeline->hud_mesh, &stage->batches->hud);
    glDisable(GL_SCISSOR_TEST);
    glBindVertexArray(0);
}
