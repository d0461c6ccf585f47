#include "render/landscape/noise.h"

#include "base/random.h"

enum { ENDLESS = 1 << 20 };

float noise_cell(int x, int y, uint32_t seed)
{
    return (float)(random_mix((uint32_t)x * 0x9e3779b1u + (uint32_t)y * 0x85ebca77u + seed * 0xc2b2ae3du) >> 8) /
           16777216.0f;
}

static float periodic(float x, float y, int across, int down, uint32_t seed)
{
    float left = floorf(x), top = floorf(y), share = ease(x - left);
    int x0 = ((int)left % across + across) % across, x1 = (x0 + 1) % across;
    int y0 = ((int)top % down + down) % down, y1 = (y0 + 1) % down;
    return lerp(lerp(noise_cell(x0, y0, seed), noise_cell(x1, y0, seed), share),
                lerp(noise_cell(x0, y1, seed), noise_cell(x1, y1, seed), share), ease(y - top));
}

float noise_smooth(float x, float y, uint32_t seed)
{
    return periodic(x, y, ENDLESS, ENDLESS, seed);
}

float noise_tiling(float x, float y, int across, int down, uint32_t seed)
{
    return periodic(x * (float)across, y * (float)down, across, down, seed);
}
