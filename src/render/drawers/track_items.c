// Coins, stunt gates, boost pads, and the arches over the start, the checkpoints and the finish.

#include "sim/items/track_items.h"
#include "render/flash.h"

#include "render/drawer.h"
#include "render/give_way.h"
#include "render/hud/font.h"
#include "render/hud/hud.h"
#include "render/scheme.h"

#include <string.h>

#define ARCH_HEIGHT 6.4f   // m to the underside of its banner
#define BANNER_WIDTH 11.0f // m, at a scale of 1
#define COIN_RANGE 170.0f  // m
#define CHALK 0xf7f3eau

typedef enum { ARCH_START, ARCH_CHECKPOINT, ARCH_FINISH, ARCH_BLANK, ARCH_COUNT } Arch;

typedef struct {
    Model coin, far_coin, hoop, chevron, post, balloon, beam, banners[ARCH_COUNT];
} Props;

static Model shape_coin(Shaper *shaper)
{
    const Point rim[] = {{0.36f, -0.04f}, {0.48f, -0.08f}, {0.48f, 0.08f}, {0.36f, 0.04f}};
    shape_lathe(shaper, rim, COUNT_OF(rim), 10, 0xffd23c | FINISH_GLOSS);
    shape_lathe(shaper, (Point[]){{0, -0.04f}, {0.36f, -0.04f}}, 2, 10, 0xffa914 | FINISH_GLOW);
    shape_lathe(shaper, (Point[]){{0.36f, 0.04f}, {0, 0.04f}}, 2, 10, 0xffa914 | FINISH_GLOW);
    shape_ball(shaper, vec(0, 0, 0), vec(0.19f, 0.27f, 0.13f), 4, 0xfff2a0 | FINISH_GLOW);
    return shape_finish(shaper);
}

static Model shape_hoop(Shaper *shaper)
{
    enum { SIDES = 24, TRIANGLES_EACH = 2 };
    shaper->pose.rotation = quat_about(AXIS_Y, PI / 2);
    shape_ring(shaper, 1, 0.13f, SIDES, PAINT | FINISH_GLOW);
    // Every fourth piece is left white, so that it can be seen to turn.
    for (int i = 0; i < shaper->count; i++)
        if (i / (3 * TRIANGLES_EACH) % 4 == 0) shaper->vertices[i].finish = FINISH_GLOW >> 24;
    return shape_finish(shaper);
}

/// It has no words but the game's name, so it suits every language.
static void shape_banner_face(Shaper *shaper, Arch arch)
{
    if (arch == ARCH_START)
        font_shape(shaper, GAME_NAME, 1.25f * lesser(10 / (float)strlen(GAME_NAME), 1), COLOUR_WHITE | FINISH_GLOW);
    for (int i = -1; arch == ARCH_CHECKPOINT && i <= 1; i++) {
        float z = 3 * (float)i - 0.7f;
        shape_box(shaper, vec(0, 0, z), vec(0.06f, 1.5f, 0.16f), COLOUR_WHITE | FINISH_GLOW);
        shape_box(shaper, vec(0, 0.35f, z + 0.7f), vec(0.06f, 0.8f, 1.2f), PAINT | FINISH_GLOW);
    }
    for (int i = 0; arch == ARCH_FINISH && i < (int)BANNER_WIDTH; i++)
        shape_box(shaper, vec(0, i % 2 ? 0.45f : -0.45f, (float)i + 0.5f - BANNER_WIDTH / 2), vec(0.06f, 0.9f, 1),
                  COLOUR_WHITE | FINISH_GLOW);
}

static Model shape_banner(Shaper *shaper, Arch arch)
{
    enum { SQUARES = 22 };
    bool chequered = arch == ARCH_FINISH;
    const float square = BANNER_WIDTH / SQUARES;
    shape_box(shaper, vec(0, 1, 0), vec(0.9f, 2, BANNER_WIDTH), COLOUR_INK);
    for (int row = 0; row < 2; row++) {
        float y = row == 0 ? -square / 4 : 2 + square / 4;
        shape_box(shaper, vec(0, y, 0), vec(1, square / 2, BANNER_WIDTH + 0.2f),
                  chequered ? COLOUR_INK : PAINT | FINISH_GLOW);
        for (int i = row; chequered && i < SQUARES; i += 2)
            shape_box(shaper, vec(0, y, ((float)i + 0.5f) * square - BANNER_WIDTH / 2), vec(1.06f, square, square),
                      COLOUR_WHITE | FINISH_GLOW);
    }
    for (int face = 0; face < 2; face++) {
        shaper->pose = pose_join((Pose){vec(0, 1, 0), quat_about(AXIS_Y, PI * (float)face)}, pose_at(vec(-0.5f, 0, 0)));
        shape_banner_face(shaper, arch);
    }
    return shape_finish(shaper);
}

static void init(void *state, Shaper *shaper)
{
    Props *props = state;
    props->coin = shape_coin(shaper);
    shape_lathe(shaper, (Point[]){{0, -0.1f}, {0.52f, 0}, {0, 0.1f}}, 3, 6, 0xffc424 | FINISH_GLOW);
    props->far_coin = shape_finish(shaper);
    props->hoop = shape_hoop(shaper);
    for (Arch arch = 0; arch < ARCH_COUNT; arch++) props->banners[arch] = shape_banner(shaper, arch);

    shape_tube(shaper, vec(0, -1.2f, 0), vec(0, 1.6f, 0), 0.75f, 0.6f, 4, COLOUR_INK);
    shape_tube(shaper, vec(0, 1.6f, 0), vec(0, 2.2f, 0), 0.66f, 0.62f, 4, PAINT | FINISH_GLOW);
    shape_tube(shaper, vec(0, 2.2f, 0), vec(0, ARCH_HEIGHT + 2.4f, 0), 0.55f, 0.45f, 4, CHALK);
    shape_tube(shaper, vec(0, ARCH_HEIGHT + 2.4f, 0), vec(0, ARCH_HEIGHT + 3.5f, 0), 0.6f, 0, 4, PAINT | FINISH_GLOW);
    props->post = shape_finish(shaper);

    shape_ball(shaper, vec(0, 6.6f, 0), vec(3.2f, 3.8f, 3.2f), 8, PAINT);
    shape_tube(shaper, vec(0, 2, 0), vec(0, 4, 0), 0.3f, 2.2f, 8, CHALK);
    shape_tube(shaper, vec(0, -6, 0), vec(0, 2, 0), 0.08f, 0.16f, 3, CHALK);
    props->balloon = shape_finish(shaper);

    shape_box(shaper, vec(0, 0.4f, 0), vec(0.4f, 0.3f, 1), CHALK);
    shape_box(shaper, vec(0, 1.6f, 0), vec(0.4f, 0.3f, 1), CHALK);
    props->beam = shape_finish(shaper);

    shaper->mirror = true;
    shape_quad(shaper, vec(0.5f, 0, 0), vec(0.05f, 0, 0), vec(-0.5f, 0, 0.5f), vec(-0.05f, 0, 0.5f),
               PAINT | FINISH_GLOW);
    props->chevron = shape_finish(shaper);
}

static void compose_chequered_line(Stage *stage, const Station *station)
{
    int squares = clamp_int((int)station->width, 4, 40);
    float size = station->width / (float)squares, half = lesser(size, 1) / 2;
    Pose line = {station_point(station, 0, 0.02f), station_rotation(station)};
    stage_decal(stage, line, 2 * half, station->width / 2, (Ink){SPRITE_SQUARE, COLOUR_INK, 0.9f});
    for (int i = 0; i < squares; i++) {
        Vec3 offset = vec(i % 2 ? half : -half, 0, ((float)i + 0.5f) * size - station->width / 2);
        stage_decal(stage, pose_join(line, pose_at(offset)), half, size / 2, (Ink){SPRITE_SQUARE, CHALK, 1});
    }
}

// An arch would be seen edge on by the runner's camera, so the runner gets a sign at the back of the track.
static void compose_signpost(Stage *stage, const Props *props, Pose foot, Arch arch, Style style)
{
    const Vec3 scale = vec(0.42f, 0.42f, 0.42f);
    stage_model_scaled(stage, &props->post, foot, scale, style);
    stage_model_scaled(stage, &props->banners[arch], pose_joint(foot, vec(0, 2.7f, 0.3f), AXIS_Y, PI / 2), scale,
                       style);
}

static void compose_gantry(Stage *stage, const Props *props, Pose foot, float half, Arch arch, Style style)
{
    foot = arch_give_way(&stage->player, foot, half, ARCH_HEIGHT, 2);
    Pose top = pose_join(foot, pose_at(vec(0, ARCH_HEIGHT, 0)));
    stage_model(stage, &props->post, pose_join(foot, pose_at(vec(0, 0, -half))), style);
    stage_model(stage, &props->post, pose_join(foot, pose_at(vec(0, 0, half))), style);
    stage_model_scaled(stage, &props->beam, top, vec(1, 1, 2 * half), style);
    float size = lesser(1, (2 * half - 1) / BANNER_WIDTH);
    Point place;
    bool is_under_hud =
        stage->view.hud && hud_locate(stage, top.position, &place) && place.y < hud_side_top(stage) + 50;
    if (arch == ARCH_START && is_under_hud) arch = ARCH_BLANK;
    stage_model_scaled(stage, &props->banners[arch], top, vec(size, size, size), style);
}

/// Among structures a rider may come by at any height, and the floor may sail away. So nothing spans the way or stands
/// on it: a balloon flies a banner on each side.
static void compose_balloons(Stage *stage, const Props *props, Pose foot, float half, Arch arch, Style style)
{
    float size = arch == ARCH_FINISH ? 0.9f : 0.4f, spread = size * BANNER_WIDTH / 2, high = 2 + 9 * size;
    for (int side = -1; side <= 1; side += 2) {
        Vec3 knot = vec(0, high + 0.25f * sine(wrap_angle(1.7f * stage->clock + (float)side)), 0);
        Vec3 scale = vec(size, size, size);
        const Outline parts[] = {{0, 0, high - 6 * size, high}, {-spread, spread, high, high + 10 * size}};
        Pose tether = pose_join(foot, pose_at(vec(0, 0, (float)side * (half + spread / 2))));
        Pose pose = pose_join(give_way(&stage->player, tether, parts, COUNT_OF(parts)), pose_at(knot));
        stage_model_scaled(stage, &props->balloon, pose, scale, style);
        stage_model_scaled(stage, &props->banners[arch], pose, scale, style);
    }
}

static void compose_arch(Stage *stage, const Props *props, const Station *station, Arch arch, Colour paint, int vehicle)
{
    float half = station->width / 2 + 1.1f;
    if (!stage_sees(stage, station->position, half + ARCH_HEIGHT)) return;
    Pose foot = {station->position, station_rotation(station)};
    if (vehicle == VEHICLE_RUNNER)
        compose_signpost(stage, props, pose_join(foot, pose_at(vec(0, 0, 0.8f - half))), arch, (Style){.paint = paint});
    else if (station->flags & STRETCH_BARE)
        compose_balloons(stage, props, foot, half, arch, (Style){.paint = paint});
    else
        compose_gantry(stage, props, foot, half, arch, (Style){.paint = paint});
    if (arch == ARCH_CHECKPOINT)
        stage_decal(stage, pose_join(foot, pose_at(vec(0, 0.02f, 0))), 0.35f, station->width / 2,
                    (Ink){SPRITE_SQUARE, paint, 0.8f});
    else
        compose_chequered_line(stage, station);
}

static void compose_coin(Stage *stage, const Props *props, const Placed *placed)
{
    float distance = vec_distance(placed->position, stage->camera.eye),
          phase = 3.2f * stage->clock + 0.12f * placed->distance;
    if (distance > COIN_RANGE || !stage_sees(stage, placed->position, 0.6f)) return;
    Pose pose = pose_joint((Pose){placed->position, placed->rotation}, vec(0, 0.08f * sine(phase), 0), AXIS_Y,
                           wrap_angle(phase));
    // One that was missed shrinks away before it can fill the screen.
    float size = share_between(distance, 1.5f, 3.5f);
    stage_model_scaled(stage, distance < 45 ? &props->coin : &props->far_coin, pose, vec(size, size, size), (Style){0});
    if (distance < 45) stage_blob(stage, placed->position, 0.3f);
}

static void compose_gate(Stage *stage, const Props *props, const Placed *placed, bool taken)
{
    float radius = ((const Gate *)placed->item->values)->radius * (1 + 0.015f * sine(5 * stage->clock));
    Pose pose =
        pose_joint((Pose){placed->position, placed->rotation}, vec(0, 0, 0), AXIS_X, wrap_angle(0.5f * stage->clock));
    stage_model_scaled(stage, &props->hoop, pose, vec(radius, radius, radius),
                       (Style){.paint = taken ? COLOUR_GOOD : 0xffa41c});
}

static void compose_boost(Stage *stage, const Props *props, const Placed *placed)
{
    enum { CHEVRONS = 4 };
    Box box = extent_box(placed);
    if (!stage_sees(stage, box.centre, vec_length(box.half_size))) return;
    // A piece at a time, so that it follows a bend or a hill.
    float step = 2 * box.half_size.x / CHEVRONS;
    for (int i = 0; i < CHEVRONS; i++) {
        Station station =
            track_sample(&stage->course->track, placed->distance + ((float)i + 0.5f) * step - box.half_size.x);
        Pose pose = {station_point(&station, placed->item->side, placed->item->height + 0.05f),
                     station_rotation(&station)};
        float pulse = 0.5f + 0.5f * flash_beat(stage, 1.4f, -1.3f * (float)i);
        stage_model_scaled(stage, &props->chevron, pose, vec(1.15f * step, 1, 1.8f * box.half_size.z),
                           (Style){.paint = colour_mix(COLOUR_BOOST, COLOUR_WHITE, 0.8f * pulse)});
        pose.position = vec_along(pose.position, station.up, -0.025f);
        stage_decal(stage, pose, step / 2, box.half_size.z, (Ink){SPRITE_SQUARE, 0x0a58e8, 0.9f});
    }
}

static void compose(void *state, Stage *stage)
{
    const Props *props = state;
    const Course *course = stage->course;
    Station start = track_sample(&course->track, lesser(14, course->track.length / 2)),
            finish = track_sample(&course->track, course->track.length);
    if (start.flags == STRETCH_FLOOR)
        compose_arch(stage, props, &start, ARCH_START, stage->scheme->trim, course->level.vehicle);
    compose_arch(stage, props, &finish, ARCH_FINISH, COLOUR_ACCENT, stage->player.kind);
    for (int i = 0; i < course->item_count; i++) {
        const Placed *placed = &course->items[i];
        bool taken = stage->world->item_states[i] == ITEM_TAKEN;
        if (placed->kind == &item_coin && !taken) compose_coin(stage, props, placed);
        if (placed->kind == &item_gate) compose_gate(stage, props, placed, taken);
        if (placed->kind == &item_boost) compose_boost(stage, props, placed);
        if (placed->kind == &item_checkpoint)
            compose_arch(stage, props, &placed->station, ARCH_CHECKPOINT, taken ? COLOUR_GOOD : COLOUR_BOOST,
                         course->checkpoints[placed->slot].vehicle);
    }
}

const Drawer drawer_track_items = {.state_size = sizeof(Props), .init = init, .compose = compose};
