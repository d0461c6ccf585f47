#include "render/landmarks/landmark.h"

float plot_pick(Plot *plot, float low, float high)
{
    return random_between(&plot->random, low, high);
}

Colour plot_bright(Plot *plot)
{
    static const Colour colours[] = {0xe8503a, 0xf2b01e, 0x2c8ce0, 0x2cb88c};
    return colours[random_below(&plot->random, COUNT_OF(colours))];
}

Colour plot_neon(int index)
{
    static const Colour colours[] = {0x3cf0b4, 0x22e4ff, 0xffe08c, 0x5c7cff};
    return colours[index & 3] | FINISH_GLOW;
}

void plot_box(Plot *plot, float x, float z, float length, float width, float bottom, float top, Colour colour)
{
    shape_box(plot->shaper, vec(x, (bottom + top) / 2, z), vec(length, top - bottom, width), colour);
}

void plot_post(Plot *plot, float x, float z, float bottom, float top, float bottom_radius, float top_radius, int sides,
               Colour colour)
{
    shape_tube(plot->shaper, vec(x, bottom, z), vec(x, top, z), bottom_radius, top_radius, sides, colour);
}

void plot_strut(Plot *plot, Vec3 from, Vec3 to, float radius, Colour colour)
{
    shape_tube(plot->shaper, from, to, radius, radius, radius < 0.3f ? 3 : radius < 1.5f ? 4 : 6, colour);
}

static Vec3 arch_point(float x, float across, float up, int part, int parts)
{
    float angle = lerp(-0.35f, PI + 0.35f, (float)part / (float)parts);
    return vec(x, up * sine(angle), across * cosine(angle));
}

void plot_hoop(Plot *plot, float x, float across, float up, float radius, int parts, Colour colour)
{
    for (int i = 0; i < parts; i++) {
        Vec3 from = arch_point(x, across, up, i, parts), to = arch_point(x, across, up, i + 1, parts);
        plot_strut(plot, vec_lerp(from, to, -0.08f), vec_lerp(from, to, 1.08f), radius, colour);
    }
}

void plot_tunnel(Plot *plot, float length, float across, float up, float thickness, int parts, Colour inside,
                 Colour outside)
{
    for (int i = 0; i < parts; i++) {
        Vec3 in[4], out[4];
        for (int corner = 0; corner < 4; corner++) {
            float x = corner < 2 ? -length / 2 : length / 2;
            int part = i + (corner == 1 || corner == 2);
            in[corner] = arch_point(x, across, up, part, parts);
            out[corner] = arch_point(x, across + thickness, up + thickness, part, parts);
        }
        shape_quad(plot->shaper, in[0], in[1], in[2], in[3], colour_scale(inside, plot_pick(plot, 0.82f, 1)));
        shape_quad(plot->shaper, out[3], out[2], out[1], out[0], outside);
        shape_quad(plot->shaper, in[0], out[0], out[1], in[1], outside);
        shape_quad(plot->shaper, in[2], out[2], out[3], in[3], outside);
    }
}

void plot_house(Plot *plot, float x, float z, float length, float width, float tall, Colour wall, Colour roof)
{
    float left = x - length / 2, right = x + length / 2, ridge = tall + length / 3;
    shape_plate(plot->shaper,
                (Point[]){{left, plot->floor}, {right, plot->floor}, {right, tall}, {x, ridge}, {left, tall}}, 5,
                z - width / 2, z + width / 2, wall);
    shape_plate(
        plot->shaper,
        (Point[]){{x, ridge + 0.6f}, {left - 0.7f, tall - 0.3f}, {x, ridge - 0.1f}, {right + 0.7f, tall - 0.3f}}, 4,
        z - width / 2 - 0.5f, z + width / 2 + 0.5f, roof);
}

void plot_spokes(Plot *plot, int count, float radius, float thickness, Colour colour)
{
    for (int i = 0; i < count; i++) {
        float angle = TAU * (float)i / (float)count;
        plot_strut(plot, vec(0, 0, 0), vec(radius * cosine(angle), radius * sine(angle), 0), thickness, colour);
    }
}
