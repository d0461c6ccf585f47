#include "render/bike_model.h"

#define RUBBER 0x20222eu
#define ENGINE 0x474c60u
#define CHROME (0xd4dae6u | FINISH_GLOSS)
#define GOLD (0xf2b62cu | FINISH_GLOSS)
#define PLASTIC (0xf6f4eeu | FINISH_GLOSS)

static Model shape_body(Shaper *shaper)
{
    const Section tank[] = {
        {-0.05f, 0.68f, 0.92f, 0.12f, 0.1f}, {0.2f, 0.66f, 1.03f, 0.17f, 0.12f}, {0.42f, 0.85f, 1.02f, 0.07f, 0.06f}};
    const Section seat[] = {
        {-0.7f, 0.9f, 0.97f, 0.1f, 0.08f}, {-0.2f, 0.84f, 0.94f, 0.13f, 0.1f}, {0.12f, 0.9f, 1.01f, 0.08f, 0.05f}};
    const Section flanks[] = {{-0.78f, 0.84f, 0.92f, 0.14f, 0.12f},
                              {-0.4f, 0.64f, 0.88f, 0.16f, 0.14f},
                              {-0.05f, 0.62f, 0.86f, 0.11f, 0.12f}};
    const Section tail[] = {
        {-1.16f, 1.03f, 1.05f, 0.07f, 0.05f}, {-0.9f, 0.93f, 1, 0.14f, 0.08f}, {-0.6f, 0.86f, 0.95f, 0.15f, 0.1f}};
    const Section engine[] = {
        {-0.2f, 0.34f, 0.62f, 0.12f, 0.13f}, {0.15f, 0.28f, 0.7f, 0.13f, 0.14f}, {0.3f, 0.42f, 0.68f, 0.09f, 0.1f}};
    shape_hull(shaper, tank, COUNT_OF(tank), 0.2f, PAINT);
    shape_hull(shaper, seat, COUNT_OF(seat), 0, 0x232a48);
    shape_hull(shaper, flanks, COUNT_OF(flanks), 0, PLASTIC);
    shape_hull(shaper, tail, COUNT_OF(tail), 0, PAINT);
    shape_hull(shaper, engine, COUNT_OF(engine), 0, ENGINE);
    shape_box(shaper, vec(-0.97f, 0.92f, 0), vec(0.08f, 0.06f, 0.13f), 0xff2838 | FINISH_GLOW);
    shape_tube(shaper, vec(0, 0.44f, -0.17f), vec(0, 0.44f, 0.17f), 0.11f, 0.11f, 6, CHROME);
    shape_tube(shaper, vec(0.4f, 0.95f, 0), vec(0.28f, 0.36f, 0), 0.04f, 0.04f, 4, CHROME);
    shape_tube(shaper, vec(-0.36f, 0.42f, 0), vec(-0.22f, 0.7f, 0), 0.05f, 0.05f, 4, GOLD);
    shape_tube(shaper, vec(BIKE_PEG.x, BIKE_PEG.y, -0.3f), vec(BIKE_PEG.x, BIKE_PEG.y, 0.3f), 0.025f, 0.025f, 3,
               CHROME);
    shaper->mirror = true;
    shape_plate(shaper, (Point[]){{0.02f, 0.84f}, {0.26f, 0.62f}, {0.52f, 0.9f}, {0.28f, 0.98f}}, 4, 0.15f, 0.19f,
                PAINT);
    shape_tube(shaper, vec(-0.5f, 0.7f, 0.17f), BIKE_PIPE, 0.05f, 0.068f, 6, CHROME);
    shape_tube(shaper, vec_along(BIKE_PIPE, AXIS_X, 0.02f), vec_along(BIKE_PIPE, AXIS_X, -0.02f), 0.045f, 0.04f, 4,
               RUBBER);
    return shape_finish(shaper);
}

static Model shape_bars(Shaper *shaper)
{
    const Section fender[] = {
        {0.42f, 0.8f, 0.85f, 0.09f, 0.06f}, {0.75f, 0.86f, 0.92f, 0.11f, 0.05f}, {1.08f, 0.82f, 0.84f, 0.06f, 0.03f}};
    const Section mask[] = {{0.46f, 0.9f, 1.2f, 0.11f, 0.13f}, {0.6f, 0.9f, 1, 0.08f, 0.09f}};
    shape_hull(shaper, fender, COUNT_OF(fender), 0, PAINT);
    shape_hull(shaper, mask, COUNT_OF(mask), 0, PLASTIC);
    shape_box(shaper, vec(0.59f, 0.97f, 0), vec(0.05f, 0.08f, 0.13f), 0xfff4b0 | FINISH_GLOW);
    shaper->mirror = true;
    shape_tube(shaper, vec(0.41f, 1.08f, 0.1f), vec(0.57f, 0.7f, 0.1f), 0.042f, 0.042f, 5, GOLD);
    shape_tube(shaper, vec(0.38f, 1.12f, 0), vec(BIKE_GRIP.x, BIKE_GRIP.y, BIKE_GRIP.z + 0.08f), 0.024f, 0.024f, 3,
               RUBBER);
    shape_box(shaper, vec(0.43f, 1.2f, 0.36f), vec(0.03f, 0.09f, 0.19f), PAINT);
    return shape_finish(shaper);
}

static Model shape_wheel(Shaper *shaper)
{
    enum { SIDES = 12, SPOKES = 3 };
    const float outer = BIKE_WHEEL_RADIUS + 0.01f;
    const Point tyre[] = {
        {0.25f, -0.055f}, {outer - 0.035f, -0.075f}, {outer, 0}, {outer - 0.035f, 0.075f}, {0.25f, 0.055f}};
    const Point rim[] = {{0.25f, 0.055f}, {0.2f, 0}, {0.25f, -0.055f}};
    shape_lathe(shaper, tyre, COUNT_OF(tyre), SIDES, RUBBER);
    shape_lathe(shaper, rim, COUNT_OF(rim), SIDES, PAINT);
    shape_lathe(shaper, (Point[]){{0, -0.07f}, {0.11f, 0}, {0, 0.07f}}, 3, 6, CHROME);
    for (int i = 0; i < SIDES; i++) {
        shaper->pose.rotation = quat_about(AXIS_Z, TAU * (float)i / SIDES);
        if (i % (SIDES / SPOKES) == 0) shape_tube(shaper, vec(0, 0, 0), vec(0.22f, 0, 0), 0.04f, 0.025f, 3, PLASTIC);
        // Knobs, which show it turning from behind.
        float side = i % 2 ? 0.075f : -0.075f, edge = outer - 0.035f;
        Vec3 knob[] = {vec(outer + 0.002f, -0.04f, 0), vec(outer + 0.002f, 0.04f, 0), vec(edge, 0, side)};
        shape_triangle(shaper, knob[i % 2 ? 0 : 1], knob[i % 2 ? 1 : 0], knob[2], 0x4a4e60);
    }
    return shape_finish(shaper);
}

BikeModels bike_models_shape(Shaper *shaper)
{
    BikeModels models;
    models.body = shape_body(shaper);
    models.bars = shape_bars(shaper);
    models.wheel = shape_wheel(shaper);

    shaper->mirror = true;
    shape_tube(shaper, vec(-0.03f, 0, 0.1f), vec(0.55f, 0, 0.1f), 0.03f, 0.03f, 4, CHROME);
    models.forks = shape_finish(shaper);

    shaper->mirror = true;
    shape_tube(shaper, vec(-0.04f, 0, 0.13f), vec(0.6f, 0, 0.11f), 0.035f, 0.06f, 4, CHROME);
    models.swing_arm = shape_finish(shaper);

    shape_tube(shaper, vec(0, 0, 0), vec(-0.16f, 0, 0), 0.04f, 0.085f, 5, 0xeaffff | FINISH_GLOW);
    shape_tube(shaper, vec(-0.16f, 0, 0), vec(-0.85f, 0, 0), 0.085f, 0, 5, COLOUR_BOOST | FINISH_GLOW);
    models.flame = shape_finish(shaper);
    return models;
}
