#include "sim/course/budget.h"

#include "sim/course/item.h"

static const float NEAR = 1.5f; // m

typedef struct {
    Builder *builder;
    int total;
} Census;

static bool count_at(Census *census, Vec3 place, int piece)
{
    const Course *course = census->builder->course;
    const Tree *trees[] = {&course->mesh.tree, &course->zone_tree, &course->thing_setup.slab_tree};
    const Bounds near = bounds_around(place, NEAR);
    int movers = course->thing_setup.prop_count + course->thing_setup.drone_count, crowd = 0;
    int most = min_int(BUDGET_CROWD, BUDGET_JOSTLING / max_int(movers, 1));
    for (int i = 0; i < COUNT_OF(trees); i++)
        for (int cursor = 0; crowd <= most && tree_next(trees[i], &near, &cursor) >= 0;) crowd++;
    census->total += crowd;
    const Piece *part = &course->level.pieces[piece];
    if (crowd > most) return BUILD_FAIL(census->builder, part, ERROR_CROWDED, piece + 1, most);
    return census->total <= BUDGET_CROWDING || BUILD_FAIL(census->builder, part, ERROR_CROWDING, piece + 1);
}

/// Each of a region's four borders is blended, which takes three cuts.
static bool allows_regions(Builder *builder)
{
    const Course *course = builder->course;
    int patches = 0;
    for (int first = 0, next = 0; first < course->track.station_count; first = next) {
        int piece = course->track.stations[first].piece, cuts = 0;
        while (next < course->track.station_count && course->track.stations[next].piece == piece) next++;
        for (const Region *region = course->surfaces[piece].regions; region; region = region->next) cuts += 6;
        patches += (next - first + cuts) * cuts;
        if (patches > BUDGET_PATCHES)
            return BUILD_FAIL(builder, &course->level.pieces[piece], ERROR_MANY_PATCHES, piece + 1);
    }
    return true;
}

bool budget_allows(Builder *builder)
{
    const Course *course = builder->course;
    Census census = {.builder = builder};
    for (int i = 0; i < course->item_count; i++)
        if (!count_at(&census, course->items[i].position, course->items[i].piece)) return false;
    for (int i = 0; i < course->track.station_count; i++)
        if (!count_at(&census, course->track.stations[i].position, course->track.stations[i].piece)) return false;
    return allows_regions(builder);
}
