// A patch of another terrain on a piece's deck, centred on the item's place.

#include "sim/course/item.h"

enum { MOST_REGIONS_ON_A_PIECE = 64, STATIONS_IN_A_PART = 12 };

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

static void divide(Region *region, const Track *track, Arena *arena)
{
    int first = track_station_at(track, region->from);
    int last = track_station_at(track, region->to);
    region->part_count = (last - first) / STATIONS_IN_A_PART + 1;
    RegionPart *parts = ARENA_NEW(arena, RegionPart, region->part_count);
    for (int i = 0; i < region->part_count; i++) {
        int from = first + i * STATIONS_IN_A_PART;
        int to = min_int(from + STATIONS_IN_A_PART, last + 1);
        parts[i].middle.station = (from + to) / 2;
        parts[i].bounds = section_bounds(region, &track->stations[to]);
        for (int j = from; j < to; j++)
            parts[i].bounds = bounds_join(parts[i].bounds, section_bounds(region, &track->stations[j]));
    }
    region->parts = parts;
}

static bool build(Builder *builder, Placed *placed)
{
    const RegionValues *values = placed->item->values;
    Surface *surface = &builder->course->surfaces[placed->piece];
    int count = 0;
    for (const Region *other = surface->regions; other; other = other->next) count++;
    if (count == MOST_REGIONS_ON_A_PIECE)
        return BUILD_FAIL(builder, placed->item, ERROR_MANY_REGIONS, MOST_REGIONS_ON_A_PIECE);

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
    divide(region, &builder->course->track, builder->arena);

    // Of two with the same priority, the later lies on top.
    Region **link = &surface->regions;
    while (*link && (*link)->priority > region->priority) link = &(*link)->next;
    region->next = *link;
    *link = region;
    return true;
}

const ItemKind item_region = {.type = {"region", fields, sizeof(RegionValues)}, .build = build};
