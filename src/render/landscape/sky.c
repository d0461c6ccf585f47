#include "render/landscape/sky.h"

#include "base/random.h"
#include "render/landscape/noise.h"

#define DRIFTING FINISH_GLOW

// The sun is painted lower and further ahead than the light comes from: there it is in the picture, while the rider is
// still lit from the side.
#define SUN_BEARING 0.36f

/// A point of the sky: radians to the right of +x, and the tangent of its angle above the horizon.
typedef struct {
    float bearing, rise;
    Colour colour;
} Dab;

static Vec3 direction(float bearing, float rise)
{
    return vec(cosine(bearing), rise, sine(bearing));
}

static void paint_triangle(Shaper *shaper, Dab a, Dab b, Dab c)
{
    const Dab dabs[] = {a, b, c};
    for (int i = 0; i < 3 && shaper->count < shaper->capacity; i++) {
        Colour colour = dabs[i].colour;
        shaper->vertices[shaper->count++] =
            (Vertex){.position = direction(dabs[i].bearing, dabs[i].rise),
                     .finish = (uint8_t)(colour >> 24),
                     .colour = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour, 255}};
    }
}

static void paint_quad(Shaper *shaper, Dab a, Dab b, Dab c, Dab d)
{
    paint_triangle(shaper, a, b, c);
    paint_triangle(shaper, a, c, d);
}

static Dab air(const Scheme *scheme, float bearing, float rise)
{
    Colour colour = colour_mix(scheme->fog, scheme->sky, sqrtf(share_between(rise, 0.02f, 0.22f)));
    colour = colour_mix(colour, scheme->zenith, share_between(rise, 0.16f, 0.75f));
    float glow =
        share_between(vec_distance(direction(bearing, rise), direction(SUN_BEARING, scheme->sun_rise)), 0.6f, 0);
    glow *= glow * share_between(rise, 0.02f, 0.1f) * (scheme->night ? 0.3f : 0.7f);
    return (Dab){bearing, rise, colour_mix(colour, scheme->sun_disc, glow)};
}

static void paint_dome(Shaper *shaper, const Scheme *scheme)
{
    enum { SLICES = 32 };
    // Below these is the fog's colour, to which each frame is cleared.
    static const float rises[] = {0.02f, 0.06f, 0.13f, 0.22f, 0.34f, 0.5f, 0.75f, 1000};
    for (int slice = 0; slice < SLICES; slice++) {
        float left = TAU * (float)slice / SLICES, right = TAU * (float)((slice + 1) % SLICES) / SLICES;
        for (int i = 0; i + 1 < COUNT_OF(rises); i++)
            paint_quad(shaper, air(scheme, left, rises[i]), air(scheme, right, rises[i]),
                       air(scheme, right, rises[i + 1]), air(scheme, left, rises[i + 1]));
    }
}

// A whole disc, or with half a turn a dome, that shades from the centre's colour at its base to `top`.
static void paint_fan(Shaper *shaper, Dab centre, Point radii, float turn, int steps, Colour top)
{
    Dab last = {centre.bearing + radii.x, centre.rise, centre.colour};
    for (int i = 1; i <= steps; i++) {
        float angle = turn * (float)i / (float)steps;
        Dab next = {centre.bearing + radii.x * cosine(angle), centre.rise + radii.y * sine(angle),
                    colour_mix(centre.colour, top, clamp(1.5f * sine(angle), 0, 1))};
        paint_triangle(shaper, centre, last, next);
        last = next;
    }
}

static void paint_sun(Shaper *shaper, const Scheme *scheme)
{
    float radius = scheme->night ? 0.09f : 0.009f / scheme->sun_rise;
    paint_fan(shaper, (Dab){SUN_BEARING, scheme->sun_rise, scheme->sun_disc}, (Point){radius, radius}, TAU, 28,
              COLOUR_WHITE);
}

static void paint_stars(Shaper *shaper, Random *random)
{
    for (int i = 0; i < 220; i++) {
        Dab star = {.bearing = random_between(random, 0, TAU)};
        star.rise = 0.15f + 1.3f * random_unit(random) * (float)i / 220;
        star.colour = colour_scale(0xe0e4ff, random_between(random, 0.5f, 1));
        paint_fan(shaper, star, (Point){0.003f, 0.003f}, TAU, 3, star.colour);
    }
}

static void paint_clouds(Shaper *shaper, const Scheme *scheme, Random *random)
{
    enum { CLOUDS = 17, PUFFS = 5 };
    for (int cloud = 0; cloud < CLOUDS; cloud++) {
        float bearing = TAU * ((float)cloud + random_unit(random)) / CLOUDS;
        float rise = 0.1f + 0.085f * (float)(cloud * 3 % 5) + random_between(random, 0, 0.04f);
        float size = random_between(random, 0.03f, 0.045f) + 0.07f * rise;
        for (int puff = 0; puff < PUFFS; puff++) {
            float offset = (float)puff - (PUFFS - 1) / 2.0f;
            float height = size * (1.1f - 0.36f * fabsf(offset)) * random_between(random, 0.7f, 1.2f);
            Dab base = {bearing + offset * size * 0.85f, rise, scheme->cloud_shade | DRIFTING};
            paint_fan(shaper, base, (Point){size * 0.95f, height}, PI, 7, scheme->cloud);
        }
    }
}

// From 0 to 1, at a share of the way round the horizon.
static float skyline_height(Theme theme, float share, uint32_t layer)
{
    float broad = noise_tiling(share, 0, 19, 1, layer), fine = noise_tiling(share, 0, 67, 1, layer + 9);
    switch (theme) {
    case THEME_HARBOUR: return greater(0.8f * broad + 0.15f * fine - 0.25f, 0);
    case THEME_CANYON: return 0.2f + 0.55f * share_between(0.6f * broad + 0.4f * fine, 0.5f, 0.55f) + 0.1f * broad;
    default: return 0.3f + 0.6f * broad + 0.15f * fine;
    }
}

static void paint_ridge(Shaper *shaper, const Scheme *scheme, uint32_t layer, float tallest, Colour colour)
{
    enum { STEPS = 120 };
    for (int i = 0; i < STEPS; i++) {
        Dab top[2], foot[2];
        for (int side = 0; side < 2; side++) {
            float share = (float)((i + side) % STEPS) / STEPS,
                  height = skyline_height(scheme->theme, share, scheme->seed + layer);
            top[side] = (Dab){TAU * share, 0.005f + tallest * height,
                              colour_mix(scheme->fog, colour, lesser(0.35f + height, 1))};
            foot[side] = (Dab){TAU * share, 0.005f, scheme->fog};
        }
        paint_quad(shaper, foot[0], foot[1], top[1], top[0]);
    }
}

// Each has a lit face and a shaded one, either side of a crooked spine, and snow down to a jagged line.
static void paint_peaks(Shaper *shaper, const Scheme *scheme, Random *random, float tallest, Colour rock)
{
    enum { PEAKS = 23 };
    for (int i = 0; i < PEAKS; i++) {
        float bearing = TAU * ((float)(i * 7 % PEAKS) + random_unit(random)) / PEAKS;
        float rise = tallest * random_between(random, 0.7f, 1.5f), spine = rise * random_between(random, -0.25f, 0.25f);
        for (int side = -1; side <= 1; side += 2) {
            Colour snow = side > 0 ? scheme->cloud : scheme->cloud_shade,
                   face = colour_mix(rock, scheme->fog, side > 0 ? 0.25f : 0);
            float width = (float)side * rise * random_between(random, 1.3f, 1.9f);
            Dab summit = {bearing, rise, snow}, shoulder = {bearing + 0.4f * width, 0.6f * rise, snow};
            Dab notch = {bearing + 0.15f * width + spine, 0.68f * rise, snow},
                tongue = {bearing + spine, 0.52f * rise, snow};
            paint_triangle(shaper, (Dab){bearing, rise, face}, (Dab){bearing + width, 0.005f, scheme->fog},
                           (Dab){bearing + 2 * spine, 0.005f, scheme->fog});
            paint_quad(shaper, summit, shoulder, notch, tongue);
        }
    }
}

static void paint_towers(Shaper *shaper, const Scheme *scheme, Random *random, float tallest, Colour colour)
{
    enum { TOWERS = 110 };
    for (int i = 0; i < TOWERS; i++) {
        float left = TAU * (float)i / TOWERS, right = left + random_between(random, 0.03f, 0.06f);
        float rise = tallest * random_between(random, 0.3f, 1);
        paint_quad(shaper, (Dab){left, 0.005f, scheme->fog}, (Dab){right, 0.005f, scheme->fog},
                   (Dab){right, rise, colour}, (Dab){left, rise, colour});
    }
}

Model sky_shape(Shaper *shaper, const Scheme *scheme)
{
    Random random = {scheme->seed};
    paint_dome(shaper, scheme);
    if (scheme->night) paint_stars(shaper, &random);
    paint_sun(shaper, scheme);
    paint_clouds(shaper, scheme, &random);
    for (uint32_t layer = 0; layer < 2; layer++) {
        float tallest = layer == 0 ? 0.17f : 0.1f;
        Colour colour = colour_mix(scheme->skyline, scheme->fog, layer == 0 ? 0.35f : 0);
        if (scheme->theme == THEME_CITY)
            paint_towers(shaper, scheme, &random, 1.2f * tallest, colour);
        else if (scheme->theme == THEME_PEAK)
            paint_peaks(shaper, scheme, &random, tallest, colour);
        else
            paint_ridge(shaper, scheme, layer, tallest, colour);
    }
    return shape_finish(shaper);
}
