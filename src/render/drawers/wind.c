// Streaks of wind that rush out past the edges of the picture, more and longer with speed. They leave its middle clear.

#include "render/drawer.h"
#include "render/rush.h"

enum { STREAKS = 48 };

#define DEPTH 1.0f  // m in front of the eye
#define SWEEPS 2.6f // A streak crosses to the edge this many times a second.

typedef struct {
    float strength; // It eases from 0 to 1.
} Wind;

static float wanted_strength(const Stage *stage)
{
    const Motion *motion = &stage->player;
    if (stage->world->phase != PHASE_RIDING || motion->kind == VEHICLE_RUNNER) return 0;
    return greater(rush_of_motion(stage->course, motion), motion->boost > 0 ? 0.35f : 0);
}

static void cut(void *state, Stage *stage)
{
    ((Wind *)state)->strength = wanted_strength(stage);
}

static void observe(void *state, Stage *stage)
{
    Wind *wind = state;
    wind->strength = approach(wind->strength, wanted_strength(stage), 3 * TICK_SECONDS);
}

/// `x` and `y` run from -1 to 1 across the picture.
static Vec3 in_picture(const Camera *camera, float x, float y)
{
    Vec3 sight =
        vec_along(vec_along(camera->forward, camera->right, x * camera->tan_across), camera->up, y * camera->tan_up);
    return vec_along(camera->eye, sight, DEPTH);
}

static float fraction(float value)
{
    return value - floorf(value);
}

static void compose(void *state, Stage *stage)
{
    const Camera *camera = &stage->camera;
    Vec3 way = vec_unit(stage->player.velocity, camera->forward);
    float facing = vec_dot(way, camera->forward);
    float strength = ((const Wind *)state)->strength * share_between(facing, 0, 0.9f);
    if (strength <= 0 || stage->view.reduced_motion || stage->view.camera != CAMERA_CHASE) return;
    // They come from where the rider is heading.
    float from_x = clamp(vec_dot(way, camera->right) / (facing * camera->tan_across), -0.4f, 0.4f);
    float from_y = clamp(vec_dot(way, camera->up) / (facing * camera->tan_up), -0.4f, 0.4f);
    for (int i = 0; (float)i < STREAKS * strength; i++) {
        float lap = SWEEPS * stage->time + 0.382f * (float)(i * i % 17), along = fraction(lap);
        // The golden ratio spreads any number of them evenly, and each lap moves one somewhere new.
        float angle = wrap_angle(TAU * fraction(0.618f * (float)i + 0.137f * floorf(lap)));
        float x = cosine(angle), y = sine(angle), edge = 1.1f / greater(fabsf(x), fabsf(y));
        float tip = lerp(lerp(0.7f, 0.36f, strength), 0.8f, along), half = 0.008f + 0.007f * (float)(i % 4) * strength;
        x *= edge;
        y *= edge;
        Vec3 point = in_picture(camera, lerp(from_x, x, tip), lerp(from_y, y, tip)), end = in_picture(camera, x, y);
        Vec3 across = vec_scale(vec_unit(vec_cross(vec_sub(end, point), camera->forward), camera->up),
                                half * lesser(camera->tan_across, camera->tan_up) * 1.6f);
        // Every third is dark, so that they show on snow.
        Ink ink = {SPRITE_SQUARE, i % 3 == 1 ? 0x2c4a86u : COLOUR_WHITE,
                   (0.3f + 0.4f * strength) * lesser(6 * along, 1) * lesser(4 - 4 * along, 1)};
        stage_sheet(stage, (Vec3[]){vec_add(end, across), vec_sub(end, across), point, point}, ink, 0.6f * ink.alpha);
    }
}

const Drawer drawer_wind = {.state_size = sizeof(Wind), .cut = cut, .observe = observe, .compose = compose};
