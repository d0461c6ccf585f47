#include "render/colour.h"

#define FINISH_BITS 0xff000000u

static uint32_t channel_byte(float channel)
{
    return (uint32_t)(clamp(channel, 0, 1) * 255 + 0.5f);
}

Colour colour_from(Vec3 channels)
{
    return channel_byte(channels.x) << 16 | channel_byte(channels.y) << 8 | channel_byte(channels.z);
}

Colour colour_mix(Colour from, Colour to, float share)
{
    return (from & FINISH_BITS) | colour_from(vec_lerp(colour_channels(from), colour_channels(to), share));
}

Colour colour_scale(Colour colour, float factor)
{
    return (colour & FINISH_BITS) | colour_from(vec_scale(colour_channels(colour), factor));
}

uint32_t colour_bytes(Colour colour, float alpha)
{
    return (colour >> 16 & 255) | (colour & 0xff00) | (colour & 255) << 16 | channel_byte(alpha) << 24;
}

Colour colour_of_racer(int index)
{
    static const Colour colours[] = {0x5ce1ff, 0xffd23c, 0xff6ad5, 0x7dff6a, 0xb48cff, 0xff9448, 0xffffff, 0x4f7dff};
    return colours[(unsigned)index % COUNT_OF(colours)];
}
