#include "render/models/foes.h"

#define ARMOUR (0x343b58u | FINISH_GLOSS)
#define PLATING (0xe8ebf4u | FINISH_GLOSS)
#define LIGHT (0xffffffu | FINISH_PAINT | FINISH_GLOW)
#define WHITE_GLOW (COLOUR_WHITE | FINISH_GLOW)
#define GOLD (COLOUR_ACCENT | FINISH_GLOW)

static void fortress(Shaper *shaper)
{
    const Section body[] = {{-4.2f, -0.1f, 0.3f, 0.2f, 0.15f},
                            {-1.5f, -1.1f, 1.3f, 1.1f, 0.8f},
                            {0.9f, -1.5f, 1.6f, 1.6f, 1.3f},
                            {1.9f, -1.15f, 1.2f, 1.2f, 1.1f}};
    shape_hull(shaper, body, COUNT_OF(body), 0.3f, ARMOUR);
    shape_tube(shaper, vec(1.9f, 0, 0), vec(2.25f, 0, 0), 1.15f, 1.0f, 10, PLATING);
    shape_tube(shaper, vec(2.25f, 0, 0), vec(2.55f, 0, 0), 0.82f, 0.45f, 10, LIGHT);
    shape_box(shaper, vec(2.56f, 0, 0), vec(0.06f, 0.95f, 0.2f), COLOUR_INK);
    shape_plate(shaper, (Point[]){{1.2f, 1.4f}, {-0.6f, 3.3f}, {-1.4f, 3.4f}, {-1.4f, 1.1f}}, 4, -0.14f, 0.14f,
                PLATING);
    shaper->mirror = true;
    shape_tube(shaper, vec(2.3f, 0.75f, 0.2f), vec(1.7f, 1.7f, 2.1f), 0.34f, 0.06f, 4, PLATING);
    shape_tube(shaper, vec(1.2f, -1.2f, 0.9f), vec(2.6f, -2.3f, 1.1f), 0.4f, 0.2f, 5, PLATING);
    shape_tube(shaper, vec(2.6f, -2.3f, 1.1f), vec(3.3f, -2.6f, 0.4f), 0.2f, 0.02f, 5, PAINT);
}

static void fortress_wing(Shaper *shaper)
{
    shape_plate(shaper, (Point[]){{0, -0.6f}, {2.6f, 0}, {5.6f, 1.7f}, {2.2f, 1.3f}, {0, 0.7f}}, 5, -0.35f, 0.35f,
                PLATING);
    for (int i = 0; i < 3; i++) {
        float x = 1 + 1.15f * (float)i, y = -0.3f + 0.4f * (float)i;
        shape_plate(shaper, (Point[]){{x, y}, {x + 1.5f, y - 1.6f}, {x + 1.05f, y + 0.4f}}, 3, -0.15f, 0.15f, ARMOUR);
        shape_tube(shaper, vec(x + 0.2f, y + 0.65f, -0.7f), vec(x + 0.2f, y + 0.65f, 0.7f), 0.24f, 0.24f, 6, LIGHT);
    }
}

static void fortress_blade(Shaper *shaper)
{
    shape_tube(shaper, vec(0, 3.0f, 0), vec(0, 3.35f, 0), 0.02f, 0.26f, 4, LIGHT);
    shape_tube(shaper, vec(0, 3.35f, 0), vec(0, 4.3f, 0), 0.26f, 0.02f, 4, LIGHT);
}

/// A mirrored pair, under a scowl.
static void eyes(Shaper *shaper, Vec3 at, float radius, Colour white, Colour brow)
{
    shaper->mirror = true;
    shape_ball(shaper, at, vec(0.6f * radius, radius, radius), 7, white);
    shape_ball(shaper, vec_add(at, vec(0.5f * radius, -0.1f * radius, -0.15f * radius)),
               vec(0.25f * radius, 0.45f * radius, 0.4f * radius), 5, COLOUR_INK);
    shape_tube(shaper, vec_add(at, vec_scale(vec(0.7f, 0.45f, -1), radius)),
               vec_add(at, vec_scale(vec(0.4f, 1.3f, 1.2f), radius)), 0.35f * radius, 0.3f * radius, 4, brow);
}

/// A tug, bow on, with a captain's cap and whiskers.
static void master(Shaper *shaper)
{
    const Section keel[] = {
        {-4, -2.2f, -0.2f, 1.6f, 2.8f}, {1, -2.4f, -0.2f, 1.6f, 3}, {3.8f, -1.2f, 0.1f, 0.1f, 0.5f}};
    shape_hull(shaper, keel, COUNT_OF(keel), 0.15f, 0xd8342c | FINISH_GLOSS);
    shape_box(shaper, vec(0, 1.3f, 0), vec(3, 3, 3.8f), PLATING);
    shape_tube(shaper, vec(0, 2.8f, 0), vec(0, 3.4f, 0), 2.3f, 2.3f, 10, 0x1c2850);
    shape_tube(shaper, vec(0, 3.4f, 0), vec(0.2f, 4.2f, 0), 2.3f, 2.9f, 10, PLATING);
    shape_box(shaper, vec(2.3f, 2.85f, 0), vec(1.6f, 0.2f, 3.4f), 0x1c2850);
    shape_ball(shaper, vec(2.5f, 3.6f, 0), vec(0.3f, 0.5f, 0.5f), 5, GOLD);
    shape_ball(shaper, vec(1.8f, 1.1f, 0), vec(0.6f, 0.5f, 0.5f), 6, 0xff7a5c);
    eyes(shaper, vec(1.5f, 1.85f, 0.95f), 0.62f, 0xffe890 | FINISH_GLOW, 0x1c2850);
    shape_tube(shaper, vec(2, 0.7f, 0.1f), vec(2.1f, 0.35f, 1.5f), 0.4f, 0.55f, 5, 0x9aa0b0);
    shape_tube(shaper, vec(2.1f, 0.35f, 1.5f), vec(1.9f, 1.1f, 2.8f), 0.55f, 0, 5, 0x9aa0b0);
    for (int i = 0; i < 3; i++)
        shape_ball(shaper, vec(3 - 0.9f * (float)i, -0.6f, 1 + 0.85f * (float)i), vec(0.5f, 0.55f, 0.5f), 5,
                   COLOUR_INK);
}

/// A jib, with an anchor on its chain.
static void master_jib(Shaper *shaper)
{
    shape_tube(shaper, vec(0, -0.5f, 0), vec(4, 2.4f, 0), 0.45f, 0.3f, 4, 0xf2b01e);
    shape_tube(shaper, vec(4, 2.4f, 0), vec(4, -1.9f, 0), 0.08f, 0.26f, 4, ARMOUR);
    shape_tube(shaper, vec(3.3f, -0.2f, 0), vec(4.7f, -0.2f, 0), 0.16f, 0.16f, 4, ARMOUR);
    for (int hand = -1; hand <= 1; hand += 2)
        shape_tube(shaper, vec(4, -2, 0), vec(4 + 1.5f * (float)hand, -0.9f, 0), 0.34f, 0.08f, 4, ARMOUR);
}

static void life_ring(Shaper *shaper)
{
    shaper->pose = pose_joint(pose_at(vec(0, 5.4f, 0)), vec(0, 0, 0), AXIS_Y, PI / 2);
    shape_ring(shaper, 0.6f, 0.45f, 8, 0xff7a1a | FINISH_GLOW);
}

static void vulture(Shaper *shaper)
{
    shape_ball(shaper, vec(-1, 0, 0), vec(2.6f, 2, 1.8f), 7, 0x3c2c40);
    for (int i = 0; i < 9; i++) {
        float angle = TAU * (float)i / 9;
        shape_tube(shaper, vec(1, 0.6f, 0), vec(1.5f, 0.6f + 2.1f * cosine(angle), 2.1f * sine(angle)), 0.9f, 0.1f, 4,
                   PLATING);
    }
    shape_tube(shaper, vec(1, 0.6f, 0), vec(3, 1.3f, 0), 0.6f, 0.45f, 5, 0xf08c8c);
    shape_ball(shaper, vec(3.3f, 1.4f, 0), vec(1.1f, 1, 1), 7, 0xf08c8c);
    shape_tube(shaper, vec(3.9f, 1.2f, 0), vec(5.1f, 0.7f, 0), 0.65f, 0.45f, 5, COLOUR_ACCENT);
    shape_tube(shaper, vec(5, 0.9f, 0), vec(5.3f, -0.6f, 0), 0.45f, 0, 5, COLOUR_ACCENT);
    eyes(shaper, vec(4, 1.7f, 0.55f), 0.38f, WHITE_GLOW, 0x3c2c40);
    shape_tube(shaper, vec(0, -1.4f, 0.8f), vec(1.4f, -2.7f, 1), 0.45f, 0.2f, 4, COLOUR_ACCENT);
    for (int i = -1; i <= 1; i++)
        shape_tube(shaper, vec(1.4f, -2.7f, 1), vec(2.2f, -3.5f, 1 + 0.6f * (float)i), 0.2f, 0, 3, COLOUR_ACCENT);
}

static void vulture_wing(Shaper *shaper)
{
    shape_plate(shaper, (Point[]){{0, -0.8f}, {3.6f, 0.9f}, {7, 1.3f}, {3.4f, 2.6f}, {0, 1}}, 5, -0.3f, 0.3f, 0x3c2c40);
    for (int i = 0; i < 7; i++) {
        float step = (float)i, x = 0.5f + 0.9f * step, y = lesser(0.42f * step - 0.3f, 1.3f);
        shape_plate(shaper,
                    (Point[]){{x, y}, {x + 0.5f + 0.3f * step, y - 2.6f + 0.03f * step * step}, {x + 1.2f, y + 0.3f}},
                    3, -0.12f, 0.12f, i % 2 ? PLATING : 0x74486c);
    }
}

static void bone(Shaper *shaper)
{
    shape_tube(shaper, vec(0, 4.4f, -0.6f), vec(0, 4.4f, 0.6f), 0.14f, 0.14f, 4, WHITE_GLOW);
    shaper->mirror = true;
    shape_ball(shaper, vec(0, 4.4f, 0.65f), vec(0.25f, 0.36f, 0.25f), 4, WHITE_GLOW);
}

/// A hornet in a crown, with her sting curled under toward the rider.
static void queen(Shaper *shaper)
{
    shape_ball(shaper, vec(0, 0.8f, 0), vec(1.6f, 1.5f, 1.4f), 7, 0x2c2030);
    for (int i = 0; i < 5; i++) {
        float step = (float)i, girth = 1.75f - 0.14f * (step - 1.3f) * (step - 1.3f);
        shape_ball(shaper, vec(0.12f * step * step - 0.6f, -0.7f - 0.62f * step, 0), vec(girth, 0.6f, girth), 8,
                   i % 2 ? 0x2c2030 : GOLD);
    }
    shape_tube(shaper, vec(1.2f, -3.1f, 0), vec(3.6f, -3.6f, 0), 0.4f, 0, 5, LIGHT);
    shape_ball(shaper, vec(1.4f, 2.1f, 0), vec(1.1f, 1.2f, 1.4f), 7, 0xf2a01e);
    for (int i = -2; i <= 2; i++)
        shape_tube(shaper, vec(1.5f, 3, 0.36f * (float)i), vec(1.5f, 4.6f - 0.15f * (float)(i * i), 0.6f * (float)i),
                   0.34f, 0.04f, 4, GOLD);
    eyes(shaper, vec(2.1f, 2.3f, 0.8f), 0.66f, 0xff3050 | FINISH_GLOW, 0x2c2030);
    shape_tube(shaper, vec(2.2f, 1.3f, 0.6f), vec(2.9f, 0.5f, 0.15f), 0.28f, 0, 4, COLOUR_INK);
    for (int i = 0; i < 2; i++) {
        Vec3 knee = vec(1.4f, 0.6f - 0.9f * (float)i, 2.6f);
        shape_tube(shaper, vec(0.5f, 0.4f, 1), knee, 0.2f, 0.14f, 3, 0x2c2030);
        shape_tube(shaper, knee, vec_add(knee, vec(0.8f, -1.5f, -0.3f)), 0.14f, 0.04f, 3, 0x2c2030);
    }
}

static void queen_wing(Shaper *shaper)
{
    shape_plate(shaper, (Point[]){{0, 1}, {3.5f, 1.4f}, {6, 3.6f}, {5, 4.6f}, {2.2f, 3.4f}}, 5, -0.04f, 0.04f,
                0xc8ecff | FINISH_GLOW);
    shape_plate(shaper, (Point[]){{0, 0.8f}, {2.8f, -0.6f}, {4.6f, -0.2f}, {3.8f, 1}}, 4, -0.04f, 0.04f,
                0x9cc8f8 | FINISH_GLOW);
}

static void hornet(Shaper *shaper)
{
    shape_ball(shaper, vec(0, 5.6f, 0), vec(0.4f, 0.36f, 0.6f), 5, GOLD);
    shape_box(shaper, vec(0, 5.6f, 0), vec(0.85f, 0.75f, 0.2f), COLOUR_INK);
    shape_box(shaper, vec(0, 6.15f, 0), vec(0.1f, 0.5f, 0.7f), WHITE_GLOW);
}

/// It rides the avalanche's crest.
static void yeti(Shaper *shaper)
{
    const Colour fur = 0xe4ecfc, skin = 0x3c6cc8;
    shape_ball(shaper, vec(0, 0, 0), vec(2, 2.6f, 2.5f), 7, fur);
    shape_ball(shaper, vec(1.2f, -0.5f, 0), vec(1.1f, 1.5f, 1.5f), 6, 0x9cbcec);
    shape_ball(shaper, vec(0.9f, 2.6f, 0), vec(1.6f, 1.7f, 1.8f), 7, fur);
    shape_ball(shaper, vec(1.9f, 2.4f, 0), vec(0.9f, 1.25f, 1.35f), 7, skin);
    shape_ball(shaper, vec(2.5f, 1.8f, 0), vec(0.35f, 0.55f, 0.9f), 6, 0x8c1430);
    for (int i = -2; i <= 2; i++)
        shape_ball(shaper, vec(0.5f, -3, 1.7f * (float)i), vec(2, 1.3f - 0.1f * (float)(i * i), 1.4f), 5, WHITE_GLOW);
    eyes(shaper, vec(2.6f, 2.85f, 0.55f), 0.36f, GOLD, fur);
    shape_tube(shaper, vec(2.8f, 1.4f, 0.5f), vec(2.9f, 2.3f, 0.6f), 0.2f, 0, 4, WHITE_GLOW);
    shape_tube(shaper, vec(0.9f, 3.4f, 1.3f), vec(1, 3.8f, 2.6f), 0.5f, 0.36f, 5, 0x5c4868);
    shape_tube(shaper, vec(1, 3.7f, 2.55f), vec(1.3f, 5.2f, 2.5f), 0.38f, 0, 5, 0x5c4868);
}

static void yeti_arm(Shaper *shaper)
{
    shape_tube(shaper, vec(-0.5f, 1, 0), vec(2.2f, 0.5f, 0), 1.15f, 0.9f, 6, 0xe4ecfc);
    shape_tube(shaper, vec(2, 0.3f, 0), vec(3.2f, 2.8f, 0), 0.9f, 1, 6, 0xe4ecfc);
    shape_ball(shaper, vec(3.4f, 3.5f, 0), vec(1.1f, 1.1f, 1.1f), 6, 0x3c6cc8);
}

static void icicle(Shaper *shaper)
{
    shape_tube(shaper, vec(0, 5.4f, 0), vec(0, 7, 0), 0.45f, 0, 4, 0x35d8ff | FINISH_GLOW);
}

/// One eye, in a ring of thunderheads.
static void eye(Shaper *shaper)
{
    shape_ball(shaper, vec(0, 0, 0), vec(2.4f, 2.9f, 2.9f), 12, WHITE_GLOW);
    shape_tube(shaper, vec(2, 0, 0), vec(2.5f, 0, 0), 1.7f, 1.5f, 12, LIGHT);
    shape_ball(shaper, vec(2.5f, 0, 0), vec(0.2f, 1.3f, 0.5f), 8, COLOUR_INK);
    for (int i = 0; i < 11; i++) {
        float angle = TAU * (float)i / 11, puff = 1.35f + 0.25f * (float)(i % 3);
        shape_ball(shaper, vec(0.9f, 3.1f * cosine(angle), 4.1f * sine(angle)), vec(puff, puff, puff), 6,
                   i % 2 ? 0x5c48a0 : 0x7c68c8);
    }
}

static void lightning(Shaper *shaper)
{
    const Vec3 joints[] = {vec(0, 0, 0),       vec(2.2f, 1.6f, 0),  vec(2.6f, -0.2f, 0),
                           vec(4.8f, 1.2f, 0), vec(4.9f, -0.8f, 0), vec(7.2f, -1.8f, 0)};
    for (int i = 0; i < 5; i++)
        shape_tube(shaper, joints[i], joints[i + 1], 0.4f - 0.07f * (float)i, 0.33f - 0.07f * (float)i, 4, GOLD);
}

static void small_eye(Shaper *shaper)
{
    shape_ball(shaper, vec(0, 6.8f, 0), vec(0.6f, 0.7f, 0.7f), 6, WHITE_GLOW);
    shape_ball(shaper, vec(0.5f, 6.8f, 0), vec(0.2f, 0.36f, 0.36f), 5, COLOUR_INK);
}

const FoeLook foe_looks[FOE_COUNT] = {
    [FOE_FORTRESS] = {"Boss", "Land tricks to hurt it", fortress, fortress_wing, fortress_blade, 1.7f, 0, 1.3f, 2.4f,
                      0.16f, .debris = 0xe8ebf4},
    [FOE_MASTER] = {"Harbour Master",
                    "Land tricks to hurt it",
                    master,
                    master_jib,
                    life_ring,
                    2.1f,
                    2,
                    2.4f,
                    2,
                    0.2f,
                    {{0, -22, -26}},
                    0,
                    0xd8342c},
    [FOE_VULTURE] = {"Vulture",
                     "Flip twice to reach it",
                     vulture,
                     vulture_wing,
                     bone,
                     2.1f,
                     3,
                     1.3f,
                     3.6f,
                     0.34f,
                     {{-75, 6, 0}},
                     0,
                     0x3c2c40},
    [FOE_QUEEN] = {"Hornet Queen",
                   "Graze, then land a trick",
                   queen,
                   queen_wing,
                   hornet,
                   2,
                   3,
                   1,
                   42,
                   0.2f,
                   {{0, 34, 40}},
                   1,
                   COLOUR_ACCENT},
    [FOE_YETI] = {"Avalanche",
                  "Only perfect landings hurt it",
                  yeti,
                  yeti_arm,
                  icicle,
                  2.1f,
                  2,
                  2.2f,
                  5,
                  0.3f,
                  {{110, 45, 0}},
                  3,
                  COLOUR_WHITE},
    [FOE_EYE] = {"The Eye",
                 "Never the same trick twice",
                 eye,
                 lightning,
                 small_eye,
                 2.3f,
                 5,
                 5,
                 17,
                 0.07f,
                 {{160, 70, 0}},
                 -1,
                 0x7c68c8},
};
