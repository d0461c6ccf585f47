// The forest's landmarks.

#include "render/landmarks/landmark.h"

#define BARK (0x74482cu | RIBS)

static void trees(Plot *plot)
{
    float x = plot_pick(plot, -4, 4), z = plot_pick(plot, 7, 13), tall = plot_pick(plot, 24, 32);
    plot_post(plot, x, z, plot->floor, 2, 7, 3.4f, 7, BARK);
    plot_post(plot, x, z, 2, tall, 3.4f, 2.2f, 7, BARK);
    plot_strut(plot, vec(x, 0.55f * tall, z), vec(x + 2, tall - 3, z - 9), 0.9f, 0x74482c);
    shape_ball(plot->shaper, vec(x, tall + 2, z), vec(14, 7, 14), 7,
               colour_mix(0x2f9e50, 0x7cc444, plot_pick(plot, 0, 1)));
    shape_ball(plot->shaper, vec(x + 2, tall - 2, z - 9), vec(7, 3.5f, 7), 5, 0x24885a);
    shape_ball(plot->shaper, vec(x + 9, -3, 5), vec(5, 4, 3.5f), 5, 0x3ca848);
    if (plot->index % 2) return;
    plot_post(plot, x, z, 6, 6.5f, 6, 6, 8, 0xc89860);
    plot_post(plot, x, z, 6.5f, 10, 4.4f, 4.4f, 8, 0xe8c078);
    plot_post(plot, x, z, 7.8f, 8.8f, 4.45f, 4.45f, 4, LAMP);
    plot_post(plot, x, z, 10, 13, 6, 2.8f, 8, 0xc84e34);
}

/// A cliff with a cleft in it, and a river that pours over on each side of the road.
static void waterfall(Plot *plot)
{
    const Colour rock = 0x78848c | STRATA;
    plot_box(plot, 6, 0, 12, 2 * plot->half + 10, 15, 30, rock);
    shape_ball(plot->shaper, vec(7, 30, 0), vec(9, 3, plot->half + 34), 7, 0x4cb84a);
    plot_box(plot, -0.4f, 0, 1, 2 * plot->half + 6, 13, 30.5f, 0x6cd0f4 | FINISH_GLOW);
    plot->shaper->mirror = true;
    plot_box(plot, 6, plot->half + 19, 12, 30, plot->floor, 30, rock);
    plot_post(plot, 4, plot->half + 34, plot->floor, 26, 14, 8, 5, rock);
    for (int i = 0; i < 5; i++) {
        float z = plot->half + 3.5f + 3.4f * (float)i;
        plot_box(plot, -0.8f - 0.3f * (float)(i % 2), z, 1.5f, 3.4f, plot->floor, 30.5f,
                 (i % 2 ? 0x4cb8ec : 0x8ce0f8) | FINISH_GLOW);
        shape_ball(plot->shaper, vec(-3, plot_pick(plot, -3, 0), z + 1), vec(3.5f, 2.6f, 3), 5,
                   COLOUR_WHITE | FINISH_GLOW);
    }
}

static void waterfall_foam(Plot *plot)
{
    plot->shaper->mirror = true;
    for (int i = 0; i < 14; i++) {
        float z = plot_pick(plot, plot->half + 2, plot->half + 18), y = plot_pick(plot, -8, 8);
        plot_box(plot, 0, z, 0.3f, 0.5f, y, y + plot_pick(plot, 2, 5), COLOUR_WHITE | FINISH_GLOW);
    }
}

/// A fallen trunk, hollow from end to end.
static void hollow_log(Plot *plot)
{
    float wobble = 0.25f * (float)(plot->index % 2);
    plot_tunnel(plot, 8.8f, plot->half + 4.5f + wobble, 11 + wobble, 1.8f, 9, 0xd8a060 | RIBS, BARK);
    shape_ball(plot->shaper, vec(0, 12.6f, plot_pick(plot, -3, 3)), vec(4.5f, 1.2f, 5), 5, 0x5cb83c);
    if (plot->index % 3 == 0) shape_tube(plot->shaper, vec(0, 11, -5), vec(3, 21, -12), 1.6f, 0.9f, 5, 0x74482c);
    plot->shaper->mirror = true;
    shape_ball(plot->shaper, vec(plot_pick(plot, -3, 3), plot_pick(plot, 2, 5), plot->half + 3.6f),
               vec(1.4f, 0.35f, 1.4f), 5, 0xffb02c | FINISH_GLOW);
}

/// A sawmill, with its wheel and a stack of logs.
static void mill(Plot *plot)
{
    plot_house(plot, 0, 15, 15, 14, 9, 0xb8543c | RIBS, 0x44586c);
    plot_box(plot, 0, 15, 15.2f, 8, 5, 7, LAMP);
    for (int i = 0; i < 6; i++) {
        float row = i < 3 ? 0 : i < 5 ? 1 : 2, x = -19 + 2.4f * ((float)i - (i < 3 ? 0 : i < 5 ? 2.5f : 4));
        shape_tube(plot->shaper, vec(x, 2.1f * row, 3), vec(x, 2.1f * row, 15), 1.2f, 1.2f, 6,
                   i % 2 ? 0xd8a060 : TIMBER);
    }
    plot_box(plot, -16, 9, 12, 14, plot->floor, -1.1f, 0x78848c);
}

static void mill_wheel(Plot *plot)
{
    shape_lathe(plot->shaper, (Point[]){{7.5f, -1.6f}, {8.5f, -1.6f}, {8.5f, 1.6f}, {7.5f, 1.6f}, {7.5f, -1.6f}}, 5, 12,
                0xc89860);
    plot_spokes(plot, 10, 9.8f, 0.7f, 0x5c3c28);
}

static void toadstool(Plot *plot, float x, float z, float tall, float radius)
{
    Colour cap = plot->index % 3 == 2 ? 0xa05cff : 0xe8342c;
    plot_post(plot, x, z, plot->floor, tall, 0.3f * radius, 0.18f * radius, 6, 0xf4e8cc);
    plot->shaper->pose = pose_joint(pose_at(vec(x, tall, z)), vec(0, 0, 0), AXIS_X, -PI / 2);
    shape_lathe(plot->shaper, (Point[]){{0, 0.1f * radius}, {radius, 0}}, 2, 9, 0xf0d0a0);
    shape_lathe(
        plot->shaper,
        (Point[]){{radius, 0}, {0.85f * radius, 0.4f * radius}, {0.45f * radius, 0.7f * radius}, {0, 0.76f * radius}},
        4, 9, cap);
    plot->shaper->pose = pose_at(vec(0, 0, 0));
    for (int i = 0; i < 6; i++) {
        float angle = TAU * (float)i / 6, out = (i % 2 ? 0.84f : 0.66f) * radius;
        shape_ball(plot->shaper,
                   vec(x + out * cosine(angle), tall + (i % 2 ? 0.24f : 0.48f) * radius, z + out * sine(angle)),
                   vec_scale(vec(1, 1, 1), 0.17f * radius), 4, COLOUR_WHITE);
    }
}

static void toadstools(Plot *plot)
{
    float radius = plot_pick(plot, 6, 9);
    toadstool(plot, 0, radius + 3, plot_pick(plot, 4, 13), radius);
    toadstool(plot, 12, 4.5f, plot_pick(plot, 0, 2), 2.8f);
}

/// A young frond, curled up at its tip, among grown ones.
static void ferns(Plot *plot)
{
    Vec3 at = vec(0, -6, 8);
    float lean = -0.25f, stride = plot_pick(plot, 4.5f, 6);
    for (int i = 0; i < 15; i++) {
        Vec3 next = vec_add(at, vec(0, stride * cosine(lean), -stride * sine(lean)));
        shape_tube(plot->shaper, at, vec_lerp(at, next, 1.15f), 0.95f - 0.035f * (float)i, 0.92f - 0.035f * (float)i, 4,
                   colour_mix(0x3ca848, 0xc0f050, (float)i / 14));
        at = next;
        lean += i < 3 ? 0.2f : 0.62f + 0.02f * (float)i;
        stride *= i < 3 ? 1 : 0.86f;
    }
    for (int i = 0; i < 3; i++) {
        plot->shaper->pose = pose_joint(pose_at(vec(0, -5, 9)), vec(0, 0, 0), AXIS_Y, -1.4f * (float)i - 0.2f);
        shape_plate(plot->shaper, (Point[]){{0, 0}, {6, 4}, {12, 10}, {3.5f, 8}}, 4, -0.1f, 0.1f, 0x2f9e50);
    }
}

/// Dark boughs hung with lights.
static void lanterns(Plot *plot)
{
    plot_hoop(plot, 0, plot->half + 5, 13, 0.7f, 5, 0x3c2c34);
    shape_ball(plot->shaper, vec(0, 15, plot_pick(plot, -4, 4)), vec(9, 3, plot->half + 5), 6, 0x1c5c54);
    for (int i = 0; i < 3; i++) {
        Vec3 at =
            vec(plot_pick(plot, -6, 6), plot_pick(plot, 6, 9.5f), plot_pick(plot, -plot->half - 3, plot->half + 3));
        shape_ball(plot->shaper, at, vec(1.3f, 0.95f, 0.95f), 5, 0xe8ff60 | FINISH_GLOW);
        shape_box(plot->shaper, vec_add(at, vec(0.6f, 0.5f, 0)), vec(0.7f, 0.1f, 2.4f), CHALK);
        shape_ball(plot->shaper, vec_add(at, vec(1.4f, 0.1f, 0)), vec(0.5f, 0.4f, 0.4f), 4, COLOUR_INK);
    }
    plot->shaper->mirror = true;
    plot_post(plot, 0, plot->half + 5, plot->floor, 3, 1.8f, 0.9f, 5, 0x3c2c34);
    shape_ball(plot->shaper, vec(7, plot_pick(plot, 0, 2), plot->half + 3), vec(1.2f, 0.5f, 1.2f), 5,
               0x60f0d0 | FINISH_GLOW);
}

/// A wall of comb.
static void hive(Plot *plot)
{
    for (int i = 0; i < 8; i++) {
        int row = i / 2;
        float x = 5.4f * (float)(i % 2) + 2.7f * (float)(row % 2) - 4, y = 4.7f * (float)row - 2,
              z = plot_pick(plot, 4, 5.5f) - 0.25f * (float)(row * row);
        if (row == 3 && plot_pick(plot, 0, 1) < 0.4f) continue;
        shape_tube(plot->shaper, vec(x, y, z + 1), vec(x, y, z + 5), 3.1f, 3.1f, 6, 0xe89818);
        shape_tube(plot->shaper, vec(x, y, z + 0.9f), vec(x, y, z + 1), 2.3f, 2.3f, 6,
                   plot_pick(plot, 0, 1) < 0.5f ? 0xffd030 | FINISH_GLOW : 0x5c3010);
    }
    plot_box(plot, 0, 8, 10.8f, 4, plot->floor, -3, 0xc87c14);
}

const Landmark landmark_trees = {trees, 26, .flanks = true};
const Landmark landmark_waterfall = {
    waterfall, .moving = {waterfall_foam, {{-2.2f, 12, 0}}, .travel = {{0, -12, 0}}, .seconds = 0.7f}};
const Landmark landmark_log = {hollow_log, 8, .tilts = true};
const Landmark landmark_mill = {mill, .flanks = true,
                                .moving = {mill_wheel, {{0, 3, 5.5f}}, {{0, 0, 1}}, .seconds = 6}};
const Landmark landmark_toadstools = {toadstools, 26, .flanks = true};
const Landmark landmark_ferns = {ferns, 20, .flanks = true};
const Landmark landmark_lanterns = {lanterns, .bay = 16};
const Landmark landmark_hive = {hive, 10.8f, .flanks = true};
