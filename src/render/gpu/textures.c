#include "render/gpu/textures.h"

#include "render/landscape/noise.h"

static float fraction(float value)
{
    return value - floorf(value);
}

// 1 within a round spot in some of the cells of a grid, and 0 elsewhere.
static float spots(float x, float y, int cells, float share, uint32_t seed)
{
    x *= (float)cells;
    y *= (float)cells;
    int column = (int)x, row = (int)y;
    if (noise_cell(column, row, seed) > share) return 0;
    float dx = fraction(x) - lerp(0.35f, 0.65f, noise_cell(column, row, seed + 1));
    float dy = fraction(y) - lerp(0.35f, 0.65f, noise_cell(column, row, seed + 2));
    float radius = lerp(0.16f, 0.32f, noise_cell(column, row, seed + 3));
    return share_between(sqrtf(dx * dx + dy * dy), radius + 0.05f, radius - 0.05f);
}

static float blotches(float x, float y, int cells, uint32_t seed)
{
    float height =
        0.7f * noise_tiling(x, y, cells, cells, seed) + 0.3f * noise_tiling(x, y, cells * 3, cells * 3, seed);
    return share_between(height, 0.5f, 0.53f);
}

// Brightest along the borders between scattered cells, like the crests of a choppy sea.
static float crests(float x, float y)
{
    enum { CELLS = 5 };
    float bent_x = (x + 0.07f * noise_tiling(x, y, 8, 8, 3)) * CELLS;
    float bent_y = (y + 0.07f * noise_tiling(x, y, 8, 8, 4)) * CELLS;
    float nearest = 9, second = 9;
    for (int i = 0; i < 9; i++) {
        int column = (int)bent_x + i % 3 - 1, row = (int)bent_y + i / 3 - 1;
        int home_column = (column + CELLS) % CELLS, home_row = (row + CELLS) % CELLS;
        float dx = (float)column + noise_cell(home_column, home_row, 5) - bent_x;
        float dy = (float)row + noise_cell(home_column, home_row, 6) - bent_y;
        float distance = sqrtf(dx * dx + dy * dy);
        second = lesser(second, greater(nearest, distance));
        nearest = lesser(nearest, distance);
    }
    return share_between(second - nearest, 0.55f, 0) * lerp(0.55f, 1, noise_tiling(x, y, 6, 6, 7));
}

static float windows(float x, float y)
{
    enum { PANES = 8 };
    bool pane = fabsf(fraction(x * PANES) - 0.5f) < 0.32f && fabsf(fraction(y * PANES) - 0.5f) < 0.2f;
    float lit = noise_cell((int)(x * PANES / 2), (int)(y * PANES), 8) +
                0.4f * noise_cell((int)(x * PANES), (int)(y * PANES), 9);
    return !pane ? 0 : lit > 0.75f ? lit / 1.4f : 0.08f;
}

// Glowing kerbs round a block, and a dashed line down each street.
static float streets(float x, float y)
{
    float across = lesser(x, 1 - x), down = lesser(y, 1 - y), inward = lesser(across, down);
    float dashes = inward < 0.008f && fraction(8 * greater(across, down)) < 0.5f ? 0.5f : 0;
    return dashes + share_between(fabsf(inward - 0.1f), 0.014f, 0.004f) +
           0.22f * share_between(fabsf(inward - 0.1f), 0.09f, 0);
}

// Mid grey leaves a terrain's colour as it is. x runs across the track.
static float grain(Grain kind, float x, float y)
{
    switch (kind) {
    case GRAIN_SMOOTH: return 0.41f + 0.1f * noise_tiling(x, y, 64, 32, 1) + 0.09f * noise_tiling(x, y, 7, 2, 2);
    case GRAIN_STONES: return 0.47f + 0.28f * spots(x, y, 16, 0.7f, 3) - 0.25f * spots(x, y, 21, 0.6f, 9);
    case GRAIN_MUD: return 0.45f + 0.25f * noise_tiling(x, y, 14, 1, 4) - 0.25f * blotches(x, y, 3, 5);
    case GRAIN_GRASS:
        return 0.33f + 0.14f * (y < 0.5f) + 0.24f * share_between(noise_tiling(x, y, 48, 20, 6), 0.4f, 0.7f);
    case GRAIN_SNOW:
        return 0.5f - 0.1f * share_between(noise_tiling(x, y, 18, 2, 7), 0.55f, 0.65f) +
               0.2f * spots(x, y, 25, 0.2f, 8);
    case GRAIN_SAND: return 0.4f + 0.2f * fraction(y * 6 + 1.3f * noise_tiling(x, y, 4, 3, 9));
    case GRAIN_PLANKS: return fraction(y * 8) < 0.12f ? 0.1f : 0.42f + 0.2f * noise_cell(0, (int)(y * 8), 10);
    }
    return 0.5f;
}

// x and y run from -1 to 1.
static float sprite(Sprite kind, float x, float y)
{
    float radius = sqrtf(x * x + y * y), inward = share_between(radius, 1, 0);
    switch (kind) {
    case SPRITE_SOFT: return ease(inward);
    case SPRITE_DISC: return share_between(radius, 0.97f, 0.88f);
    case SPRITE_RING: return share_between(fabsf(radius - 0.86f), 0.11f, 0.07f);
    case SPRITE_STAR: return share_between(sqrtf(fabsf(x)) + sqrtf(fabsf(y)), 1.05f, 0.85f);
    case SPRITE_SQUARE: break;
    }
    return 1;
}

static float texel(Texture texture, float x, float y)
{
    if (texture >= TEXTURE_SPRITES) return sprite((Sprite)(texture - TEXTURE_SPRITES), 2 * x - 1, 2 * y - 1);
    if (texture >= TEXTURE_GRAINS) return grain((Grain)(texture - TEXTURE_GRAINS), x, y);
    switch (texture) {
    case TEXTURE_GROUND: return 0.55f * blotches(x, y, 4, 1) + 0.45f * spots(x, y, 18, 0.3f, 2);
    case TEXTURE_WATER: return crests(x, y);
    case TEXTURE_WINDOWS: return windows(x, y);
    case TEXTURE_STREETS: return streets(x, y);
    case TEXTURE_RIBS: return fraction(x * 16) < 0.4f;
    case TEXTURE_STRATA:
        return share_between(noise_tiling(x, y + 0.03f * noise_tiling(x, y, 5, 1, 1), 1, 13, 2), 0.42f, 0.55f);
    default: return 0;
    }
}

void texture_paint(Texture texture, uint8_t pixels[TEXTURE_SIZE * TEXTURE_SIZE])
{
    for (int row = 0; row < TEXTURE_SIZE; row++) {
        for (int column = 0; column < TEXTURE_SIZE; column++) {
            float value = texel(texture, ((float)column + 0.5f) / TEXTURE_SIZE, ((float)row + 0.5f) / TEXTURE_SIZE);
            pixels[row * TEXTURE_SIZE + column] = (uint8_t)(255 * clamp(value, 0, 1));
        }
    }
}
