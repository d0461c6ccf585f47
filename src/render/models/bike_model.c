#include "render/models/bike_model.h"

#define RUBBER 0x20222eu
#define ENGINE 0x474c60u
#define CHROME (0xd4dae6u | FINISH_GLOSS)
#define GOLD (0xf2b62cu | FINISH_GLOSS)
#define PLASTIC (0xf6f4eeu | FINISH_GLOSS)

#define SADDLE 0x232a48u
#define HEADLIGHT (0xfff4b0u | FINISH_GLOW)
#define TAIL_LIGHT (0xff2838u | FINISH_GLOW)
#define LIT_PAINT (PAINT | FINISH_GLOW)

// These two leave the shaper mirrored.
static void shape_pipes(Shaper *shaper, const BikeBuild *build, Vec3 from, float radius)
{
    shaper->mirror = true;
    shape_tube(shaper, from, build->pipe, 0.05f, radius, 6, CHROME);
    shape_tube(shaper, vec_along(build->pipe, AXIS_X, 0.02f), vec_along(build->pipe, AXIS_X, -0.02f), 0.65f * radius,
               0.6f * radius, 4, RUBBER);
    shape_tube(shaper, vec(build->peg.x, build->peg.y, 0), vec_along(build->peg, AXIS_Z, 0.06f), 0.025f, 0.025f, 3,
               CHROME);
}

static void shape_handlebar(Shaper *shaper, const BikeBuild *build, Colour forks, Colour bar)
{
    shaper->mirror = true;
    shape_tube(shaper, vec(0.41f, 1.08f, 0.1f), vec(0.57f, 0.7f, 0.1f), 0.042f, 0.042f, 5, forks);
    shape_tube(shaper, vec(0.4f, 1.08f, 0.05f), vec_along(build->grip, AXIS_Z, -0.1f), 0.024f, 0.024f, 3, bar);
    shape_tube(shaper, vec_along(build->grip, AXIS_Z, -0.11f), vec_along(build->grip, AXIS_Z, 0.08f), 0.028f, 0.028f, 3,
               RUBBER);
}

static void shape_engine(Shaper *shaper)
{
    const Section engine[] = {
        {-0.2f, 0.34f, 0.62f, 0.12f, 0.13f}, {0.15f, 0.28f, 0.7f, 0.13f, 0.14f}, {0.3f, 0.42f, 0.68f, 0.09f, 0.1f}};
    shape_hull(shaper, engine, COUNT_OF(engine), 0, ENGINE);
    shape_tube(shaper, vec(0, 0.44f, -0.17f), vec(0, 0.44f, 0.17f), 0.11f, 0.11f, 6, CHROME);
    shape_tube(shaper, vec(0.4f, 0.95f, 0), vec(0.28f, 0.36f, 0), 0.04f, 0.04f, 4, CHROME);
    shape_tube(shaper, vec(-0.36f, 0.42f, 0), vec(-0.22f, 0.7f, 0), 0.05f, 0.05f, 4, GOLD);
}

static Model shape_wheel(Shaper *shaper, Colour rim_colour, Colour spokes)
{
    enum { SIDES = 12, SPOKES = 3 };
    const float outer = BIKE_WHEEL_RADIUS + 0.01f;
    const Point tyre[] = {
        {0.25f, -0.055f}, {outer - 0.035f, -0.075f}, {outer, 0}, {outer - 0.035f, 0.075f}, {0.25f, 0.055f}};
    const Point rim[] = {{0.25f, 0.055f}, {0.2f, 0}, {0.25f, -0.055f}};
    shape_lathe(shaper, tyre, COUNT_OF(tyre), SIDES, RUBBER);
    shape_lathe(shaper, rim, COUNT_OF(rim), SIDES, rim_colour);
    shape_lathe(shaper, (Point[]){{0, -0.07f}, {0.11f, 0}, {0, 0.07f}}, 3, 6, CHROME);
    for (int i = 0; i < SIDES; i++) {
        shaper->pose.rotation = quat_about(AXIS_Z, TAU * (float)i / SIDES);
        if (i % (SIDES / SPOKES) == 0) shape_tube(shaper, vec(0, 0, 0), vec(0.22f, 0, 0), 0.04f, 0.025f, 3, spokes);
        // Knobs, which show it turning from behind.
        float side = i % 2 ? 0.075f : -0.075f, edge = outer - 0.035f;
        Vec3 knob[] = {vec(outer + 0.002f, -0.04f, 0), vec(outer + 0.002f, 0.04f, 0), vec(edge, 0, side)};
        shape_triangle(shaper, knob[i % 2 ? 0 : 1], knob[i % 2 ? 1 : 0], knob[2], 0x4a4e60);
    }
    return shape_finish(shaper);
}

static BikeBuild shape_dirt_bike(Shaper *shaper)
{
    BikeBuild build = {.tyre = 1.3f,
                       .grip = vec(0.33f, 1.2f, 0.37f),
                       .peg = vec(-0.14f, 0.38f, 0.24f),
                       .pipe = vec(-0.98f, 0.83f, 0.17f)};
    const Section tank[] = {
        {-0.05f, 0.68f, 0.92f, 0.12f, 0.1f}, {0.2f, 0.66f, 1.03f, 0.17f, 0.12f}, {0.42f, 0.85f, 1.02f, 0.07f, 0.06f}};
    const Section seat[] = {
        {-0.7f, 0.9f, 0.97f, 0.1f, 0.08f}, {-0.2f, 0.84f, 0.94f, 0.13f, 0.1f}, {0.12f, 0.9f, 1.01f, 0.08f, 0.05f}};
    const Section flanks[] = {{-0.78f, 0.84f, 0.92f, 0.14f, 0.12f},
                              {-0.4f, 0.64f, 0.88f, 0.16f, 0.14f},
                              {-0.05f, 0.62f, 0.86f, 0.11f, 0.12f}};
    const Section tail[] = {
        {-1.16f, 1.03f, 1.05f, 0.07f, 0.05f}, {-0.9f, 0.93f, 1, 0.14f, 0.08f}, {-0.6f, 0.86f, 0.95f, 0.15f, 0.1f}};
    shape_hull(shaper, tank, COUNT_OF(tank), 0.2f, PAINT);
    shape_hull(shaper, seat, COUNT_OF(seat), 0, SADDLE);
    shape_hull(shaper, flanks, COUNT_OF(flanks), 0, PLASTIC);
    shape_hull(shaper, tail, COUNT_OF(tail), 0, PAINT);
    shape_box(shaper, vec(-0.97f, 0.92f, 0), vec(0.08f, 0.06f, 0.13f), TAIL_LIGHT);
    shape_engine(shaper);
    shape_pipes(shaper, &build, vec(-0.5f, 0.7f, 0.17f), 0.068f);
    shape_plate(shaper, (Point[]){{0.02f, 0.84f}, {0.26f, 0.62f}, {0.52f, 0.9f}, {0.28f, 0.98f}}, 4, 0.15f, 0.19f,
                PAINT);
    build.body = shape_finish(shaper);

    const Section fender[] = {
        {0.42f, 0.8f, 0.85f, 0.09f, 0.06f}, {0.75f, 0.86f, 0.92f, 0.11f, 0.05f}, {1.08f, 0.82f, 0.84f, 0.06f, 0.03f}};
    const Section mask[] = {{0.46f, 0.9f, 1.2f, 0.11f, 0.13f}, {0.6f, 0.9f, 1, 0.08f, 0.09f}};
    shape_hull(shaper, fender, COUNT_OF(fender), 0, PAINT);
    shape_hull(shaper, mask, COUNT_OF(mask), 0, PLASTIC);
    shape_box(shaper, vec(0.59f, 0.97f, 0), vec(0.05f, 0.08f, 0.13f), HEADLIGHT);
    shape_handlebar(shaper, &build, GOLD, RUBBER);
    shape_box(shaper, vec(0.43f, 1.2f, 0.36f), vec(0.03f, 0.09f, 0.19f), PAINT);
    build.bars = shape_finish(shaper);
    build.wheel = shape_wheel(shaper, PAINT, PLASTIC);
    return build;
}

static BikeBuild shape_scooter(Shaper *shaper)
{
    BikeBuild build = {.tyre = 1.2f,
                       .grip = vec(0.28f, 1.27f, 0.32f),
                       .peg = vec(0.02f, 0.42f, 0.16f),
                       .pipe = vec(-1.08f, 0.46f, 0.22f),
                       .crouch = -0.2f};
    const Section haunch[] = {{-1.14f, 0.56f, 0.66f, 0.1f, 0.06f},
                              {-0.85f, 0.44f, 0.86f, 0.3f, 0.2f},
                              {-0.45f, 0.4f, 0.88f, 0.29f, 0.2f},
                              {-0.18f, 0.36f, 0.86f, 0.16f, 0.13f}};
    const Section shield[] = {
        {0.22f, 0.34f, 0.44f, 0.24f, 0.26f}, {0.34f, 0.4f, 1.08f, 0.3f, 0.24f}, {0.48f, 0.78f, 1.06f, 0.1f, 0.08f}};
    shape_hull(shaper, haunch, COUNT_OF(haunch), 0.28f, PAINT);
    shape_hull(shaper, shield, COUNT_OF(shield), 0.12f, PAINT);
    shape_box(shaper, vec(0.03f, 0.37f, 0), vec(0.5f, 0.08f, 0.48f), PLASTIC);
    shape_box(shaper, vec(-0.42f, 0.9f, 0), vec(0.6f, 0.1f, 0.3f), 0x9a6a3c);
    shape_box(shaper, vec(-0.93f, 1.02f, 0), vec(0.36f, 0.3f, 0.42f), PLASTIC);
    shape_box(shaper, vec(-0.93f, 1.06f, 0), vec(0.38f, 0.06f, 0.44f), PAINT);
    shape_box(shaper, vec(-1.11f, 0.72f, 0), vec(0.08f, 0.09f, 0.16f), TAIL_LIGHT);
    shape_pipes(shaper, &build, vec(-0.6f, 0.38f, 0.22f), 0.06f);
    build.body = shape_finish(shaper);

    const Section fender[] = {
        {0.45f, 0.6f, 0.76f, 0.12f, 0.08f}, {0.75f, 0.7f, 0.88f, 0.15f, 0.08f}, {1.04f, 0.62f, 0.68f, 0.08f, 0.05f}};
    shape_hull(shaper, fender, COUNT_OF(fender), 0.2f, PLASTIC);
    shape_tube(shaper, vec(0.3f, 1.2f, 0), vec(0.5f, 1.22f, 0), 0.08f, 0.12f, 7, PAINT);
    shape_tube(shaper, vec(0.49f, 1.22f, 0), vec(0.53f, 1.22f, 0), 0.1f, 0.08f, 7, HEADLIGHT);
    shape_handlebar(shaper, &build, CHROME, CHROME);
    shape_tube(shaper, vec(0.32f, 1.25f, 0.2f), vec(0.36f, 1.5f, 0.34f), 0.012f, 0.012f, 3, CHROME);
    shape_ball(shaper, vec(0.36f, 1.53f, 0.35f), vec(0.025f, 0.06f, 0.06f), 5, CHROME);
    build.bars = shape_finish(shaper);
    build.wheel = shape_wheel(shaper, PLASTIC, CHROME);
    return build;
}

static BikeBuild shape_chopper(Shaper *shaper)
{
    BikeBuild build = {.tyre = 2.3f,
                       .grip = vec(0.18f, 1.5f, 0.4f),
                       .peg = vec(0.34f, 0.46f, 0.3f),
                       .pipe = vec(-1.2f, 0.62f, 0.29f),
                       .crouch = -0.5f};
    const Section fender[] = {{-1.14f, 0.6f, 0.66f, 0.18f, 0.14f},
                              {-0.9f, 0.76f, 0.88f, 0.22f, 0.15f},
                              {-0.5f, 0.72f, 0.88f, 0.22f, 0.15f},
                              {-0.28f, 0.5f, 0.8f, 0.16f, 0.14f}};
    shape_hull(shaper, fender, COUNT_OF(fender), 0.15f, PAINT);
    shape_ball(shaper, vec(0.14f, 0.94f, 0), vec(0.36f, 0.17f, 0.2f), 8, PAINT);
    shape_box(shaper, vec(-0.34f, 0.88f, 0), vec(0.42f, 0.1f, 0.36f), 0x5a3424);
    shape_box(shaper, vec(-0.72f, 1.2f, 0), vec(0.08f, 0.24f, 0.2f), 0x5a3424);
    shape_box(shaper, vec(-1.08f, 0.76f, 0), vec(0.08f, 0.07f, 0.2f), TAIL_LIGHT);
    shape_engine(shaper);
    for (int i = -1; i <= 1; i += 2)
        shape_tube(shaper, vec(0.02f, 0.5f, 0), vec(0.02f + 0.17f * (float)i, 0.82f, 0), 0.15f, 0.17f, 6, CHROME);
    shape_pipes(shaper, &build, vec(0.1f, 0.36f, 0.22f), 0.085f);
    shape_tube(shaper, vec(-0.62f, 0.8f, 0.15f), vec(-0.82f, 1.5f, 0.02f), 0.02f, 0.02f, 3, CHROME);
    build.body = shape_finish(shaper);

    shape_tube(shaper, vec(0.46f, 1.04f, 0), vec(0.68f, 1.02f, 0), 0.05f, 0.13f, 7, CHROME);
    shape_tube(shaper, vec(0.67f, 1.02f, 0), vec(0.71f, 1.02f, 0), 0.11f, 0.08f, 7, HEADLIGHT);
    shape_handlebar(shaper, &build, CHROME, CHROME);
    build.bars = shape_finish(shaper);
    build.wheel = shape_wheel(shaper, CHROME, CHROME);
    return build;
}

static BikeBuild shape_racer(Shaper *shaper)
{
    BikeBuild build = {.tyre = 1.8f,
                       .grip = vec(0.4f, 1.08f, 0.3f),
                       .peg = vec(-0.34f, 0.48f, 0.23f),
                       .pipe = vec(-1, 0.86f, 0.11f),
                       .crouch = 0.3f};
    const Section fairing[] = {{-0.22f, 0.24f, 0.88f, 0.13f, 0.15f},
                               {0.3f, 0.22f, 1.04f, 0.16f, 0.26f},
                               {0.5f, 0.74f, 1.12f, 0.25f, 0.24f},
                               {1.02f, 0.82f, 0.9f, 0.06f, 0.05f}};
    const Section belly[] = {{-0.3f, 0.2f, 0.42f, 0.15f, 0.17f}, {0.34f, 0.18f, 0.56f, 0.17f, 0.22f}};
    const Section screen[] = {{0.42f, 1.08f, 1.3f, 0.17f, 0.1f}, {0.82f, 0.96f, 0.99f, 0.1f, 0.08f}};
    const Section tail[] = {{-1.12f, 1.1f, 1.18f, 0.05f, 0.09f},
                            {-0.66f, 0.86f, 1.12f, 0.14f, 0.19f},
                            {-0.52f, 0.76f, 0.94f, 0.14f, 0.17f},
                            {-0.2f, 0.7f, 0.9f, 0.12f, 0.14f}};
    shape_hull(shaper, fairing, COUNT_OF(fairing), 0.2f, PAINT);
    shape_hull(shaper, belly, COUNT_OF(belly), 0, PLASTIC);
    shape_hull(shaper, screen, COUNT_OF(screen), 0.2f, SADDLE | FINISH_GLOSS);
    shape_hull(shaper, tail, COUNT_OF(tail), 0.15f, PLASTIC);
    shape_box(shaper, vec(-0.32f, 0.92f, 0), vec(0.4f, 0.05f, 0.26f), SADDLE);
    shape_box(shaper, vec(-1.1f, 1.1f, 0), vec(0.08f, 0.05f, 0.2f), TAIL_LIGHT);
    shape_pipes(shaper, &build, vec(-0.55f, 0.72f, 0.11f), 0.075f);
    shape_box(shaper, vec(0.86f, 0.9f, 0.1f), vec(0.16f, 0.04f, 0.08f), HEADLIGHT);
    shape_box(shaper, vec(0.56f, 0.84f, 0.33f), vec(0.2f, 0.025f, 0.22f), SADDLE);
    build.body = shape_finish(shaper);

    shape_handlebar(shaper, &build, GOLD, RUBBER);
    build.bars = shape_finish(shaper);
    build.wheel = shape_wheel(shaper, GOLD, RUBBER);
    return build;
}

static BikeBuild shape_neon_bike(Shaper *shaper)
{
    BikeBuild build = {.tyre = 2.6f,
                       .grip = vec(0.42f, 1.1f, 0.33f),
                       .peg = vec(-0.42f, 0.52f, 0.28f),
                       .pipe = vec(-1.16f, 0.94f, 0.16f),
                       .crouch = 0.35f};
    const Section spine[] = {{-1.2f, 0.84f, 0.9f, 0.12f, 0.1f},   {-0.72f, 0.8f, 0.98f, 0.24f, 0.14f},
                             {-0.3f, 0.32f, 0.92f, 0.14f, 0.16f}, {0.28f, 0.3f, 1.04f, 0.14f, 0.2f},
                             {0.6f, 0.82f, 1.14f, 0.2f, 0.12f},   {1.3f, 0.74f, 0.78f, 0.04f, 0.02f}};
    shape_hull(shaper, spine, COUNT_OF(spine), 0.12f, SADDLE | FINISH_GLOSS);
    shape_tube(shaper, vec(0, 0.58f, -0.2f), vec(0, 0.58f, 0.2f), 0.17f, 0.17f, 8, LIT_PAINT);
    shape_tube(shaper, vec(0, 0.58f, -0.22f), vec(0, 0.58f, 0.22f), 0.1f, 0.1f, 6, PLASTIC);
    shape_pipes(shaper, &build, vec(-0.75f, 0.9f, 0.18f), 0.06f);
    const Vec3 line[] = {vec(1.3f, 0.77f, 0.03f), vec(0.6f, 0.94f, 0.19f), vec(0.28f, 0.86f, 0.2f),
                         vec(-0.3f, 0.8f, 0.17f), vec(-0.72f, 0.86f, 0.23f)};
    for (int i = 0; i + 1 < COUNT_OF(line); i++) shape_tube(shaper, line[i], line[i + 1], 0.025f, 0.025f, 3, LIT_PAINT);
    shaper->pose = (Pose){vec(0, 0.92f, 0.14f), quat_about(AXIS_X, 0.8f)};
    shape_plate(shaper, (Point[]){{-1.05f, 0}, {-0.68f, 0}, {-1.3f, 0.45f}}, 3, -0.015f, 0.015f, LIT_PAINT);
    build.body = shape_finish(shaper);

    shape_handlebar(shaper, &build, SADDLE, RUBBER);
    build.bars = shape_finish(shaper);
    build.wheel = shape_wheel(shaper, LIT_PAINT, RUBBER);
    return build;
}

BikeModels bike_models_shape(Shaper *shaper)
{
    BikeModels models;
    models.builds[SHAPE_STANDARD] = shape_dirt_bike(shaper);
    models.builds[SHAPE_SCOOTER] = shape_scooter(shaper);
    models.builds[SHAPE_CHOPPER] = shape_chopper(shaper);
    models.builds[SHAPE_RACER] = shape_racer(shaper);
    models.builds[SHAPE_NEON] = shape_neon_bike(shaper);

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
