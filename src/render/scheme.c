#include "render/scheme.h"

// No sky or landscape is pink, since bullets are.
static const Scheme schemes[THEME_COUNT] = {
    [THEME_HARBOUR] = {.sun = {{-0.15f, 0.68f, 0.72f}},
                       .sunlight = {{0.58f, 0.50f, 0.34f}},
                       .sky_light = {{0.58f, 0.66f, 0.82f}},
                       .ground_light = {{0.50f, 0.56f, 0.66f}},
                       .zenith = 0x1c74e0,
                       .sky = 0x62c0f8,
                       .fog = 0xdff0f2,
                       .sun_disc = 0xfff6d0,
                       .cloud = 0xffffff,
                       .cloud_shade = 0xc4dcf6,
                       .skyline = 0x5d9fd0,
                       .shore = 0xf6dfa4,
                       .ground = 0x86cf52,
                       .meadow = 0x55b04e,
                       .cliff = 0xc9b79c,
                       .summit = 0x4a9e58,
                       .shallows = 0x3fe0d0,
                       .deeps = 0x0c8fd0,
                       .slab = 0xe9e4da,
                       .support = 0xe8503a,
                       .rail = 0x2f7fd8,
                       .trim = 0xf0402f},
    [THEME_CANYON] = {.sun = {{-0.25f, 0.56f, 0.79f}},
                      .sunlight = {{0.66f, 0.52f, 0.30f}},
                      .sky_light = {{0.58f, 0.55f, 0.72f}},
                      .ground_light = {{0.62f, 0.46f, 0.50f}},
                      .zenith = 0x1d7fb8,
                      .sky = 0x7fd0d0,
                      .fog = 0xffd7a0,
                      .sun_disc = 0xfffbe0,
                      .cloud = 0xfff3dc,
                      .cloud_shade = 0xffc4a0,
                      .skyline = 0xd0705c,
                      .shore = 0xf5cf8e,
                      .ground = 0xeeaa62,
                      .meadow = 0xe3904e,
                      .cliff = 0xd85c36,
                      .summit = 0xe88c50,
                      .shallows = 0x5fe0c0,
                      .deeps = 0x18a8b0,
                      .slab = 0xf2dfc0,
                      .support = 0x7a4a34,
                      .rail = 0x1aa0a8,
                      .trim = 0x10b5b0},
    [THEME_FOREST] = {.sun = {{-0.2f, 0.72f, 0.66f}},
                      .sunlight = {{0.50f, 0.47f, 0.28f}},
                      .sky_light = {{0.54f, 0.67f, 0.74f}},
                      .ground_light = {{0.40f, 0.52f, 0.52f}},
                      .zenith = 0x2a6880,
                      .sky = 0x74b4b0,
                      .fog = 0xc6e2cc,
                      .sun_disc = 0xf8fbd8,
                      .cloud = 0xe2f0e2,
                      .cloud_shade = 0x98bfbc,
                      .skyline = 0x2f7674,
                      .shore = 0xa89c6c,
                      .ground = 0x62b040,
                      .meadow = 0x3c9444,
                      .cliff = 0x7c8a84,
                      .summit = 0x2e7c4c,
                      .shallows = 0x58c0a0,
                      .deeps = 0x1c7080,
                      .slab = 0xb98a58,
                      .support = 0x7a5234,
                      .rail = 0x9a6a3c,
                      .trim = 0xff9a1a},
    [THEME_PEAK] = {.sun = {{-0.2f, 0.55f, 0.81f}},
                    .sunlight = {{0.50f, 0.38f, 0.16f}},
                    .sky_light = {{0.62f, 0.72f, 0.92f}},
                    .ground_light = {{0.58f, 0.64f, 0.84f}},
                    .zenith = 0x2348c0,
                    .sky = 0x70a4f4,
                    .fog = 0xf0e0f0,
                    .sun_disc = 0xfffaf0,
                    .cloud = 0xffffff,
                    .cloud_shade = 0xd0cdf4,
                    .skyline = 0x6a80cc,
                    .shore = 0xd8ecfa,
                    .ground = 0xf8fbff,
                    .meadow = 0xe8f0fc,
                    .cliff = 0x6c7498,
                    .summit = 0xffffff,
                    .shallows = 0xa8ecf4,
                    .deeps = 0x4cb4e4,
                    .slab = 0x46548c,
                    .support = 0x39446e,
                    .rail = 0xe83c60,
                    .trim = 0xf5325c},
    [THEME_CITY] = {.night = true,
                    .sun = {{-0.3f, 0.7f, 0.65f}},
                    .sunlight = {{0.30f, 0.34f, 0.44f}},
                    .sky_light = {{0.42f, 0.46f, 0.66f}},
                    .ground_light = {{0.36f, 0.42f, 0.60f}},
                    .zenith = 0x04081e,
                    .sky = 0x0c1c4e,
                    .fog = 0x14587a,
                    .sun_disc = 0xdcf4ff,
                    .cloud = 0x1a2c64,
                    .cloud_shade = 0x1c4c7c,
                    .skyline = 0x0a1840,
                    .shore = 0x344066,
                    .ground = 0x2c3c70,
                    .meadow = 0x1e284a,
                    .cliff = 0x283660,
                    .summit = 0x222e52,
                    .shallows = 0x1c4c98,
                    .deeps = 0x0c2058,
                    .slab = 0x9aa8ff,
                    .support = 0x44447e,
                    .rail = 0x3c3c84,
                    .trim = 0x22e4ff},
};

/// The light of another hour, which is mixed into a world's own.
typedef struct {
    float sun_height; // the y of the way to the sun, before that is made a unit
    Vec3 sunlight, sky_light, ground_light;
    Colour zenith, sky, fog, sun_disc, cloud, cloud_shade, skyline;
} Daylight;

static const Daylight hours[HOUR_COUNT] = {
    [HOUR_DAWN] = {0.45f,
                   {{0.62f, 0.46f, 0.32f}},
                   {{0.60f, 0.60f, 0.84f}},
                   {{0.54f, 0.50f, 0.70f}},
                   0x3c5cd0,
                   0xa4b8ec,
                   0xffd8c8,
                   0xfff4d8,
                   0xffe8dc,
                   0xd0b8cc,
                   0x7884c0},
    [HOUR_DUSK] = {0.36f,
                   {{0.80f, 0.54f, 0.20f}},
                   {{0.48f, 0.50f, 0.70f}},
                   {{0.46f, 0.42f, 0.56f}},
                   0x1c2c70,
                   0x6878c4,
                   0xffbc74,
                   0xffe890,
                   0xffd8a0,
                   0x8880a8,
                   0x484c88},
};

/// Under the trees, dusk is already night.
static const Daylight moonlight = {0.55f,
                                   {{0.30f, 0.36f, 0.42f}},
                                   {{0.36f, 0.44f, 0.64f}},
                                   {{0.22f, 0.34f, 0.42f}},
                                   0x040820,
                                   0x0c1c4c,
                                   0x1c4468,
                                   0xf4f8dc,
                                   0x24406c,
                                   0x162a54,
                                   0x0c2040};

static void pass_to_hour(Scheme *scheme, const Daylight *hour, float share)
{
    scheme->sun.y = hour->sun_height;
    scheme->sun_rise *= hour->sun_height * 1.6f;
    scheme->sunlight = vec_lerp(scheme->sunlight, hour->sunlight, share);
    scheme->sky_light = vec_lerp(scheme->sky_light, hour->sky_light, share);
    scheme->ground_light = vec_lerp(scheme->ground_light, hour->ground_light, share);
    scheme->zenith = colour_mix(scheme->zenith, hour->zenith, share);
    scheme->sky = colour_mix(scheme->sky, hour->sky, share);
    scheme->fog = colour_mix(scheme->fog, hour->fog, share);
    scheme->sun_disc = hour->sun_disc;
    scheme->cloud = colour_mix(scheme->cloud, hour->cloud, share);
    scheme->cloud_shade = colour_mix(scheme->cloud_shade, hour->cloud_shade, share);
    scheme->skyline = colour_mix(scheme->skyline, hour->skyline, share);
    // Water is not lit: it takes its colour from the sky.
    scheme->shallows = colour_mix(scheme->shallows, hour->skyline, 0.35f * share);
    scheme->deeps = colour_mix(scheme->deeps, hour->zenith, 0.6f * share);
}

// Cloud takes the colour out of the sky and the edge off the sun.
static void overcast(Scheme *scheme, float share)
{
    Colour grey = colour_scale(colour_mix(scheme->fog, scheme->sky, 0.4f), 0.85f);
    scheme->zenith = colour_mix(scheme->zenith, colour_scale(grey, 0.55f), share);
    scheme->sky = colour_mix(scheme->sky, colour_scale(grey, 0.85f), share);
    scheme->fog = colour_mix(scheme->fog, grey, share / 2);
    scheme->cloud = colour_mix(scheme->cloud, grey, share);
    scheme->cloud_shade = colour_mix(scheme->cloud_shade, colour_scale(grey, 0.75f), share);
    scheme->sunlight = vec_scale(scheme->sunlight, 1 - share / 2);
}

Scheme scheme_for(const Level *level, Theme theme)
{
    Scheme scheme = schemes[theme];
    scheme.theme = theme;
    scheme.wet = level->weather == WEATHER_RAIN ? 1 : scheme.night ? 0.5f : 0;
    scheme.seed = 7919 * (uint32_t)level->scenery + (uint32_t)level->theme;
    scheme.sun_rise = 0.2f;
    if (theme == THEME_FOREST && level->hour == HOUR_DUSK) {
        pass_to_hour(&scheme, &moonlight, 1);
        scheme.night = true;
    } else if (level->hour != HOUR_USUAL) {
        pass_to_hour(&scheme, &hours[level->hour], scheme.night ? 0.3f : 0.88f);
        // A warm horizon would only turn the night's haze grey.
        if (scheme.night) scheme.fog = colour_mix(schemes[theme].fog, hours[level->hour].sky, 0.3f);
    }
    scheme.sun = vec_unit(scheme.sun, AXIS_Y);
    if (level->weather != WEATHER_DRY && !scheme.night) overcast(&scheme, level->weather == WEATHER_RAIN ? 0.6f : 0.3f);
    return scheme;
}

Scheme scheme_darkened(Scheme scheme, float gloom)
{
    scheme.gloom = gloom;
    scheme.sky = colour_mix(scheme.sky, 0x232a4c, gloom);
    scheme.fog = colour_mix(scheme.fog, 0x46507c, gloom);
    scheme.sunlight = vec_scale(scheme.sunlight, 1 - 0.7f * gloom);
    scheme.sky_light = vec_scale(scheme.sky_light, 1 - 0.25f * gloom);
    return scheme;
}
