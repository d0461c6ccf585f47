#include "render/landscape/scenery.h"

#include "render/gpu/textures.h"

#define TINTED (0xffffffu | FINISH_PAINT)
#define NEON (TINTED | FINISH_GLOW)
#define BARK 0x7a5236u
#define CHALK 0xf7f3eau

static Vec3 above(float height)
{
    return vec(0, height, 0);
}

// An upright cone or column with no underside, which nobody sees and which would double its triangles.
static void spire(Shaper *shaper, Vec3 base, float height, float base_radius, float top_radius, int sides,
                  Colour colour)
{
    Pose outer = shaper->pose;
    shaper->pose = pose_joint(outer, base, AXIS_X, -PI / 2);
    shape_lathe(shaper, (Point[]){{base_radius, 0}, {top_radius, height}, {0, height}}, 3, sides, colour);
    shaper->pose = outer;
}

static void pine(Shaper *shaper)
{
    spire(shaper, above(-1), 4, 0.6f, 0, 3, BARK);
    spire(shaper, above(1.6f), 6, 3.3f, 0, 5, PAINT_DARK | 0xd0d0d0);
    spire(shaper, above(4.6f), 5.4f, 2.5f, 0, 5, TINTED);
    spire(shaper, above(7.6f), 4.6f, 1.7f, 0, 4, TINTED);
}

static void snowy_pine(Shaper *shaper)
{
    spire(shaper, above(-0.5f), 6.5f, 3, 0, 5, TINTED);
    spire(shaper, above(3.2f), 5, 2.2f, 0, 5, TINTED);
    spire(shaper, above(6), 3.8f, 1.4f, 0, 5, 0xf4f8ff);
}

static void broadleaf(Shaper *shaper)
{
    spire(shaper, above(-1), 8, 0.7f, 0, 3, BARK);
    shape_ball(shaper, above(6.5f), vec(4, 3.4f, 4), 5, TINTED);
    shape_ball(shaper, vec(2.2f, 4.6f, 1.2f), vec(2.6f, 2.2f, 2.6f), 4, PAINT_DARK | 0xd8d8d8);
}

static void palm(Shaper *shaper)
{
    Vec3 crown = vec(1.4f, 8.5f, 0);
    shape_tube(shaper, above(-1), crown, 0.42f, 0.22f, 3, 0xb08858);
    for (int i = 0; i < 6; i++) {
        shaper->pose = pose_joint(pose_at(crown), above(0), AXIS_Y, TAU * (float)i / 6);
        Vec3 root = above(0), left = vec(2, 0.7f, -0.9f), tip = vec(4.4f, -1.2f, 0), right = vec(2, 0.7f, 0.9f);
        shape_triangle(shaper, root, right, left, TINTED);
        shape_triangle(shaper, left, right, tip, TINTED);
        shape_triangle(shaper, root, left, right, TINTED);
        shape_triangle(shaper, right, left, tip, TINTED);
    }
}

static void boulder(Shaper *shaper)
{
    shaper->pose.rotation = quat_about(AXIS_X, 0.25f);
    spire(shaper, above(-0.6f), 1.7f, 1.7f, 0.9f, 5, TINTED);
    spire(shaper, vec(1.6f, -0.6f, 0.4f), 1.3f, 1, 0, 4, PAINT_DARK | 0xd8d8d8);
}

static void bush(Shaper *shaper)
{
    shape_ball(shaper, above(0.4f), vec(1.5f, 1.2f, 1.5f), 5, TINTED);
}

static void cactus(Shaper *shaper)
{
    spire(shaper, above(-0.3f), 3.3f, 0.32f, 0.26f, 4, TINTED);
    shape_tube(shaper, vec(-0.8f, 1.3f, 0), vec(0.8f, 1.6f, 0), 0.2f, 0.2f, 3, TINTED);
    spire(shaper, vec(-0.8f, 1.15f, 0), 1.1f, 0.22f, 0.18f, 3, TINTED);
    spire(shaper, vec(0.8f, 1.45f, 0), 1.1f, 0.22f, 0.18f, 3, TINTED);
}

static void hoodoo(Shaper *shaper)
{
    const Point profile[] = {{8, -3}, {4.6f, 4}, {3.8f, 14}, {2.6f, 18}, {4.6f, 20}, {4, 23.5f}, {0, 24}};
    shaper->pose.rotation = quat_about(AXIS_X, -PI / 2);
    shape_lathe(shaper, profile, COUNT_OF(profile), 6, TINTED | FINISH_TEXTURE(TEXTURE_STRATA));
}

static void rock_arch(Shaper *shaper)
{
    const Vec3 bends[] = {vec(0, -4, 15), vec(0, 14, 12), vec(0, 23, 6), vec(0, 24.5f, -1)};
    shaper->mirror = true;
    for (int i = 0; i < 3; i++) {
        float radius = 5.4f - (float)i;
        shape_tube(shaper, vec_lerp(bends[i], bends[i + 1], -0.12f), vec_lerp(bends[i], bends[i + 1], 1.12f), radius,
                   radius - 1, 5, TINTED | FINISH_TEXTURE(TEXTURE_STRATA));
    }
}

static void house(Shaper *shaper)
{
    shape_plate(shaper, (Point[]){{-3, -2}, {3, -2}, {3, 4.5f}, {0, 6.6f}, {-3, 4.5f}}, 5, -4, 4, TINTED);
    shape_plate(shaper, (Point[]){{0, 7.2f}, {-3.7f, 4.5f}, {0, 6.4f}, {3.7f, 4.5f}}, 4, -4.5f, 4.5f, 0xd8543a);
    for (int i = -1; i <= 1; i += 2) shape_box(shaper, vec(0, 2.6f, 1.9f * (float)i), vec(6.1f, 1.5f, 1.2f), 0x30507c);
}

static void cabin(Shaper *shaper)
{
    shape_plate(shaper, (Point[]){{-3.5f, -2}, {3.5f, -2}, {3.5f, 2.5f}, {0, 6}, {-3.5f, 2.5f}}, 5, -4, 4, 0x8a5634);
    shape_plate(shaper, (Point[]){{0, 7}, {-4.6f, 2}, {0, 5.8f}, {4.6f, 2}}, 4, -4.7f, 4.7f, TINTED);
    shape_box(shaper, above(2.2f), vec(2, 1.5f, 8.1f), 0xffd070 | FINISH_GLOW);
}

static void containers(Shaper *shaper)
{
    Colour ribs = FINISH_TEXTURE(TEXTURE_RIBS);
    shape_box(shaper, vec(0, 1, -1.35f), vec(8, 3, 2.5f), TINTED | ribs);
    shape_box(shaper, vec(1, 1, 1.35f), vec(8, 3, 2.5f), 0xf0ece0 | ribs);
}

static void crane(Shaper *shaper)
{
    shape_box(shaper, above(0), vec(17, 3, 13), 0xcfcabe);
    shape_box(shaper, vec(-3, 24, 0), vec(7, 4, 5), CHALK);
    shape_tube(shaper, vec(-11, 21, 0), vec(22, 21, 0), 1.1f, 0.8f, 4, TINTED);
    shape_tube(shaper, vec(3, 32, 0), vec(19, 21.5f, 0), 0.2f, 0.2f, 3, CHALK);
    shape_tube(shaper, vec(3, 32, 0), vec(-10, 21.5f, 0), 0.2f, 0.2f, 3, CHALK);
    shape_tube(shaper, vec(15, 21, 0), vec(15, 12, 0), 0.15f, 0.15f, 3, 0x303848);
    shape_box(shaper, vec(15, 11, 0), vec(2.6f, 2.6f, 7), 0x2c8ce0 | FINISH_TEXTURE(TEXTURE_RIBS));
    shaper->mirror = true;
    shape_tube(shaper, vec(5, 0, 4.5f), vec(3, 32, 0.4f), 0.8f, 0.5f, 4, TINTED);
    shape_tube(shaper, vec(-5, 0, 4.5f), vec(-4, 21, 1.5f), 0.8f, 0.6f, 4, TINTED);
    shape_tube(shaper, vec(-4.8f, 8, 3.4f), vec(4.5f, 10, 3.3f), 0.4f, 0.4f, 3, TINTED);
}

static void lighthouse(Shaper *shaper)
{
    spire(shaper, above(-2), 5, 9, 5.5f, 6, 0x9a968e);
    for (int i = 0; i < 4; i++) {
        float radius = 3.4f - 0.35f * (float)i;
        spire(shaper, above(3 + 4.5f * (float)i), 4.5f, radius, radius - 0.35f, 7, i % 2 ? TINTED : CHALK);
    }
    spire(shaper, above(20.2f), 1.2f, 2, 3, 7, 0x303848);
    spire(shaper, above(21.4f), 2.4f, 1.6f, 1.6f, 6, 0xfff0a0 | FINISH_GLOW);
    spire(shaper, above(23.8f), 2.2f, 2.4f, 0, 6, TINTED);
}

static void sailing_boat(Shaper *shaper)
{
    const Section hull[] = {{-4, -0.3f, 1, 0.8f, 1.2f}, {1, -0.3f, 1.1f, 0.9f, 1.5f}, {5, 0.8f, 1.4f, 0, 0}};
    shape_hull(shaper, hull, COUNT_OF(hull), 0, TINTED);
    shaper->pose.rotation = quat_about(AXIS_X, 0.12f);
    shape_plate(shaper, (Point[]){{-3.8f, 1.9f}, {0.6f, 1.7f}, {0.6f, 12}}, 3, -0.05f, 0.05f, CHALK);
    shape_plate(shaper, (Point[]){{0.9f, 1.7f}, {4.8f, 1.6f}, {0.9f, 10.5f}}, 3, -0.05f, 0.05f, TINTED);
}

static void freighter(Shaper *shaper)
{
    static const Colour cargo[] = {0xf2b01e, 0x2c8ce0, 0xe8503a, 0x2cb88c};
    const Section hull[] = {{-24, -1, 4.5f, 4, 5}, {15, -1, 4.5f, 4.5f, 5.5f}, {27, 4, 6.5f, 0, 0.4f}};
    shape_hull(shaper, hull, COUNT_OF(hull), 0, TINTED);
    shape_box(shaper, vec(-18, 9, 0), vec(7, 9, 8.5f), CHALK);
    shape_box(shaper, vec(-17.6f, 12, 0), vec(6.6f, 1, 8.8f), 0x30507c);
    spire(shaper, vec(-20, 13.5f, 0), 4, 1.5f, 1.3f, 5, 0xe8503a);
    for (int i = 0; i < 4; i++)
        shape_box(shaper, vec(-9.5f + 7.2f * (float)i, 5, 0), vec(6.8f, i % 2 ? 5 : 10, 8),
                  cargo[i] | FINISH_TEXTURE(TEXTURE_RIBS));
}

static void buoy(Shaper *shaper)
{
    spire(shaper, above(-0.3f), 0.9f, 1, 0.8f, 5, TINTED);
    spire(shaper, above(0.6f), 1, 0.55f, 0.35f, 4, CHALK);
    spire(shaper, above(1.6f), 1, 0.42f, 0, 4, TINTED);
}

static void balloon(Shaper *shaper)
{
    const Point skin[] = {{1.1f, 31}, {4.4f, 35.5f}, {5.6f, 38.5f}, {5, 41.5f}, {2.8f, 43.8f}, {0, 44.4f}};
    shape_box(shaper, above(28.6f), vec(1.5f, 1.3f, 1.5f), BARK);
    shaper->pose.rotation = quat_about(AXIS_X, -PI / 2);
    for (int i = 0; i + 1 < COUNT_OF(skin); i++) shape_lathe(shaper, skin + i, 2, 8, i % 2 ? CHALK : TINTED);
    shape_lathe(shaper, (Point[]){{0.5f, 29.2f}, {1.1f, 31}}, 2, 4, 0xffc860 | FINISH_GLOW);
}

static void lookout(Shaper *shaper)
{
    shape_box(shaper, above(21.5f), vec(6, 3.4f, 6), 0xd8b078);
    shape_box(shaper, above(22.2f), vec(6.1f, 1.1f, 6.1f), 0x30507c);
    spire(shaper, above(23.2f), 3, 5.6f, 0, 4, TINTED);
    shaper->mirror = true;
    for (int i = -1; i <= 1; i += 2) {
        float side = (float)i;
        shape_tube(shaper, vec(4 * side, -3, 4), vec(2.2f * side, 20, 2.2f), 0.45f, 0.35f, 3, BARK);
        shape_tube(shaper, vec(3.5f * side, 3, 3.5f), vec(-2.6f * side, 15, 2.6f), 0.25f, 0.25f, 3, BARK);
    }
}

static void ice_spikes(Shaper *shaper)
{
    for (int i = 0; i < 3; i++) {
        shaper->pose.rotation =
            quat_mul(quat_about(AXIS_Y, 2.2f * (float)i), quat_about(AXIS_X, 0.12f + 0.22f * (float)i));
        float height = 13 - 3.5f * (float)i;
        shape_tube(shaper, above(-2), above(height), 1.2f, 1.7f, 4, TINTED);
        shape_tube(shaper, above(height), above(height + 3), 1.7f, 0, 4, 0xe8fcff);
    }
}

static void storey(Shaper *shaper, float bottom, float top, float radius)
{
    spire(shaper, above(bottom), top - bottom, radius, radius, 4, 0x2c2c5c | FINISH_TEXTURE(TEXTURE_WINDOWS));
    Pose outer = shaper->pose;
    shaper->pose = pose_joint(outer, above(top - 0.9f), AXIS_X, -PI / 2);
    shape_lathe(shaper, (Point[]){{radius + 0.3f, 0}, {radius + 0.3f, 0.9f}}, 2, 4, NEON);
    shaper->pose = outer;
}

static void tower(Shaper *shaper)
{
    storey(shaper, -3, 38, 12);
    storey(shaper, 38, 56, 8.5f);
    spire(shaper, above(56), 14, 0.6f, 0, 3, NEON);
}

static void office(Shaper *shaper)
{
    storey(shaper, -3, 26, 12);
    shape_box(shaper, vec(-8.8f, 15, 6), vec(0.5f, 14, 2.6f), NEON);
    shape_box(shaper, above(31), vec(0.6f, 6, 13), NEON);
    shape_box(shaper, above(31), vec(0.9f, 4.6f, 11.6f), PAINT_DARK | FINISH_GLOW | FINISH_TEXTURE(TEXTURE_RIBS));
}

static void shop(Shaper *shaper)
{
    spire(shaper, above(-1), 3.4f, 5.5f, 5.5f, 4, 0x3a3870);
    shape_box(shaper, above(1.5f), vec(8, 0.45f, 8), NEON);
}

#define GREENS \
    { \
        0x2f9e50, 0x4cb84a, 0x24885a, 0x7cc444 \
    }
#define FIRS \
    { \
        0x1f7a4c, 0x2c9150, 0x17664c, 0x3f9e48 \
    }
#define BRIGHTS \
    { \
        0xe8503a, 0xf2b01e, 0x2c8ce0, 0x2cb88c \
    }
#define REDS \
    { \
        0xd85c36, 0xe0703c, 0xc84e34, 0xe8844a \
    }
#define GREYS \
    { \
        0x8c9498, 0xa0a4a0, 0x78848c, 0x949c90 \
    }
#define NEONS \
    { \
        0x3cf0b4, 0x22e4ff, 0x5c7cff, 0xffe08c \
    }

typedef struct {
    Theme theme;
    void (*shape)(Shaper *shaper);
    Habitat habitat;
    int cells;
    float chance, within, sizes[2];
    Colour paints[4];
} SceneryRecipe;

// Within a world, the largest come first, since they take their ground first.
static const SceneryRecipe recipes[] = {
    {THEME_HARBOUR, freighter, HABITAT_WATER, 1, 0.8f, 0, {0.9f, 1.2f}, {0x24406c, 0xc03c34, 0x24406c, 0x1c7c78}},
    {THEME_HARBOUR, crane, HABITAT_WATER, 3, 0.3f, 75, {0.9f, 1.2f}, {0xf0502c, 0xf2b01e, 0xf0502c, 0xf2b01e}},
    {THEME_HARBOUR, lighthouse, HABITAT_WATER, 2, 0.16f, 110, {1, 1.3f}, {0xe8402f, 0xe8402f, 0xe8402f, 0x2c6cd0}},
    {THEME_HARBOUR, house, HABITAT_LAND, 8, 0.3f, 150, {1, 1.4f}, {CHALK, 0xffe0a0, 0xffc4b0, 0xbfe4f4}},
    {THEME_HARBOUR, sailing_boat, HABITAT_WATER, 5, 0.22f, 130, {0.8f, 1.2f}, BRIGHTS},
    {THEME_HARBOUR, palm, HABITAT_LAND, 12, 0.35f, 90, {0.9f, 1.5f}, GREENS},
    {THEME_HARBOUR, containers, HABITAT_FLAT, 10, 0.4f, 35, {1, 1}, BRIGHTS},
    {THEME_HARBOUR, buoy, HABITAT_WATER, 10, 0.3f, 22, {0.9f, 1.1f}, {0xe8402f, 0x20b060, 0xe8402f, 0xf2b01e}},
    {THEME_HARBOUR, bush, HABITAT_LAND, 16, 0.3f, 30, {0.7f, 1.4f}, GREENS},
    {THEME_CANYON, rock_arch, HABITAT_LAND, 2, 0.4f, 70, {0.8f, 1.3f}, REDS},
    {THEME_CANYON, balloon, HABITAT_LAND, 2, 0.4f, 130, {0.9f, 1.5f}, BRIGHTS},
    {THEME_CANYON, hoodoo, HABITAT_LAND, 7, 0.4f, 55, {0.5f, 1.4f}, REDS},
    {THEME_CANYON, cactus, HABITAT_LAND, 14, 0.3f, 35, {0.8f, 1.15f}, GREENS},
    {THEME_CANYON, boulder, HABITAT_LAND, 16, 0.35f, 35, {0.6f, 2}, REDS},
    {THEME_FOREST, lookout, HABITAT_LAND, 2, 0.35f, 60, {1.1f, 1.4f}, BRIGHTS},
    {THEME_FOREST, cabin, HABITAT_LAND, 3, 0.25f, 50, {1, 1.2f}, {0xb8402f, 0x44586c, 0xb8402f, 0x44586c}},
    {THEME_FOREST, broadleaf, HABITAT_LAND, 8, 0.3f, 70, {1, 1.7f}, {0x6cbc3c, 0xf0a028, 0x8cc83c, 0xe0682c}},
    {THEME_FOREST, pine, HABITAT_LAND, 14, 0.7f, 60, {1.1f, 2.3f}, FIRS},
    {THEME_FOREST, pine, HABITAT_LAND, 7, 0.6f, 0, {1.6f, 2.6f}, FIRS},
    {THEME_FOREST, pine, HABITAT_LAND, 20, 0.3f, 22, {0.2f, 0.3f}, FIRS},
    {THEME_FOREST, bush, HABITAT_LAND, 16, 0.3f, 24, {0.7f, 1.5f}, GREENS},
    {THEME_FOREST, boulder, HABITAT_LAND, 10, 0.3f, 24, {0.7f, 1.6f}, GREYS},
    {THEME_PEAK, balloon, HABITAT_LAND, 2, 0.25f, 80, {0.9f, 1.4f}, BRIGHTS},
    {THEME_PEAK, ice_spikes, HABITAT_LAND, 5, 0.35f, 45, {0.8f, 1.7f}, {0x7cdcf8, 0x9ce8fc, 0x84c4fc, 0xb0b8fc}},
    {THEME_PEAK, cabin, HABITAT_LAND, 3, 0.35f, 50, {1, 1.3f}, {0xffffff, 0xffffff, 0xe8405c, 0xffffff}},
    {THEME_PEAK, snowy_pine, HABITAT_LAND, 13, 0.5f, 75, {0.9f, 1.9f}, {0x1c6864, 0x28786c, 0x185460, 0x2c6c78}},
    {THEME_PEAK, snowy_pine, HABITAT_LAND, 18, 0.3f, 22, {0.24f, 0.36f}, {0x1c6864, 0x28786c, 0x185460, 0x2c6c78}},
    {THEME_PEAK, boulder, HABITAT_LAND, 12, 0.35f, 35, {0.7f, 2}, {0x7c84a8, 0x6c7498, 0xb8e8f8, 0x8c94b4}},
    {THEME_CITY, tower, HABITAT_FLAT, 4, 0.6f, 0, {0.8f, 1.6f}, NEONS},
    {THEME_CITY, office, HABITAT_FLAT, 8, 0.6f, 80, {0.6f, 1.1f}, NEONS},
    {THEME_CITY, shop, HABITAT_FLAT, 12, 0.6f, 26, {0.7f, 1.2f}, NEONS},
};

// Those that are no taller than this can stand beside the track, and are lost from sight far off.
#define DETAIL_HEIGHT 4.0f

Scenery scenery_shape(Shaper *shaper, Theme theme)
{
    Scenery scenery = {0};
    for (int i = 0; i < COUNT_OF(recipes) && scenery.count < MAX_SPECIES; i++) {
        const SceneryRecipe *recipe = &recipes[i];
        if (recipe->theme != theme) continue;
        recipe->shape(shaper);
        Species *species = &scenery.species[scenery.count++];
        *species = (Species){.model = shape_finish(shaper),
                             .habitat = recipe->habitat,
                             .cells = recipe->cells,
                             .chance = recipe->chance,
                             .within = recipe->within,
                             .sizes = {recipe->sizes[0], recipe->sizes[1]}};
        for (int k = 0; k < COUNT_OF(species->paints); k++) species->paints[k] = recipe->paints[k];
        for (int k = 0; k < species->model.count; k++) {
            Vec3 point = species->model.vertices[k].position;
            species->height = greater(species->height, point.y);
            species->reach = greater(species->reach, vec_length(vec_flatten(point, AXIS_Y)));
        }
        species->detail = species->height * species->sizes[1] < DETAIL_HEIGHT;
    }
    return scenery;
}
