// Each stretch of the deck is cut along and across at every border, and half a blend either side of it. A tile takes
// its pattern from its middle, and each corner its colour from the terrains around that corner.

#include "render/landscape/regions.h"

static const float LIFT = 0.012f;       // m
static const float BLEND_ALONG = 1.5f;  // m either side of a border that crosses the track
static const float BLEND_ACROSS = 0.5f; // m either side of one that runs along it
static const float EDGE_STRIPE = 0.45f; // m of the deck's edges that stay in sight
static const float THINNEST = 0.01f;    // m

typedef struct {
    const Course *course;
    int station, piece;
    void (*add)(void *context, const RegionTile *tile);
    void *context;
} Tiler;

static const Terrain *terrain_at(const Course *course, float distance, float side)
{
    const Station *station = &course->track.stations[track_station_at(&course->track, distance)];
    return surface_terrain_at(course, station->piece, distance, side);
}

static Vec3 blended_colour(const Course *course, float distance, float side)
{
    Vec3 sum = vec(0, 0, 0);
    for (int i = 0; i < 4; i++) {
        float along = distance + (i & 1 ? 0.5f : -0.5f) * BLEND_ALONG;
        float across = side + (i & 2 ? 0.5f : -0.5f) * BLEND_ACROSS;
        sum = vec_along(sum, terrain_at(course, along, across)->colour, 0.25f);
    }
    return sum;
}

/// Brings `next` in to the first of a border's three cuts that lies past `from`.
static float cut_at(float next, float from, float border, float blend)
{
    for (int i = -1; i <= 1; i++) {
        float cut = border + (float)i * blend;
        if (cut > from + THINNEST) next = lesser(next, cut);
    }
    return next;
}

static float half_width(const Station *station)
{
    return greater(station->width / 2 - EDGE_STRIPE, 0);
}

static void add_tile(const Tiler *tiler, const Station ends[2], float left, float right)
{
    const Course *course = tiler->course;
    const Terrain *deck = course->library->terrains[course->surfaces[tiler->piece].terrain];
    RegionTile tile = {.station = tiler->station};
    tile.terrain =
        surface_terrain_at(course, tiler->piece, (ends[0].distance + ends[1].distance) / 2, (left + right) / 2);
    bool plain = tile.terrain == deck;
    for (int i = 0; i < 4; i++) {
        const Station *end = &ends[i / 2];
        tile.distance[i] = end->distance;
        tile.side[i] = clamp(i == 0 || i == 3 ? left : right, -half_width(end), half_width(end));
        tile.corners[i] = station_point(end, tile.side[i], LIFT);
        tile.colours[i] = blended_colour(course, end->distance, tile.side[i]);
        plain &= vec_distance(tile.colours[i], deck->colour) < 0.01f;
    }
    if (!plain) tiler->add(tiler->context, &tile);
}

static void tile_row(const Tiler *tiler, const Station ends[2])
{
    float edge = greater(half_width(&ends[0]), half_width(&ends[1]));
    for (float left = -edge; left < edge - THINNEST;) {
        float right = edge;
        for (const Region *region = tiler->course->surfaces[tiler->piece].regions; region; region = region->next) {
            if (region->to + BLEND_ALONG < ends[0].distance || region->from - BLEND_ALONG > ends[1].distance) continue;
            right = cut_at(cut_at(right, left, region->left, BLEND_ACROSS), left, region->right, BLEND_ACROSS);
        }
        add_tile(tiler, ends, left, right);
        left = right;
    }
}

static Station section_at(const Tiler *tiler, float distance)
{
    return track_sample_spot(&tiler->course->track, (TrackSpot){.station = tiler->station, .distance = distance});
}

void regions_tile(const Course *course, void (*add)(void *context, const RegionTile *tile), void *context)
{
    const Track *track = &course->track;
    Tiler tiler = {course, 0, -1, add, context};
    float piece_start = 0, piece_end = 0;
    for (; tiler.station + 1 < track->station_count; tiler.station++) {
        const Station *station = &track->stations[tiler.station];
        if (station->piece != tiler.piece) {
            tiler.piece = station->piece;
            piece_start = station->distance;
            for (int i = tiler.station; i < track->station_count && track->stations[i].piece == tiler.piece; i++)
                piece_end = track->stations[i].distance;
        }
        if (!station_has_deck(station)) continue;
        for (float from = station->distance; from < station[1].distance - THINNEST;) {
            float to =
                cut_at(cut_at(station[1].distance, from, piece_start, BLEND_ALONG), from, piece_end, BLEND_ALONG);
            for (const Region *region = course->surfaces[tiler.piece].regions; region; region = region->next)
                to = cut_at(cut_at(to, from, region->from, BLEND_ALONG), from, region->to, BLEND_ALONG);
            tile_row(&tiler, (Station[]){section_at(&tiler, from), section_at(&tiler, to)});
            from = to;
        }
    }
}
