#include "render/landscape/furniture.h"
#include "base/random.h"

bool furniture_has_room(const Course *course, Vec3 from, Vec3 direction, float length, float radius)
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
        if (mesh_cast(&course->mesh, &sweep, &hit)) return false;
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
        if (furniture_has_room(site->course, vec_along(top, AXIS_Y, -1), vec(0, -1, 0), top.y - foot.y, 0.3f))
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
            furniture_has_room(site->course, vec_along(top, AXIS_Y, -1), vec(0, -1, 0), top.y - site->ground, 0.3f))
            shape_tube(site->shaper, top, vec(top.x, site->ground, top.z), 0.5f, 0.8f, 4, site->scheme->support);
    }
}

/// Low things under the near edge, which pass in front of the runner's camera and give its picture depth.
static void shape_foreground(const Site *site, const Station *station, int bay)
{
    static const Colour leaves[THEME_COUNT] = {0x3ca848, 0x8c3c24, 0x24885a, 0xe4f0ff, 0x30346c};
    for (int i = 0; i < 4; i++) {
        Random random = {random_mix((uint32_t)(4 * bay + i))};
        float along = random_between(&random, 0, FURNITURE_BAY), size = random_between(&random, 0.7f, 1.3f);
        Vec3 top = vec_along(station_point(station, station->width / 2 + 2.5f, -1.2f - size), station->forward, along);
        Colour colour = colour_scale(leaves[site->scheme->theme], 0.6f + 0.3f * size);
        shape_ball(site->shaper, top, vec(1.3f * size, size, size), 6, colour);
        shape_tube(site->shaper, top, vec(top.x, site->ground, top.z), 0.8f * size, 1.6f, 4,
                   colour_scale(colour, 0.7f));
    }
}

static void shape_bay(const Site *site, int bay)
{
    Station station = track_sample(&site->course->track, (float)bay * FURNITURE_BAY);
    if (!station_has_deck(&station)) return;
    if (station.flags & STRETCH_SHAPED) {
        shape_pillars(site, &station);
        return;
    }
    shape_support(site, &station);
    if (!(station.flags & STRETCH_LOOP) && site->course->vehicles_used == 1u << VEHICLE_RUNNER)
        shape_foreground(site, &station, bay);
}

void furniture_shape(const Site *site, float from, float to)
{
    for (int bay = (int)ceilf(from / FURNITURE_BAY); (float)bay * FURNITURE_BAY < to; bay++) shape_bay(site, bay);
}
