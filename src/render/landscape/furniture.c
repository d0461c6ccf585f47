#include "render/landscape/furniture.h"
#include "base/random.h"

#define BAY 12.0f // m between supports; flags and signs keep to the same beat
#define CHALK 0xf7f3eau

static bool is_clear(const Site *site, Vec3 from, Vec3 direction, float length, float radius)
{
    // In stages, so that the nearest thing in the way spares a search of all that lies beyond it.
    for (float done = 0; done < length;) {
        float stage = lesser(4 + done, length - done);
        Sweep sweep = {.origin = vec_along(from, direction, done),
                       .direction = direction,
                       .length = stage,
                       .radius = radius,
                       .mask = LAYER_WORLD};
        Hit hit;
        if (mesh_cast(&site->course->mesh, &sweep, &hit)) return false;
        done += 4 + done;
    }
    return true;
}

static void shape_support(const Site *site, const Station *station)
{
    // Over the top of a loop there is nothing to stand a beam on.
    if (station->up.y < -0.2f) return;
    float half = station->width / 2, under = -DECK_THICKNESS - 0.32f;
    shape_tube(site->shaper, station_point(station, -half - 1.6f, under), station_point(station, half + 1.6f, under),
               0.45f, 0.45f, 4, site->scheme->support);
    for (int side = -1; side <= 1; side += 2) {
        Vec3 top = station_point(station, (float)side * (half + 0.3f), under - 0.2f),
             foot = vec(top.x, site->ground, top.z);
        // No pillar may stand on another stretch of track.
        if (is_clear(site, vec_along(top, AXIS_Y, -1), vec(0, -1, 0), top.y - foot.y, 0.3f))
            shape_tube(site->shaper, top, foot, 0.42f, 0.6f, 4, site->scheme->support);
    }
}

/// For a deck that no straight beam would fit under.
static void shape_pillars(const Site *site, const Station *station)
{
    for (int hand = -1; hand <= 1; hand += 2) {
        Vec3 top = station_point(station, (float)hand * (station->flags & STRETCH_FORK ? station->width / 4 : 2),
                                 -DECK_THICKNESS - 0.3f);
        if (station->up.y > 0.05f &&
            is_clear(site, vec_along(top, AXIS_Y, -1), vec(0, -1, 0), top.y - site->ground, 0.3f))
            shape_tube(site->shaper, top, vec(top.x, site->ground, top.z), 0.5f, 0.8f, 4, site->scheme->support);
    }
}

// Each of these stands on the shaper's pose, whose z points away from the track once multiplied by `side`.
static void shape_flag(const Site *site, float side, bool alternate)
{
    Shaper *shaper = site->shaper;
    Colour cloth = alternate ? site->scheme->trim : COLOUR_ACCENT;
    shape_tube(shaper, vec(0, -0.8f, 0), vec(0, 5, 0), 0.09f, 0.06f, 3, CHALK);
    Vec3 sail[] = {vec(0, 1.6f, 0), vec(-0.6f, 2.1f, side * 0.7f), vec(-0.75f, 4.5f, side * 0.85f), vec(0, 5, 0)};
    shape_quad(shaper, sail[0], sail[1], sail[2], sail[3], cloth | FINISH_GLOW);
    shape_quad(shaper, sail[3], sail[2], sail[1], sail[0], cloth | FINISH_GLOW);
}

static void shape_lamp(const Site *site, float side, bool alternate)
{
    Colour light = (alternate ? site->scheme->trim : 0xff3ca0) | FINISH_GLOW;
    shape_tube(site->shaper, vec(0, -0.8f, 0), vec(0, 2, side * 0.5f), 0.16f, 0.12f, 3, site->scheme->support);
    shape_tube(site->shaper, vec(0, 2, side * 0.5f), vec(0, 6, side * 0.1f), 0.13f, 0.13f, 3, light);
}

static void shape_bend_sign(const Site *site, float side)
{
    Shaper *shaper = site->shaper;
    shape_tube(shaper, vec(0.1f, -0.8f, 0), vec(0.1f, 1.4f, 0), 0.1f, 0.1f, 3, CHALK);
    shape_box(shaper, vec(0, 2, side * 0.3f), vec(0.12f, 1.5f, 1.7f), COLOUR_INK);
    for (int i = 0; i < 2; i++) {
        float half = i == 0 ? -1 : 1;
        Vec3 tip = vec(-0.1f, 2, side * -0.35f), tail = vec(-0.1f, 2 + half * 0.58f, side * 0.35f),
             width = vec(0, 0, side * 0.55f);
        Vec3 first = half * side > 0 ? tip : tail, second = half * side > 0 ? tail : tip;
        shape_quad(shaper, first, vec_add(first, width), vec_add(second, width), second, COLOUR_ACCENT | FINISH_GLOW);
    }
}

/// Low things under the near edge, which pass in front of the runner's camera and give its picture depth.
static void shape_foreground(const Site *site, const Station *station, int bay)
{
    static const Colour leaves[THEME_COUNT] = {0x3ca848, 0x8c3c24, 0x24885a, 0xe4f0ff, 0x30346c};
    for (int i = 0; i < 4; i++) {
        Random random = {random_mix((uint32_t)(4 * bay + i))};
        float along = random_between(&random, 0, BAY), size = random_between(&random, 0.7f, 1.3f);
        Vec3 top = vec_along(station_point(station, station->width / 2 + 2.5f, -1.2f - size), station->forward, along);
        Colour colour = colour_scale(leaves[site->scheme->theme], 0.6f + 0.3f * size);
        shape_ball(site->shaper, top, vec(1.3f * size, size, size), 6, colour);
        shape_tube(site->shaper, top, vec(top.x, site->ground, top.z), 0.8f * size, 1.6f, 4,
                   colour_scale(colour, 0.7f));
    }
}

static void shape_bay(const Site *site, int bay)
{
    Station station = track_sample(&site->course->track, (float)bay * BAY);
    if (!station_has_deck(&station)) return;
    if (station.flags & STRETCH_SHAPED) {
        shape_pillars(site, &station);
        return;
    }
    shape_support(site, &station);
    if (station.flags & STRETCH_LOOP) return;

    bool bend = fabsf(station.curvature) > 1 / 130.0f;
    // The runner's camera looks from the right.
    bool left_only = site->course->vehicles_used & 1u << VEHICLE_RUNNER;
    if (site->course->vehicles_used == 1u << VEHICLE_RUNNER) shape_foreground(site, &station, bay);
    float side = bend ? (station.curvature > 0 ? -1 : 1) : (bay % 2 ? -1 : 1);
    Vec3 foot = station_point(&station, side * (station.width / 2 + 1.4f), 0);
    if ((left_only && side > 0) || !is_clear(site, vec_along(foot, AXIS_Y, 2), AXIS_Y, 5, 0.6f)) return;
    site->shaper->pose = (Pose){foot, quat_facing(vec_unit(vec_flatten(station.forward, AXIS_Y), AXIS_X), AXIS_Y)};
    if (bend)
        shape_bend_sign(site, side);
    else
        (site->scheme->night ? shape_lamp : shape_flag)(site, side, bay / 2 % 2 == 0);
    site->shaper->pose = pose_at(vec(0, 0, 0));
}

void furniture_shape(const Site *site, float from, float to)
{
    for (int bay = (int)ceilf(from / BAY); (float)bay * BAY < to; bay++) shape_bay(site, bay);
}
