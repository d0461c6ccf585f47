// A patch of another terrain on a piece's deck, centred on the item's place.

#include "sim/item.h"

enum { MOST_REGIONS_ON_A_PIECE = 64 };

/// Covers the bulge of a bend between two stations, and a hit that lies a little off the deck.
static const float BOUNDS_MARGIN = 1; // m

typedef struct {
    char terrain[NAME_SIZE];
    float length, width; // m
    int32_t priority;
} RegionValues;

static const Field fields[] = {
    FIELD(RegionValues, terrain, FIELD_ASSET, .folder = "terrains", .required = true),
    FLOAT_FIELD(RegionValues, length, 0.5, 4000, 10, "m"),
    FLOAT_FIELD(RegionValues, width, 0.5, 1000, 4, "m"),
    FIELD(RegionValues, priority, FIELD_INT, .min = -100, .max = 100),
    {0},
};

/// A region ends where its collider does.
static void clip_to_piece(Region *region, const Track *track, const Placed *placed)
{
    int first = track_station_at(track, placed->distance);
    while (first > 0 && track->stations[first].piece > placed->piece) first--;
    int last = first;
    const Station *stations = track->stations;
    while (first > 0 && stations[first - 1].piece == placed->piece) first--;
    while (last + 1 < track->station_count && stations[last + 1].piece == placed->piece) last++;
    region->from = greater(region->from, stations[first].distance);
    region->to = lesser(region->to, stations[last].distance);
}

static Bounds section_bounds(const Region *region, const Station *station)
{
    return bounds_join(bounds_around(station_point(station, region->left, 0), BOUNDS_MARGIN),
                       bounds_around(station_point(station, region->right, 0), BOUNDS_MARGIN));
}

static void locate(Region *region, const Track *track)
{
    Station start = track_sample(track, region->from);
    Station end = track_sample(track, region->to);
    region->bounds = bounds_join(section_bounds(region, &start), section_bounds(region, &end));
    for (int i = track_station_at(track, region->from) + 1; i <= track_station_at(track, region->to); i++)
        region->bounds = bounds_join(region->bounds, section_bounds(region, &track->stations[i]));
    float middle = (region->from + region->to) / 2;
    region->middle = (TrackSpot){.station = track_station_at(track, middle), .distance = middle};
}

static bool build(Builder *builder, Placed *placed)
{
    const RegionValues *values = placed->item->values;
    Surface *surface = &builder->course->surfaces[placed->piece];
    int count = 0;
    for (const Region *other = surface->regions; other; other = other->next) count++;
    if (count == MOST_REGIONS_ON_A_PIECE)
        return BUILD_FAIL(builder, placed->item, "too many regions; a piece may have %d", MOST_REGIONS_ON_A_PIECE);

    Region *region = ARENA_NEW(builder->arena, Region, 1);
    *region = (Region){
        .from = placed->distance - values->length / 2,
        .to = placed->distance + values->length / 2,
        .left = placed->item->side - values->width / 2,
        .right = placed->item->side + values->width / 2,
        .terrain = builder_use_terrain(builder, values->terrain)->id,
        .priority = values->priority,
    };
    clip_to_piece(region, &builder->course->track, placed);
    locate(region, &builder->course->track);

    // Of two with the same priority, the later lies on top.
    Region **link = &surface->regions;
    while (*link && (*link)->priority > region->priority) link = &(*link)->next;
    region->next = *link;
    *link = region;
    return true;
}

const ItemKind item_region = {.type = {"region", fields, sizeof(RegionValues)}, .build = build};
