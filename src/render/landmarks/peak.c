// The peak's landmarks.

#include "render/landmarks/landmark.h"

#define SNOW 0xf4f8ffu
#define STONE (0x6c7498u | STRATA)

/// The in-run's boards and lattice, under a judges' tower at its head.
static void ski_jump(Plot *plot)
{
    if (plot->index == 0) {
        plot_box(plot, 0, 0, 9, 2 * plot->half + 8, 8, 12.5f, 0xe8405c);
        plot_box(plot, 0, 0, 9.2f, 2 * plot->half + 6, 9.6f, 11.4f, 0x9ce8fc | FINISH_GLOW);
        plot_box(plot, 0, 0, 11, 2 * plot->half + 10, 12.5f, 13.3f, SNOW);
    }
    plot->shaper->mirror = true;
    if (plot->index == 0) plot_box(plot, 0, plot->half + 3, 5, 2.4f, plot->floor, 8, CHALK);
    plot_box(plot, 0, plot->half + 1.2f, 8.4f, 0.5f, -2, 2.2f, plot->index % 2 ? 0xe8405c : CHALK);
    plot_strut(plot, vec(-4, -2, plot->half + 1), vec(4, plot->floor, plot->half + 2), 0.35f, 0xe8405c);
    plot_post(plot, 0, plot->half + 1.2f, 2, 7, 0.1f, 0.1f, 3, IRON);
    plot_box(plot, 0, plot->half + 2.4f, 0.1f, 2.4f, 5.4f, 7, plot_bright(plot));
}

static void stands(Plot *plot)
{
    for (int row = 0; row < 4; row++) {
        float y = 1.7f * (float)row, z = 5 + 2.2f * (float)row;
        plot_box(plot, 0, z, 12, 2.2f, plot->floor, y, row % 2 ? 0x28508c : 0x3c6cb0);
        for (int i = 0; i < 5; i++) {
            float x = 2.3f * (float)i - 4.6f + plot_pick(plot, -0.6f, 0.6f);
            plot_post(plot, x, z, y, y + 1.3f, 0.7f, 0.45f, 3, plot_bright(plot));
            plot_post(plot, x, z, y + 1.3f, y + 2.1f, 0.45f, 0, 3, 0xf0c8a0);
        }
    }
    plot_box(plot, 0, 3.6f, 11.6f, 0.3f, -0.5f, 1.4f, plot_bright(plot));
    plot_post(plot, 6, 12, 4, 13, 0.2f, 0.15f, 3, CHALK);
    plot_box(plot, 6, 10.4f, 0.1f, 3.2f, 11, 13, plot_bright(plot));
}

/// A cable across the road between two pylons, with a chalet at the foot of each.
static void cable_car(Plot *plot)
{
    plot_strut(plot, vec(0, 18, -70), vec(0, 18, 70), 0.14f, COLOUR_INK);
    plot->shaper->mirror = true;
    plot_post(plot, 0, plot->half + 7, plot->floor, 19, 2, 0.6f, 4, 0xe8405c);
    plot_box(plot, 0, plot->half + 7, 6, 1.2f, 18, 19.2f, IRON);
    plot_house(plot, 10, plot->half + 14, 11, 12, 3.5f, TIMBER | RIBS, SNOW);
    plot_box(plot, 10, plot->half + 14, 11.2f, 8, 0.6f, 2.4f, LAMP);
}

static void gondolas(Plot *plot)
{
    for (int i = -2; i <= 2; i++) {
        float z = 24 * (float)i;
        plot_post(plot, 0, z, -3, 0, 0.15f, 0.15f, 3, IRON);
        plot_box(plot, 0, z, 3.6f, 5, -7, -3, 0xf2b01e);
        plot_box(plot, 0, z, 3.8f, 4.2f, -5.2f, -3.7f, 0x28508c);
    }
}

/// The ridge that the road is laid along, and the teeth that stand out of it.
static void crags(Plot *plot)
{
    plot_post(plot, 0, 0, plot->floor - 10, -1.6f, plot->half + 16, plot->half, 5, STONE);
    float z = (plot->half + plot_pick(plot, 9, 14)) * (plot->index % 2 ? -1.0f : 1.0f), tall = plot_pick(plot, 8, 30);
    plot_post(plot, 0, z, plot->floor, 0.5f * tall, 10, 3.6f, 5, STONE);
    plot_post(plot, 0, z, 0.5f * tall, tall, 3.7f, 0, 5, SNOW);
}

static void ice_cave(Plot *plot)
{
    float across = plot->half + 5 + 0.5f * (float)(plot->index % 2);
    plot_tunnel(plot, 8.8f, across, 12 + 0.5f * (float)(plot->index % 2), 4, 7,
                (plot->index % 2 ? 0x3c94dc : 0x58b8f0) | FINISH_GLOW, SNOW);
    plot_box(plot, 0, 0, 9, 2 * across, -4, -2.5f, 0x2c6cb8);
    for (int i = 0; i < 6; i++) {
        float z = plot_pick(plot, -plot->half - 3, plot->half + 3), x = plot_pick(plot, -4, 4);
        plot_post(plot, x, z, plot_pick(plot, 5.5f, 8) - 0.2f * fabsf(z), 12, 0, 0.9f, 4, 0xe0faff | FINISH_GLOW);
    }
    plot->shaper->mirror = true;
    plot_post(plot, plot_pick(plot, -3, 3), plot->half + 3, -2.5f, plot_pick(plot, 1.5f, 5), 1.3f, 0, 4,
              0xb0f0ff | FINISH_GLOW);
}

static void turbines(Plot *plot)
{
    plot_post(plot, 0, 13, plot->floor, 13, 1.8f, 0.9f, 7, SNOW);
    shape_tube(plot->shaper, vec(-3, 13, 13), vec(3, 13, 13), 1.5f, 1.5f, 6, 0xe8405c);
}

static void turbine_sails(Plot *plot)
{
    for (int i = 0; i < 3; i++) {
        plot->shaper->pose = pose_joint(pose_at(vec(0, 0, 0)), vec(0, 0, 0), AXIS_X, TAU * (float)i / 3);
        shape_box(plot->shaper, vec(0, 4.2f, 0.5f), vec(0.4f, 8.4f, 2), 0xe8405c);
        shape_box(plot->shaper, vec(0, 10, 0.3f), vec(0.4f, 3.2f, 1.4f), COLOUR_INK);
    }
}

/// A range's butts, with five targets toward the road and one toward the oncoming rider.
static void targets(Plot *plot)
{
    plot_box(plot, 0, 7, 17, 5, plot->floor, -0.5f, SNOW);
    plot_box(plot, 0, 7, 15, 0.5f, 1, 4.4f, CHALK);
    plot_box(plot, 0, 7, 16, 2, 4.4f, 5, 0xe8405c);
    for (int i = -2; i <= 2; i++)
        shape_tube(plot->shaper, vec(2.8f * (float)i, 2.7f, 6.6f), vec(2.8f * (float)i, 2.7f, 7), 1, 1, 8, COLOUR_INK);
    for (int i = -1; i <= 1; i += 2) plot_post(plot, 7 * (float)i, 7, -0.5f, 1, 0.3f, 0.3f, 4, TIMBER);
    plot_post(plot, 10, 5, plot->floor, 5, 0.3f, 0.3f, 4, TIMBER);
    for (int ring = 0; ring < 4; ring++) {
        float proud = 0.1f * (float)(ring + 1), radius = 3.2f - 0.8f * (float)ring;
        shape_tube(plot->shaper, vec(10 - proud - 0.3f, 7, 5), vec(10 + proud + 0.3f, 7, 5), radius, radius, 10,
                   ring % 2 ? 0xe8405c : CHALK);
    }
}

const Landmark landmark_ski_jump = {ski_jump, 8, .tilts = true};
const Landmark landmark_stands = {stands, 12, .flanks = true};
const Landmark landmark_cable_car = {cable_car, 90,
                                     .moving = {gondolas, {{0, 18, 0}}, .travel = {{0, 0, 24}}, .seconds = 4}};
const Landmark landmark_crags = {crags, .bay = 15};
const Landmark landmark_ice_cave = {ice_cave, 8, .tilts = true};
const Landmark landmark_turbines = {turbines, 40, .flanks = true,
                                    .moving = {turbine_sails, {{-3.3f, 13, 13}}, {{1, 0, 0}}, .seconds = 4}};
const Landmark landmark_targets = {targets, 24, .flanks = true};
