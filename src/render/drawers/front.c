// Outrun's flags, and the flash at a border between worlds. The hail is drawn with all other bullets.

#include "render/drawer.h"
#include "render/hud/hud.h"

typedef struct {
    Model flag;
} Flags;

static void init(void *state, Shaper *shaper)
{
    const Vec3 cloth[] = {vec(0, 9, 0), vec(0, 6, 0), vec(0, 7.5f, -4.5f)};
    shape_tube(shaper, vec(0, -0.5f, 0), vec(0, 9.2f, 0), 0.16f, 0.12f, 4, COLOUR_WHITE | FINISH_GLOW);
    shape_triangle(shaper, cloth[0], cloth[1], cloth[2], COLOUR_WHITE | FINISH_PAINT);
    shape_triangle(shaper, cloth[2], cloth[1], cloth[0], COLOUR_WHITE | FINISH_PAINT);
    ((Flags *)state)->flag = shape_finish(shaper);
}

static void compose_flag(const Flags *flags, Stage *stage, float distance, Colour colour)
{
    if (distance <= 0 || fabsf(distance - stage->world->player.spot.distance) > 300) return;
    Station station = track_sample(&stage->course->track, distance);
    Vec3 left = station_point(&station, -station.width / 2, 0.1f),
         right = station_point(&station, station.width / 2, 0.1f);
    stage_model(stage, &flags->flag, (Pose){right, station_rotation(&station)}, (Style){.paint = colour});
    stage_beam(stage, left, right, 0.3f, (Ink){SPRITE_SQUARE, colour | FINISH_GLOW, 0.9f});
    stage_beam(stage, right, vec_along(right, AXIS_Y, 60), 0.5f, (Ink){SPRITE_SQUARE, colour | FINISH_GLOW, 0.5f});
}

static void compose(void *state, Stage *stage)
{
    if (stage->world->front.reached == 0) return;
    compose_flag(state, stage, stage->view.best_distance, COLOUR_ACCENT);
    compose_flag(state, stage, stage->view.rival_distance, COLOUR_BAD);
}

static void hud(void *state, Stage *stage)
{
    (void)state;
    float near = INFINITY, width = stage->hud.width, height = stage->hud.height;
    for (int i = 0; i < stage->course->border_count; i++)
        near = lesser(near, fabsf(stage->course->borders[i].distance - stage->world->player.spot.distance));
    float alpha =
        stage->view.reduced_motion || stage->world->phase != PHASE_RIDING ? 0 : 0.85f * share_between(near, 9, 1);
    if (alpha > 0)
        hud_quad(stage, (Point[]){{0, 0}, {width, 0}, {width, height}, {0, height}}, COLOUR_WHITE,
                 (float[]){alpha, alpha, alpha, alpha});
}

const Drawer drawer_front = {sizeof(Flags), .init = init, .compose = compose, .hud = hud};
