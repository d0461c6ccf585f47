// The canyon's landmarks.

#include "render/landmarks/landmark.h"

#define ROCK (0xd8643au | STRATA)
#define BONE 0xf4e8ccu

static void arch(Plot *plot)
{
    plot_hoop(plot, 0, plot->half + 12, 23, 4.2f, 7, ROCK);
    plot->shaper->mirror = true;
    plot_post(plot, 0, plot->half + 13, plot->floor, 6, 9, 4.5f, 6, ROCK);
}

/// False fronts along a boardwalk, and now and then a water tower.
static void town(Plot *plot)
{
    static const Colour fronts[] = {0xc84e34, 0xe8c078, 0x5c94a8, 0xa8703c};
    float tall = plot_pick(plot, 6, 9.5f);
    Colour front = fronts[(int)plot_pick(plot, 0, 3.9f)];
    plot_box(plot, 0, 7, 11, 12, plot->floor, -0.4f, 0xc89860);
    plot_box(plot, 0, 9.5f, 9, 8, -0.4f, tall - 1.5f, TIMBER | RIBS);
    plot_box(plot, 0, 5.3f, 9.6f, 0.5f, -0.4f, tall, front);
    plot_box(plot, 0, 5.2f, 6, 0.6f, tall - 1.8f, tall + 0.9f, CHALK);
    plot_box(plot, 0, 5.1f, 4.6f, 0.6f, tall - 0.9f, tall - 0.1f, 0x5c3c28);
    plot_box(plot, 0, 3.7f, 9.8f, 3.2f, 3, 3.3f, 0x5c3c28);
    for (int i = -1; i <= 1; i++) {
        plot_box(plot, 3 * (float)i, 5.2f, 1.5f, 0.5f, i ? 0.9f : -0.4f, 2.5f, i ? LAMP : COLOUR_INK);
        if (i) plot_post(plot, 4.4f * (float)i, 2.3f, -0.4f, 3, 0.16f, 0.16f, 3, CHALK);
    }
    if (plot->index % 5 != 2) return;
    plot_post(plot, 0, 10, 6, 13, 1.6f, 1.2f, 4, 0x5c3c28);
    plot_post(plot, 0, 10, 13, 17.5f, 3, 3, 8, TIMBER | RIBS);
    plot_post(plot, 0, 10, 17.5f, 19.5f, 3.5f, 0, 8, 0xc84e34);
}

/// A trestle over the road.
static void train(Plot *plot)
{
    plot_box(plot, 0, 0, 5, 260, 9, 10, 0x5c3c28);
    plot->shaper->mirror = true;
    for (int i = 0; i < 6; i++) {
        float z = plot->half + 3 + 20 * (float)i;
        for (int x = -1; x <= 1; x += 2)
            plot_strut(plot, vec(5 * (float)x, plot->floor, z), vec(1.8f * (float)x, 9, z), 0.5f, TIMBER);
        plot_strut(plot, vec(-2.8f, -3, z), vec(-2, 9, z + 20), 0.28f, TIMBER);
        plot_strut(plot, vec(-2.8f, -3, z + 20), vec(-2, 9, z), 0.28f, TIMBER);
    }
}

static void train_cars(Plot *plot)
{
    shape_tube(plot->shaper, vec(0, 2.8f, 40), vec(0, 2.8f, 48), 1.7f, 1.7f, 7, COLOUR_INK);
    plot_box(plot, 0, 38, 3.8f, 4, 1, 6, 0xe8402f);
    plot_post(plot, 0, 46.5f, 4, 7, 0.5f, 1.1f, 5, COLOUR_INK);
    shape_tube(plot->shaper, vec(0, 1, 48), vec(0, 0.5f, 51), 1.7f, 0.1f, 4, 0xe8402f);
    for (int i = 0; i < 4; i++)
        shape_ball(plot->shaper, vec(0, 8.5f + (float)i, 45 - 4.5f * (float)i), vec(1.6f, 1.4f, 2), 5, CHALK);
    for (int i = 0; i < 8; i++) {
        float z = 29.5f - 12 * (float)i;
        plot_box(plot, 0, z, 3.6f, 11, 1, 5, plot_bright(plot));
        plot_box(plot, 0, z, 3.8f, 9, 3, 4.2f, LAMP);
        plot_box(plot, 0, z, 3, 9, 0, 1, COLOUR_INK);
    }
}

/// Sheer walls, with a boulder balanced on top now and then.
static void gorge(Plot *plot)
{
    float tall = plot_pick(plot, 16, 32), z = plot_pick(plot, 12, 15);
    Colour rock = colour_scale(ROCK, plot_pick(plot, 0.8f, 1));
    plot_post(plot, 0, z, plot->floor, 0.55f * tall, 11, 7.5f, 5, rock);
    plot_post(plot, 0, z, 0.55f * tall, tall, 7.5f, 9.5f, 5, rock);
    if (plot->index % 3 == 1) shape_ball(plot->shaper, vec(0, tall + 3.5f, z - 5), vec(4.5f, 4, 4.5f), 5, 0xa8482c);
}

static void twister(Plot *plot)
{
    shape_ball(plot->shaper, vec(0, -4, 9), vec(9, 3, 9), 6, 0xe8b078);
}

static void twister_funnel(Plot *plot)
{
    for (int i = 0; i < 9; i++) {
        float step = (float)i, radius = 1 + 0.12f * step * step + 0.35f * step;
        Vec3 from = vec(1.6f * sine(step), 4.6f * step, 1.6f * cosine(step)),
             to = vec(1.6f * sine(step + 1), 4.6f * step + 4.9f, 1.6f * cosine(step + 1));
        shape_tube(plot->shaper, from, to, 0.8f * radius, 1.2f * radius, 6, i % 2 ? 0xe8e0d8 : 0x6c5c64);
        if (i % 2)
            shape_box(plot->shaper, vec((radius + 3) * cosine(2 * step), from.y, (radius + 3) * sine(2 * step)),
                      vec(1.6f, 0.5f, 0.8f), 0x5c3c28);
    }
}

/// A gallery on timber frames, with lamps, gold in the walls and carts on a ledge.
static void mine(Plot *plot)
{
    float across = plot->half + 5 + 0.3f * (float)(plot->index % 2);
    plot_tunnel(plot, 8.8f, across, 11.5f + 0.3f * (float)(plot->index % 2), 5, 7, 0x7c4430 | STRATA, ROCK);
    plot_box(plot, 0, 0, 9, 2 * across, -4, -2.5f, 0x4c2c24);
    plot_box(plot, 0, 0, 0.9f, 2 * plot->half + 5, 7, 8, 0xc08848);
    if (plot->index % 3 == 1) {
        plot_box(plot, 3, -plot->half - 2.6f, 2.6f, 1.6f, 0.3f, 1.6f, IRON);
        shape_ball(plot->shaper, vec(3, 1.6f, -plot->half - 2.6f), vec(1.1f, 0.6f, 0.7f), 4,
                   COLOUR_ACCENT | FINISH_GLOW);
    }
    plot->shaper->mirror = true;
    plot_box(plot, 0, plot->half + 2.8f, 9, 3, -2.5f, -0.1f, 0x5c3c28);
    plot_box(plot, 0, plot->half + 1.6f, 0.8f, 0.8f, -2, 7, 0xc08848);
    plot_strut(plot, vec(0, 5, plot->half + 1.6f), vec(0, 7, plot->half - 0.6f), 0.3f, 0xc08848);
    shape_ball(plot->shaper, vec(0, 4.2f, plot->half + 0.8f), vec(0.35f, 0.5f, 0.35f), 4, LAMP);
    for (int i = 0; i < 2; i++)
        shape_ball(plot->shaper, vec(plot_pick(plot, -4, 4), plot_pick(plot, 1, 5), across - 0.9f),
                   vec(0.5f, 0.4f, 0.6f), 4, COLOUR_ACCENT | FINISH_GLOW);
}

/// The road goes in at the jaws of a giant snake, and down its ribs.
static void serpent(Plot *plot)
{
    if (plot->index > 0) {
        plot_hoop(plot, 0, plot->half + 4, 11, 0.55f, 6, BONE);
        plot_strut(plot, vec(-4.2f, 11, 0), vec(4.2f, 11, 0), 1.1f, BONE);
        plot_post(plot, 0, 0, 11, 15, 1.2f, 0, 4, plot->index % 2 ? 0x2cb88c : 0xf2b01e);
        return;
    }
    const Section skull[] = {
        {-20, 12, 14.5f, 4, 3}, {-8, 10, 18, plot->half + 3, plot->half}, {4, 8, 17, plot->half + 5, plot->half + 1}};
    shape_hull(plot->shaper, skull, COUNT_OF(skull), 0.25f, 0x3ca868);
    plot->shaper->mirror = true;
    shape_ball(plot->shaper, vec(-11, 16, plot->half), vec(2.2f, 2.2f, 2.2f), 6, COLOUR_ACCENT | FINISH_GLOW);
    shape_box(plot->shaper, vec(-13, 16, plot->half + 0.4f), vec(0.8f, 3, 0.7f), COLOUR_INK);
    shape_tube(plot->shaper, vec(-17, 12, 3.6f), vec(-16, 5.5f, 4.2f), 1, 0, 5, CHALK);
    for (int i = 0; i < 4; i++) {
        float x = -13 + 4 * (float)i;
        shape_tube(plot->shaper, vec(x, 10.5f, plot->half + 1), vec(x, 7.5f, plot->half + 1), 0.6f, 0, 4, CHALK);
        shape_tube(plot->shaper, vec(x, -1, plot->half + 2.5f), vec(x, 3, plot->half + 2), 0.7f, 0, 4, CHALK);
    }
    plot_strut(plot, vec(3, 11, plot->half + 4), vec(2, -2, plot->half + 3.5f), 2, 0x3ca868);
    plot_strut(plot, vec(2, -2, plot->half + 3.5f), vec(-19, -2, plot->half + 2), 1.8f, 0x3ca868);
}

const Landmark landmark_arch = {arch, .bay = 50};
const Landmark landmark_town = {town, 11, .flanks = true};
const Landmark landmark_train = {train, .moving = {train_cars, {{0, 10, 0}}, .travel = {{0, 0, 150}}, .seconds = 7}};
const Landmark landmark_gorge = {gorge, 13, .flanks = true};
const Landmark landmark_twister = {twister, 60, .flanks = true,
                                   .moving = {twister_funnel, {{0, -4, 9}}, {{0, 1, 0}}, .seconds = 1.1f}};
const Landmark landmark_mine = {mine, 8, .tilts = true};
const Landmark landmark_serpent = {serpent, 8, .tilts = true};
