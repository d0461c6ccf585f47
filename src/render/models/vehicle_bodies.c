#include "render/models/vehicle_bodies.h"

#include "render/models/wheeled.h"

#define SCREEN (0x8fd8f5u | FINISH_GLOSS)
#define WHITE_LIGHT (0xfff6cfu | FINISH_GLOW)
#define RED_LIGHT (0xff2f45u | FINISH_GLOW)

static void strut(Shaper *shaper, Vec3 from, Vec3 to, float radius, Colour colour)
{
    shape_tube(shaper, from, to, radius, radius, 4, colour);
}

// A square-cut pick-up, high over its wheels, with a light bar and a spare tyre.
static void shape_truck(Shaper *shaper)
{
    const Section bonnet[] = {
        {0.5f, 0.5f, 1.22f, 0.62f, 0.66f}, {1.85f, 0.6f, 1.16f, 0.6f, 0.64f}, {1.98f, 0.66f, 1.06f, 0.56f, 0.6f}};
    const Section screen[] = {{0.42f, 1.55f, 1.62f, 0.6f, 0.6f}, {0.64f, 1.15f, 1.22f, 0.64f, 0.64f}};
    shape_hull(shaper, bonnet, COUNT_OF(bonnet), 0.1f, PAINT);
    shape_hull(shaper, screen, COUNT_OF(screen), 0, SCREEN);
    shape_box(shaper, vec(0, 0.5f, 0), vec(3.7f, 0.26f, 1.1f), DARK_METAL);
    shape_box(shaper, vec(-1.3f, 0.8f, 0), vec(1.3f, 0.36f, 1.3f), DARK_METAL);
    shape_box(shaper, vec(-1.92f, 0.98f, 0), vec(0.1f, 0.5f, 1.7f), PAINT);
    shape_box(shaper, vec(2, 0.88f, 0), vec(0.06f, 0.3f, 0.66f), BRIGHT_METAL);
    shape_box(shaper, vec(1.2f, 1.24f, 0), vec(0.6f, 0.14f, 0.5f), DARK_METAL);
    strut(shaper, vec(2.1f, 0.58f, -0.9f), vec(2.1f, 0.58f, 0.9f), 0.12f, LIVERY_WHITE);
    strut(shaper, vec(-0.72f, 1.86f, -0.66f), vec(-0.72f, 1.86f, 0.66f), 0.07f, LIVERY_WHITE);
    shape_tube(shaper, vec(-1.96f, 1.05f, 0), vec(-2.24f, 1.05f, 0), 0.42f, 0.4f, 10, TYRE_RUBBER);
    shape_tube(shaper, vec(-2.2f, 1.05f, 0), vec(-2.26f, 1.05f, 0), 0.24f, 0.2f, 6, LIVERY_WHITE);

    shaper->mirror = true;
    const Point flank[] = {{0.6f, 1.2f}, {0.1f, 1.02f}, {-0.7f, 1.02f}, {-0.7f, 0.5f}, {0.6f, 0.5f}};
    shape_plate(shaper, flank, COUNT_OF(flank), 0.6f, 0.78f, PAINT);
    shape_box(shaper, vec(-1.3f, 1.13f, 0.8f), vec(1.3f, 0.24f, 0.5f), PAINT);
    shape_box(shaper, vec(1.3f, 1.06f, 0.82f), vec(1.25f, 0.12f, 0.46f), PAINT);
    shape_box(shaper, vec(-1.97f, 1.12f, 0.84f), vec(0.06f, 0.18f, 0.34f), RED_LIGHT);
    shape_tube(shaper, vec(1.95f, 0.92f, 0.46f), vec(2.03f, 0.92f, 0.46f), 0.12f, 0.12f, 6, WHITE_LIGHT);
    strut(shaper, vec(-0.72f, 1, 0.72f), vec(-0.72f, 1.9f, 0.62f), 0.07f, LIVERY_WHITE);
    strut(shaper, vec(-0.72f, 1.86f, 0.62f), vec(-1.7f, 1.2f, 0.7f), 0.06f, LIVERY_WHITE);
    for (int i = 0; i < 2; i++)
        shape_box(shaper, vec(-0.7f, 2, 0.16f + 0.32f * (float)i), vec(0.14f, 0.16f, 0.22f), WHITE_LIGHT);
    shape_tube(shaper, vec(-1.7f, 0.56f, 0.34f), vec(-2.04f, 0.56f, 0.34f), 0.08f, 0.1f, 6, BRIGHT_METAL);
}

// A long, low wedge with a fin behind the driver's head.
static void shape_coupe(Shaper *shaper)
{
    const Section nose[] = {
        {0.35f, 0.24f, 0.92f, 0.7f, 0.6f}, {1.4f, 0.22f, 0.72f, 0.64f, 0.58f}, {2.35f, 0.22f, 0.34f, 0.62f, 0.5f}};
    const Section tail[] = {
        {-2.05f, 0.5f, 0.94f, 0.66f, 0.7f}, {-1.4f, 0.26f, 0.92f, 0.64f, 0.64f}, {-0.6f, 0.24f, 0.98f, 0.7f, 0.6f}};
    const Section cowl[] = {{-1.9f, 0.9f, 0.96f, 0.06f, 0.02f}, {-0.62f, 0.9f, 1.36f, 0.26f, 0.1f}};
    const Section screen[] = {{0.25f, 0.95f, 1.14f, 0.5f, 0.36f}, {0.9f, 0.8f, 0.84f, 0.4f, 0.36f}};
    shape_hull(shaper, nose, COUNT_OF(nose), 0.12f, PAINT);
    shape_hull(shaper, tail, COUNT_OF(tail), 0.12f, PAINT);
    shape_hull(shaper, cowl, COUNT_OF(cowl), 0, LIVERY_WHITE);
    shape_hull(shaper, screen, COUNT_OF(screen), 0, SCREEN);
    shape_plate(shaper, (Point[]){{-2.1f, 0.92f}, {-1.1f, 1.1f}, {-2.25f, 1.5f}}, 3, -0.03f, 0.03f, PAINT);
    shape_box(shaper, vec(0.15f, 0.24f, 0), vec(4.5f, 0.08f, 1.3f), DARK_METAL);
    shape_box(shaper, vec(-2.07f, 0.82f, 0), vec(0.06f, 0.07f, 1.9f), RED_LIGHT);

    shaper->mirror = true;
    shape_tube(shaper, vec(-1.7f, 0.56f, 0.34f), vec(-2.1f, 0.56f, 0.34f), 0.09f, 0.12f, 6, DARK_METAL);
    shape_box(shaper, vec(2.02f, 0.56f, 0.82f), vec(0.16f, 0.07f, 0.3f), WHITE_LIGHT);
    shaper->pose = pose_at(vec(0, 0, 0.8f));
    const Section wing[] = {{-2.08f, 0.62f, 0.92f, 0.2f, 0.2f},  {-1.7f, 0.8f, 1, 0.26f, 0.2f},
                            {-1, 0.8f, 1, 0.26f, 0.2f},          {-0.85f, 0.24f, 0.96f, 0.22f, 0.18f},
                            {0.1f, 0.24f, 0.74f, 0.16f, 0.12f},  {0.85f, 0.24f, 0.9f, 0.22f, 0.16f},
                            {1, 0.8f, 0.94f, 0.25f, 0.18f},      {1.65f, 0.78f, 0.9f, 0.25f, 0.18f},
                            {1.85f, 0.24f, 0.74f, 0.22f, 0.18f}, {2.25f, 0.22f, 0.32f, 0.18f, 0.14f}};
    shape_hull(shaper, wing, COUNT_OF(wing), 0, PAINT);
}

static void shape_kart_floor(Shaper *shaper)
{
    shape_box(shaper, vec(0, 0.17f, 0), vec(1.7f, 0.08f, 0.6f), DARK_METAL);
    shape_box(shaper, vec(-0.5f, 0.45f, 0), vec(0.12f, 0.5f, 0.46f), TYRE_RUBBER);
    for (int i = -1; i <= 1; i += 2)
        strut(shaper, vec(0.7f * (float)i, 0.24f, -0.55f), vec(0.7f * (float)i, 0.24f, 0.55f), 0.04f, BRIGHT_METAL);
}

// All tubes: a cage, a bare engine and a pennant.
static void shape_buggy(Shaper *shaper)
{
    const Section nose[] = {{0.4f, 0.2f, 0.62f, 0.3f, 0.26f}, {1, 0.22f, 0.46f, 0.22f, 0.2f}};
    shape_kart_floor(shaper);
    shape_hull(shaper, nose, COUNT_OF(nose), 0.15f, PAINT);
    shape_box(shaper, vec(-0.8f, 0.42f, 0), vec(0.4f, 0.36f, 0.42f), DARK_METAL);
    shape_box(shaper, vec(-0.3f, 1.42f, 0), vec(0.75f, 0.04f, 0.66f), PAINT);
    strut(shaper, vec(1.08f, 0.3f, -0.4f), vec(1.08f, 0.3f, 0.4f), 0.05f, LIVERY_WHITE);
    strut(shaper, vec(-1, 0.5f, -0.36f), vec(-1.15f, 1.9f, -0.4f), 0.014f, LIVERY_WHITE);
    shape_plate(shaper, (Point[]){{-1.13f, 1.66f}, {-1.15f, 1.9f}, {-1.55f, 1.76f}}, 3, -0.42f, -0.38f,
                COLOUR_ACCENT | FINISH_GLOW);

    shaper->mirror = true;
    const Vec3 cage[] = {vec(0.6f, 0.5f, 0.3f), vec(0.05f, 1.4f, 0.3f), vec(-0.64f, 1.4f, 0.3f),
                         vec(-1.02f, 0.3f, 0.38f)};
    for (int i = 0; i + 1 < COUNT_OF(cage); i++) strut(shaper, cage[i], cage[i + 1], 0.04f, LIVERY_WHITE);
    shape_plate(shaper, (Point[]){{-0.42f, 0.16f}, {0.42f, 0.16f}, {0.4f, 0.4f}, {-0.5f, 0.6f}}, 4, 0.34f, 0.42f,
                PAINT);
    shape_box(shaper, vec(-0.72f, 0.64f, 0.62f), vec(0.55f, 0.04f, 0.4f), PAINT);
    shape_tube(shaper, vec(0.85f, 0.58f, 0.16f), vec(0.95f, 0.58f, 0.16f), 0.06f, 0.09f, 6, WHITE_LIGHT);
    shape_tube(shaper, vec(-0.85f, 0.4f, 0.16f), vec(-1.18f, 0.44f, 0.24f), 0.05f, 0.08f, 6, BRIGHT_METAL);
}

// A fuselage with a nose cone, fins and two thrusters.
static void shape_rocket(Shaper *shaper)
{
    shape_kart_floor(shaper);
    shape_tube(shaper, vec(0.3f, 0.42f, 0), vec(0.95f, 0.38f, 0), 0.31f, 0.25f, 8, LIVERY_WHITE);
    shape_tube(shaper, vec(0.95f, 0.38f, 0), vec(1.6f, 0.33f, 0), 0.25f, 0.02f, 8, PAINT);
    shape_tube(shaper, vec(-0.55f, 0.3f, 0), vec(0.3f, 0.3f, 0), 0.3f, 0.3f, 6, LIVERY_WHITE);
    shape_tube(shaper, vec(-1.05f, 0.5f, 0), vec(-0.52f, 0.46f, 0), 0.18f, 0.32f, 8, LIVERY_WHITE);
    shape_plate(shaper, (Point[]){{-1.05f, 0.6f}, {-0.6f, 0.72f}, {-1.1f, 1.2f}, {-1.32f, 1.2f}}, 4, -0.025f, 0.025f,
                PAINT);

    shaper->mirror = true;
    shape_tube(shaper, vec(-1.05f, 0.44f, 0.24f), vec(-0.4f, 0.44f, 0.3f), 0.15f, 0.13f, 7, PAINT);
    shape_tube(shaper, vec(-1.2f, 0.44f, 0.24f), vec(-1.05f, 0.44f, 0.24f), 0.17f, 0.1f, 7, DARK_METAL);
    shape_tube(shaper, vec(-1.21f, 0.44f, 0.24f), vec(-1.19f, 0.44f, 0.24f), 0.11f, 0.11f, 6, 0xff9a30 | FINISH_GLOW);
    shaper->pose = (Pose){vec(0, 0.52f, 0.3f), quat_about(AXIS_X, 1.1f)};
    shape_plate(shaper, (Point[]){{-1.05f, 0}, {-0.45f, 0}, {-1.05f, 0.6f}, {-1.28f, 0.6f}}, 4, -0.02f, 0.02f, PAINT);
}

void vehicle_body_shape(Shaper *shaper, VehicleKind kind, Model bodies[SHAPE_COUNT])
{
    static const struct {
        VehicleKind kind;
        VehicleShape shape;
        void (*make)(Shaper *shaper);
    } makers[] = {{VEHICLE_CAR, SHAPE_TRUCK, shape_truck},
                  {VEHICLE_CAR, SHAPE_COUPE, shape_coupe},
                  {VEHICLE_KART, SHAPE_BUGGY, shape_buggy},
                  {VEHICLE_KART, SHAPE_ROCKET, shape_rocket}};
    for (int i = 0; i < COUNT_OF(makers); i++) {
        if (makers[i].kind != kind) continue;
        makers[i].make(shaper);
        bodies[makers[i].shape] = shape_finish(shaper);
    }
}
