// The harbour's landmarks.

#include "render/landmarks/landmark.h"

/// A liner that lies across the track, with the waist between its bridge and its funnels under the road.
static void ship(Plot *plot)
{
    plot->shaper->pose = pose_joint(pose_at(vec(0, 0, 0)), vec(0, 0, 0), AXIS_Y, PI / 2);
    const Section hull[] = {
        {-62, plot->water - 1, -1.5f, 5, 8}, {40, plot->water - 1, -1.5f, 6, 9}, {68, -1, 3, 0, 0.5f}};
    shape_hull(plot->shaper, hull, COUNT_OF(hull), 0, 0xc8342c);
    for (int deck = 0; deck < 3; deck++) {
        float y = 4 * (float)deck - 1.5f, width = 16 - 2 * (float)deck;
        for (int end = -1; end <= 1; end += 2) {
            float x = (float)end * (plot->half + 20), length = 30 - 4 * (float)deck;
            plot_box(plot, x, 0, length, width, y, y + 4, CHALK);
            plot_box(plot, x, 0, length + 0.2f, width + 0.2f, y + 1.8f, y + 2.9f, 0x28508c);
        }
    }
    for (int i = -1; i <= 1; i += 2) {
        plot_post(plot, (float)i * (plot->half + 19), 0, 10, 18, 3.4f, 3, 8, 0xf2b01e);
        plot_post(plot, (float)i * (plot->half + 19), 0, 18, 20, 3.1f, 3, 8, COLOUR_INK);
        for (int puff = 0; puff < 3; puff++)
            shape_ball(plot->shaper, vec((float)i * (plot->half + 19) - 4 * (float)puff, 23 + 3 * (float)puff, 0),
                       vec(3, 2.2f, 2.6f), 5, CHALK);
    }
}

/// A gantry that straddles the road.
static void crane(Plot *plot)
{
    Colour paint = plot->index % 2 ? 0xf2b01e : 0xf0502c;
    plot_strut(plot, vec(0, 21, -plot->half - 14), vec(0, 21, plot->half + 26), 1.3f, paint);
    plot_box(plot, 0, -plot->half - 7, 6, 8, 22, 27, CHALK);
    plot_box(plot, 0, -plot->half - 7, 6.2f, 6, 24.5f, 26, 0x28508c);
    plot_strut(plot, vec(0, 33, 0), vec(0, 21, plot->half + 24), 0.2f, CHALK);
    plot_strut(plot, vec(0, 21, plot->half + 18), vec(0, 9, plot->half + 18), 0.15f, IRON);
    plot_box(plot, 0, plot->half + 18, 3, 9, 6, 9, plot_bright(plot) | RIBS);
    plot->shaper->mirror = true;
    plot_strut(plot, vec(0, 21, plot->half + 3), vec(0, 33, 0), 0.6f, paint);
    for (int x = -5; x <= 5; x += 10)
        plot_strut(plot, vec((float)x, plot->floor, plot->half + 4.5f), vec(0, 21, plot->half + 3), 0.9f, paint);
    plot_box(plot, 0, plot->half + 4.5f, 14, 4, plot->floor, -1, 0xcfcabe);
}

static void containers(Plot *plot)
{
    plot_box(plot, 0, 7, 13.2f, 10, plot->floor, -1, 0xb8b4a8);
    for (int row = 0; row < 2; row++) {
        int tiers = 1 + row * 2 + (int)plot_pick(plot, 0, 2.9f);
        for (int i = 0; i < tiers; i++)
            plot_box(plot, plot_pick(plot, -0.6f, 0.6f), 4.6f + 3.4f * (float)row, 11.5f, 3.1f, 3 * (float)i - 1,
                     3 * (float)i + 1.9f, plot_bright(plot) | RIBS);
    }
}

static void lighthouse(Plot *plot)
{
    plot_post(plot, 0, 12, plot->floor, 0, 15, 8, 7, 0x9a968e | STRATA);
    for (int i = 0; i < 5; i++) {
        float radius = 5.4f - 0.4f * (float)i;
        plot_post(plot, 0, 12, 5.5f * (float)i, 5.5f * (float)(i + 1), radius, radius - 0.4f, 10,
                  i % 2 ? CHALK : 0xe8402f);
    }
    plot_post(plot, 0, 12, 27.5f, 28.7f, 3.4f, 5, 10, IRON);
    plot_post(plot, 0, 12, 28.7f, 32.5f, 2.6f, 2.6f, 8, LAMP);
    plot_post(plot, 0, 12, 32.5f, 36, 3.8f, 0, 8, 0xe8402f);
}

static void lighthouse_beam(Plot *plot)
{
    plot->shaper->mirror = true;
    shape_tube(plot->shaper, vec(0, 0, 2), vec(0, 0, 24), 0.4f, 2, 4, 0xfff4c0 | FINISH_GLOW);
}

/// Two towers, with a walkway high between them.
static void drawbridge(Plot *plot)
{
    plot_box(plot, 0, 0, 3, 2 * plot->half + 8, 19, 21.5f, 0x3c9ce0);
    plot->shaper->mirror = true;
    plot_box(plot, 0, plot->half + 5.5f, 7, 7, plot->floor, 24, 0xe4d4b0 | STRATA);
    plot_box(plot, 0, plot->half + 5.5f, 8, 8, 22, 23.5f, CHALK);
    plot_post(plot, 0, plot->half + 5.5f, 24, 33, 5, 0, 4, 0x28508c);
    for (int y = 4; y < 20; y += 6) plot_box(plot, 0, plot->half + 5.5f, 7.2f, 2, (float)y, (float)y + 3.4f, 0x28508c);
    for (int x = -24; x <= 24; x += 48)
        plot_strut(plot, vec(0, 18, plot->half + 2), vec((float)x, 0, plot->half + 1), 0.4f, 0x3c9ce0);
}

/// The ribs of a wreck on a sandbank, with its masts and rags.
static void wreck(Plot *plot)
{
    shape_ball(plot->shaper, vec(0, -5, 0), vec(12, 3.4f, plot->half + 16), 7, 0xf0d494);
    if (plot->index % 4 == 1) {
        plot_strut(plot, vec(0, -2, -plot->half - 4), vec(2, 26, 3), 0.6f, TIMBER);
        plot_strut(plot, vec(1.5f, 21, -10), vec(1.5f, 18, 10), 0.35f, TIMBER);
        const Vec3 rag[] = {vec(1.2f, 21, -9), vec(1.2f, 12, -6), vec(1.2f, 16, -1), vec(1.2f, 11, 5),
                            vec(1.2f, 18, 9)};
        for (int i = 1; i < 4; i++) shape_triangle(plot->shaper, vec(1.2f, 19.5f, 0), rag[i - 1], rag[i], CHALK);
        shape_triangle(plot->shaper, vec(1.2f, 19.5f, 0), rag[3], rag[4], CHALK);
    }
    plot->shaper->mirror = true;
    const Vec3 rib[] = {vec(0, -3, plot->half + 0.5f), vec(0, 1.5f, plot->half + 4), vec(0, 6, plot->half + 4.5f),
                        vec(0, plot_pick(plot, 8, 12), plot->half + 2.5f)};
    for (int i = 0; i < 3; i++) plot_strut(plot, rib[i], rib[i + 1], 0.55f, 0x5c3c28);
    for (int i = 0; i < 3; i++)
        plot_box(plot, 0, plot->half + 4.2f + 0.3f * (float)i, plot_pick(plot, 4, 7.4f), 0.3f, 0.4f + 1.5f * (float)i,
                 1.6f + 1.5f * (float)i, i % 2 ? TIMBER : 0x3c8c78);
}

/// Beach huts, a parasol and a big wheel.
static void pier(Plot *plot)
{
    plot_box(plot, 0, 8, 40, 14, -1.2f, -0.6f, 0xc89860);
    for (int i = 0; i < 4; i++) {
        float x = 7 * (float)i - 17;
        plot_house(plot, x, 5, 4, 4, 2.6f, i % 2 ? CHALK : plot_bright(plot), plot_bright(plot));
        plot_box(plot, x, 5, 1.3f, 4.1f, -0.6f, 2, 0x28508c);
    }
    for (int i = 0; i < 2; i++) {
        float x = 10 + 6 * (float)i;
        plot_post(plot, x, 3, -0.6f, 3, 0.08f, 0.08f, 3, CHALK);
        plot_post(plot, x, 3, 2.6f, 3.7f, 2.2f, 0, 8, plot_bright(plot));
    }
    if (plot->index % 3 != 0) return;
    for (int x = -7; x <= 7; x += 14) plot_strut(plot, vec((float)x, plot->floor, 27), vec(0, 10, 27), 0.5f, CHALK);
}

static void pier_wheel(Plot *plot)
{
    if (plot->index % 3 != 0) return;
    shape_ring(plot->shaper, 10, 0.6f, 12, 0xe8402f);
    plot_spokes(plot, 8, 10, 0.18f, CHALK);
    for (int i = 0; i < 8; i++)
        shape_ball(plot->shaper, vec(10 * cosine(TAU * (float)i / 8), 10 * sine(TAU * (float)i / 8), 0),
                   vec(1.4f, 1.4f, 1.4f), 4, plot_bright(plot));
}

static void yachts(Plot *plot)
{
    plot->shaper->pose = pose_joint(pose_at(vec(plot_pick(plot, -6, 6), plot->water, plot_pick(plot, 9, 18))),
                                    vec(0, 0, 0), AXIS_X, plot_pick(plot, -0.15f, 0.15f));
    const Section hull[] = {{-10, -1, 2.4f, 1.8f, 2.8f}, {2, -1, 2.6f, 2, 3.4f}, {12, 2, 3.4f, 0, 0}};
    shape_hull(plot->shaper, hull, COUNT_OF(hull), 0, CHALK);
    plot_post(plot, 1.5f, 0, 2, 31, 0.3f, 0.15f, 3, IRON);
    plot->shaper->pose = pose_joint(plot->shaper->pose, vec(1.5f, 0, 0), AXIS_Y, 0.9f);
    shape_plate(plot->shaper, (Point[]){{-12, 5}, {-0.3f, 4.5f}, {-0.3f, 30}}, 3, -0.1f, 0.1f, CHALK);
    shape_plate(plot->shaper, (Point[]){{-9.6f, 10}, {-0.3f, 10}, {-0.3f, 14}, {-7.8f, 14}}, 4, -0.2f, 0.2f,
                plot_bright(plot));
    shape_plate(plot->shaper, (Point[]){{0.4f, 5}, {10, 4.5f}, {8, 16}, {0.4f, 27}}, 4, -0.1f, 0.1f, plot_bright(plot));
}

static void warehouses(Plot *plot)
{
    float tall = plot_pick(plot, 6, 10);
    plot_house(plot, 0, 13, 15, 16, tall, (plot->index % 2 ? 0xb8543c : 0xd8a468) | RIBS, 0x44586c);
    plot_box(plot, 0, 13, 6, 16.2f, -1, 4.5f, plot_bright(plot));
    plot_box(plot, 0, 13, 2, 16.2f, tall, tall + 2, LAMP);
    plot_box(plot, 0, 4, 18, 5, plot->floor, -1, 0xb8b4a8);
    for (int i = 0; i < 2; i++)
        plot_box(plot, plot_pick(plot, -8, 8), 3.5f, 2, 2, -1, plot_pick(plot, 0.5f, 3), 0xc89860);
}

const Landmark landmark_ship = {.shape = ship};
const Landmark landmark_crane = {crane, .bay = 45};
const Landmark landmark_containers = {containers, 13, .flanks = true};
const Landmark landmark_lighthouse = {lighthouse, .flanks = true,
                                      .moving = {lighthouse_beam, {{0, 30.5f, 12}}, {{0, 1, 0}}, .seconds = 7}};
const Landmark landmark_drawbridge = {.shape = drawbridge};
const Landmark landmark_wreck = {wreck, .bay = 7};
const Landmark landmark_pier = {pier, 40, .flanks = true,
                                .moving = {pier_wheel, {{0, 10, 26}}, {{0, 0, 1}}, .seconds = 24}};
const Landmark landmark_yachts = {yachts, 34, .flanks = true};
const Landmark landmark_warehouses = {warehouses, 18, .flanks = true};
