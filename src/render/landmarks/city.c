// The city's landmarks.

#include "render/landmarks/landmark.h"

#define BLOCK (0x2c2c5cu | WINDOWS)
#define CONCRETE 0x8c90b0u

/// The eye of a needle.
static void neon(Plot *plot)
{
    plot_hoop(plot, 0, plot->half + 3, 13, 0.28f, 8, plot_neon(plot->index / 3));
    plot_post(plot, 0, 0, 13, 22, 0.5f, 0, 4, plot_neon(plot->index / 3));
}

static void parked_car(Plot *plot, float x, float y, float z)
{
    plot_box(plot, x, z, 4.6f, 2, y + 0.2f, y + 1.1f, plot_bright(plot));
    plot_box(plot, x - 0.3f, z, 2.4f, 1.8f, y + 1.1f, y + 1.8f, 0x9ce8fc);
    plot_box(plot, x - 2.3f, z, 0.1f, 1.8f, y + 0.7f, y + 1, 0xff3040 | FINISH_GLOW);
    plot_box(plot, x + 2.3f, z, 0.1f, 1.8f, y + 0.6f, y + 0.9f, LAMP);
}

/// A jammed carriageway, under lights and signs.
static void traffic(Plot *plot)
{
    plot_box(plot, 0, 5.5f, 15, 8, -1.2f, -0.4f, 0x30344c);
    for (int i = 0; i < 4; i++)
        parked_car(plot, (i % 2 ? 3.5f : -3.5f) + plot_pick(plot, -1, 1), -0.4f, i < 2 ? 3.6f : 7.2f);
    if (plot->index % 4) return;
    plot_post(plot, 0, 1.6f, plot->floor, 10, 0.3f, 0.3f, 4, CONCRETE);
    plot_strut(plot, vec(0, 9.7f, 1.6f), vec(0, 9.7f, -plot->half), 0.25f, CONCRETE);
    plot_box(plot, 0, -4.5f, 0.3f, 5.5f, 8, 11, 0x18a058 | FINISH_GLOW);
    plot_box(plot, 0, -4.5f, 0.4f, 4, 9.2f, 9.8f, COLOUR_WHITE | FINISH_GLOW);
    plot_box(plot, 0, 1.6f, 0.9f, 1.1f, 3.6f, 7.2f, COLOUR_INK);
    const Colour lights[] = {0x30f070, 0xffb02c, 0xff3040};
    for (int i = 0; i < 3; i++)
        shape_ball(plot->shaper, vec(0, 4.3f + 1.1f * (float)i, 1.6f), vec(0.7f, 0.42f, 0.42f), 4,
                   lights[i] | FINISH_GLOW);
}

/// The building that the road is the roof of.
static void rooftops(Plot *plot)
{
    plot_box(plot, 0, 0, 14.2f, 2 * plot->half + 16, plot->floor, -1.4f, BLOCK);
    plot_box(plot, 0, 0, 14.2f, 2 * plot->half + 17, -1.4f, -0.9f, 0x7878a4);
    float z = (plot->half + 5) * (plot->index % 2 ? -1.0f : 1.0f);
    if (plot->index % 3 == 0) {
        plot_post(plot, 0, z, -1, 3, 1.6f, 1.2f, 4, IRON);
        plot_post(plot, 0, z, 3, 7.5f, 2.4f, 2.4f, 8, 0xc08848 | RIBS);
        plot_post(plot, 0, z, 7.5f, 9.3f, 2.8f, 0, 8, 0x74482c);
    } else if (plot->index % 3 == 1) {
        plot_post(plot, 0, z, -1, 4, 0.3f, 0.3f, 4, IRON);
        plot_box(plot, 0, z, 0.4f, 7, 4, 8.5f, plot_neon(plot->index / 3));
        plot_box(plot, 0, z, 0.6f, 5, 5.6f, 7, COLOUR_WHITE | FINISH_GLOW);
    } else {
        plot_box(plot, 0, z, 4, 3, -1, 2, CONCRETE | RIBS);
        plot_post(plot, 0, z, 2, 12, 0.15f, 0.05f, 3, CHALK);
    }
    plot->shaper->mirror = true;
    plot_box(plot, 0, plot->half + 8.3f, 14.2f, 0.3f, -0.9f, -0.3f, plot_neon(plot->index / 6));
}

static void car_park(Plot *plot)
{
    plot_box(plot, 0, 0, 10.8f, 2 * plot->half + 16, 7.4f + 0.05f * (float)(plot->index % 2), 8, CONCRETE);
    plot_box(plot, 0, 0, 0.5f, plot->half, 7.1f, 7.4f, COLOUR_WHITE | FINISH_GLOW);
    if (plot->index % 6 == 0) {
        plot_box(plot, -5, plot->half + 2, 0.3f, 3.4f, 3, 6.8f, 0x2c6cf0 | FINISH_GLOW);
        // The letter P.
        plot_box(plot, -5, plot->half + 1.3f, 0.5f, 0.5f, 3.5f, 6.3f, COLOUR_WHITE | FINISH_GLOW);
        plot_box(plot, -5, plot->half + 2.1f, 0.5f, 1.7f, 4.7f, 6.3f, COLOUR_WHITE | FINISH_GLOW);
        plot_box(plot, -5, plot->half + 2, 0.6f, 0.9f, 5.15f, 5.85f, 0x2c6cf0 | FINISH_GLOW);
    }
    for (int hand = -1; hand <= 1; hand += 2)
        parked_car(plot, 0, -0.3f, (float)hand * (plot->half + plot_pick(plot, 3.6f, 4.4f)));
    plot->shaper->mirror = true;
    plot_box(plot, 0, plot->half + 4.3f, 10.8f, 7.4f, -0.9f, -0.3f + 0.02f * (float)(plot->index % 2), 0x585c7c);
    plot_box(plot, 4.5f, plot->half + 2, 0.9f, 0.9f, -0.3f, 7.4f, CHALK);
    plot_box(plot, 4.5f, plot->half + 2, 1, 1, 0.4f, 1.8f, COLOUR_ACCENT | FINISH_GLOW);
}

/// A strongroom: walls of bullion behind a lattice of beams.
static void vault(Plot *plot)
{
    plot_box(plot, 0, 5.5f, 8, 1, plot->floor, 26, plot->index % 2 ? 0x30346c : 0x282c58);
    plot_box(plot, 0, 2.6f, 8, 5, plot->floor, -0.5f, 0x282c58);
    for (int y = 0; y < 24; y += 6) {
        plot_strut(plot, vec(-4, (float)y, 4.6f), vec(4, (float)y + 6, 4.6f), 0.05f, 0x30f0c0 | FINISH_GLOW);
        plot_strut(plot, vec(4, (float)y, 4.6f), vec(-4, (float)y + 6, 4.6f), 0.05f, 0x30f0c0 | FINISH_GLOW);
    }
    if (plot->index % 3 == 0) {
        shape_tube(plot->shaper, vec(0, 3.2f, 4), vec(0, 3.2f, 5), 3.2f, 3.2f, 12, 0xb8c0d8);
        plot->shaper->pose = pose_at(vec(0, 3.2f, 3.8f));
        plot_spokes(plot, 6, 1.9f, 0.16f, COLOUR_ACCENT);
        return;
    }
    for (int i = 0; i < 3; i++)
        plot_box(plot, 0, 3.5f, 4.5f - 1.4f * (float)i, 1.4f, 0.7f * (float)i - 0.5f, 0.7f * (float)i + 0.1f,
                 0xe8b020 | FINISH_GLOW);
}

/// Three strands that wind round the road.
static void helix(Plot *plot)
{
    for (int strand = 0; strand < 3; strand++) {
        float from = TAU * (float)strand / 3 + 0.5f * (float)plot->index, to = from + 0.5f, radius = plot->half + 9;
        Vec3 start = vec(-3, 3 + radius * sine(from), radius * cosine(from));
        plot_strut(plot, start, vec(3, 3 + radius * sine(to), radius * cosine(to)), 0.6f, plot_neon(strand));
        if (plot->index % 2) shape_ball(plot->shaper, start, vec(1.4f, 1.4f, 1.4f), 4, COLOUR_WHITE | FINISH_GLOW);
    }
}

/// A saw-toothed shed with a furnace, a chimney and a cog.
static void factory(Plot *plot)
{
    for (int i = 0; i < 3; i++) {
        float x = 8 * (float)i - 12;
        shape_plate(plot->shaper, (Point[]){{x, plot->floor}, {x + 8, plot->floor}, {x + 8, 12}, {x, 8}}, 4, 6, 20,
                    0x7c4450 | RIBS);
        plot_box(plot, x + 4, 13, 5, 14.2f, 1, 5, 0xff8820 | FINISH_GLOW);
    }
    for (int i = 0; i < 4; i++)
        plot_post(plot, 0, 13, 8 + 6 * (float)i, 14 + 6 * (float)i, 2.4f, 2.2f, 7, i % 2 ? CHALK : 0xe8402f);
    shape_ball(plot->shaper, vec(2, 36, 13), vec(5, 3, 4), 5, 0x9c94bc);
    plot_strut(plot, vec(-15, 6.5f, 4.6f), vec(15, 6.5f, 4.6f), 0.6f, 0x2cb88c);
}

static void factory_cog(Plot *plot)
{
    shape_tube(plot->shaper, vec(-0.5f, 0, 0), vec(0.5f, 0, 0), 3.4f, 3.4f, 8, COLOUR_ACCENT);
    plot->shaper->pose = pose_joint(pose_at(vec(0, 0, 0)), vec(0, 0, 0), AXIS_Y, PI / 2);
    plot_spokes(plot, 8, 4.6f, 0.65f, COLOUR_ACCENT);
}

const Landmark landmark_neon = {neon, 10, .tilts = true};
const Landmark landmark_traffic = {traffic, 14, true, .tilts = true};
const Landmark landmark_rooftops = {rooftops, .bay = 14};
const Landmark landmark_car_park = {car_park, 9, .tilts = true};
const Landmark landmark_vault = {vault, 8, .flanks = true};
const Landmark landmark_helix = {helix, .bay = 6};
const Landmark landmark_factory = {factory, 32, .flanks = true,
                                   .moving = {factory_cog, {{-13, 7, 8}}, {{1, 0, 0}}, .seconds = 5}};
