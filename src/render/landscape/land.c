#include "render/landscape/land.h"

#include "render/landscape/noise.h"

#define FOOTPRINT_STEP 6.0f // m along the track
#define INFLUENCE 220.0f    // m from the track beyond which it has no effect on the land
#define HEADROOM 0.3f       // m kept between the land and a station's fall height
#define WATER_DEPTH 1.1f    // m from the plains down to the water
// A triangle of land rises toward its highest corner, so corners a cell's diagonal further out must be low too.
#define VALLEY (STRAY_LIMIT + FOOTPRINT_STEP + 1.42f * CELL_SIZE)
#define FLOOR_ROOM 95.0f  // m from the track within which a level's floor has no island or hill
#define FLOOR_REACH 75.0f // m within which it has no boat, tree or house either
#define SEA_DEPTH 6.0f    // m

typedef struct {
    float slack; // m that the track may climb before the land follows it up
    float steep; // the slope at which the land may rise beside the valley
} Relief;

static const Relief reliefs[THEME_COUNT] = {
    [THEME_HARBOUR] = {16, 0.5f}, [THEME_CANYON] = {3, 3},   [THEME_FOREST] = {2, 0.7f},
    [THEME_PEAK] = {2, 1.1f},     [THEME_CITY] = {60, 0.5f},
};

static Footprint footprint_at(const Track *track, float distance)
{
    Station station = track_sample(track, distance);
    Footprint footprint = {.ceiling = station.fall_height};
    int last = track_station_at(track, distance + FOOTPRINT_STEP / 2) + 1;
    for (int i = track_station_at(track, distance - FOOTPRINT_STEP / 2); i <= last; i++) {
        footprint.ceiling = lesser(footprint.ceiling, track->stations[i].fall_height);
        station.width = greater(station.width, track->stations[i].width);
    }
    footprint.ceiling -= HEADROOM;
    footprint.span = vec_scale(vec_unit(vec_flatten(station.right, AXIS_Y), AXIS_Z), station.width);
    footprint.left = vec_along(vec_flatten(station.position, AXIS_Y), footprint.span, -0.5f);
    return footprint;
}

Land land_make(Arena *arena, const Course *course, uint32_t seed)
{
    const Track *track = &course->track;
    float first = track->stations[0].distance, last = track->stations[track->station_count - 1].distance;
    Land land = {.level = &course->level, .seed = seed, .floor = INFINITY};
    float depth = level_floor(&course->level);
    land.footprint_count = (int)((last - first) / FOOTPRINT_STEP) + 2;
    land.footprints = ARENA_NEW(arena, Footprint, land.footprint_count);
    land.nearby = ARENA_NEW(arena, int, land.footprint_count);
    for (int i = 0; i < land.footprint_count; i++) {
        land.footprints[i] = footprint_at(track, first + (float)i * FOOTPRINT_STEP);
        land.floor = lesser(land.floor, land.footprints[i].ceiling);
    }
    land.reach = depth > 0 ? FLOOR_REACH : STRAY_LIMIT;
    land.verge = depth > 0 ? FOOTPRINT_STEP : 0;
    land.valley = depth > 0 ? FLOOR_ROOM : VALLEY;
    land_enter(&land, (Theme)course->level.theme);
    return land;
}

void land_enter(Land *land, Theme theme)
{
    float depth = level_floor(land->level);
    bool is_flooded =
        depth > 0 && depth == land->level->sea && (depth != land->level->ground || theme == THEME_HARBOUR);
    land->theme = theme;
    land->sunk = is_flooded ? SEA_DEPTH : 0;
    if (depth > 0) land->floor = (is_flooded ? WATER_DEPTH : -HEADROOM) - depth;
    land->water = land->floor - WATER_DEPTH;
}

static float footprint_distance(const Footprint *footprint, float x, float z)
{
    float dx = x - footprint->left.x, dz = z - footprint->left.z, sx = footprint->span.x, sz = footprint->span.z;
    float share = clamp((dx * sx + dz * sz) / (sx * sx + sz * sz), 0, 1);
    dx -= sx * share;
    dz -= sz * share;
    return sqrtf(dx * dx + dz * dz);
}

void land_focus(Land *land, float x, float z, float radius)
{
    land->nearby_count = 0;
    for (int i = 0; i < land->footprint_count; i++)
        if (footprint_distance(&land->footprints[i], x, z) < radius + INFLUENCE) land->nearby[land->nearby_count++] = i;
}

static float hills(const Land *land, float x, float z, float size, uint32_t salt)
{
    return 0.72f * noise_smooth(x / size, z / size, land->seed + salt) +
           0.28f * noise_smooth(2.7f * x / size, 2.7f * z / size, land->seed + salt + 1);
}

// How deep a winding river cuts here, from 0 on its banks to 1.
static float river(const Land *land, float x, float z)
{
    return share_between(fabsf(hills(land, x, z, 260, 7) - 0.5f), 0.05f, 0.015f);
}

// Metres above the plains. `open` grows from 0 in the track's valley to 1 well away from it.
static float relief(const Land *land, float x, float z, float open)
{
    float broad = hills(land, x, z, 130, 0), rough = hills(land, x, z, 24, 3) - 0.7f;
    switch (land->theme) {
    case THEME_HARBOUR: {
        float island = broad - 0.6f + 0.1f * open;
        return island < 0 ? greater(island * 42, -7) : greater(island - 0.07f, 0) * 150 * open;
    }
    case THEME_CANYON: {
        float mesa = broad + 0.32f * open - 0.2f, bank = 1 - river(land, x, z);
        float steps = 30 * ease(share_between(mesa, 0.46f, 0.53f)) + 26 * ease(share_between(mesa, 0.68f, 0.74f));
        return lerp(-3.5f, steps + 1.4f * rough, bank);
    }
    case THEME_FOREST: return lerp(-3.5f, 1.5f * rough + 60 * open * greater(broad - 0.25f, 0), 1 - river(land, x, z));
    case THEME_PEAK: {
        float ridge = 1 - fabsf(2 * hills(land, x, z, 210, 5) - 1);
        return (1.4f + 16 * open) * rough + 105 * open * ridge * ridge * ridge - 5 * share_between(broad, 0.32f, 0.22f);
    }
    default: return -4 * share_between(river(land, x, z), 0.1f, 0.5f);
    }
}

LandSample land_sample(const Land *land, float x, float z)
{
    Relief kind = reliefs[land->theme];
    LandSample sample = {.clearance = INFLUENCE, .ceiling = INFINITY};
    float rise = 0, weights = 1e-12f;
    for (int i = 0; i < land->nearby_count; i++) {
        const Footprint *footprint = &land->footprints[land->nearby[i]];
        float distance = footprint_distance(footprint, x, z);
        if (distance >= INFLUENCE) continue;
        float beyond = greater(distance - land->valley, 0);
        // The last term lifts the ceiling out of the way by the time that the footprint is forgotten.
        float ceiling = footprint->ceiling - land->sunk;
        float allowed = ceiling + beyond * kind.steep + beyond / (INFLUENCE - distance) * 10;
        float weight = (INFLUENCE - distance) / (distance + 15);
        weight *= weight * weight * weight;
        rise += weight * greater(ceiling - kind.slack - land->floor, 0);
        weights += weight;
        sample.ceiling = lesser(sample.ceiling, allowed);
        sample.clearance = lesser(sample.clearance, distance);
    }
    float bed = land->floor + rise / weights * ease(share_between(sample.clearance, INFLUENCE, land->valley));
    float open = ease(share_between(sample.clearance, land->valley - 25, land->valley + 60));
    sample.height = lesser(bed + relief(land, x, z, open), sample.ceiling);
    return sample;
}
