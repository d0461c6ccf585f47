// Platforms and see-saws. Their bodies are stretched from unit models; their fittings keep their size.

#include "sim/things/slabs.h"
#include "render/drawer.h"

#define STEEL 0x39425eu
#define TREAD 0xc9d1e0u
#define TIMBER 0xd9a05bu
#define ONE_WAY_GLOW (0x7ff0d0u | FINISH_GLOW)
static const float SLAT_PITCH = 0.6f; // m
enum { MOST_SLATS = 40, TRAIL_DOTS = 7 };

typedef struct {
    Model deck, slat, rail, plank, fan, trestle;
} SlabsDrawing;

static Model shape_deck(Shaper *shaper)
{
    enum { STRIPES = 8 };
    const Section belly[] = {
        {-1, 0.2f, 0.25f, 1, 1}, {-0.9f, -1, 0.25f, 0.9f, 1}, {0.9f, -1, 0.25f, 0.9f, 1}, {1, 0.2f, 0.25f, 1, 1}};
    shape_hull(shaper, belly, COUNT_OF(belly), 0, STEEL);
    for (int i = 0; i < STRIPES; i++)
        shape_box(shaper, vec((float)(2 * i + 1) / STRIPES - 1, 0.58f, 0), vec(2.0f / STRIPES, 0.66f, 2),
                  i % 2 ? COLOUR_INK : COLOUR_ACCENT);
    shape_box(shaper, vec(0, 0.9f, 0), vec(1.86f, 0.2f, 1.86f), TREAD);
    return shape_finish(shaper);
}

static Model shape_plank(Shaper *shaper)
{
    enum { BOARDS = 12 };
    for (int i = 0; i < BOARDS; i++) {
        Colour colour = i == 0 || i == BOARDS - 1 ? COLOUR_ACCENT : colour_scale(TIMBER, i % 2 ? 1 : 0.85f);
        shape_box(shaper, vec((float)(2 * i + 1) / BOARDS - 1, 0.3f, 0), vec(2.0f / BOARDS, 1.4f, 1.94f), colour);
    }
    shaper->mirror = true;
    shape_box(shaper, vec(0, -0.1f, 0.97f), vec(2, 1.9f, 0.06f), 0xe8433fu | FINISH_GLOSS);
    return shape_finish(shaper);
}

static void init(void *context, Shaper *shaper)
{
    SlabsDrawing *state = context;
    state->deck = shape_deck(shaper);
    state->plank = shape_plank(shaper);

    shape_box(shaper, vec(0, -0.04f, 0), vec(0.36f, 0.08f, 2), 0x55648cu);
    state->slat = shape_finish(shaper);

    shape_tube(shaper, vec(-1, -0.08f, 0), vec(1, -0.08f, 0), 0.11f, 0.11f, 5, ONE_WAY_GLOW);
    state->rail = shape_finish(shaper);

    shape_tube(shaper, vec(0, 0.05f, 0), vec(0, -0.28f, 0), 0.42f, 0.3f, 8, STEEL | FINISH_GLOSS);
    shape_tube(shaper, vec(0, -0.28f, 0), vec(0, -0.34f, 0), 0.24f, 0.2f, 8, COLOUR_BOOST | FINISH_GLOW);
    state->fan = shape_finish(shaper);

    // From the pivot at the origin down to y = -1, and from z = -1 to 1.
    shaper->mirror = true;
    shape_plate(shaper, (Point[]){{0.1f, 0.06f}, {-0.1f, 0.06f}, {-0.6f, -1}, {0.6f, -1}}, 4, 0.98f, 1.08f, STEEL);
    shaper->mirror = false;
    shape_tube(shaper, vec(0, 0, -1.14f), vec(0, 0, 1.14f), 0.08f, 0.08f, 6, COLOUR_ACCENT | FINISH_GLOSS);
    state->trestle = shape_finish(shaper);
}

/// Open slats between two thin rails: something that can plainly be passed from below.
static void compose_one_way(const SlabsDrawing *state, Stage *stage, Pose pose, Vec3 half)
{
    int slats = clamp_int((int)(2 * half.x / SLAT_PITCH), 1, MOST_SLATS);
    float pitch = 2 * half.x / (float)slats;
    for (int i = 0; i < slats; i++) {
        Pose slat = {pose_point(pose, vec(pitch * ((float)i + 0.5f) - half.x, half.y, 0)), pose.rotation};
        stage_model_scaled(stage, &state->slat, slat, vec(pitch / SLAT_PITCH, 1, half.z), (Style){0});
    }
    for (int side = -1; side <= 1; side += 2) {
        Pose rail = {pose_point(pose, vec(0, half.y, (float)side * half.z)), pose.rotation};
        stage_model_scaled(stage, &state->rail, rail, vec(half.x, 1, 1), (Style){0});
    }
}

static void compose_platform(const SlabsDrawing *state, Stage *stage, const SlabSpec *slab, Pose pose)
{
    Vec3 half = slab->home.half_size;
    if (slab->one_way)
        compose_one_way(state, stage, pose, half);
    else
        stage_model_scaled(stage, &state->deck, pose, half, (Style){0});
    for (int corner = 0; corner < 4 && !slab->one_way; corner++) {
        Vec3 offset = vec((corner & 1 ? 0.6f : -0.6f) * half.x, -half.y, (corner & 2 ? 0.65f : -0.65f) * half.z);
        Pose fan = {pose_point(pose, offset), pose.rotation};
        stage_model(stage, &state->fan, fan, (Style){0});
        stage_sprite(stage, vec_along(fan.position, AXIS_Y, -0.55f), 0.45f,
                     (Ink){SPRITE_SOFT, COLOUR_BOOST | FINISH_GLOW, 0.7f});
    }
    // A dotted line shows where it will go.
    for (int i = 0; i < TRAIL_DOTS && slab->trip_ticks > 0; i++) {
        Vec3 dot = vec_along(slab->home.centre, slab->travel, (float)i / (TRAIL_DOTS - 1));
        stage_sprite(stage, dot, i % (TRAIL_DOTS - 1) ? 0.08f : 0.18f, (Ink){SPRITE_DISC, COLOUR_WHITE, 0.6f});
    }
}

static void compose(void *context, Stage *stage)
{
    const SlabsDrawing *state = context;
    const ThingSetup *thing_setup = &stage->course->thing_setup;
    const Things *things = &stage->world->things;
    float behind = 1 - stage->view.alpha; // ticks
    for (const SlabSpec *slab = thing_setup->slabs; slab < thing_setup->slabs + thing_setup->slab_count; slab++) {
        Vec3 half = slab->home.half_size;
        if (slab->collapse > 0 || slab->is_part) continue; // a machine, or a structure
        if (!stage_sees(stage, slab->home.centre, vec_length(half) + vec_length(slab->travel) + 1)) continue;
        Pose pose = {slab_centre(slab, things->clock, -behind), slab->home.rotation};
        if (slab->seesaw == NO_BODY) {
            compose_platform(state, stage, slab, pose);
        } else {
            const Seesaw *seesaw = &things->seesaws[slab->seesaw];
            float height = half.x * sine(slab->most_tilt);
            stage_model_scaled(stage, &state->trestle, pose, vec(height, height, half.z), (Style){0});
            pose.rotation = slab_tilted(slab, seesaw->tilt - seesaw->spin * behind * TICK_SECONDS);
            stage_model_scaled(stage, &state->plank, pose, half, (Style){0});
        }
        if (stage->view.debug) stage_wire_box(stage, &(Box){pose.position, pose.rotation, half}, COLOUR_GOOD);
    }
}

const Drawer drawer_slabs = {sizeof(SlabsDrawing), .init = init, .compose = compose};
