// Twisters: a snaking stack of spinning bands, with dust at its foot, and planks and a cow in orbit.

#include "render/drawer.h"
#include "sim/machines/twister.h"
#include "sim/things/areas.h"

enum { BANDS = 11, SIDES = 8, PUFFS = 12, PLANKS = 7 };
static const float FLARE = 0.26f; // m of radius at its top, for each metre of its height

typedef struct {
    Model band, plank, cow;
} TwisterModels;

typedef struct {
    const Twister *twister;
    Vec3 foot;
    float time; // s
} Funnel;

static Vec3 round_by(float angle, float radius, float height)
{
    return vec(radius * cosine(wrap_angle(angle)), height, radius * sine(wrap_angle(angle)));
}

static void init(void *state, Shaper *shaper)
{
    TwisterModels *models = state;
    // A band is a ring of slanting blades, so that its spin shows.
    for (int i = 0; i < SIDES; i++) {
        float from = TAU * (float)i / SIDES, to = TAU * (float)(i + 1) / SIDES, top = i % 2 ? 1.15f : 1.4f;
        Colour colour = i % 4 == 0 ? 0xf4e4c8 : i % 2 ? PAINT_DARK | 0xffffff : PAINT;
        Vec3 a = round_by(from, 0.78f, 0), b = round_by(from + 0.5f, 1.1f, top), c = round_by(to + 0.5f, 1.1f, 1.15f),
             d = round_by(to, 0.78f, 0);
        shape_quad(shaper, a, b, c, d, colour);
        shape_triangle(shaper, a, d, vec(0, -0.3f, 0), PAINT_DARK | 0xffffff);
    }
    models->band = shape_finish(shaper);
    shape_box(shaper, vec(0, 0, 0), vec(3, 0.2f, 0.7f), PAINT);
    models->plank = shape_finish(shaper);

    shape_box(shaper, vec(0, 0, 0), vec(3.4f, 1.7f, 1.6f), 0xffffff);
    shape_box(shaper, vec(-0.6f, 0.35f, 0), vec(1.2f, 1.1f, 1.7f), COLOUR_INK);
    shape_box(shaper, vec(2, 0.7f, 0), vec(1.1f, 1.1f, 1.1f), COLOUR_INK);
    shape_box(shaper, vec(2.7f, 0.5f, 0), vec(0.5f, 0.7f, 0.9f), 0xf4a0a8);
    shaper->mirror = true;
    for (int end = -1; end <= 1; end += 2)
        shape_box(shaper, vec(1.3f * (float)end, -1.5f, 0.55f), vec(0.4f, 1.4f, 0.4f), 0xffffff);
    models->cow = shape_finish(shaper);
}

/// `share` is of its height.
static float funnel_radius(const Funnel *funnel, float share)
{
    return 0.7f * funnel->twister->radius + FLARE * funnel->twister->tall * share * share;
}

static Vec3 funnel_middle(const Funnel *funnel, float share)
{
    float tall = funnel->twister->tall;
    return vec_add(funnel->foot,
                   round_by(5 * share - 1.7f * funnel->time, 0.3f * tall * share * (1 - share), tall * share));
}

/// What is near the camera is seen through, so that it hides neither the rider nor the landing.
static float fade_at(const Stage *stage, Vec3 centre, float radius)
{
    float clear = vec_length(vec_flatten(vec_sub(centre, stage->camera.eye), AXIS_Y)) - radius;
    return 0.9f * share_between(clear, 22, 4);
}

static void compose_debris(const TwisterModels *models, Stage *stage, const Funnel *funnel)
{
    for (int i = 0; i <= PLANKS; i++) {
        bool is_cow = i == PLANKS;
        float cycles = 0.13f * funnel->time + (float)i / PLANKS;
        float share = is_cow ? 0.3f : 0.1f + 0.7f * (cycles - floorf(cycles));
        float angle = (is_cow ? 1.8f : 3) * funnel->time + 2.4f * (float)i;
        Vec3 at = vec_add(funnel_middle(funnel, share), round_by(angle, funnel_radius(funnel, share) + 3.5f, 0));
        Pose pose =
            pose_joint(pose_at(at), vec(0, 0, 0), vec_unit(vec(0.5f, 1, 0.4f), AXIS_Y), wrap_angle(-1.5f * angle));
        stage_model(stage, is_cow ? &models->cow : &models->plank, pose,
                    (Style){.paint = i % 2 ? 0xc4402c : 0x5c3c28, .fade = fade_at(stage, at, 0)});
    }
}

static void compose_funnel(const TwisterModels *models, Stage *stage, const Funnel *funnel)
{
    const Twister *twister = funnel->twister;
    for (int i = 0; i < BANDS; i++) {
        float share = (float)i / BANDS, radius = funnel_radius(funnel, share);
        Vec3 middle = funnel_middle(funnel, share);
        float turn = wrap_angle((float)i - (7 - 4 * share) * funnel->time);
        stage_model_scaled(stage, &models->band, pose_joint(pose_at(middle), vec(0, 0, 0), AXIS_Y, turn),
                           vec(radius, twister->tall / (BANDS + 0.4f), radius),
                           (Style){.paint = i % 2 ? 0xa08c94 : 0x7c6880, .fade = fade_at(stage, middle, radius)});
    }
    for (int i = 0; i < PUFFS; i++) {
        float cycles = 0.9f * funnel->time + 0.618f * (float)i, share = cycles - floorf(cycles);
        Vec3 at = vec_add(funnel->foot, round_by(4 * funnel->time + TAU * (float)i / PUFFS,
                                                 twister->radius * (0.8f + 0.4f * share), 0.8f + 3 * share));
        stage_sprite(stage, at, 0.8f + 0.3f * twister->radius * share,
                     (Ink){SPRITE_DISC, 0xf0d4a0, 0.8f * (1 - share) * (1 - fade_at(stage, at, 0))});
    }
    // The ring is green, as a launcher is: this is something to drive into.
    stage_decal(stage, pose_at(vec_along(funnel->foot, AXIS_Y, 0.08f)), twister->radius + 1.5f, twister->radius + 1.5f,
                (Ink){SPRITE_RING, COLOUR_GOOD, 0.9f});
    compose_debris(models, stage, funnel);
}

static void compose(void *state, Stage *stage)
{
    const ThingSetup *setup = &stage->course->thing_setup;
    float seconds = ((float)stage->world->tick + stage->view.alpha - 1) * TICK_SECONDS;
    for (int i = 0; i < setup->machine_count; i++) {
        const Placed *placed = &stage->course->items[setup->machines[i].item];
        if (placed->kind != &item_twister) continue;
        const Twister *twister = placed->item->values;
        Vec3 right = quat_rotate(area_level_rotation(placed), AXIS_Z);
        const Funnel funnel = {twister, vec_along(placed->position, right, twister_drift(twister, seconds)),
                               stage->time + 1.3f * (float)i};
        if (stage_sees(stage, funnel_middle(&funnel, 0.5f), 0.7f * twister->tall + twister->radius))
            compose_funnel(state, stage, &funnel);
    }
}

const Drawer drawer_twisters = {sizeof(TwisterModels), .init = init, .compose = compose};
