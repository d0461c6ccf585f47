#include "render/render.h"

#include "game/run/deadline.h"
#include "render/camera/director.h"
#include "render/drawer.h"
#include "render/flash.h"
#include "render/gags/gag.h"
#include "render/gpu/pipeline.h"
#include "render/hud/hud.h"
#include "render/particles.h"
#include "render/portrait.h"
#include "render/rush.h"
#include "sim/bullets/front.h"

#include <string.h>

#define ENTRY(name) extern const Drawer drawer_##name;
#include "registry/drawers.inc"
#undef ENTRY

static const Drawer *const drawers[] = {
#define ENTRY(name) &drawer_##name,
#include "registry/drawers.inc"
#undef ENTRY
};

enum { DRAWER_COUNT = COUNT_OF(drawers), SHAPER_VERTICES = 3 * 30000 };

#define HUD_SHORT_SIDE 360.0f // units
#define HUD_MARGIN 12.0f
#define HUD_LARGEST 2.1f   // CSS pixels to a unit, beyond which a big screen gets more room and not bigger letters
#define HUD_SMALLEST 0.88f // Half of a phone's screen gets less room, and not smaller letters.

struct Renderer {
    Arena arena, course_arena, shader_arena;
    AssetList shaders;
    bool is_software;
    Shaper shaper;
    Pipeline *pipeline; // which a twin shares
    Renderer *twin;     // Each is the other's.
    bool is_second;     // It is the twin, which owns nothing.
    Backdrop backdrop;
    Scheme scheme;
    Stage stage;
    Director director;
    Gag gag;
    Motion last_player, player; // at the last two ticks
    float focus, rush;          // the picture's mood, eased
    Stopwatch watch;
    void *states[DRAWER_COUNT];
};

/// Calls one hook of every drawer that has it.
#define EACH_DRAWER(renderer, hook, ...) \
    for (int drawer_ = 0; drawer_ < DRAWER_COUNT; drawer_++) \
        if (drawers[drawer_]->hook) drawers[drawer_]->hook((renderer)->states[drawer_], __VA_ARGS__)

static void init_drawers(Renderer *renderer)
{
    Batches *batches = renderer->stage.batches;
    for (int i = 0; i < DRAWER_COUNT; i++) {
        renderer->states[i] = arena_alloc(&renderer->arena, drawers[i]->state_size);
        for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
            if (!(drawers[i]->mounts & 1u << kind)) continue;
            batches->mounts[kind].compose = drawers[i]->mount;
            batches->mounts[kind].state = renderer->states[i];
        }
    }
    EACH_DRAWER(renderer, init, &renderer->shaper);
}

/// A drawer with GL objects keeps nothing from tick to tick, so one of it serves both renderers.
static Renderer *new_twin(Renderer *renderer)
{
    Renderer *twin = ARENA_NEW(&renderer->arena, Renderer, 1);
    twin->pipeline = renderer->pipeline;
    twin->twin = renderer;
    twin->is_second = true;
    twin->stage = (Stage){.scheme = &twin->scheme, .batches = ARENA_NEW(&renderer->arena, Batches, 1)};
    for (int i = 0; i < DRAWER_COUNT; i++)
        twin->states[i] =
            drawers[i]->init_gpu ? renderer->states[i] : arena_alloc(&renderer->arena, drawers[i]->state_size);
    return twin;
}

Renderer *render_twin(Renderer *renderer)
{
    Renderer *twin = renderer->twin;
    Batches *batches = twin->stage.batches;
    twin->shaper = renderer->shaper;
    twin->gag = renderer->gag;
    twin->stage.course = renderer->stage.course;
    backdrop_copy(&twin->backdrop, &renderer->backdrop);
    twin->scheme = *twin->backdrop.scheme;
    *batches = *renderer->stage.batches;
    batches->land = &twin->backdrop.land;
    for (int i = 0; i < DRAWER_COUNT; i++) {
        memmove(twin->states[i], renderer->states[i], drawers[i]->state_size);
        for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++)
            if (drawers[i]->mounts & 1u << kind) batches->mounts[kind].state = twin->states[i];
    }
    return twin;
}

Renderer *render_create(bool is_software, Error *error)
{
    Arena arena = {0};
    Renderer *renderer = ARENA_NEW(&arena, Renderer, 1);
    renderer->arena = arena;
    renderer->is_software = is_software;
    renderer->pipeline = ARENA_NEW(&renderer->arena, Pipeline, 1);
    renderer->shaper = (Shaper){.arena = &renderer->arena,
                                .vertices = ARENA_NEW(&renderer->arena, Vertex, SHAPER_VERTICES),
                                .capacity = SHAPER_VERTICES,
                                .pose = pose_at(vec(0, 0, 0))};
    renderer->stage = (Stage){.scheme = &renderer->scheme, .batches = batches_new(&renderer->arena)};
    renderer->stage.batches->land = &renderer->backdrop.land;
    renderer->stage.batches->figure = figure_shape(&renderer->shaper);
    gag_init(&renderer->gag, &renderer->shaper);
    init_drawers(renderer);
    renderer->twin = new_twin(renderer);
    if (render_restore(renderer, error)) return renderer;
    render_destroy(renderer);
    return NULL;
}

void render_destroy(Renderer *renderer)
{
    if (!renderer) return;
    gpu_release(&renderer->pipeline->gpu);
    arena_free(&renderer->course_arena);
    arena_free(&renderer->shader_arena);
    Arena arena = renderer->arena; // the renderer itself lies in it
    arena_free(&arena);
}

bool render_restore(Renderer *renderer, Error *error)
{
    Gpu *gpu = &renderer->pipeline->gpu;
    pipeline_init(renderer->pipeline, renderer->shaders, renderer->is_software);
    backdrop_init_gpu(&renderer->backdrop, gpu);
    backdrop_init_copy_gpu(&renderer->twin->backdrop, &renderer->backdrop, gpu);
    glBindVertexArray(0);
    EACH_DRAWER(renderer, init_gpu, gpu);
    if (renderer->stage.course) backdrop_upload(&renderer->backdrop);
    if (renderer->twin->stage.course) backdrop_upload_world(&renderer->twin->backdrop);
    if (gpu->failed) *error = gpu->error;
    return !gpu->failed;
}

static bool rebuild(Renderer *renderer, AssetList shaders, Error *error)
{
    gpu_release(&renderer->pipeline->gpu);
    renderer->shaders = shaders;
    return render_restore(renderer, error);
}

bool render_reload_shaders(Renderer *renderer, AssetList files, Error *error)
{
    Arena arena = {0};
    Asset *copies = ARENA_NEW(&arena, Asset, files.count);
    for (int i = 0; i < files.count; i++) {
        const Asset *file = &files.files[i];
        copies[i] = (Asset){arena_copy(&arena, file->path, strlen(file->path)),
                            arena_copy(&arena, file->text, file->size), file->size};
    }
    AssetList last_good = renderer->shaders;
    if (!rebuild(renderer, (AssetList){copies, files.count}, error)) {
        Error ignored;
        rebuild(renderer, last_good, &ignored);
        arena_free(&arena);
        return false;
    }
    arena_free(&renderer->shader_arena);
    renderer->shader_arena = arena;
    return true;
}

void render_set_course(Renderer *renderer, const Course *course)
{
    arena_free(&renderer->course_arena);
    renderer->shaper.arena = &renderer->course_arena;
    renderer->stage.course = course;
    renderer->twin->stage.course = NULL;
    backdrop_set_course(&renderer->backdrop, &renderer->shaper, course);
    renderer->scheme = *renderer->backdrop.scheme;
    backdrop_upload(&renderer->backdrop);
    EACH_DRAWER(renderer, set_course, course, &renderer->shaper);
}

static void take_tick(Renderer *renderer, const World *world)
{
    renderer->last_player = renderer->player;
    renderer->player = renderer->stage.player = world->player.motion;
    renderer->stage.world = world;
}

void render_observe(Renderer *renderer, const World *world)
{
    take_tick(renderer, world);
    Gag *gag = &renderer->gag;
    gag_step(gag, &renderer->stage, renderer->last_player.velocity);
    renderer->director.thrown = gag->is_playing && gag->kind == MISHAP_TUMBLE ? gag->ragdoll.now : NULL;
    renderer->director.staged = gag->is_playing && gag->kind != MISHAP_TUMBLE ? &gag->shot : NULL;
    director_step(&renderer->director, world, renderer->stage.course);
    traces_step(&renderer->stage.batches->traces);
    EACH_DRAWER(renderer, observe, &renderer->stage);
}

GagSound render_gag_sound(const Renderer *renderer)
{
    return renderer->gag.sound;
}

void render_cut(Renderer *renderer, const World *world)
{
    take_tick(renderer, world);
    renderer->last_player = renderer->player;
    gag_cut(&renderer->gag);
    director_cut(&renderer->director, world, renderer->stage.course);
    memset(&renderer->stage.batches->traces, 0, sizeof(Traces));
    EACH_DRAWER(renderer, cut, &renderer->stage);
}

static void lay_out_hud(Stage *stage)
{
    const View *view = &stage->view;
    float ratio = view_pixel_ratio(view);
    float scale =
        clamp((float)min_int(view->width, view->height) / HUD_SHORT_SIDE, HUD_SMALLEST * ratio, HUD_LARGEST * ratio);
    stage->hud.scale = scale;
    stage->hud.width = (float)view->width / scale;
    stage->hud.height = (float)view->height / scale;
    stage->hud.left = HUD_MARGIN + view->inset.left * ratio / scale;
    stage->hud.top = HUD_MARGIN + view->inset.top * ratio / scale;
    stage->hud.right = stage->hud.width - HUD_MARGIN - view->inset.right * ratio / scale;
    stage->hud.corner = stage->hud.right - view->inset.corner * ratio / scale;
    stage->hud.aloft = view->inset.aloft * ratio / scale;
    stage->hud.bottom = stage->hud.height - HUD_MARGIN - view->inset.bottom * ratio / scale;
}

static void set_stage(Renderer *renderer, const World *world, const View *view)
{
    Stage *stage = &renderer->stage;
    stage->world = world;
    stage->view = *view;
    stage->player = motion_blend(&renderer->last_player, &renderer->player, view->alpha);
    stage->time = greater(((float)world->tick - 1 + view->alpha) * TICK_SECONDS, 0);
    // A float counts an hour in fine enough steps, and the one jump an hour goes unnoticed.
    stage->clock = stage->clock < 3600 ? stage->clock + view->seconds : 0;
    backdrop_enter(&renderer->backdrop, course_theme_at(stage->course, world->player.spot.distance));
    renderer->scheme = scheme_darkened(*renderer->backdrop.scheme,
                                       0.92f * share_between(front_nearness(world, stage->course), 0.05f, 0.7f));
    lay_out_hud(stage);
    batches_clear(stage->batches);

    float step = view->seconds > 0 ? 5 * view->seconds : 1;
    renderer->focus = approach(renderer->focus, (float)world->score.focusing, step);
    bool may_blur = view->camera == CAMERA_CHASE && !view->reduced_motion && world->phase == PHASE_RIDING;
    float rush = stage->player.boost > 0 ? 1 : rush_of_motion(stage->course, &stage->player);
    renderer->rush = approach(renderer->rush, may_blur ? rush : 0, step);
}

static void compose_player(Stage *stage, const Gag *gag, float fade)
{
    const World *world = stage->world;
    Mount mount = {
        .motion = &stage->player, .style = {.paint = stage_player_paint(stage), .fade = fade}, .player = true};
    if (world->phase == PHASE_FINISHED && !world->front.has_caught)
        mount.cheer = ease(share_between((float)world->phase_ticks + stage->view.alpha, 10, 35));
    if (stage->view.shows_pose) mount.cheer = 1;
    // Safety shows as a pale pulse, slow enough not to be a flicker.
    if (world->phase == PHASE_RIDING && world->safe_ticks > 0 && world->tick > 0)
        mount.style.flash = 0.3f + 0.25f * flash_beat(stage, 2.5f, 0);
    gag_compose(gag, stage, mount);
}

/// An arrow in their colour tells the other player from the level's own rivals, and shows where they are from afar.
static void point_at_other_player(Stage *stage, float fade)
{
    Point tip;
    float away = vec_distance(stage->player.position, stage->camera.eye), alpha = 1 - fade;
    if (!stage->view.hud || !hud_locate(stage, vec_along(stage->player.position, AXIS_Y, 2.3f), &tip)) return;
    for (int layer = 0; layer < 2; layer++) {
        float rim = layer == 0 ? 2.5f : 0, half = lerp(9, 6, share_between(away, 10, 60)) + rim, y = tip.y + rim;
        float top = y - 1.5f * half;
        hud_quad(stage, (Point[]){{tip.x - half, top}, {tip.x + half, top}, {tip.x, y}, {tip.x, y}},
                 layer == 0 ? COLOUR_WHITE : stage_player_paint(stage), (float[]){alpha, alpha, alpha, alpha});
    }
}

/// The rider of the other half, as their own renderer shows them. Two on the same spot are drawn side by side, and one
/// who would hide the road or this half's rider thins out.
static void compose_other_player(Renderer *renderer)
{
    const Stage *own = &renderer->stage;
    const Renderer *twin = renderer->twin;
    Stage stage = *own;
    stage.world = twin->stage.world;
    stage.view.looks = own->view.split.other;
    stage.player = motion_blend(&twin->last_player, &twin->player, own->view.alpha);
    Vec3 *at = &stage.player.position;
    if (!stage_sees(own, *at, 4)) return;
    // The runner is seen from the right, so the other one always keeps to the left.
    float side = stage.player.kind == VEHICLE_RUNNER ? -1 : renderer->is_second ? -1.9f : 1.9f;
    Vec3 across = own->course->track.stations[stage.world->player.spot.station].right;
    *at = vec_along(*at, across, side * ease(share_between(vec_distance(*at, own->player.position), 6, 1)));
    float depth = vec_distance(own->player.position, own->camera.eye);
    float fade = greater(share_between(vec_distance(*at, own->camera.eye), 0.8f * depth, 0.4f * depth),
                         share_between(vec_distance(*at, own->player.position), 0.9f, 0.2f));
    if (fade >= 1) return;
    void **state = &own->batches->mounts[stage.player.kind].state, *own_state = *state;
    *state = twin->stage.batches->mounts[stage.player.kind].state;
    compose_player(&stage, &twin->gag, fade);
    *state = own_state;
    point_at_other_player(&stage, fade);
}

/// The page teaches its words to the first renderer alone.
static void share_words(Renderer *renderer)
{
    Batches *to = renderer->stage.batches;
    const Batches *from = renderer->twin->stage.batches;
    if (to->font.edition == from->font.edition && to->wordbook.count == from->wordbook.count) return;
    to->font = from->font;
    to->wordbook = from->wordbook;
}

static void draw_solo(Renderer *renderer)
{
    Stage *stage = &renderer->stage;
    Pipeline *pipeline = renderer->pipeline;
    for (int i = 0; i < DRAWER_COUNT; i++) {
        if (drawers[i] != stage->view.solo.drawer) continue;
        stage->camera = stage->view.solo.camera((float)stage->view.width / (float)stage->view.height);
        pipeline_draw_solids(pipeline, stage, NULL);
        drawers[i]->draw(renderer->states[i], stage, &pipeline->gpu, PASS_SOLID);
        pipeline_draw_sky_and_sprites(pipeline, stage, NULL);
        drawers[i]->draw(renderer->states[i], stage, &pipeline->gpu, PASS_CLEAR);
    }
}

static void show_laps(Stage *stage, const char *title, const Stopwatch *watch)
{
    if (!stage->view.debug || !watch) return;
    for (int i = 0; i < watch->count; i++)
        hud_debug(stage, "%s: %s %.2f ms", title, watch->laps[i].name, (double)watch->laps[i].ms);
}

void render_draw(Renderer *renderer, const World *world, const View *view)
{
    Stage *stage = &renderer->stage;
    Pipeline *pipeline = renderer->pipeline;
    Gpu *gpu = &pipeline->gpu;
    if (view->width <= 0 || view->height <= 0) return;
    RenderStats last = gpu->stats;
    if (renderer->is_second)
        share_words(renderer);
    else
        gpu->stats = (RenderStats){.gl_objects = last.gl_objects};
    set_stage(renderer, world, view);
    const Tier *tier = pipeline_choose_tier(pipeline, view);
    if (view->solo.drawer) {
        draw_solo(renderer);
        return;
    }

    Stopwatch *watch = &renderer->watch, last_frame = *watch;
    watch->now = view->debug ? steady_seconds : NULL;
    stopwatch_start(watch);
    stage->batches->shadow_range = tier->shadow_reach;
    float shake = stage->batches->traces.shake;
    stage->camera = director_camera(&renderer->director, world, stage->course, view, stage->clock, shake, tier->far);
    const Lens *lens = view->camera == CAMERA_FILM ? &view->trackside : &view->lens;
    if (lens->field > 0)
        stage->camera =
            camera_make(lens->eye, lens->target, AXIS_Y, lens->field, (float)view->width / (float)view->height,
                        clamp(lens->far, tier->far, BACKDROP_MAX_FAR));
    backdrop_stream(&renderer->backdrop, &renderer->shaper, &stage->camera);
    structure_meshes_place(&renderer->backdrop.structures, world, view->alpha);
    wreckage_throw(&renderer->backdrop.wreckage, &renderer->backdrop.structures, stage);
    stopwatch_lap(watch, "landscape");
    compose_player(stage, &renderer->gag, 0);
    if (view->split.is_on && view->camera == CAMERA_CHASE) compose_other_player(renderer);
    EACH_DRAWER(renderer, compose, stage);
    traces_compose(&stage->batches->traces, stage);
    stopwatch_lap(watch, "compose");

    pipeline_draw_solids(pipeline, stage, &renderer->backdrop);
    EACH_DRAWER(renderer, draw, stage, gpu, PASS_SOLID);
    stopwatch_lap(watch, "solids");
    pipeline_draw_sky_and_sprites(pipeline, stage, &renderer->backdrop);
    EACH_DRAWER(renderer, draw, stage, gpu, PASS_CLEAR);
    stopwatch_lap(watch, "sprites");
    hud_debug(stage, "%d draw calls (%d bullet), %d triangles", last.draw_calls, last.bullet_draw_calls,
              last.triangles);
    show_laps(stage, "tick", view->tick_watch);
    show_laps(stage, "frame", &last_frame);
    if (view->hud || view->debug) {
        EACH_DRAWER(renderer, hud, stage);
    }
    pipeline_finish(pipeline, stage, renderer->focus, renderer->rush);
    stopwatch_lap(watch, "finish");
}

const uint32_t *render_portrait(Renderer *renderer, Looks looks, Arena *arena)
{
    const Stage *stage = &renderer->stage;
    uint32_t *pixels = ARENA_NEW(arena, uint32_t, PORTRAIT_SIZE * PORTRAIT_SIZE);
    Colour paint = stage->course ? colour_from(stage->course->vehicles[stage->player.kind].paint) : COLOUR_BAD;
    portrait_draw(stage->batches, looks, paint, arena, pixels);
    return pixels;
}

RenderStats render_stats(const Renderer *renderer)
{
    return renderer->pipeline->gpu.stats;
}

void render_clear_phrases(Renderer *renderer)
{
    renderer->stage.batches->wordbook.count = 0;
    font_forget_added(&renderer->stage.batches->font);
}

bool render_set_phrase(Renderer *renderer, const char *english, const char *local)
{
    return wordbook_set(&renderer->stage.batches->wordbook, english, local);
}

bool render_add_glyph(Renderer *renderer, uint32_t code_point, const uint8_t *coverage, float advance)
{
    _Static_assert((int)RENDER_GLYPH_SIZE == (int)FONT_CELL, "a glyph fills one cell of the atlas");
    return font_add(&renderer->stage.batches->font, code_point, coverage, advance);
}

HudLayout render_hud_layout(const Renderer *renderer)
{
    const Stage *stage = &renderer->stage;
    HudLayout layout = {stage->batches->boxes, stage->batches->box_count, .width = stage->hud.width};
    Point head, foot;
    bool is_wide = stage->player.kind == VEHICLE_CAR || stage->player.kind == VEHICLE_KART;
    if (hud_locate(stage, vec_along(stage->player.position, stage->camera.up, is_wide ? 1 : 1.3f), &head) &&
        hud_locate(stage, vec_along(stage->player.position, stage->camera.up, -0.5f), &foot)) {
        float half = (is_wide ? 0.6f : 0.25f) * (foot.y - head.y);
        layout.rider = (HudBox){head.x - half, head.y, head.x + half, foot.y, ""};
    }
    return layout;
}

bool render_add_name(Renderer *renderer, int slot, const char *name, const uint8_t *coverage, float advance)
{
    _Static_assert((int)RENDER_NAME_WIDTH == (int)FONT_ATLAS_WIDTH, "a name fills one row of the atlas");
    return font_add_name(&renderer->stage.batches->font, slot, name, coverage, advance);
}
