#include "render/bullets/atlas.h"

/// Signed distances, negative inside.
typedef struct {
    float outline, core;
} Distances;

static float circle(float x, float y, float radius)
{
    return sqrtf(x * x + y * y) - radius;
}

static float ellipse(float x, float y, float half_length, float half_width)
{
    return circle(x / half_length, y / half_width, 1) * lesser(half_length, half_width);
}

static float rhombus(float x, float y, float half_length, float half_width)
{
    return (fabsf(x) * half_width + fabsf(y) * half_length - half_length * half_width) /
           sqrtf(half_length * half_length + half_width * half_width);
}

/// Where two circles overlap: a leaf with a point at each end.
static float leaf(float x, float y, float half_length, float half_width)
{
    float radius = (half_length * half_length + half_width * half_width) / (2 * half_width);
    return circle(x, fabsf(y) + radius - half_width, radius);
}

static float star(float x, float y, float turn)
{
    float u = x * cosine(turn) + y * sine(turn), v = y * cosine(turn) - x * sine(turn);
    return lesser(rhombus(u, v, 1.1f, 0.66f), rhombus(v, u, 1.1f, 0.66f));
}

/// A diamond with a barb on each side, so that it is not taken for a jewel.
static float barbed(float x, float y)
{
    float u = (x + y) * 0.7071f, v = (y - x) * 0.7071f;
    float points = lesser(rhombus(x, y, 1.1f, 0.46f), rhombus(y, x, 1.1f, 0.46f));
    return lesser(points, lesser(rhombus(u, v, 1.1f, 0.46f), rhombus(v, u, 1.1f, 0.46f)));
}

/// A toothed disc with a crescent that rolls round it. It has no ring, so that it is not taken for a bullseye.
static Distances halo(float x, float y, float phase)
{
    float teeth = 1;
    for (int i = 0; i < 3; i++) {
        float turn = PI / 6 * ((float)i + phase);
        teeth =
            lesser(teeth, rhombus(x * cosine(turn) + y * sine(turn), y * cosine(turn) - x * sine(turn), 1.1f, 1.1f));
    }
    float bite = circle(x - 0.26f * cosine(TAU * phase - 1), y - 0.26f * sine(TAU * phase - 1), 0.56f);
    return (Distances){teeth, greater(circle(x, y, 0.52f), -bite)};
}

static float comet(float x, float y, float phase)
{
    float along = clamp((0.45f - x) / 1.45f, 0, 1);
    float wag = 0.12f * along * sine(TAU * (phase - along));
    return circle(x - (0.45f - 1.45f * along), y - wag, 0.53f * (1 - along) + 0.03f);
}

/// `phase` runs from 0 to 1 over a picture's frames.
static Distances picture_at(BulletPicture picture, float x, float y, float phase)
{
    float beat = cosine(TAU * phase), turned = 0.25f + 0.75f * fabsf(cosine(PI * phase));
    switch (picture) {
    case PICTURE_HALO: return halo(x, y, phase);
    case PICTURE_DART: return (Distances){ellipse(x, y, 1, 0.5f), ellipse(x - 0.12f, y, 0.55f + 0.05f * beat, 0.17f)};
    case PICTURE_DIAMOND: return (Distances){barbed(x, y), circle(x, y, 0.13f + 0.04f * beat)};
    case PICTURE_STAR: return (Distances){star(x, y, phase * PI / 2), circle(x, y, 0.24f)};
    case PICTURE_PETAL: return (Distances){leaf(x, y, 1.05f, 0.58f), leaf(x, y, 0.55f + 0.05f * beat, 0.19f)};
    case PICTURE_COMET: return (Distances){comet(x, y, phase), circle(x - 0.45f, y, 0.22f)};
    case PICTURE_COIN: return (Distances){ellipse(x, y, turned, 1), rhombus(x, y, 0.3f * turned, 0.5f)};
    default: return (Distances){circle(x, y, 1), circle(x, y, 0.42f + 0.04f * beat)};
    }
}

static float cell_coordinate(int texel)
{
    return ATLAS_REACH * (2 * ((float)(texel % ATLAS_CELL) + 0.5f) / ATLAS_CELL - 1);
}

void atlas_paint(AtlasTexel texels[ATLAS_HEIGHT][ATLAS_WIDTH])
{
    for (int row = 0; row < ATLAS_HEIGHT; row++) {
        for (int column = 0; column < ATLAS_WIDTH; column++) {
            int picture = column / ATLAS_CELL, frame = row / ATLAS_CELL;
            Distances at = picture_at((BulletPicture)picture, cell_coordinate(column), cell_coordinate(row),
                                      (float)frame / PICTURE_FRAMES);
            texels[row][column] = (AtlasTexel){(uint8_t)roundf(255 * share_between(at.outline, -1, 1)),
                                               (uint8_t)roundf(255 * ease(share_between(at.core, 0.14f, -0.08f)))};
        }
    }
}
